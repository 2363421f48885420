//! One line of UCI, understood.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::cli::MOST_MEMORY;
use crate::engine::{Level, Limits};
use crate::rules::{BySide, Rules, Side};

pub const MOST_THREADS: usize = 64;

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    Set(Setting),
    Position { from: Option<String>, moves: String },
    Go(Go),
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
}

#[derive(Default)]
pub struct Go {
    pub limits: Limits,
    pub move_time: Option<Duration>,
    pub clocks: BySide<Option<Duration>>,
    pub increments: BySide<Duration>,
    pub moves_left: Option<u32>,
    pub infinite: bool,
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
            "stop" => Self::Stop,
            "quit" => Self::Quit,
            "go" => Self::Go(Go::parse(rest)?),
            "setoption" => match split(rest, "value") {
                (["name", name @ ..], value) => Self::Set(Setting::parse(&name.join(" "), &value)?),
                _ => return Err("expected `setoption name NAME value VALUE`".into()),
            },
            "position" => match split(rest, "moves") {
                (["startpos"], moves) => Self::Position { from: None, moves },
                (["fen", from @ ..], moves) => Self::Position { from: Some(from.join(" ")), moves },
                _ => return Err("expected `position startpos` or `position fen P`, and then any `moves`".into()),
            },
            _ => return Err(format!("unknown command `{name}`")),
        }))
    }
}

/// The words before a keyword, and the text after it.
fn split<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], String) {
    let at = words.iter().position(|&word| word == keyword).unwrap_or(words.len());
    (&words[..at], words.get(at + 1..).unwrap_or_default().join(" "))
}

fn number<T: FromStr + PartialOrd + std::fmt::Display>(
    name: &str,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{name} needs a whole number from {} to {}, not `{text}`", range.start(), range.end()))
}

impl Setting {
    fn parse(name: &str, value: &str) -> Result<Self, String> {
        Ok(match name.to_ascii_lowercase().as_str() {
            "uci_variant" => Self::Variant(Rules::from_str(value).map_err(|cause| cause.to_string())?),
            "level" => Self::Level(Level::from_str(value).map_err(|cause| cause.to_string())?),
            "repetition" => Self::Repetition(number(name, value, 2..=3)?),
            "threads" => Self::Threads(number(name, value, 1..=MOST_THREADS)?),
            "hash" => Self::Hash(number(name, value, 1..=MOST_MEMORY)?),
            "endgames" => {
                Self::Endgames(value.parse().map_err(|_| format!("{name} is `true` or `false`, not `{value}`"))?)
            }
            _ => return Err(format!("unknown option `{name}`")),
        })
    }
}

impl Go {
    fn parse(words: &[&str]) -> Result<Self, String> {
        let (mut go, mut words) = (Self::default(), words.iter().copied());
        while let Some(name) = words.next() {
            if name == "infinite" {
                go.infinite = true;
                continue;
            }
            let value = words.next().unwrap_or_default();
            // A clock that has run out may be given as less than zero.
            let least = if name.ends_with("time") && name != "movetime" { i32::MIN } else { 0 };
            let time = || number(name, value, least..=i32::MAX).map(|time| Duration::from_millis(time.max(0) as u64));
            match name {
                "depth" => go.limits.depth = Some(number(name, value, 1..=u32::MAX)?.try_into().unwrap_or(u8::MAX)),
                "nodes" => go.limits.nodes = Some(number(name, value, 1..=u64::MAX)?),
                "movestogo" => go.moves_left = Some(number(name, value, 1..=u32::MAX)?),
                "movetime" => go.move_time = Some(time()?),
                "wtime" => go.clocks[Side::South] = Some(time()?),
                "btime" => go.clocks[Side::North] = Some(time()?),
                "winc" => go.increments[Side::South] = time()?,
                "binc" => go.increments[Side::North] = time()?,
                _ => return Err(format!("`go` has no limit `{name}`")),
            }
        }
        Ok(go)
    }

    /// Whether only `stop` is sure to end the search.
    pub fn is_endless(&self) -> bool {
        self.infinite
            || self.limits == Limits::default() && self.move_time.is_none() && self.clocks == BySide::default()
    }
}
