//! Checks the evaluation against real results: how often did the side that it favours at move 20 go on to win?
//!
//! `cargo run --release --no-default-features --example forecast FILE`

use otau::engine::{Engine, Limits};
use otau::record;

const PLIES: usize = 40;
const NODES: u64 = 1_000_000;
/// The favourite's chances are sorted into bands that start here.
const BANDS: [f32; 5] = [0.5, 0.6, 0.7, 0.8, 0.9];

#[derive(Clone, Copy, Default)]
struct Tally {
    won: u32,
    drawn: u32,
    lost: u32,
    expected: f32,
}

impl Tally {
    fn add(&mut self, chances: f32, won: Option<bool>) {
        self.expected += chances;
        match won {
            Some(true) => self.won += 1,
            Some(false) => self.lost += 1,
            None => self.drawn += 1,
        }
    }

    fn print(self, name: &str) {
        let Self { won, drawn, lost, expected } = self;
        let percent = |part: f32| 100.0 * part / (won + drawn + lost).max(1) as f32;
        let (scored, expected) = (percent(won as f32 + drawn as f32 / 2.0), percent(expected));
        println!("{name}: won {won}, drew {drawn}, lost {lost}; scored {scored:.1}%, forecast {expected:.1}%");
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = record::read_file(std::env::args().nth(1).ok_or("name a file of games")?.as_ref())?;
    let (mut all, mut by_stores, mut bands) = (Tally::default(), Tally::default(), [Tally::default(); BANDS.len()]);
    let mut engine = Engine::new();
    for game in record::read(&text, None) {
        let record = game?.record;
        let (Some(at), Some(outcome)) = (record.main_line().nth(PLIES - 1), record.final_position().outcome()) else {
            continue;
        };
        engine.forget();
        let Some(report) = engine.search(&record.history(at), Limits::nodes(NODES), || false, |_| {}) else { continue };
        let (position, mover) = (record.position(at), record.position(at).side());
        let chances = report.score.chances(position);
        let (favourite, chances) = if chances >= 0.5 { (mover, chances) } else { (!mover, 1.0 - chances) };
        let won = |side| outcome.winner.map(|winner| winner == side);
        all.add(chances, won(favourite));
        bands[BANDS.iter().rposition(|&least| chances >= least).unwrap_or(0)].add(chances, won(favourite));
        by_stores.add(0.5, won(if position.store(mover) >= position.store(!mover) { mover } else { !mover }));
    }
    all.print("the favourite");
    BANDS.iter().zip(bands).for_each(|(least, band)| band.print(&format!("  from {:.0}%", 100.0 * least)));
    by_stores.print("the larger store, for comparison");
    Ok(())
}
