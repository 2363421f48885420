//! `puzzles`: the bundled puzzles of one game.

use std::io::Write;
use std::process::ExitCode;

use clap::Args;
use serde::Serialize;

use super::Outcome;
use super::query::Spelling;
use crate::learn::{PUZZLE_GAMES, puzzles};
use crate::rules::Rules;

#[derive(Args)]
pub(super) struct Puzzles {
    /// A game's id
    #[arg(long, value_name = "ID")]
    game: Rules,
    #[command(flatten)]
    spelling: Spelling,
}

#[derive(Serialize)]
struct Line<'a> {
    position: String,
    solution: Vec<&'a str>,
    id: String,
    goal: String,
    theme: String,
    difficulty: u8,
}

impl Puzzles {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let (rules, variant) = (self.game, self.game.variant());
        if rules != variant.rules() || puzzles(variant).is_empty() {
            let games = PUZZLE_GAMES.iter().map(|game| game.id()).collect::<Vec<_>>().join(", ");
            return Err(format!("`{rules}` has no puzzles; these have, under their usual rules: {games}").into());
        }
        for puzzle in puzzles(variant) {
            let solution = self.spelling.of(&puzzle.position, &puzzle.solution);
            let line = Line {
                position: puzzle.position.to_string(),
                solution: solution.split(' ').collect(),
                id: puzzle.id(),
                goal: puzzle.goal.to_string(),
                theme: puzzle.theme.to_string(),
                difficulty: puzzle.difficulty,
            };
            writeln!(out, "{}", serde_json::to_string(&line)?)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
