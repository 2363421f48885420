//! Yamichki's turn: laps round the mover's own loop, capturing across the aisle.

use super::{Direction, Event, Observer, Position, Side};

const CIRCLES: usize = 8;
/// The index in a row of circle 5, where the inner row starts.
const INNER: usize = 4;

impl Position {
    /// Needs no cap on laps: a long relay ends a lap on every circle in time, so it captures until it wins.
    pub(super) fn relay(&mut self, number: u8, direction: Direction, observer: &mut impl Observer) {
        let (own, other) = (self.row_slots(self.side).start, self.row_slots(!self.side).start);
        let step = match direction {
            Direction::Anticlockwise => 1,
            Direction::Clockwise => CIRCLES - 1,
        };
        let mut circle = usize::from(number) - 1;
        loop {
            for _ in 0..self.lift(own + circle, observer) {
                circle = (circle + step) % CIRCLES;
                self.drop_seed(own + circle, observer);
            }
            if self.ring[own + circle] == 1 {
                return;
            }
            let facing = other + INNER + CIRCLES - 1 - circle;
            if circle >= INNER && self.ring[facing] > 0 {
                let count = std::mem::take(&mut self.ring[facing]);
                self.ring[own + circle] += count;
                observer.see(Event::Capture { hole: self.hole(facing), count, to: self.hole(own + circle).into() });
                if self.inner_row_is_empty(!self.side) {
                    return;
                }
            }
        }
    }

    pub(super) fn inner_row_is_empty(&self, side: Side) -> bool {
        self.row(side)[INNER..].iter().all(|&count| count == 0)
    }
}
