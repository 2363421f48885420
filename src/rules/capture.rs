//! What a move takes or claims.

use std::ops::ControlFlow::{self, Break, Continue};

use super::parts::{Capture, Facing};
use super::sowing::Finish;
use super::{Claims, Event, GrandSlam, Observer, Place, Position, Refusal, Side};

impl Position {
    /// `opening` is true for the first move of a game whose holes start unplayed.
    pub(super) fn capture_at(&mut self, last: usize, opening: bool, observer: &mut impl Observer) -> Finish {
        let count = self.ring[last];
        let at_home = self.hole(last).side == self.side;
        let even = count > 0 && count.is_multiple_of(2);
        match self.rules.capture {
            Capture::EvenOpposite if even && !at_home => self.take(last, observer),
            Capture::EvenAnywhere { most } if even && count <= most => self.take(last, observer),
            Capture::EvenUpToStart if even && count <= self.rules.seeds => self.take(last, observer),
            Capture::TwosAndThrees if !at_home => self.take_twos_and_threes(last, observer),
            Capture::OddsAhead => self.take_odds_ahead(last, opening, observer),
            Capture::BeyondTheGap => return self.take_beyond_the_gap(last, observer),
            _ => {}
        }
        if count == 3 && !at_home {
            self.claim(last, observer);
        }
        if self.rules.facing != Facing::Never && count == 1 && at_home {
            let facing = self.opposite(last);
            if self.ring[facing] > 0 {
                self.take(facing, observer);
                self.take(last, observer);
            } else if self.rules.facing == Facing::Always {
                self.take(last, observer);
            }
        }
        Finish::Over
    }

    fn take(&mut self, slot: usize, observer: &mut impl Observer) {
        self.take_for(self.side, slot, observer);
    }

    fn take_for(&mut self, taker: Side, slot: usize, observer: &mut impl Observer) {
        let count = std::mem::take(&mut self.ring[slot]);
        self.stores[taker] += count;
        // With few seeds a hole can be taken before it is played. It must not then hold its owner up.
        self.unplayed &= !(1 << slot);
        observer.see(Event::Capture { hole: self.hole(slot), count, to: Place::Store(taker) });
    }

    fn take_twos_and_threes(&mut self, last: usize, observer: &mut impl Observer) {
        let behind = &self.ring[self.row_slots(!self.side).start..=last];
        let chain = behind.iter().rev().take_while(|count| matches!(count, 2 | 3)).count();
        if chain == 0 {
            return;
        }
        let slots = last + 1 - chain..=last;
        let is_slam = self.ring[slots.clone()].iter().sum::<u8>() == self.row_total(!self.side);
        if is_slam && self.rules.grand_slam == GrandSlam::Nothing {
            return observer.see(Event::Refused(self.hole(last), Refusal::GrandSlam));
        }
        slots.rev().for_each(|slot| self.take(slot, observer));
        if is_slam && self.rules.grand_slam == GrandSlam::Forfeits {
            self.sweep_row(self.side, !self.side, observer);
        }
    }

    fn take_beyond_the_gap(&mut self, last: usize, observer: &mut impl Observer) -> Finish {
        let beyond = self.open_slot_after(self.open_slot_after(last));
        if self.ring[beyond] == 0 {
            return Finish::Over;
        }
        self.take(beyond, observer);
        if self.ring[self.opposite(beyond)] > 0 {
            self.take(self.opposite(beyond), observer);
        }
        if std::mem::replace(&mut self.is_second_move, true) { Finish::Over } else { Finish::GoesAgain }
    }

    /// `hand` is the seeds that are still to be sown. Breaks if the move is over.
    pub(super) fn take_four(&mut self, slot: usize, hand: u8, observer: &mut impl Observer) -> ControlFlow<Finish> {
        let taker = if hand == 0 { self.side } else { self.hole(slot).side };
        self.take_for(taker, slot, observer);
        let are_last = self.in_rows() + hand <= 4;
        if are_last {
            self.stores[taker] += hand;
            (0..hand).for_each(|_| observer.see(Event::Drop(Place::Store(taker))));
            for row in Side::BOTH {
                self.sweep_row(row, taker, observer);
            }
        }
        if are_last || hand == 0 { Break(Finish::Over) } else { Continue(()) }
    }

    /// Brings the seeds that face a slot into it. Returns whether that has emptied the other inner row.
    pub(super) fn gather(&mut self, slot: usize, observer: &mut impl Observer) -> bool {
        let Some(facing) = self.faced(slot) else { return false };
        let count = self.empty_out(facing);
        self.ring[slot] += count;
        observer.see(Event::Capture { hole: self.hole(facing), count, to: self.hole(slot).into() });
        self.inner_row_is_empty(!self.side)
    }

    fn take_odds_ahead(&mut self, last: usize, opening: bool, observer: &mut impl Observer) {
        let mut slot = self.step(last, None);
        while matches!(self.ring[slot], 1 | 3 | 5) {
            if opening {
                return observer.see(Event::Refused(self.hole(slot), Refusal::FirstMove));
            }
            self.take(slot, observer);
            slot = self.step(slot, None);
        }
    }

    fn claim(&mut self, slot: usize, observer: &mut impl Observer) {
        let hole = self.hole(slot);
        let bar = match self.rules.claims {
            Claims::Never | Claims::TuzdyqOff => return,
            Claims::Tuzdyq if self.claims_on(!self.side) != 0 => Some(Refusal::SecondTuzdyq),
            Claims::Tuzdyq if hole.number == self.rules.holes => Some(Refusal::LastHole),
            Claims::Tuzdyq if self.claims_on(self.side) == 1 << (hole.number - 1) => Some(Refusal::SameNumber),
            Claims::Tuzdyq | Claims::Unlimited => None,
        };
        if let Some(bar) = bar {
            return observer.see(Event::Refused(hole, bar));
        }
        self.take(slot, observer);
        self.claimed |= 1 << slot;
        observer.see(Event::Claim(hole));
    }
}
