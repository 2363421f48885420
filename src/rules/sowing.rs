//! Playing a move: the one implementation that search, records and the table all use.

use super::variant::Sowing;
use super::{Event, IllegalMove, Move, Observer, Place, Position};

impl Position {
    /// The position after a move. Repetition needs a history, which [`crate::record::Record`] keeps.
    ///
    /// # Errors
    /// The rule that forbids the move.
    pub fn play(&self, mv: Move) -> Result<Self, IllegalMove> {
        self.check(mv)?;
        Ok(self.after(mv, &mut ()))
    }

    /// The position after a move, and everything that happened on the way.
    ///
    /// # Errors
    /// The rule that forbids the move.
    pub fn play_traced(&self, mv: Move) -> Result<(Self, Vec<Event>), IllegalMove> {
        self.check(mv)?;
        let mut trace = Vec::new();
        Ok((self.after(mv, &mut trace), trace))
    }

    /// The number of move sequences of exactly this length, ignoring repetition.
    #[must_use]
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_moves().len() as u64,
            _ => self.legal_moves().map(|mv| self.after(mv, &mut ()).perft(depth - 1)).sum(),
        }
    }

    /// Plays a move that is known to be legal.
    pub(crate) fn after(&self, mv: Move, observer: &mut impl Observer) -> Self {
        let mut next = *self;
        let again = match mv.direction {
            Some(direction) => {
                next.relay(mv.hole, direction, observer);
                false
            }
            None => next.sow(mv.hole, observer),
        };
        if !again {
            next.side = !next.side;
        }
        next.settle(observer);
        if again && next.outcome.is_none() {
            observer.see(Event::ExtraTurn);
        }
        next
    }

    /// Lifts, sows and captures. Returns whether the last seed earned another move.
    pub(super) fn sow(&mut self, number: u8, observer: &mut impl Observer) -> bool {
        let own = self.row_slots(self.side);
        let lifted = own.start + usize::from(number) - 1;
        let opening = self.unplayed.count_ones() as usize == self.slots();
        self.unplayed &= !(1 << lifted);
        let mut hand = self.lift(lifted, observer);
        if self.rules.sowing == Sowing::FirstStays && hand > 1 {
            self.drop_seed(lifted, observer);
            hand -= 1;
        }
        let mut slot = lifted;
        while hand > 0 {
            if slot + 1 == own.end && self.rules.sows_stores() {
                self.stores[self.side] += 1;
                observer.see(Event::Drop(Place::Store(self.side)));
                hand -= 1;
                if hand == 0 {
                    return true;
                }
            }
            slot = self.slot_after(slot);
            if slot != lifted || self.rules.sowing != Sowing::SkipsLifted {
                self.drop_seed(slot, observer);
                hand -= 1;
            }
        }
        self.capture_at(slot, opening, observer);
        false
    }

    pub(super) fn lift(&mut self, slot: usize, observer: &mut impl Observer) -> u8 {
        let count = std::mem::take(&mut self.ring[slot]);
        observer.see(Event::Lift { hole: self.hole(slot), count });
        count
    }

    pub(super) fn drop_seed(&mut self, slot: usize, observer: &mut impl Observer) {
        let hole = self.hole(slot);
        observer.see(Event::Drop(hole.into()));
        if self.claimed >> slot & 1 == 1 {
            self.stores[!hole.side] += 1;
            observer.see(Event::Toll(hole));
        } else {
            self.ring[slot] += 1;
        }
    }
}
