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
    let weights = train(game.rules(), Plan { rounds, positions, nodes, seed: 1 }, |round, error| {
        bar.suspend(|| println!("{game}: round {round} is out by {error:.3} seeds"));
        bar.inc(1);
    });
    bar.finish_and_clear();
    std::fs::write(file, weights)
}
