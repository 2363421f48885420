//! Bao and its beginners' form: which moves may start, what they do, and the takasia.
//!
//! Holes 1 to 8 are the outer row, and 9 to 16 the inner, whose ends are the *kichwa*. While the mover has seeds in hand
//! (*namua*) a move enters one of them, and afterwards (*mtaji*) it lifts a hole. One that starts without a capture is a
//! *takata*.

use std::num::NonZeroU8;
use std::ops::ControlFlow::Continue;

use super::sowing::{Finish, MOST_LAPS};
use super::{Direction, Event, Hole, IllegalMove, Move, Observer, Position, Refusal, Side};

pub(super) const HOUSE: u8 = 12;
/// The fewest seeds with which a house works.
const WORKING: u8 = 6;
/// What is lifted from a house that has to be played.
const TAX: u8 = 2;
/// A larger handful laps the loop, and cannot start a capture.
const MOST_TO_CAPTURE: u8 = 15;

/// What the legality of every move in a position depends on.
#[derive(Clone, Copy)]
struct Survey {
    must_capture: bool,
    /// The mover's inner holes with seeds, and those with two or more that are under no takasia.
    occupied: usize,
    liftable: usize,
}

fn every_move() -> impl Iterator<Item = (u8, Direction)> {
    (1..=16).flat_map(|number| Direction::BOTH.map(|direction| (number, direction)))
}

/// The way that seeds go which are captured at this hole, if it is near enough to an end to decide that.
fn way_from(number: u8) -> Option<Direction> {
    match number {
        9 | 10 => Some(Direction::Anticlockwise),
        15 | 16 => Some(Direction::Clockwise),
        _ => None,
    }
}

impl Position {
    pub(super) fn lay_out_bao(&mut self) {
        self.ring.fill(0);
        for side in Side::BOTH {
            let house = self.row_slots(side).start + usize::from(HOUSE) - 1;
            self.ring[house - 2..=house].copy_from_slice(&[2, 2, WORKING]);
            self.houses |= 1 << house;
            self.stores[side] = self.rules.total() / 2 - self.row_total(side);
        }
    }

    fn is_namua(&self) -> bool {
        self.stores[self.side] > 0
    }

    fn is_working_house(&self, slot: usize) -> bool {
        self.houses >> slot & 1 == 1 && self.ring[slot] >= WORKING
    }

    /// The slot that a move would capture first, if it is a capturing one.
    fn first_target(&self, number: u8, direction: Direction) -> Option<usize> {
        let landing = match self.ring[self.own_slot(number)] {
            _ if self.is_namua() => number,
            _ if self.takasia == NonZeroU8::new(number) => return None,
            count @ 2..=MOST_TO_CAPTURE if direction == Direction::Anticlockwise => (number - 1 + count) % 16 + 1,
            count @ 2..=MOST_TO_CAPTURE => (number + 15 - count) % 16 + 1,
            _ => return None,
        };
        Some(self.own_slot(landing)).filter(|&slot| self.ring[slot] > 0).and_then(|slot| self.faced(slot))
    }

    fn targets(&self) -> impl Iterator<Item = usize> {
        every_move().filter_map(|(number, direction)| self.first_target(number, direction))
    }

    fn survey(&self) -> Survey {
        let inner = || self.inner_slots(self.side);
        let is_free = |slot| self.takasia() != Some(self.hole(slot));
        Survey {
            must_capture: self.targets().next().is_some(),
            occupied: inner().filter(|&slot| self.ring[slot] > 0).count(),
            liftable: inner().filter(|&slot| self.ring[slot] > 1 && is_free(slot)).count(),
        }
    }

    /// The rule that keeps a move from starting.
    fn objection(&self, number: u8, direction: Direction, survey: Survey) -> Option<IllegalMove> {
        let (slot, hole, is_namua) = (self.own_slot(number), Hole::new(self.side, number), self.is_namua());
        let (count, is_outer) = (self.ring[slot], number <= 8);
        let leaves_inner_row =
            matches!((number, direction), (9, Direction::Clockwise) | (16, Direction::Anticlockwise));
        Some(match count {
            0 => IllegalMove::Empty(hole),
            _ if self.takasia() == Some(hole) => IllegalMove::Takasia(hole),
            1 if !is_namua => IllegalMove::LoneSeed(hole),
            _ if survey.must_capture && self.first_target(number, direction).is_none() => IllegalMove::MustCapture,
            _ if survey.must_capture => {
                let is_wrong = is_namua && way_from(number).is_some_and(|way| way != direction);
                return is_wrong.then_some(IllegalMove::WrongKichwa(hole));
            }
            _ if is_outer && (is_namua || survey.liftable > 0) => IllegalMove::InnerRowFirst,
            _ if leaves_inner_row && survey.occupied == 1 => IllegalMove::LoneKichwa(hole),
            _ if is_namua && self.is_working_house(slot) && survey.occupied > 1 => IllegalMove::HouseStays,
            1 if survey.liftable > 0 && self.row_bits(self.houses, self.side) == 0 => IllegalMove::LoneSeedLast(hole),
            _ => return None,
        })
    }

    fn try_out(&self, mv: Move) -> Finish {
        { *self }.sow_bao(mv, &mut ())
    }

    pub(super) fn bao_moves(&self) -> impl Iterator<Item = Move> {
        let survey = self.survey();
        let starts = every_move().filter(move |&(number, way)| self.objection(number, way, survey).is_none());
        starts.map(|(number, way)| Move::towards(number, way)).flat_map(|mv| {
            let finish = self.try_out(mv);
            let has_safari = finish == Finish::AtHome && self.try_out(mv.with_safari()) != Finish::Endless;
            (finish != Finish::Endless).then_some(mv).into_iter().chain(has_safari.then(|| mv.with_safari()))
        })
    }

    /// The move has a direction, and a hole that the board has.
    pub(super) fn check_bao(&self, mv: Move) -> Result<(), IllegalMove> {
        let direction = mv.direction.ok_or(IllegalMove::NeedsDirection)?;
        match self.objection(mv.number(), direction, self.survey()) {
            Some(objection) => Err(objection),
            None if mv.is_safari() && self.try_out(mv.plain()) != Finish::AtHome => Err(IllegalMove::NoSafari),
            None if self.try_out(mv) == Finish::Endless => Err(IllegalMove::Endless),
            None => Ok(()),
        }
    }

    pub(super) fn sow_bao(&mut self, mv: Move, observer: &mut impl Observer) -> Finish {
        let (mut slot, mut direction) = (self.own_slot(mv.number()), mv.direction.unwrap_or(Direction::Anticlockwise));
        let (is_namua, captures) = (self.is_namua(), self.first_target(mv.number(), direction).is_some());
        let (takasia, over) = (self.takasia(), if captures { Finish::Over } else { Finish::Takata });
        self.takasia = None;
        let mut hand = if is_namua { self.enter(slot, captures, observer) } else { self.lift(slot, observer) };
        // A capture with a seed from the hand starts with a lap of no seeds, which does not count.
        for _ in 0..MOST_LAPS + u32::from(hand == 0) {
            let Continue(last) = self.lap(slot, hand, Some(direction), observer) else { return over };
            let hole = self.hole(last);
            if self.ring[last] == 1 {
                return over;
            } else if let Some(facing) = self.faced(last).filter(|_| captures) {
                if self.inner_slots(!self.side).all(|other| other == facing || self.ring[other] == 0) {
                    self.gather(last, observer);
                    return over;
                }
                (hand, direction) = (self.empty_out(facing), way_from(hole.number).unwrap_or(direction));
                observer.see(Event::Seize { hole: self.hole(facing), count: hand });
                // The next lap starts just short of a kichwa.
                slot = self.own_slot(if direction == Direction::Anticlockwise { 8 } else { 1 });
            } else if takasia == Some(hole) {
                observer.see(Event::Refused(hole, Refusal::Takasia));
                return over;
            } else if is_namua && self.is_working_house(last) && !mv.is_safari() {
                observer.see(Event::Refused(hole, Refusal::House));
                return if captures { Finish::AtHome } else { over };
            } else {
                (slot, hand) = (last, self.lift(last, observer));
            }
        }
        Finish::Endless
    }

    /// Brings a seed into play, and returns the handful that is then lifted.
    fn enter(&mut self, slot: usize, captures: bool, observer: &mut impl Observer) -> u8 {
        let is_taxed = self.is_working_house(slot);
        self.stores[self.side] -= 1;
        self.ring[slot] += 1;
        observer.see(Event::Enter(self.hole(slot)));
        if captures {
            0
        } else if is_taxed {
            self.ring[slot] -= TAX;
            observer.see(Event::Lift { hole: self.hole(slot), count: TAX });
            TAX
        } else {
            self.lift(slot, observer)
        }
    }

    /// After a takata, with the turn handed over: marks the one hole that its player now threatens.
    pub(super) fn mark_takasia(&mut self, observer: &mut impl Observer) {
        if !self.rules.has_seeds_in_hand() || Side::BOTH.iter().any(|&side| self.stores[side] > 0) {
            return;
        }
        let (survey, attacker) = (self.survey(), self.with_turn(!self.side));
        let mut targets = attacker.targets();
        let Some(slot) = targets.next().filter(|&first| targets.all(|other| other == first)) else { return };
        let is_all_there_is = survey.occupied == 1 || survey.liftable == 1 && self.ring[slot] > 1;
        if !survey.must_capture && !self.is_working_house(slot) && !is_all_there_is {
            self.takasia = NonZeroU8::new(self.hole(slot).number);
            observer.see(Event::Takasia(self.hole(slot)));
        }
    }
}
