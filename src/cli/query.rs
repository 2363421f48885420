//! `state` and `perft`, and what all the questions about one position share.

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use clap::Args;
use serde::Serialize;

use super::Outcome;
use crate::record::{self, MoveError, Record, turns};
use crate::rules::{Excerpt, Move, Position, PositionError, Rules, Side};

#[derive(Args)]
struct Start {
    /// A game's id, with any house rules: `bestemshe,tuzdyq=on`
    #[arg(long, value_name = "ID")]
    game: Rules,
    /// The position to start from: `4,4,4,4,4,4/4,4,4,4,4,4 0-0 S`
    #[arg(long, value_name = "P")]
    position: Option<String>,
}

pub(super) fn start(rules: Rules, position: Option<&str>) -> Result<Position, PositionError> {
    position.map_or_else(|| Ok(Position::start(rules)), |text| Position::parse(rules, text))
}

/// Every position from the start to the one that the moves lead to. Never empty.
pub(super) fn history(rules: Rules, position: Option<&str>, moves: &str) -> Result<Vec<Position>, Box<dyn Error>> {
    let mut record = Record::new(start(rules, position)?);
    let mut at = Record::ROOT;
    for (index, word) in moves.split_whitespace().map(unnumbered).filter(|word| !word.is_empty()).enumerate() {
        let fault = |cause| match cause {
            MoveError::Illegal(why) => format!("move {} (`{}`) is illegal: {why}", index + 1, Excerpt(word)),
            MoveError::Unreadable(_) => format!("`{}` is not a move: {cause}", Excerpt(word)),
            _ => format!("move {} (`{}`): {cause}", index + 1, Excerpt(word)),
        };
        let mv = record::read_move(&record, at, word).map_err(fault)?;
        at = record.play(at, mv).map_err(|cause| fault(cause.into()))?;
    }
    Ok(record.history(at))
}

/// What follows a move's number, as in `12.` or `12...76`.
fn unnumbered(word: &str) -> &str {
    let rest = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
    if rest.len() < word.len() && rest.starts_with(['.', '…']) { rest.trim_start_matches(['.', '…']) } else { word }
}

/// How a command prints moves.
#[derive(Args, Clone, Copy)]
pub(super) struct Spelling {
    /// Print moves as a score sheet has them: `76(10)`, `D+3`
    #[arg(long)]
    sheet: bool,
}

impl Spelling {
    /// Moves that follow one another from `position`, with spaces between.
    pub fn of(self, position: &Position, moves: &[Move]) -> String {
        if self.sheet { turns::spelt(*position, moves) } else { spelt(moves) }
    }
}

/// Plain moves, as `--moves` takes them.
pub(super) fn spelt(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

pub(super) fn per_second(count: u64, time: Duration) -> u64 {
    (count as f64 / time.as_secs_f64().max(1e-6)) as u64
}

/// `south`, `north` or `draw`, if the game is over.
pub(super) fn result(position: &Position) -> Option<&'static str> {
    position.outcome().map(|outcome| result_word(outcome.winner))
}

pub(super) fn result_word(winner: Option<Side>) -> &'static str {
    match winner {
        Some(Side::South) => "south",
        Some(Side::North) => "north",
        None => "draw",
    }
}

#[derive(Args)]
pub(super) struct Line {
    #[command(flatten)]
    start: Start,
    /// Moves to play first: `7 9 6`, or as on a score sheet, `1. 76 98 2. 66`
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    #[command(flatten)]
    pub spelling: Spelling,
}

#[derive(Serialize)]
struct StateLine {
    position: String,
    legal: Vec<String>,
    result: Option<&'static str>,
}

impl Line {
    /// The game's positions, and the last of them.
    pub fn history(&self) -> Result<(Vec<Position>, Position), Box<dyn Error>> {
        let history = history(self.start.game, self.start.position.as_deref(), &self.moves)?;
        let last = history[history.len() - 1];
        Ok((history, last))
    }

    pub fn print_state(self, out: &mut impl Write) -> Outcome {
        let (_, position) = self.history()?;
        let legal = position.legal_moves().map(|mv| self.spelling.of(&position, &[mv])).collect();
        let line = StateLine { position: position.to_string(), legal, result: result(&position) };
        writeln!(out, "{}", serde_json::to_string(&line)?)?;
        Ok(ExitCode::SUCCESS)
    }
}

#[derive(Args)]
pub(super) struct Perft {
    #[command(flatten)]
    start: Start,
    /// The length of the sequences, in plies
    #[arg(long, value_name = "N")]
    depth: u8,
}

impl Perft {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        writeln!(out, "{}", start(self.start.game, self.start.position.as_deref())?.perft(self.depth))?;
        Ok(ExitCode::SUCCESS)
    }
}
