//! What happens along a line of play, ply by ply.

use crate::rules::{Effect, Ending, Hole, Move, Position, Side};

pub struct Course {
    pub plies: Vec<Ply>,
}

pub struct Ply {
    pub side: Side,
    pub effect: Effect,
    before: Position,
}

/// Something that a side wins, and the plies up to and including the one that wins it.
#[derive(Clone, Copy)]
pub struct Gain {
    pub hole: Hole,
    pub count: u8,
    pub plies: usize,
}

impl Course {
    pub fn of(mut position: Position, line: &[Move]) -> Self {
        let ply = |&mv: &Move| {
            position.check(mv).ok()?;
            let ply = Ply { side: position.side(), effect: Effect::of(&position, mv), before: position };
            position = ply.effect.after;
            Some(ply)
        };
        Self { plies: line.iter().map_while(ply).collect() }
    }

    pub fn ending(&self) -> Option<Ending> {
        Some(self.plies.last()?.effect.after.outcome()?.reason)
    }

    /// Whether it says what happens in so many plies.
    pub fn covers(&self, plies: usize) -> bool {
        self.plies.len() >= plies || self.ending().is_some()
    }

    /// The position after so many plies, unless the line or the game has ended.
    pub fn after(&self, plies: usize) -> Option<&Position> {
        Some(&self.plies.get(plies - 1)?.effect.after).filter(|position| position.outcome().is_none())
    }

    fn of_side(&self, side: Side, plies: usize) -> impl Iterator<Item = (usize, &Ply)> {
        (1..).zip(self.plies.iter().take(plies)).filter(move |(_, ply)| ply.side == side)
    }

    /// The seeds that come with a claim are not called a capture.
    pub fn captures(&self, side: Side, plies: usize) -> impl Iterator<Item = Gain> {
        let gain = |(plies, ply): (usize, &Ply)| {
            Some(Gain { hole: ply.effect.target.or(ply.effect.first_taken)?, count: ply.effect.taken, plies })
        };
        self.of_side(side, plies).filter(|(_, ply)| ply.effect.claimed.is_none()).filter_map(gain)
    }

    pub fn taken(&self, side: Side, plies: usize) -> i32 {
        self.of_side(side, plies).map(|(_, ply)| i32::from(ply.effect.taken)).sum()
    }

    /// The first hole that `side` claims anywhere in the line.
    pub fn claim(&self, side: Side) -> Option<Gain> {
        let gain = |(plies, ply): (usize, &Ply)| Some(Gain { hole: ply.effect.claimed?, count: 0, plies });
        self.of_side(side, usize::MAX).find_map(gain)
    }

    /// The seeds that reach `side`'s store through the holes that it has claimed.
    pub fn tolls(&self, side: Side, plies: usize) -> i32 {
        self.plies.iter().take(plies).map(|ply| i32::from(ply.effect.tolls[side])).sum()
    }

    /// The seeds that `side` sows into the other row.
    pub fn sent_across(&self, side: Side, plies: usize) -> i32 {
        let sent = |(_, Ply { effect, before, .. }): (usize, &Ply)| {
            let left = i32::from(before.row_total(side)) - i32::from(effect.after.row_total(side));
            if effect.after.outcome().is_none() { left - i32::from(effect.tolls[!side]) } else { 0 }
        };
        self.of_side(side, plies).map(sent).sum()
    }
}
