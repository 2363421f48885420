//! `puzzles`: the bundled puzzles of one game, or those that a file's games hold.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use serde::Serialize;

use super::query::Spelling;
use super::{Outcome, games};
use crate::engine::Engine;
use crate::learn::{PUZZLE_GAMES, Puzzle, link, puzzles};
use crate::record::{self, turns};
use crate::rules::Rules;

#[derive(Args)]
pub(super) struct Puzzles {
    /// A game's id. With --mine, the game to assume where a record has no Variant tag
    #[arg(long, value_name = "ID", required_unless_present = "mine")]
    game: Option<Rules>,
    /// Find the puzzles in the games of this file instead
    #[arg(long, value_name = "FILE")]
    mine: Option<PathBuf>,
    /// Give each puzzle a link to Otau at this address
    #[arg(long, value_name = "URL")]
    site: Option<String>,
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
    #[serde(flatten)]
    source: Option<Source>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
}

/// Where in a file a puzzle was found.
#[derive(Serialize)]
struct Source {
    record: usize,
    played: String,
    missed: bool,
}

impl Puzzles {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        if let Some(file) = &self.mine {
            return self.mine(file, out);
        }
        let rules = self.game.ok_or("name a game with --game")?;
        let variant = rules.variant();
        if rules != variant.rules() || puzzles(variant).is_empty() {
            let games = PUZZLE_GAMES.iter().map(|game| game.id()).collect::<Vec<_>>().join(", ");
            return Err(format!("`{rules}` has no puzzles; these have, under their usual rules: {games}").into());
        }
        for puzzle in puzzles(variant) {
            writeln!(out, "{}", self.line(puzzle, None)?)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn mine(&self, file: &Path, out: &mut impl Write) -> Outcome {
        let (text, mut engine, mut status) = (record::read_file(file)?, Engine::new(), ExitCode::SUCCESS);
        for (number, game) in games::each(&text, self.game) {
            let Ok(record::Reading { record, .. }) = game.inspect_err(games::Fault::complain) else {
                status = ExitCode::FAILURE;
                continue;
            };
            let sheet = turns::turns(&record, record.main_line());
            for (node, puzzle) in Puzzle::all_in(&mut engine, &record, || false) {
                let missed = record.previous(node).is_some_and(|(_, mv)| mv != puzzle.solution[0]);
                let source = Source { record: number, played: turns::numbered(&record, &sheet, node), missed };
                writeln!(out, "{}", self.line(&puzzle, Some(source))?)?;
            }
        }
        Ok(status)
    }

    fn line(&self, puzzle: &Puzzle, source: Option<Source>) -> serde_json::Result<String> {
        let solution = self.spelling.of(&puzzle.position, &puzzle.solution);
        let site = self.site.as_deref().or(source.as_ref().map(|_| ""));
        serde_json::to_string(&Line {
            position: puzzle.position.to_string(),
            solution: solution.split(' ').collect(),
            id: puzzle.id(),
            goal: puzzle.goal.to_string(),
            theme: puzzle.theme.to_string(),
            difficulty: puzzle.difficulty,
            link: site.map(|site| format!("{}#{}", site.split('#').next().unwrap_or_default(), link::write(puzzle))),
            source,
        })
    }
}
