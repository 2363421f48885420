//! Makes an opening book: `book GAME POSITIONS NODES FILE`. `scripts/books` runs it.
//!
//! It always searches the position that is cheapest to reach, where each ply costs a little and a move costs as much
//! as it is worse than the best. Values are backed up, so sound lines grow long and each value rests on their ends.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::path::PathBuf;

use clap::Parser;
use indicatif::ProgressIterator;
use otau::engine::{Engine, Limits, Report, Score};
use otau::rules::{Move, Position, Variant};

/// What a ply costs, in hundredths of a starting hole.
const PLY: i32 = 6;

#[derive(Parser)]
struct Arguments {
    game: Variant,
    positions: usize,
    nodes: u64,
    file: PathBuf,
}

/// Each searched position's moves, with where each leads and its lead as the search found it.
#[derive(Default)]
struct Book(HashMap<Position, Vec<(Move, Position, i32)>>);

impl Book {
    /// Backed up, best first. Seeds only go forwards so early in a game, so no line circles.
    fn values(&self, position: &Position) -> Vec<(Move, Position, i32)> {
        let mut moves = self.0.get(position).cloned().unwrap_or_default();
        for (_, after, lead) in &mut moves {
            *lead = self.values(after).first().map_or(*lead, |reply| -reply.2);
        }
        moves.sort_by_key(|&(.., lead)| Reverse(lead));
        moves
    }

    /// The cheapest position beyond the book, with its cost.
    fn frontier(&self, position: &Position) -> Option<(i32, Position)> {
        if !self.0.contains_key(position) {
            return position.outcome().is_none().then_some((0, *position));
        }
        let (moves, ply) = (self.values(position), PLY * i32::from(position.rules().seeds()));
        let beyond = |(_, after, lead): &(Move, Position, i32)| {
            self.frontier(after).map(|(cost, found)| (cost + ply + moves[0].2 - lead, found))
        };
        moves.iter().filter_map(beyond).min_by_key(|found| found.0)
    }

    fn write(&self, position: &Position, path: &str, lines: &mut HashMap<Position, String>) {
        let moves = self.values(position);
        let words: Vec<_> = moves.iter().map(|(mv, _, lead)| format!("{mv}:{lead}")).collect();
        if !moves.is_empty() && !lines.contains_key(position) {
            lines.insert(*position, format!("{}|{}\n", path.trim_start(), words.join(" ")));
            for (mv, after, _) in &moves {
                self.write(after, &format!("{path} {mv}"), lines);
            }
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { game, positions, nodes, file } = Arguments::parse();
    let (start, mut engine, mut book) = (Position::start(game.rules()), Engine::new(), Book::default());
    let all = 100 * i32::from(game.rules().total());
    for _ in (0..positions).progress() {
        let Some((_, position)) = book.frontier(&start) else { break };
        let entry = |report: Report| {
            let lead = match report.score {
                Score::Lead(lead) => lead,
                Score::Win(_) => all,
                _ => -all,
            };
            position.play(report.best).map(|after| (report.best, after, lead))
        };
        let reports = engine.analyse(&[position], Limits::nodes(nodes), || false, |_| {});
        book.0.insert(position, reports.into_iter().map(entry).collect::<Result<_, _>>()?);
    }
    let mut lines = HashMap::new();
    book.write(&start, "", &mut lines);
    let sorted: BTreeMap<_, _> = lines.values().map(|line| (line.split('|').next(), line.as_str())).collect();
    let head =
        "# Made by scripts/books. The moves from the start, then each move with its lead in hundredths of a seed.\n";
    Ok(std::fs::write(file, std::iter::once(head).chain(sorted.into_values()).collect::<String>())?)
}
