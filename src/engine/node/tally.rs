//! The stores and the turn, as both quick forms keep them.

use super::Node;
use crate::rules::{Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    own: u8,
    other: u8,
    pub in_play: u8,
    /// A store with more than this ends the game.
    most: u8,
    pub side: Side,
    pub over: bool,
}

impl Tally {
    pub fn of(position: &Position) -> Self {
        let (rules, side) = (position.rules(), position.side());
        let most = if rules.majority { rules.total() / 2 } else { u8::MAX };
        let (own, other) = (position.store(side), position.store(!side));
        Self { own, other, in_play: position.in_play(), most, side, over: position.is_over() }
    }

    /// Banks what each side has won, and hands over the turn.
    #[inline]
    pub fn turned(self, won: u8, conceded: u8) -> Self {
        let (own, other) = (self.other + conceded, self.own + won);
        let (in_play, over) = (self.in_play - won - conceded, own.max(other) > self.most);
        Self { own, other, in_play, side: !self.side, over, ..self }
    }

    /// `own_row` is the seeds on the mover's side.
    #[inline]
    pub fn swept(self, own_row: u8) -> Self {
        Self { own: self.own + own_row, other: self.other + self.in_play - own_row, in_play: 0, over: true, ..self }
    }

    #[inline]
    pub fn lead(self) -> i32 {
        i32::from(self.own) - i32::from(self.other)
    }

    /// Sixteen bits that, with the board, fix the rest.
    #[inline]
    pub fn bits(self) -> u64 {
        u64::from(self.own) | (self.side as u64) << 8
    }
}
