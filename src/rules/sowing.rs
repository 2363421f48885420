//! Playing a move: the one implementation that search, records and the table all use.

use std::ops::ControlFlow::{self, Break, Continue};

use super::parts::{Capture, Relay, Sowing};
use super::{Direction, Event, IllegalMove, Move, Observer, Place, Position};

/// A move that has not ended after so many laps is endless, and illegal.
pub(super) const MOST_LAPS: u32 = 1000;

/// How a move's sowing came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finish {
    Over,
    GoesAgain,
    Endless,
    /// In Bao, it began without a capture.
    Takata,
    /// In Bao, it stopped in the house, where a safari would go on.
    AtHome,
}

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
        let finish = if self.rules.is_bao() { next.sow_bao(mv, observer) } else { next.sow(mv, observer) };
        if finish != Finish::GoesAgain {
            (next.side, next.is_second_move) = (!next.side, false);
        }
        if finish == Finish::Takata {
            next.mark_takasia(observer);
        }
        next.settle(observer);
        if finish == Finish::GoesAgain && next.side == self.side && next.outcome.is_none() {
            observer.see(Event::ExtraTurn);
        }
        next
    }

    /// Lifts, sows and captures, lap after lap.
    pub(super) fn sow(&mut self, mv: Move, observer: &mut impl Observer) -> Finish {
        let mut lifted = self.own_slot(mv.hole);
        let opening = self.unplayed.count_ones() as usize == self.slots();
        self.unplayed &= !(1 << lifted);
        // Yamichki needs no limit: a long relay ends a lap on every circle in time, so it captures until it wins.
        let most = if self.rules.has_endless_relays() { MOST_LAPS } else { u32::MAX };
        for _ in 0..most {
            let hand = self.lift(lifted, observer);
            let last = match self.lap(lifted, hand, mv.direction, observer) {
                Continue(last) => last,
                Break(finish) => return finish,
            };
            lifted = match self.rules.relay {
                Relay::FromLast if self.ring[last] > 1 => last,
                Relay::FromNext if self.ring[self.open_slot_after(last)] > 0 => self.open_slot_after(last),
                _ => return self.capture_at(last, opening, observer),
            };
            if self.rules.capture == Capture::Gathered && self.gather(last, observer) {
                return Finish::Over;
            }
        }
        Finish::Endless
    }

    /// Sows a handful onwards from a slot. Gives the slot of the last seed, unless that seed ends the move.
    pub(super) fn lap(
        &mut self,
        from: usize,
        mut hand: u8,
        direction: Option<Direction>,
        observer: &mut impl Observer,
    ) -> ControlFlow<Finish, usize> {
        if self.rules.sowing == Sowing::FirstStays && hand > 1 {
            self.drop_seed(from, observer);
            hand -= 1;
        }
        let skipped = self.burnt | u32::from(self.rules.sowing == Sowing::SkipsLifted) << from;
        let mut slot = from;
        while hand > 0 {
            if self.rules.sows_stores() && slot + 1 == self.row_slots(self.side).end {
                self.stores[self.side] += 1;
                observer.see(Event::Drop(Place::Store(self.side)));
                hand -= 1;
                if hand == 0 {
                    return Break(Finish::GoesAgain);
                }
            }
            slot = self.step(slot, direction);
            if skipped >> slot & 1 == 0 {
                self.drop_seed(slot, observer);
                hand -= 1;
                if self.rules.capture == Capture::Fours && self.ring[slot] == 4 {
                    self.take_four(slot, hand, observer)?;
                }
            }
        }
        Continue(slot)
    }

    /// Takes all the seeds out of a slot.
    pub(super) fn empty_out(&mut self, slot: usize) -> u8 {
        self.houses &= !(1 << slot);
        std::mem::take(&mut self.ring[slot])
    }

    pub(super) fn lift(&mut self, slot: usize, observer: &mut impl Observer) -> u8 {
        let count = self.empty_out(slot);
        observer.see(Event::Lift { hole: self.hole(slot), count });
        count
    }

    fn drop_seed(&mut self, slot: usize, observer: &mut impl Observer) {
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
