//! A move, its plain spelling, and a set of moves.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Excerpt;

/// The way round a Yamichki loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Circle numbers rise. Spelt `a`.
    Anticlockwise,
    /// Circle numbers fall. Spelt `c`.
    Clockwise,
}

impl Direction {
    /// Both directions, in the order that moves are listed.
    pub const BOTH: [Self; 2] = [Self::Anticlockwise, Self::Clockwise];
}

/// What a player chooses on their turn. Spelt `3`, or with a direction `5a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Move {
    /// The number of the mover's own hole.
    pub hole: u8,
    /// Given in Yamichki and nowhere else.
    pub direction: Option<Direction>,
}

impl Move {
    /// Sows from `hole` in a game with one direction of play.
    #[must_use]
    pub const fn new(hole: u8) -> Self {
        Self { hole, direction: None }
    }

    /// Sows from `hole` in a chosen direction.
    #[must_use]
    pub const fn towards(hole: u8, direction: Direction) -> Self {
        Self { hole, direction: Some(direction) }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.direction {
            None => "",
            Some(Direction::Anticlockwise) => "a",
            Some(Direction::Clockwise) => "c",
        };
        write!(f, "{}{letter}", self.hole)
    }
}

/// Text that is not a move in any game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is not a move: write a hole number, followed in Yamichki by `a` or `c`", Excerpt(.0))]
pub struct ParseMoveError(String);

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.trim_end_matches(|c: char| !c.is_ascii_digit());
        let direction = match &text[digits.len()..] {
            "" => Some(None),
            "a" | "A" => Some(Some(Direction::Anticlockwise)),
            "c" | "C" => Some(Some(Direction::Clockwise)),
            _ => None,
        };
        let hole = digits.parse().ok().filter(|_| !digits.starts_with('+'));
        hole.zip(direction)
            .map(|(hole, direction)| Self { hole, direction })
            .ok_or_else(|| ParseMoveError(text.to_owned()))
    }
}

impl From<Move> for String {
    fn from(mv: Move) -> Self {
        mv.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = ParseMoveError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// The legal moves of a position, in ascending order with `a` before `c`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList {
    /// Bit `k` stands for hole `k + 1`.
    holes: u16,
    directed: bool,
    /// The lowest hole's anticlockwise move has been yielded.
    halfway: bool,
}

impl MoveList {
    pub(super) fn new(holes: u16, directed: bool) -> Self {
        Self { holes, directed, halfway: false }
    }
}

impl Iterator for MoveList {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        if self.holes == 0 {
            return None;
        }
        let hole = self.holes.trailing_zeros() as u8 + 1;
        if self.directed && !self.halfway {
            self.halfway = true;
            return Some(Move::towards(hole, Direction::Anticlockwise));
        }
        self.halfway = false;
        self.holes &= self.holes - 1;
        Some(Move { hole, direction: self.directed.then_some(Direction::Clockwise) })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = (self.holes.count_ones() as usize) << usize::from(self.directed);
        let left = left - usize::from(self.halfway);
        (left, Some(left))
    }
}

impl ExactSizeIterator for MoveList {}
