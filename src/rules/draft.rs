//! A position being set up by hand, which need not be possible yet.

use super::variant::Duty;
use super::{Claims, Hole, Place, Position, PositionError, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft(Position);

impl Draft {
    pub fn of(position: Position) -> Self {
        Self(Position { outcome: None, ..position })
    }

    pub fn empty(rules: Rules) -> Self {
        Self(Position::empty(rules))
    }

    /// For drawing only.
    pub fn unchecked(self) -> Position {
        self.0
    }

    pub fn check(self) -> Result<Position, PositionError> {
        Position::parse(self.0.rules, &self.0.to_string())
    }

    /// The game's seeds that are not on the board.
    pub fn spare(self) -> u8 {
        let placed = Side::BOTH.map(|side| self.0.row_total(side) + self.0.store(side));
        self.0.rules.total() - placed[0] - placed[1]
    }

    /// Puts in as many of `count` as there are. A claimed hole that is given seeds is no longer claimed.
    pub fn fill(&mut self, place: Place, count: u8) {
        let count = count.min(self.0.count(place) + self.spare());
        match place {
            Place::Store(side) => self.0.stores[side] = count,
            Place::Hole(hole) => {
                if let Some(slot) = self.0.slot(hole) {
                    self.0.ring[slot] = count;
                    self.0.claimed &= !(1 << slot);
                }
            }
        }
    }

    /// Whether this game marks holes as unplayed. If not, it may mark them as claimed.
    pub fn marks_unplayed(self) -> bool {
        self.0.rules.duty == Duty::UnplayedFirst
    }

    pub fn has_marks(self) -> bool {
        self.marks_unplayed() || matches!(self.0.rules.claims, Claims::Tuzdyq | Claims::Unlimited)
    }

    pub fn toggle_mark(&mut self, hole: Hole) {
        match self.0.slot(hole) {
            Some(slot) if self.marks_unplayed() => self.0.unplayed ^= 1 << slot,
            Some(slot) if self.has_marks() => (self.0.ring[slot], self.0.claimed) = (0, self.0.claimed ^ 1 << slot),
            _ => {}
        }
    }

    pub fn set_side(&mut self, side: Side) {
        self.0.side = side;
    }
}
