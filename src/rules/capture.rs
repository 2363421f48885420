//! What the last seed takes or claims.

use super::variant::{Capture, Duty, Stores};
use super::{Claims, Event, Observer, Place, Position, Refusal};

impl Position {
    /// `opening` is true for the first move of a game whose holes start unplayed.
    pub(super) fn capture_at(&mut self, last: usize, opening: bool, observer: &mut impl Observer) {
        let count = self.ring[last];
        let at_home = self.hole(last).side == self.side;
        let even = count > 0 && count.is_multiple_of(2);
        match self.rules.capture {
            Capture::EvenOpposite if even && !at_home => self.take(last, observer),
            Capture::EvenAnywhere { most } if even && count <= most => self.take(last, observer),
            Capture::EvenUpToStart if even && count <= self.rules.seeds => self.take(last, observer),
            Capture::TwosAndThrees if !at_home => self.take_twos_and_threes(last, observer),
            Capture::OddsAhead => self.take_odds_ahead(last, opening, observer),
            _ => {}
        }
        if count == 3 && !at_home {
            self.claim(last, observer);
        }
        if let Stores::Sown { empty_capture } = self.rules.stores
            && count == 1
            && at_home
        {
            let facing = self.slots() - 1 - last;
            if self.ring[facing] > 0 {
                self.take(facing, observer);
                self.take(last, observer);
            } else if empty_capture {
                self.take(last, observer);
            }
        }
    }

    fn take(&mut self, slot: usize, observer: &mut impl Observer) {
        let count = std::mem::take(&mut self.ring[slot]);
        self.stores[self.side] += count;
        // With few seeds a hole can be taken before it is played. It must not then hold its owner up.
        self.unplayed &= !(1 << slot);
        observer.see(Event::Capture { hole: self.hole(slot), count, to: Place::Store(self.side) });
    }

    fn take_twos_and_threes(&mut self, last: usize, observer: &mut impl Observer) {
        let behind = &self.ring[self.row_slots(!self.side).start..=last];
        let chain = behind.iter().rev().take_while(|count| matches!(count, 2 | 3)).count();
        if chain == 0 {
            return;
        }
        let slots = last + 1 - chain..=last;
        if self.rules.duty == Duty::Feed && self.ring[slots.clone()].iter().sum::<u8>() == self.row_total(!self.side) {
            observer.see(Event::Refused(self.hole(last), Refusal::GrandSlam));
        } else {
            slots.rev().for_each(|slot| self.take(slot, observer));
        }
    }

    fn take_odds_ahead(&mut self, last: usize, opening: bool, observer: &mut impl Observer) {
        let mut slot = self.slot_after(last);
        while matches!(self.ring[slot], 1 | 3 | 5) {
            if opening {
                return observer.see(Event::Refused(self.hole(slot), Refusal::FirstMove));
            }
            self.take(slot, observer);
            slot = self.slot_after(slot);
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
