//! The steps between the levels.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::rules::mix;

/// A level in tenths. At 23, three moves in ten are made at level 3 and the rest at level 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "i32")]
pub struct Strength(i32);

/// The nearest that there is.
impl From<i32> for Strength {
    fn from(tenths: i32) -> Self {
        Self(tenths.clamp(Self::from(Level::WEAKEST).0, Self::from(Level::STRONGEST).0))
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(10 * i32::from(u8::from(level)))
    }
}

impl Strength {
    pub fn tenths(self) -> i32 {
        self.0
    }

    /// The highest level that it is at least as strong as.
    pub fn level(self) -> Level {
        self.raised(0)
    }

    /// The level of one move, by that move's seed.
    pub fn level_for(self, seed: u64) -> Level {
        self.raised((mix(seed, 0) % 10) as i32)
    }

    fn raised(self, tenths: i32) -> Level {
        Level::try_from(((self.0 + tenths) / 10) as u8).unwrap_or(Level::STRONGEST)
    }
}
