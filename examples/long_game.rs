//! Prints a game of Oware in which nothing is ever taken, for timing the review of very long records.
//!
//! `cargo run --release --no-default-features --example long_game PLIES`

use std::collections::HashSet;

use otau::record::Record;
use otau::rules::{Position, Side, Variant};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let plies: usize = std::env::args().nth(1).ok_or("say how many plies")?.parse()?;
    let start = Position::parse(Variant::Oware.rules(), "2,1,2,1,1,1/2,1,2,1,1,1 16-16 S")?;
    let (mut seen, mut line) = (HashSet::from([start]), Vec::new());
    while line.len() < plies {
        let position = line.last().map_or(start, |&(_, after)| after);
        let is_quiet = |after: &Position| Side::BOTH.iter().all(|&side| after.store(side) == start.store(side));
        let mut steps = position.legal_moves().filter_map(|mv| Some((mv, position.play(mv).ok()?)));
        match steps.find(|(_, after)| is_quiet(after) && seen.insert(*after)) {
            Some(step) => line.push(step),
            None => _ = line.pop().ok_or("no game is that long")?,
        }
    }
    let mut record = Record::new(start);
    line.into_iter().try_fold(Record::ROOT, |at, (mv, _)| record.play(at, mv))?;
    print!("{record}");
    Ok(())
}
