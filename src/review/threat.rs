//! What a side could win with one move.

use crate::rules::{Effect, Hole, Move, Position, Side};

/// What one move would win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// This many seeds, starting from this hole.
    Capture(Hole, u8),
    Claim(Hole),
    Game,
}

impl Prize {
    pub fn of(effect: &Effect, side: Side) -> Option<Self> {
        let wins = effect.after.outcome().is_some_and(|outcome| outcome.winner == Some(side));
        let capture = effect.target.map(|hole| Self::Capture(hole, effect.taken));
        wins.then_some(Self::Game).or(effect.claimed.map(Self::Claim)).or(capture)
    }

    pub fn weight(self) -> u16 {
        match self {
            Self::Capture(_, count) => count.into(),
            Self::Claim(_) => 256,
            Self::Game => 512,
        }
    }
}

/// The most that a side could win if it were its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    #[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only the table points at it"))]
    pub from: Hole,
    pub prize: Prize,
}

impl Threat {
    /// The hole to point at: the one that would be taken, or else the one that would win.
    #[cfg(feature = "game")]
    pub fn mark(self) -> Hole {
        match self.prize {
            Prize::Capture(hole, _) | Prize::Claim(hole) => hole,
            Prize::Game => self.from,
        }
    }

    /// The one against the side to move. Where a capture includes the taker's own seed, two is only one lost.
    #[cfg(feature = "game")]
    pub fn worth_a_word(position: &Position) -> Option<Self> {
        let is_slight = |threat: &Self| position.rules().sows_stores() && threat.prize.weight() <= 2;
        Self::by(!position.side(), position).filter(|threat| !is_slight(threat))
    }

    pub fn by(side: Side, position: &Position) -> Option<Self> {
        let threat = |(mv, effect): (Move, Effect)| {
            Some(Self { from: Hole::new(side, mv.number()), prize: Prize::of(&effect, side)? })
        };
        Effect::of_each(position.with_turn(side)).filter_map(threat).max_by_key(|threat| threat.prize.weight())
    }
}
