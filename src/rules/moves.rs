//! A move, its plain spelling, and a set of moves.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Excerpt;

/// What a safari adds to the number of its hole. `Move` and `Direction` are open structures that programs build and
/// match on, so neither can gain a field or a variant, and no board has a hole with so high a number.
const SAFARI: u8 = 128;

/// The way round a player's own loop, in Yamichki and Bao.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Numbers rise. Spelt `a`.
    Anticlockwise,
    /// Numbers fall. Spelt `c`.
    Clockwise,
}

impl Direction {
    /// Both directions, in the order that moves are listed.
    pub const BOTH: [Self; 2] = [Self::Anticlockwise, Self::Clockwise];
}

/// What a player chooses on their turn. Spelt `3`, with a direction `5a`, or with a safari `13a+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Move {
    /// The number of the mover's own hole. A [safari](Self::with_safari) is kept here too, so in Bao use
    /// [`number`](Self::number).
    pub hole: u8,
    /// Given in Yamichki, Kujifunza and Bao, and nowhere else.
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

    /// The same move in Bao, going on from the house where the plain one stops there.
    #[must_use]
    pub const fn with_safari(self) -> Self {
        Self { hole: self.hole | SAFARI, ..self }
    }

    /// Whether it goes on from the house.
    #[must_use]
    pub const fn is_safari(self) -> bool {
        self.direction.is_some() && matches!(self.hole.wrapping_sub(SAFARI), 1..=16)
    }

    /// The number of the hole that it starts from.
    #[must_use]
    pub const fn number(self) -> u8 {
        if self.is_safari() { self.hole - SAFARI } else { self.hole }
    }

    /// The same move with no safari.
    pub(crate) const fn plain(self) -> Self {
        Self { hole: self.number(), ..self }
    }

    /// A legal move's place, under 64, in the order that moves are listed.
    pub(crate) fn index(self) -> u8 {
        let hole = self.number() - 1;
        self.direction.map_or(hole, |direction| 4 * hole + 2 * direction as u8 + u8::from(self.is_safari()))
    }

    pub(crate) fn with_index(index: u8, is_directed: bool) -> Self {
        if is_directed {
            Self::towards(index / 4 + 1 + index % 2 * SAFARI, Direction::BOTH[usize::from(index / 2 % 2)])
        } else {
            Self::new(index + 1)
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.direction {
            None => "",
            Some(Direction::Anticlockwise) => "a",
            Some(Direction::Clockwise) => "c",
        };
        write!(f, "{}{letter}{}", self.number(), if self.is_safari() { "+" } else { "" })
    }
}

/// Text that is not a move in any game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is not a move: write a hole number, followed in Yamichki and Bao by `a` or `c`", Excerpt(.0))]
pub struct ParseMoveError(String);

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (plain, is_safari) = text.strip_suffix('+').map_or((text, false), |plain| (plain, true));
        let digits = plain.trim_end_matches(|c: char| !c.is_ascii_digit());
        let direction = match &plain[digits.len()..] {
            "" => Some(None),
            "a" | "A" => Some(Some(Direction::Anticlockwise)),
            "c" | "C" => Some(Some(Direction::Clockwise)),
            _ => None,
        };
        let hole = digits.parse().ok().filter(|_| !digits.starts_with('+'));
        let plain = hole.zip(direction).map(|(hole, direction)| Self { hole, direction }).filter(|mv| !mv.is_safari());
        let mv = if is_safari { plain.map(Self::with_safari).filter(|mv| mv.is_safari()) } else { plain };
        mv.ok_or_else(|| ParseMoveError(text.to_owned()))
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

/// The legal moves of a position, in ascending order, with `a` before `c` and a safari after its plain move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList {
    /// A bit for each move's [index](Move::index).
    pub(crate) bits: u64,
    directed: bool,
}

impl MoveList {
    /// Bit `k` stands for hole `k + 1`.
    pub(super) fn of_holes(holes: u16) -> Self {
        Self { bits: holes.into(), directed: false }
    }

    /// The same holes, each in both directions.
    pub(super) fn both_ways(holes: u16) -> Self {
        Self {
            bits: (0..16).fold(0, |bits, hole| bits | (u64::from(holes >> hole & 1) * 0b101) << (4 * hole)),
            directed: true,
        }
    }

    /// Moves that all have a direction.
    pub(super) fn of_directed(moves: impl Iterator<Item = Move>) -> Self {
        Self { bits: moves.fold(0, |bits, mv| bits | 1 << mv.index()), directed: true }
    }
}

impl Iterator for MoveList {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let index = (self.bits != 0).then(|| self.bits.trailing_zeros() as u8)?;
        self.bits &= self.bits - 1;
        Some(Move::with_index(index, self.directed))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.bits.count_ones() as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for MoveList {}
