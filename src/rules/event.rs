//! The trace of a move: everything that happened, in order.

use super::{Hole, Outcome, Place, Side};

/// One step of a move. Applying the steps in order to the counts before the move gives the counts after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Seeds go from a hole into the mover's hand: all of them, except from a house that is taxed.
    Lift {
        /// The hole that they come from.
        hole: Hole,
        /// How many they are.
        count: u8,
    },
    /// One seed goes from the hand to a place.
    Drop(Place),
    /// The seed just dropped in a claimed hole goes on to the store of the other side, which owns the hole.
    Toll(Hole),
    /// All the seeds of a hole are taken.
    Capture {
        /// The hole that is emptied.
        hole: Hole,
        /// How many it held.
        count: u8,
        /// A store, which in Nam-nam may be the opponent's; or, in a game without stores, the landing hole.
        to: Place,
    },
    /// The mover claims a hole on the other row.
    Claim(Hole),
    /// The last seed would have taken or lifted a hole, but a rule forbids it.
    Refused(Hole, Refusal),
    /// The mover moves again.
    ExtraTurn,
    /// This side has no move, so the other goes on.
    Pass(Side),
    /// At the end of the game a hole is emptied into a store.
    Sweep {
        /// The hole that is emptied.
        hole: Hole,
        /// How many it held.
        count: u8,
        /// Whose store they go to.
        to: Side,
    },
    /// The game is over.
    End(Outcome),
    /// In Bao, one of the seeds that the mover has yet to bring into play goes into this hole.
    Enter(Hole),
    /// In Bao, all the seeds of an opponent's hole are captured into the mover's hand, to be sown next.
    Seize {
        /// The hole that is emptied.
        hole: Hole,
        /// How many it held.
        count: u8,
    },
    /// In Bao, this hole may not be lifted on its owner's next turn.
    Takasia(Hole),
}

impl Event {
    /// Who gets the seeds of a capture in this side's move.
    pub(crate) fn taker(self, mover: Side) -> Side {
        if let Self::Capture { to: Place::Store(side), .. } = self { side } else { mover }
    }

    /// The hole and the seeds that it captures, if it does.
    #[cfg(feature = "game")]
    pub(crate) fn captured(self) -> Option<(Hole, u8)> {
        match self {
            Self::Capture { hole, count, .. } | Self::Seize { hole, count } => Some((hole, count)),
            _ => None,
        }
    }
}

/// Why a capture, a claim or another lap did not happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The mover has a tuzdyq already.
    SecondTuzdyq,
    /// The last hole of a row cannot be a tuzdyq.
    LastHole,
    /// The opponent's tuzdyq has the same number.
    SameNumber,
    /// It would take all of the opponent's seeds.
    GrandSlam,
    /// The first move of the game captures nothing.
    FirstMove,
    /// The lap ended in the mover's house.
    House,
    /// The lap ended in a hole that is under a takasia.
    Takasia,
}

/// Whoever watches a move. Search passes `()`, which compiles to nothing.
pub(crate) trait Observer {
    fn see(&mut self, event: Event);
}

impl Observer for () {
    fn see(&mut self, _: Event) {}
}

impl Observer for Vec<Event> {
    fn see(&mut self, event: Event) {
        self.push(event);
    }
}
