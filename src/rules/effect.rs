//! What a move comes to, in the terms that a player would use.

use super::{BySide, Event, Hole, Move, Observer, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub after: Position,
    /// The seeds that the mover captures. Those sown into a store, or swept there at the end, are not.
    pub taken: u8,
    /// The first hole on the other row that they come from.
    pub target: Option<Hole>,
    /// How many of that row's holes they come from.
    pub holes_taken: u8,
    /// The first on either row.
    pub first_taken: Option<Hole>,
    pub claimed: Option<Hole>,
    /// The seeds that each side gets through the holes that it has claimed.
    pub tolls: BySide<u8>,
    /// How often the hand is filled.
    pub laps: u8,
    pub goes_again: bool,
}

impl Effect {
    /// `mv` must be legal.
    pub fn of(position: &Position, mv: Move) -> Self {
        let (after, tolls) = (*position, BySide::default());
        let mut effect = Self {
            after,
            taken: 0,
            target: None,
            holes_taken: 0,
            first_taken: None,
            claimed: None,
            tolls,
            laps: 0,
            goes_again: false,
        };
        effect.after = position.after(mv, &mut effect);
        effect
    }

    /// Each legal move, with its effect.
    pub fn of_each(position: Position) -> impl Iterator<Item = (Move, Self)> {
        position.legal_moves().map(move |mv| (mv, Self::of(&position, mv)))
    }
}

/// While it watches, `after` is still the position before the move.
impl Observer for Effect {
    fn see(&mut self, event: Event) {
        match event {
            Event::Lift { .. } => self.laps = self.laps.saturating_add(1),
            _ if event.taker(self.after.side()) != self.after.side() => {}
            Event::Capture { hole, count, .. } | Event::Seize { hole, count } => {
                self.taken += count;
                self.target = self.target.or(Some(hole).filter(|hole| hole.side != self.after.side()));
                self.holes_taken += u8::from(hole.side != self.after.side());
                self.first_taken = self.first_taken.or(Some(hole));
            }
            Event::Claim(hole) => self.claimed = Some(hole),
            Event::Toll(hole) => self.tolls[!hole.side] += 1,
            Event::ExtraTurn => self.goes_again = true,
            _ => {}
        }
    }
}
