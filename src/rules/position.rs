//! A position, and what can be read from it.

use std::num::NonZeroU8;

use super::parts::Duty;
use super::{BySide, Hole, MAX_HOLES, Outcome, Place, Rules, Side};

/// Everything that decides what can happen next, except which positions came before.
///
/// Its text is `SOUTH/NORTH STORE-STORE SIDE`: see [`Position::parse`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) rules: Rules,
    /// The holes in sowing order, South's first. An index into this is a *slot*.
    pub(super) ring: [u8; 2 * MAX_HOLES],
    pub(super) stores: BySide<u8>,
    /// A bit for each slot.
    pub(super) claimed: u32,
    /// A bit for each slot.
    pub(super) unplayed: u32,
    /// A bit for each slot.
    pub(super) burnt: u32,
    /// A bit for each house that has never been emptied.
    pub(super) houses: u32,
    /// The number of the mover's hole that is under a takasia.
    pub(super) takasia: Option<NonZeroU8>,
    /// The mover has had the one extra move that a capture earns.
    pub(super) is_second_move: bool,
    pub(super) side: Side,
    pub(super) outcome: Option<Outcome>,
}

impl Position {
    /// The position before the first move.
    #[must_use]
    pub fn start(rules: Rules) -> Self {
        let mut start = Self::empty(rules);
        let slots = start.slots();
        start.ring[..slots].fill(rules.seeds);
        if rules.duty == Duty::UnplayedFirst {
            start.unplayed = (1 << slots) - 1;
        }
        if rules.has_seeds_in_hand() {
            start.lay_out_bao();
        }
        start.settle(&mut ());
        start
    }

    pub(super) fn empty(rules: Rules) -> Self {
        Self {
            rules,
            ring: [0; 2 * MAX_HOLES],
            stores: BySide::default(),
            claimed: 0,
            unplayed: 0,
            burnt: 0,
            houses: 0,
            takasia: None,
            is_second_move: false,
            side: Side::South,
            outcome: None,
        }
    }

    /// The rules in force.
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is or, in a finished game, would have been.
    #[must_use]
    pub fn side(&self) -> Side {
        self.side
    }

    /// How the game ended, if it has.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The seeds that `side` has won or, in Bao, still has in hand.
    #[must_use]
    pub fn store(&self, side: Side) -> u8 {
        self.stores[side]
    }

    /// The counts in a row, from its hole 1.
    #[must_use]
    pub fn row(&self, side: Side) -> &[u8] {
        &self.ring[self.row_slots(side)]
    }

    /// The seeds in a place. A hole that the board lacks has none.
    #[must_use]
    pub fn count(&self, place: impl Into<Place>) -> u8 {
        match place.into() {
            Place::Store(side) => self.stores[side],
            Place::Hole(hole) => self.slot(hole).map_or(0, |slot| self.ring[slot]),
        }
    }

    /// Whether the other side has claimed this hole.
    #[must_use]
    pub fn is_claimed(&self, hole: Hole) -> bool {
        self.slot(hole).is_some_and(|slot| self.claimed >> slot & 1 == 1)
    }

    /// Whether this hole still has to be played, in Adji-boto.
    #[must_use]
    pub fn is_unplayed(&self, hole: Hole) -> bool {
        self.slot(hole).is_some_and(|slot| self.unplayed >> slot & 1 == 1)
    }

    /// Whether this hole is out of play for the round.
    #[must_use]
    pub fn is_burnt(&self, hole: Hole) -> bool {
        self.slot(hole).is_some_and(|slot| self.burnt >> slot & 1 == 1)
    }

    /// Whether this hole is a house that has never been emptied, in Bao.
    #[must_use]
    pub fn is_house(&self, hole: Hole) -> bool {
        self.slot(hole).is_some_and(|slot| self.houses >> slot & 1 == 1)
    }

    /// The hole that the mover may not lift on this turn, in Bao.
    #[must_use]
    pub fn takasia(&self) -> Option<Hole> {
        self.takasia.map(|number| Hole::new(self.side, number.get()))
    }

    /// Whether this move was earned by a capture and so can earn no other, in Ali Guli Mane.
    #[must_use]
    pub fn is_second_move(&self) -> bool {
        self.is_second_move
    }

    /// The same board with `side` to move, which shows what that side threatens.
    pub(crate) fn with_turn(&self, side: Side) -> Self {
        if side == self.side { *self } else { Self { side, takasia: None, is_second_move: false, ..*self } }
    }

    /// The same position from the other side of the table: South has what North had, and its turn. It must not be over.
    pub(crate) fn turned(&self) -> Self {
        let (holes, mut ring) = (self.rules.holes, self.ring);
        ring[..self.slots()].rotate_left(holes.into());
        let turn = |marks| {
            u32::from(self.row_bits(marks, Side::North)) | u32::from(self.row_bits(marks, Side::South)) << holes
        };
        let stores = BySide::from_fn(|side| self.stores[!side]);
        let [claimed, unplayed, burnt, houses] = [self.claimed, self.unplayed, self.burnt, self.houses].map(turn);
        Self { ring, stores, claimed, unplayed, burnt, houses, side: !self.side, ..*self }
    }

    /// All the seeds in a row.
    pub(crate) fn row_total(&self, side: Side) -> u8 {
        self.row(side).iter().sum()
    }

    /// All the seeds in both rows.
    pub(crate) fn in_rows(&self) -> u8 {
        self.ring[..self.slots()].iter().sum()
    }

    /// What a side has to show for its play: its store or, in a game without stores, all its pieces.
    #[cfg(any(feature = "game", not(target_arch = "wasm32")))]
    pub(crate) fn holding(&self, side: Side) -> u8 {
        if self.rules.has_stores() { self.store(side) } else { self.row_total(side) + self.store(side) }
    }

    /// The holes of this row that the other side has claimed; bit `k` stands for hole `k + 1`.
    pub(crate) fn claims_on(&self, side: Side) -> u16 {
        self.row_bits(self.claimed, side)
    }

    /// A hash of all but the rules, for search tables.
    pub(crate) fn key(&self) -> u64 {
        let marks = u64::from(self.claimed | self.unplayed | self.burnt | self.houses)
            | u64::from(self.stores[Side::South]) << 32
            | u64::from(self.stores[Side::North]) << 40
            | (self.side as u64) << 48
            | u64::from(self.is_second_move) << 49
            | u64::from(self.takasia.map_or(0, NonZeroU8::get)) << 56;
        // Stored ids and lots are made from this, so it must not change for boards that fit in three words.
        let words = self.ring.as_chunks::<8>().0.iter().take(3.max(self.slots() / 8));
        let words = words.map(|word| u64::from_le_bytes(*word));
        words.chain([marks]).fold(0, mix)
    }
}

/// One step of a hash.
#[inline]
pub(crate) fn mix(key: u64, word: u64) -> u64 {
    let wide = u128::from(key ^ word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    wide as u64 ^ (wide >> 64) as u64
}
