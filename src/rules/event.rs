//! The trace of a move: everything that happened, in order.

use super::{Hole, Outcome, Place, Side};

/// One step of a move. Applying the steps in order to the counts before the move gives the counts after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// All the seeds of a hole go into the mover's hand.
    Lift {
        /// The hole that is emptied.
        hole: Hole,
        /// How many it held.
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
        /// The mover's store or, in Yamichki, the landing circle.
        to: Place,
    },
    /// The mover claims a hole on the other row.
    Claim(Hole),
    /// The last seed would have taken a hole, but a rule forbids it.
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
}

/// Why a capture or a claim did not happen.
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
