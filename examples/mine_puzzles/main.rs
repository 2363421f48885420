//! Mines one game's puzzles from self-play. `scripts/puzzles` runs it, and `docs/learning.md` gives the criteria.
//!
//! Two judges must agree on each of the solver's moves. A search of every line says that it alone forces the goal in
//! time, so that no answer which meets the stated task is turned down. The engine says that it is clearly the best
//! move, so that the task teaches good play.

mod found;
mod games;
mod miner;
mod tasks;

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;

use clap::Parser;
use indicatif::ProgressBar;
use otau::engine::Engine;
use otau::rules::Variant;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::found::Found;
use crate::games::{from_south, self_play};
use crate::miner::{Miner, Quotas};

#[derive(Parser)]
struct Arguments {
    game: Variant,
    file: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop after this many games, even if more puzzles are wanted
    #[arg(long, default_value_t = 9_000)]
    games: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { game, file, seed, games } = Arguments::parse();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut engine, mut miner) = (Engine::new(), Miner::default());
    let wanted = Quotas::of(game).wanted;
    let bar = ProgressBar::new(wanted as u64);
    let mut played = 0;
    while played < games && miner.found.len() < wanted {
        played += 1;
        // One puzzle a game, so that no two are moments of the same fight, and from any stage of it.
        let mut positions = self_play(game, &mut engine, &mut random)?;
        let first = random.random_range(0..positions.len());
        positions.rotate_left(first);
        for position in positions.iter().filter(|position| position.legal_moves().len() >= 3) {
            if miner.mine(&from_south(position)?) {
                bar.inc(1);
                break;
            }
        }
    }
    bar.finish_and_clear();
    miner.found.sort_by_key(|found| (found.difficulty, found.line.len()));
    let mut text = "# Made by scripts/puzzles. difficulty|theme|goal|position|solution\n".to_owned();
    for Found { position, goal, line, theme, difficulty, .. } in &miner.found {
        let line = line.iter().map(|ply| ply.mv.to_string()).collect::<Vec<_>>().join(" ");
        writeln!(text, "{difficulty}|{theme}|{goal}|{position}|{line}")?;
    }
    let greedy = miner.found.iter().filter(|found| found.greedy).count();
    let (all, tempted) = (miner.found.len(), miner.found.iter().filter(|found| found.tempted).count());
    println!("{game}: {all} puzzles from {played} games; greed solves {greedy}, and {tempted} decline a capture");
    Ok(std::fs::write(file, text)?)
}
