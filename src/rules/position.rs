//! A position, and what can be read from it.

use std::ops::Range;

use super::variant::Duty;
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

    /// The seeds that `side` has won.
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

    /// The same board with `side` to move, which shows what that side threatens.
    pub(crate) fn with_turn(&self, side: Side) -> Self {
        Self { side, ..*self }
    }

    /// The same position from the other side of the table: South has what North had, and its turn. It must not be over.
    pub(crate) fn turned(&self) -> Self {
        let (holes, mut ring) = (self.rules.holes, self.ring);
        ring[..self.slots()].rotate_left(holes.into());
        let turn = |marks| {
            u32::from(self.row_bits(marks, Side::North)) | u32::from(self.row_bits(marks, Side::South)) << holes
        };
        let stores = BySide::from_fn(|side| self.stores[!side]);
        Self { ring, stores, claimed: turn(self.claimed), unplayed: turn(self.unplayed), side: !self.side, ..*self }
    }

    /// All the seeds in a row.
    pub(crate) fn row_total(&self, side: Side) -> u8 {
        self.row(side).iter().sum()
    }

    /// What a side has to show for its play: its store or, in a game without stores, its pucks.
    #[cfg(any(feature = "game", not(target_arch = "wasm32")))]
    pub(crate) fn holding(&self, side: Side) -> u8 {
        if self.rules.has_stores() { self.store(side) } else { self.row_total(side) }
    }

    /// The holes of this row that the other side has claimed; bit `k` stands for hole `k + 1`.
    pub(crate) fn claims_on(&self, side: Side) -> u16 {
        self.row_bits(self.claimed, side)
    }

    /// A hash of all but the rules, for search tables.
    pub(crate) fn key(&self) -> u64 {
        let marks = u64::from(self.claimed | self.unplayed)
            | u64::from(self.stores[Side::South]) << 32
            | u64::from(self.stores[Side::North]) << 40
            | (self.side as u64) << 48;
        let words = self.ring.as_chunks::<8>().0.iter().map(|word| u64::from_le_bytes(*word));
        words.chain([marks]).fold(0, mix)
    }

    pub(super) fn slots(&self) -> usize {
        2 * usize::from(self.rules.holes)
    }

    pub(super) fn row_slots(&self, side: Side) -> Range<usize> {
        let holes = usize::from(self.rules.holes);
        let first = side as usize * holes;
        first..first + holes
    }

    pub(super) fn row_bits(&self, marks: u32, side: Side) -> u16 {
        (marks >> self.row_slots(side).start) as u16 & ((1 << self.rules.holes) - 1)
    }

    pub(super) fn slot(&self, hole: Hole) -> Option<usize> {
        self.row_slots(hole.side).nth(usize::from(hole.number).checked_sub(1)?)
    }

    pub(super) fn hole(&self, slot: usize) -> Hole {
        match (slot as u8).checked_sub(self.rules.holes) {
            None => Hole::new(Side::South, slot as u8 + 1),
            Some(index) => Hole::new(Side::North, index + 1),
        }
    }

    pub(super) fn slot_after(&self, slot: usize) -> usize {
        if slot + 1 == self.slots() { 0 } else { slot + 1 }
    }
}

/// One step of a hash.
#[inline]
pub(crate) fn mix(key: u64, word: u64) -> u64 {
    let wide = u128::from(key ^ word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    wide as u64 ^ (wide >> 64) as u64
}
