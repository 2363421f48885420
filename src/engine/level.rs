//! Eight levels of play.

use std::fmt;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::search::Search;
use super::{Engine, Limits};
use crate::rules::{Move, Position};

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// Something that is not a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 8, not `{0}`")]
pub struct LevelError(String);

/// Plies, positions, and the most by which a move is misjudged, in hundredths of a seed.
const LADDER: [(u8, u64, i32); 7] = [
    (1, 100, 900),
    (2, 400, 400),
    (3, 1_500, 200),
    (4, 6_000, 100),
    (6, 30_000, 50),
    (9, 150_000, 25),
    (14, 800_000, 10),
];

impl Level {
    /// Level 1.
    pub const WEAKEST: Self = Self(1);
    /// Level 8, which searches until it is stopped.
    pub const STRONGEST: Self = Self(8);

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).map(Self)
    }
}

impl TryFrom<u8> for Level {
    type Error = LevelError;

    fn try_from(number: u8) -> Result<Self, LevelError> {
        Self::all().find(|level| level.0 == number).ok_or_else(|| LevelError(number.to_string()))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        text.parse::<u8>().map_err(|_| LevelError(text.to_owned()))?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Engine {
    /// The move that a player of this level makes. A finished game has none.
    ///
    /// Levels 1 to 7 are bounded by positions, so on a new engine one `seed` gives one move on every machine.
    pub fn choose(
        &mut self,
        history: &[Position],
        level: Level,
        seed: u64,
        mut stop: impl FnMut() -> bool,
    ) -> Option<Move> {
        let mut moves = history.last()?.legal_moves();
        if moves.len() <= 1 {
            return moves.next();
        }
        let (limits, error) = match LADDER.get(usize::from(level.0) - 1) {
            Some(&(depth, nodes, error)) => (Limits { depth: Some(depth), nodes: Some(nodes) }, error),
            None => (Limits::default(), 0),
        };
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let search = Search::new(&mut self.table, history, limits, &mut stop)?;
        search.run(&mut |_| random.random_range(0..=error), &mut |_| {}).map(|report| report.best)
    }
}
