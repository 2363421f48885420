//! `bench`: a fixed piece of work. Its node count changes only if the search or a network does.

use std::io::Write;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};

use super::{Outcome, duel, progress, query};
use crate::engine::{Engine, Limits};
use crate::rules::{Rules, Variant};

/// Positions for each game: the start, and then after more and more random moves.
const POSITIONS: u64 = 4;
const PLIES_APART: u64 = 5;

#[derive(Args)]
pub(super) struct Bench {
    /// One game's id [default: all twenty]
    #[arg(long, value_name = "ID")]
    game: Option<Rules>,
    /// How deep to search each position, in plies
    #[arg(long, value_name = "N", default_value_t = 18, value_parser = value_parser!(u8).range(1..))]
    depth: u8,
}

impl Bench {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let games = self.game.map_or_else(|| Variant::ALL.iter().map(|game| game.rules()).collect(), |game| vec![game]);
        let bar = progress::bar(POSITIONS * games.len() as u64);
        let (mut all_nodes, mut all_time) = (0, Duration::ZERO);
        for rules in games {
            let (mut engine, mut nodes, mut time) = (Engine::new(), 0, Duration::ZERO);
            engine.prepare(rules);
            for number in 0..POSITIONS {
                let record = duel::opening(rules, number * PLIES_APART, number);
                let (history, began) = (record.history(record.end()), Instant::now());
                nodes += engine
                    .search(&history, Limits::depth(self.depth), || false, |_| {})
                    .map_or(0, |report| report.nodes);
                time += began.elapsed();
                bar.inc(1);
            }
            let (name, speed) = (rules.to_string(), query::per_second(nodes, time));
            bar.suspend(|| writeln!(out, "{name:<14}{nodes:>11} nodes {speed:>10} nps"))?;
            (all_nodes, all_time) = (all_nodes + nodes, all_time + time);
        }
        drop(bar);
        writeln!(out, "{all_nodes} nodes {} nps", query::per_second(all_nodes, all_time))?;
        Ok(ExitCode::SUCCESS)
    }
}
