//! Bare boards, from which the engine derives its tables, so that it need not restate the rules.

use super::{Event, MAX_HOLES, Move, Observer, Place, Position, Rules, Side};

/// Where one handful goes.
pub(crate) struct Spread {
    /// The seeds that each slot gets, the mover's row first.
    pub added: [u8; 2 * MAX_HOLES],
    /// The slot of the last seed, unless that goes to a store.
    pub last: Option<usize>,
    holes: usize,
    lifts: u32,
}

impl Observer for Spread {
    fn see(&mut self, event: Event) {
        match event {
            Event::Lift { .. } => self.lifts += 1,
            _ if self.lifts > 1 => {}
            Event::Drop(Place::Hole(hole)) => {
                let slot = hole.side as usize * self.holes + usize::from(hole.number) - 1;
                self.added[slot] += 1;
                self.last = Some(slot);
            }
            Event::Drop(Place::Store(_)) => self.last = None,
            _ => {}
        }
    }
}

impl Rules {
    /// The same game, going on after a store has a majority. The winner is the same.
    pub(crate) fn played_out(self) -> Self {
        Self { majority: false, ..self }
    }

    /// Sows `count` seeds from the hole at `index`. Of a relay it gives the first lap, and of a move with a direction nothing.
    pub(crate) fn spread(self, index: usize, count: u8) -> Spread {
        let mut spread = Spread { added: [0; _], last: None, holes: self.holes.into(), lifts: 0 };
        if count > 0 && !self.has_directions() {
            let mut board = Position::empty(self);
            board.ring[index] = count;
            board.sow(Move::new(index as u8 + 1), &mut spread);
        }
        spread
    }
}

impl Position {
    /// South to move, with empty stores and no marks, however many seeds there are.
    pub(crate) fn bare(rules: Rules, counts: &[u8]) -> Self {
        let mut board = Self::empty(rules.played_out());
        board.ring[..counts.len()].copy_from_slice(counts);
        board.settle(&mut ());
        board
    }

    /// Whether the counts and the side to move are all there is to the board.
    pub(crate) fn is_unmarked(&self) -> bool {
        self.claimed | self.unplayed | self.burnt | self.houses == 0 && self.takasia.is_none() && !self.is_second_move
    }

    /// The same board with empty stores.
    pub(crate) fn without_stores(&self) -> Self {
        Self { stores: super::BySide::default(), ..*self }
    }

    /// The position as someone sees it who takes one seed of hole `from` to be in hole `to`.
    pub(crate) fn miscounted(mut self, from: (Side, usize), to: (Side, usize)) -> Self {
        let [from, to] = [from, to].map(|(side, index)| self.row_slots(side).start + index);
        self.ring[from] -= 1;
        self.ring[to] += 1;
        self
    }
}
