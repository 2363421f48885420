//! Fits the rule that turns a lead into chances, on games between players who make mistakes.
//!
//! `cargo run --release --no-default-features --example chances GAME GAMES` prints the figures for `Score::chances`.

use otau::engine::{Engine, Level, Limits, Score};
use otau::record::Record;
use otau::rules::{Position, Rules, Side};

/// Each side is one of these levels, so that the game does not always go to whoever stands better.
const LEVELS: [u8; 5] = [3, 4, 5, 6, 7];
/// One position in so many is valued, with a search of so many nodes.
const EVERY: usize = 13;
const NODES: u64 = 20_000;
const LONGEST_GAME: usize = 400;

/// South's lead in seeds, the seeds in play, and South's share of the point.
type Sample = (f64, f64, f64);

fn samples(engine: &mut Engine, rules: Rules, game: usize) -> Result<Vec<Sample>, Box<dyn std::error::Error>> {
    let (mut record, mut at, mut valued) = (Record::new(Position::start(rules)), Record::ROOT, Vec::new());
    for ply in 0..LONGEST_GAME {
        let (history, position) = (record.history(at), *record.position(at));
        let level = Level::try_from(LEVELS[[game, game / LEVELS.len()][position.side() as usize] % LEVELS.len()])?;
        let Some(mv) = engine.choose(&history, level, (game * LONGEST_GAME + ply) as u64, || false) else { break };
        if (ply + game).is_multiple_of(EVERY)
            && let Some(Score::Lead(lead)) =
                engine.search(&history, Limits::nodes(NODES), || false, |_| {}).map(|it| it.score)
        {
            let in_play = Side::BOTH.iter().flat_map(|&side| position.row(side)).map(|&count| f64::from(count)).sum();
            valued.push((f64::from(if position.side() == Side::South { lead } else { -lead }) / 100.0, in_play));
        }
        at = record.play(at, mv)?;
    }
    let winner = record.position(at).outcome().and_then(|outcome| outcome.winner);
    let share = winner.map_or(0.5, |winner| f64::from(winner == Side::South));
    Ok(valued.into_iter().map(|(lead, in_play)| (lead, in_play, share)).collect())
}

/// How surprised the rule is by the results, on average.
fn surprise(samples: &[Sample], (doubt, power): (f64, f64)) -> f64 {
    let of = |&(lead, in_play, share): &Sample| {
        let odds = lead / (doubt * in_play.powf(power));
        odds.max(0.0) + (-odds.abs()).exp().ln_1p() - share * odds
    };
    samples.iter().map(of).sum::<f64>() / samples.len() as f64
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let argument = |index| std::env::args().nth(index).ok_or("name a game, and how many to play");
    let (rules, games, mut engine) = (argument(1)?.parse()?, argument(2)?.parse()?, Engine::new());
    let all = (0..games).map(|game| samples(&mut engine, rules, game)).collect::<Result<Vec<_>, _>>()?.concat();
    println!("{} positions", all.len());
    for power in (4..=12).map(|tenths| f64::from(tenths) / 10.0) {
        let fits = (1..=300).map(|step| f64::from(step).powi(2) / 25_000.0).map(|it| (surprise(&all, (it, power)), it));
        let (least, doubt) = fits.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        println!("doubt {doubt:.3} × seeds to the power {power}: log loss {least:.4}");
    }
    Ok(())
}
