//! A position being set up by hand, which need not be possible yet.

use super::bao::HOUSE;
use super::parts::Duty;
use super::{Claims, Hole, Place, Position, PositionError, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Claimed,
    Unplayed,
    Burnt,
    House,
}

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

    /// Puts in as many of `count` as there are. A claimed or burnt hole is no longer so, nor is an empty one a house.
    pub fn fill(&mut self, place: Place, count: u8) {
        let count = count.min(self.0.count(place) + self.spare());
        match place {
            Place::Store(side) => self.0.stores[side] = count,
            Place::Hole(hole) => {
                if let Some(slot) = self.0.slot(hole) {
                    self.0.ring[slot] = count;
                    self.0.claimed &= !(1 << slot);
                    self.0.burnt &= !(1 << slot);
                    self.0.houses &= !(u32::from(count == 0) << slot);
                    self.0.takasia = None;
                }
            }
        }
    }

    /// The mark that this game lets a hole have.
    pub fn mark_for(self, hole: Hole) -> Option<Mark> {
        let rules = self.0.rules;
        match rules.claims {
            Claims::Tuzdyq | Claims::Unlimited => Some(Mark::Claimed),
            _ if rules.duty == Duty::UnplayedFirst => Some(Mark::Unplayed),
            _ if rules.has_rounds() => Some(Mark::Burnt),
            _ => (rules.has_seeds_in_hand() && hole.number == HOUSE).then_some(Mark::House),
        }
    }

    pub fn is_marked(self, hole: Hole) -> bool {
        self.0.is_claimed(hole) || self.0.is_unplayed(hole) || self.0.is_burnt(hole) || self.0.is_house(hole)
    }

    pub fn toggle_mark(&mut self, hole: Hole) {
        let (Some(slot), Some(mark)) = (self.0.slot(hole), self.mark_for(hole)) else { return };
        let Position { ring, claimed, unplayed, burnt, houses, .. } = &mut self.0;
        match mark {
            Mark::Claimed => (ring[slot], *claimed) = (0, *claimed ^ 1 << slot),
            Mark::Burnt => (ring[slot], *burnt) = (0, *burnt ^ 1 << slot),
            Mark::Unplayed => *unplayed ^= 1 << slot,
            Mark::House => *houses ^= 1 << slot,
        }
    }

    pub fn set_side(&mut self, side: Side) {
        self.0 = self.0.with_turn(side);
    }
}
