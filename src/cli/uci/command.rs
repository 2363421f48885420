//! One line of UCI, understood.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::go::Go;
use crate::cli::MOST_MEMORY;
use crate::engine::Level;
use crate::rules::{Excerpt, Rules};

pub const MOST_THREADS: usize = 64;
/// No position has more moves.
pub const MOST_LINES: usize = 16;

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    Set(Setting),
    Position { from: Option<String>, moves: String },
    Go(Go),
    PonderHit,
    Stop,
    Quit,
}

#[derive(Clone, Copy)]
pub enum Setting {
    Variant(Rules),
    Level(Level),
    Repetition(u8),
    Threads(usize),
    Hash(usize),
    Endgames(bool),
    Lines(usize),
    Ponder(bool),
}

impl Command {
    /// A blank line is no command.
    pub fn parse(line: &str) -> Result<Option<Self>, String> {
        let words: Vec<_> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let Some((&name, rest)) = words.split_first() else { return Ok(None) };
        Ok(Some(match name {
            "uci" => Self::Uci,
            "isready" => Self::IsReady,
            "ucinewgame" => Self::NewGame,
            "ponderhit" => Self::PonderHit,
            "stop" => Self::Stop,
            "quit" => Self::Quit,
            "go" => Self::Go(Go::parse(rest)),
            "setoption" => match split(rest, "value") {
                (["name", name @ ..], value) => Self::Set(Setting::parse(&name.join(" "), &value)?),
                _ => return Err("expected `setoption name NAME value VALUE`".into()),
            },
            "position" => match split(rest, "moves") {
                (["startpos"], moves) => Self::Position { from: None, moves },
                (["fen", from @ ..], moves) => Self::Position { from: Some(from.join(" ")), moves },
                _ => return Err("expected `position startpos` or `position fen P`, and then any `moves`".into()),
            },
            _ => return Err(format!("unknown command `{}`", Excerpt(name))),
        }))
    }
}

/// The words before a keyword, and the text after it.
fn split<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], String) {
    let at = words.iter().position(|&word| word == keyword).unwrap_or(words.len());
    (&words[..at], words.get(at + 1..).unwrap_or_default().join(" "))
}

pub fn number<T: FromStr + PartialOrd + std::fmt::Display>(
    name: &str,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        format!("{name} needs a whole number from {} to {}, not `{}`", range.start(), range.end(), Excerpt(text))
    })
}

impl Setting {
    fn parse(name: &str, value: &str) -> Result<Self, String> {
        let switch = || value.parse().map_err(|_| format!("{name} is `true` or `false`, not `{}`", Excerpt(value)));
        Ok(match name.to_ascii_lowercase().as_str() {
            "uci_variant" => Self::Variant(Rules::from_str(value).map_err(|cause| cause.to_string())?),
            "level" => Self::Level(Level::from_str(value).map_err(|cause| cause.to_string())?),
            "repetition" => Self::Repetition(number(name, value, 2..=3)?),
            "threads" => Self::Threads(number(name, value, 1..=MOST_THREADS)?),
            "hash" => Self::Hash(number(name, value, 1..=MOST_MEMORY)?),
            "multipv" => Self::Lines(number(name, value, 1..=MOST_LINES)?),
            "endgames" => Self::Endgames(switch()?),
            "ponder" => Self::Ponder(switch()?),
            _ => return Err(format!("unknown option `{}`", Excerpt(name))),
        })
    }
}
