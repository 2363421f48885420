//! The ways in which digits can name a game's holes. A record keeps to one of them.

use super::notation::Summary;
use crate::rules::{Move, Position, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scheme {
    /// The game's own notation, or each side's holes from 1.
    Usual,
    /// The start hole and the landing hole, in a game that is not usually written so.
    Pairs,
    /// North's holes carry on from South's store, which has a number where it is sown: 8 to 13 in Kalah.
    RoundWithStore,
    /// North's holes carry on from South's: 7 to 12 on six holes.
    Round,
}

impl Scheme {
    /// What to try, in this order, if the usual reading stops at a number.
    pub const UNUSUAL: [Self; 3] = [Self::Pairs, Self::RoundWithStore, Self::Round];

    /// What is added to the numbers of the mover's holes.
    fn offset(self, position: &Position) -> u8 {
        match (self, position.side()) {
            (Self::Round, Side::North) => position.rules().holes(),
            (Self::RoundWithStore, Side::North) => position.rules().holes() + 1,
            _ => 0,
        }
    }

    /// The move that a number stands for, and its landing hole if it gives one. The usual scheme is not read here.
    pub fn read(self, position: &Position, text: &str) -> Option<(Move, Option<u8>)> {
        let (rules, number) = (position.rules(), text.parse::<u8>().ok()?);
        let (hole, landing) = match self {
            Self::Pairs if text.len() == 2 && rules.holes() <= 9 => (number / 10, Some(number % 10)),
            Self::RoundWithStore if !rules.sows_stores() => return None,
            Self::RoundWithStore | Self::Round => (number.checked_sub(self.offset(position))?, None),
            Self::Pairs | Self::Usual => return None,
        };
        (1..=rules.holes()).contains(&hole).then_some((Move::new(hole), landing))
    }

    pub fn spell(self, position: &Position, mv: Move, summary: &Summary) -> String {
        match (self, summary.landing) {
            (Self::Usual, _) => summary.spell(position, mv),
            (Self::Pairs, Some(landing)) if !summary.ends_in_store => format!("{mv}{}", landing.number),
            (Self::Pairs, _) => format!("{mv}0"),
            (Self::RoundWithStore | Self::Round, _) => (mv.hole + self.offset(position)).to_string(),
        }
    }
}
