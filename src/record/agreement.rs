//! Endings that come from the players, a clock or a record, and not from the rules.

use crate::rules::{Ending, Event, Position, Side};

/// A way to end a game that the rules have not ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Agreement {
    /// This side gives up.
    Resign(Side),
    /// Nobody wins.
    Draw,
    /// Each side takes its own row, and the larger store wins.
    StopAndCount,
    /// This side's clock has run out. It loses, or draws if the other side could no longer win.
    OutOfTime(Side),
    /// A record names this winner, or a draw, and no reason.
    Recorded(Option<Side>),
}

impl Agreement {
    /// The finished position, and its sweep if it has one.
    #[must_use]
    pub fn apply(self, mut position: Position) -> (Position, Vec<Event>) {
        let mut trace = Vec::new();
        match self {
            _ if position.outcome().is_some() => {}
            Self::Resign(side) => position.end(Some(!side), Ending::Resigned(side), &mut trace),
            Self::Draw => position.end(None, Ending::DrawAgreed, &mut trace),
            Self::StopAndCount => position.sweep_and_count(Ending::Counted, &mut trace),
            Self::OutOfTime(side) => {
                let is_safe = 2 * u32::from(position.store(side)) >= position.rules().total().into();
                position.end((!is_safe).then_some(!side), Ending::OutOfTime(side), &mut trace);
            }
            Self::Recorded(winner) => position.end(winner, Ending::Recorded, &mut trace),
        }
        (position, trace)
    }
}
