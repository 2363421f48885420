//! An unchecked set-up, and the checks that make it a position.

use std::num::NonZeroU8;

use super::bao::HOUSE;
use super::parts::{Capture, Duty};
use super::{BySide, Claims, Excerpt, Hole, Position, Rules, Side};

/// What is wrong with a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text does not have the parts of a position.
    #[error("a position is written SOUTH/NORTH STORE-STORE SIDE, as in `4,4,4,4,4,4/4,4,4,4,4,4 0-0 S`")]
    Shape,
    /// A part that should be a count is not.
    #[error("`{}` is not a number of seeds", Excerpt(.0))]
    Count(String),
    /// The side to move is neither `S` nor `N`.
    #[error("the side to move is `S` or `N`, not `{}`", Excerpt(.0))]
    SideToMove(String),
    /// A row is too short or too long.
    #[error("{side}'s row has {found} holes, but this game has {expected}")]
    RowLength {
        /// Whose row.
        side: Side,
        /// The holes given.
        found: usize,
        /// The holes in this game.
        expected: u8,
    },
    /// Seeds are missing, or there are too many.
    #[error("the position has {found} seeds, but this game has {expected}{}", where_the_rest_go(*.found, *.expected))]
    Total {
        /// The seeds given.
        found: u64,
        /// The seeds in this game.
        expected: u8,
    },
    /// The game has no claimed holes.
    #[error("{0} is marked as claimed, but this game has no claims")]
    NoClaims(Hole),
    /// A tuzdyq is on the last hole of a row.
    #[error("{0} is the last of its row, so it cannot be a tuzdyq")]
    TuzdyqOnLastHole(Hole),
    /// This side's row has two.
    #[error("{0}'s row has more than one tuzdyq")]
    TwoTuzdyqs(Side),
    /// Both have this number.
    #[error("the two tuzdyqs cannot both be number {0}")]
    SameNumber(u8),
    /// The game has no unplayed holes.
    #[error("{0} is marked as unplayed, but this game has no such mark")]
    NoUnplayed(Hole),
    /// An unplayed hole has lost seeds.
    #[error("{0} is marked as unplayed, but holds fewer seeds than it started with")]
    UnplayedTooSmall(Hole),
    /// The stores are not `0-0`, in a game with neither stores nor seeds in hand.
    #[error("this game has no stores, so they must be 0-0")]
    NoStores,
    /// Both players have lost.
    #[error("at least one inner row must have pieces")]
    BothInnerRowsEmpty,
    /// Only the board is given, and this many seeds are not on it.
    #[error(
        "the stores are missing: say how the {0} seeds that are off the board are shared, South's first, and then who \
         moves, as in `1,0,0,0,2,0/3,2,3,0,0,0 20-17 N`"
    )]
    StoresMissing(u8),
    /// The game has no rounds, and so no burnt holes.
    #[error("{0} is marked as burnt, but this game has no rounds")]
    NoBurnt(Hole),
    /// All of this side's holes are burnt.
    #[error("all of {0}'s holes are burnt, so the match is over")]
    AllBurnt(Side),
    /// Only a hole 12 with seeds can be a house, and only in Bao.
    #[error("{0} is marked as a house, which only a hole 12 with seeds can be, in Bao")]
    NoHouse(Hole),
    /// Only one inner hole with seeds can be under a takasia, in Bao, and it is of the side to move.
    #[error("{0} is marked with a takasia, which only one of the mover's inner holes with seeds can have, in Bao")]
    NoTakasia(Hole),
    /// The side to move is marked `+` in a game that has no second move.
    #[error("`+` marks a second move, which only Ali Guli Mane has")]
    NoSecondMove,
}

fn where_the_rest_go(found: u64, expected: u8) -> &'static str {
    if found < expected.into() { "; any that have been won belong in the stores" } else { "" }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Seeds(u32),
    Unplayed(u32),
    Claimed,
    Burnt,
    Bao { count: u32, is_house: bool, has_takasia: bool },
}

impl Cell {
    fn seeds(self) -> u32 {
        match self {
            Self::Seeds(count) | Self::Unplayed(count) | Self::Bao { count, .. } => count,
            Self::Claimed | Self::Burnt => 0,
        }
    }
}

pub(super) struct Setup {
    pub rows: BySide<Vec<Cell>>,
    pub stores: BySide<u32>,
    pub side: Side,
    pub is_second_move: bool,
}

impl Setup {
    pub fn into_position(mut self, rules: Rules) -> Result<Position, PositionError> {
        self.clear_swept_seeds(rules);
        self.check_sizes(rules)?;
        let mut position = Position::empty(rules);
        if self.is_second_move && rules.capture != Capture::BeyondTheGap {
            return Err(PositionError::NoSecondMove);
        }
        (position.side, position.is_second_move) = (self.side, self.is_second_move);
        position.stores = BySide::from_fn(|side| self.stores[side] as u8);
        for (slot, cell) in self.cells().enumerate() {
            let hole = position.hole(slot);
            position.ring[slot] = cell.seeds() as u8;
            match cell {
                Cell::Seeds(_) => {}
                Cell::Unplayed(_) if rules.duty != Duty::UnplayedFirst => return Err(PositionError::NoUnplayed(hole)),
                Cell::Unplayed(count) if count < rules.seeds.into() => {
                    return Err(PositionError::UnplayedTooSmall(hole));
                }
                Cell::Unplayed(_) => position.unplayed |= 1 << slot,
                Cell::Claimed => {
                    check_claim(&position, hole)?;
                    position.claimed |= 1 << slot;
                }
                Cell::Burnt if !rules.rounds => return Err(PositionError::NoBurnt(hole)),
                Cell::Burnt => position.burnt |= 1 << slot,
                Cell::Bao { is_house, has_takasia, .. } => mark_for_bao(&mut position, slot, is_house, has_takasia)?,
            }
        }
        if let Some(side) = Side::BOTH.into_iter().find(|&side| self.rows[side].iter().all(|it| *it == Cell::Burnt)) {
            return Err(PositionError::AllBurnt(side));
        }
        if !rules.has_stores() && Side::BOTH.into_iter().all(|side| position.inner_row_is_empty(side)) {
            return Err(PositionError::BothInnerRowsEmpty);
        }
        position.settle(&mut ());
        Ok(position)
    }

    /// PlayStrategy shows the seeds of the final sweep twice: on the board, and in the stores.
    fn clear_swept_seeds(&mut self, rules: Rules) {
        let stored: u64 = Side::BOTH.into_iter().map(|side| u64::from(self.stores[side])).sum();
        let is_stored = |side| seeds_in(&self.rows[side]) <= self.stores[side].into();
        if stored == u64::from(rules.total()) && Side::BOTH.into_iter().all(is_stored) {
            for side in Side::BOTH {
                self.rows[side]
                    .iter_mut()
                    .filter(|cell| !matches!(cell, Cell::Claimed | Cell::Burnt))
                    .for_each(|cell| *cell = Cell::Seeds(0));
            }
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        Side::BOTH.into_iter().flat_map(|side| self.rows[side].iter().copied())
    }

    fn check_sizes(&self, rules: Rules) -> Result<(), PositionError> {
        for side in Side::BOTH {
            let found = self.rows[side].len();
            if found != usize::from(rules.holes) {
                return Err(PositionError::RowLength { side, found, expected: rules.holes });
            }
        }
        let stores = Side::BOTH.map(|side| self.stores[side]);
        if !rules.has_stores() && !rules.has_seeds_in_hand() && stores != [0, 0] {
            return Err(PositionError::NoStores);
        }
        let found = self.cells().map(Cell::seeds).chain(stores).map(u64::from).sum();
        if found == u64::from(rules.total()) {
            Ok(())
        } else {
            Err(PositionError::Total { found, expected: rules.total() })
        }
    }
}

pub(super) fn seeds_in(row: &[Cell]) -> u64 {
    row.iter().map(|cell| u64::from(cell.seeds())).sum()
}

fn mark_for_bao(position: &mut Position, slot: usize, is_house: bool, has_takasia: bool) -> Result<(), PositionError> {
    let (hole, may_be_marked) = (position.hole(slot), position.rules.has_seeds_in_hand() && position.ring[slot] > 0);
    if is_house && !(may_be_marked && hole.number == HOUSE) {
        return Err(PositionError::NoHouse(hole));
    }
    position.houses |= u32::from(is_house) << slot;
    if has_takasia {
        if !may_be_marked || !position.inner_slots(position.side).contains(&slot) || position.takasia.is_some() {
            return Err(PositionError::NoTakasia(hole));
        }
        position.takasia = NonZeroU8::new(hole.number);
    }
    Ok(())
}

/// Checks one more claim against those already on the board.
fn check_claim(position: &Position, hole: Hole) -> Result<(), PositionError> {
    match position.rules.claims {
        Claims::Never | Claims::TuzdyqOff => Err(PositionError::NoClaims(hole)),
        Claims::Tuzdyq if hole.number == position.rules.holes => Err(PositionError::TuzdyqOnLastHole(hole)),
        Claims::Tuzdyq if position.claims_on(hole.side) != 0 => Err(PositionError::TwoTuzdyqs(hole.side)),
        Claims::Tuzdyq if position.is_claimed(Hole::new(!hole.side, hole.number)) => {
            Err(PositionError::SameNumber(hole.number))
        }
        Claims::Tuzdyq | Claims::Unlimited => Ok(()),
    }
}
