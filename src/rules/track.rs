//! How a board's holes lie to one another. A *slot* is a hole's index in a position, South's holes first.

use std::ops::Range;

use super::{Direction, Hole, Position, Side};

impl Position {
    pub(super) fn slots(&self) -> usize {
        2 * usize::from(self.rules.holes)
    }

    pub(super) fn row_slots(&self, side: Side) -> Range<usize> {
        let holes = usize::from(self.rules.holes);
        let first = side as usize * holes;
        first..first + holes
    }

    /// The inner half of a side's loop.
    pub(super) fn inner_slots(&self, side: Side) -> Range<usize> {
        let row = self.row_slots(side);
        row.start + row.len() / 2..row.end
    }

    pub(super) fn inner_row_is_empty(&self, side: Side) -> bool {
        self.ring[self.inner_slots(side)].iter().all(|&count| count == 0)
    }

    pub(super) fn row_bits(&self, marks: u32, side: Side) -> u16 {
        (marks >> self.row_slots(side).start & ((1 << self.rules.holes) - 1)) as u16
    }

    pub(super) fn slot(&self, hole: Hole) -> Option<usize> {
        self.row_slots(hole.side).nth(usize::from(hole.number).checked_sub(1)?)
    }

    /// The slot of a hole that the mover is known to have.
    pub(super) fn own_slot(&self, number: u8) -> usize {
        self.row_slots(self.side).start + usize::from(number) - 1
    }

    pub(super) fn hole(&self, slot: usize) -> Hole {
        match (slot as u8).checked_sub(self.rules.holes) {
            None => Hole::new(Side::South, slot as u8 + 1),
            Some(index) => Hole::new(Side::North, index + 1),
        }
    }

    /// The next slot round the ring or, with a direction, round the mover's loop.
    pub(super) fn step(&self, slot: usize, direction: Option<Direction>) -> usize {
        let track = if direction.is_some() { self.row_slots(self.side) } else { 0..self.slots() };
        match direction {
            Some(Direction::Clockwise) if slot == track.start => track.end - 1,
            Some(Direction::Clockwise) => slot - 1,
            _ if slot + 1 == track.end => track.start,
            _ => slot + 1,
        }
    }

    /// The next slot round the ring that is not burnt. There must be one.
    pub(super) fn open_slot_after(&self, slot: usize) -> usize {
        let mut next = self.step(slot, None);
        while self.burnt >> next & 1 == 1 {
            next = self.step(next, None);
        }
        next
    }

    /// The slot across the ring.
    pub(super) fn opposite(&self, slot: usize) -> usize {
        self.slots() - 1 - slot
    }

    /// For one of the mover's inner holes, the opponent's that faces it, if that has seeds.
    pub(super) fn faced(&self, slot: usize) -> Option<usize> {
        let across = slot.checked_sub(self.inner_slots(self.side).start)?;
        Some(self.row_slots(!self.side).end - 1 - across).filter(|&facing| self.ring[facing] > 0)
    }
}
