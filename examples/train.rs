//! Learns one game's network from self-play. `scripts/train` runs it with the plans that made the shipped ones.

use std::path::PathBuf;

use clap::Parser;
use indicatif::ProgressBar;
use otau::engine::trainer::{Plan, train};
use otau::rules::Variant;

#[derive(Parser)]
struct Arguments {
    game: Variant,
    rounds: u32,
    /// New positions in each round
    positions: usize,
    /// Nodes for each move of the last round
    nodes: u64,
    file: PathBuf,
}

fn main() -> std::io::Result<()> {
    let Arguments { game, rounds, positions, nodes, file } = Arguments::parse();
    let bar = ProgressBar::new(rounds.into());
    let mut written = Ok(());
    // The file is written after every round, so that a long run can be tried before it ends.
    train(game.rules(), Plan { rounds, positions, nodes, seed: 1 }, |round| {
        bar.suspend(|| println!("{game}: round {} is out by {:.3} seeds", round.number, round.error));
        bar.inc(1);
        written = std::fs::write(&file, round.file);
    });
    bar.finish_and_clear();
    written
}
