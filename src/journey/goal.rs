//! What more there is to aim for in a game than winning it.

use serde::Deserialize;

use crate::record::Record;
use crate::rules::{Effect, Side};
use crate::session::{GameResult, Session};

/// Each counts only in a game that is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// No hint, undo, analysis or warning from the coach.
    Unaided,
    /// End at least this far ahead.
    Margin(u8),
    /// Take at least this many in one move.
    Capture(u8),
    /// Make this many moves in a row.
    Run(u8),
    Claim,
    /// Make no more than this many moves.
    Quick(u8),
    /// Fill the hand this often in one move.
    Laps(u8),
    /// Let the opponent take no more than this many in any one move.
    Wary(u8),
}

/// Each move of the main line: who made it, and what it came to.
pub(super) fn effects(record: &Record) -> impl Iterator<Item = (Side, Effect)> {
    record.main_line().filter_map(|at| {
        let (from, mv) = record.previous(at)?;
        Some((record.position(from).side(), Effect::of(record.position(from), mv)))
    })
}

impl Goal {
    /// The Fluent key of its text, and that text's `$count`.
    pub fn text(self) -> (&'static str, u8) {
        match self {
            Self::Unaided => ("aim-unaided", 0),
            Self::Margin(count) => ("aim-margin", count),
            Self::Capture(count) => ("aim-capture", count),
            Self::Run(count) => ("aim-run", count),
            Self::Claim => ("aim-claim", 0),
            Self::Quick(count) => ("aim-quick", count),
            Self::Laps(count) => ("aim-laps", count),
            Self::Wary(count) => ("aim-wary", count),
        }
    }

    pub fn is_met(self, session: &Session) -> bool {
        let Some(side) = session.seats().lone_human().filter(|_| session.result() == Some(GameResult::Won)) else {
            return false;
        };
        let (moves, end) = (effects(session.record()).collect::<Vec<_>>(), session.position());
        let by = |who| moves.iter().filter(move |(mover, _)| *mover == who).map(|(_, effect)| effect);
        match self {
            Self::Unaided => !session.was_helped(),
            Self::Margin(least) => end.store(side).saturating_sub(end.store(!side)) >= least,
            Self::Capture(least) => by(side).any(|effect| effect.taken >= least),
            Self::Run(least) => moves.windows(least.into()).any(|run| run.iter().all(|(mover, _)| *mover == side)),
            Self::Claim => by(side).any(|effect| effect.claimed.is_some()),
            Self::Quick(most) => by(side).count() <= most.into(),
            Self::Laps(least) => by(side).any(|effect| effect.laps >= least),
            Self::Wary(most) => by(!side).all(|effect| effect.taken <= most),
        }
    }
}
