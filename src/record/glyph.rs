//! The signs with which an annotator praises or blames a move.

use std::fmt;

/// A sign written straight after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Glyph {
    /// `!`
    Good,
    /// `?`
    Mistake,
    /// `!!`
    Brilliant,
    /// `??`
    Blunder,
    /// `!?`
    Interesting,
    /// `?!`
    Dubious,
}

impl Glyph {
    /// In the order of their numbers in PGN, from `$1`.
    const ALL: [Self; 6] =
        [Self::Good, Self::Mistake, Self::Brilliant, Self::Blunder, Self::Interesting, Self::Dubious];

    pub(crate) fn sign(self) -> &'static str {
        match self {
            Self::Good => "!",
            Self::Mistake => "?",
            Self::Brilliant => "!!",
            Self::Blunder => "??",
            Self::Interesting => "!?",
            Self::Dubious => "?!",
        }
    }

    /// A longer run of signs counts as its first two.
    pub(super) fn of_signs(signs: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|glyph| glyph.sign() == signs.get(..2).unwrap_or(signs))
    }

    pub(super) fn of_number(number: &str) -> Option<Self> {
        Self::ALL.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.sign())
    }
}
