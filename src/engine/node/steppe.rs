//! Togyzqumalaq with a row in each of two vector registers. A move adds a precomputed lane to each.

use std::sync::LazyLock;

use wide::u8x16;

use super::tally::Tally;
use super::{Counts, Node};
use crate::engine::network::{CLAIMED, Network};
use crate::rules::{Position, Side, Variant, mix};

const HOLES: usize = 9;
/// A lane that is always empty: where a missing tuzdyq is, and where a ball that stays at home is said to land.
const NOWHERE: u8 = 15;

#[derive(Clone, Copy)]
struct Handful {
    /// Adding this also lifts the hole.
    own: u8x16,
    other: u8x16,
    /// The lane of the other row where the last ball falls.
    last: u8,
}

/// By hole and count.
static HANDFULS: LazyLock<Vec<[Handful; 256]>> = LazyLock::new(|| {
    let sowing = |index: usize, count: u8| {
        let spread = Variant::Togyzqumalaq.rules().spread(index, count);
        Handful {
            own: lanes(&spread.added[..HOLES]) - (u8x16::splat(count) & lane(index as u8)),
            other: lanes(&spread.added[HOLES..2 * HOLES]),
            last: spread.last.and_then(|slot| slot.checked_sub(HOLES)).map_or(NOWHERE, |lane| lane as u8),
        }
    };
    (0..HOLES).map(|index| std::array::from_fn(|count| sowing(index, count as u8))).collect()
});

fn lanes(row: &[u8]) -> u8x16 {
    u8x16::from_array(std::array::from_fn(|lane| row.get(lane).copied().unwrap_or(0)))
}

/// All ones in one lane.
#[inline]
fn lane(index: u8) -> u8x16 {
    static LANES: [u8x16; 16] = {
        let (mut lanes, mut index) = ([u8x16::from_array([0; 16]); 16], 0);
        while index < 16 {
            lanes[index] = u8x16::from_array((0xff_u128 << (8 * index)).to_le_bytes());
            index += 1;
        }
        lanes
    };
    LANES[usize::from(index & 15)]
}

#[inline]
fn at(row: &u8x16, index: u8) -> u8 {
    row.as_array()[usize::from(index & 15)]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steppe {
    own: u8x16,
    other: u8x16,
    /// The lane of the opponent's tuzdyq in the mover's row, and of the mover's in the other.
    lost: u8,
    held: u8,
    tally: Tally,
}

#[expect(clippy::inline_always, reason = "a node then stays in registers")]
impl Node for Steppe {
    const MOST_MOVES: usize = HOLES;
    const ALTERNATES: bool = true;
    const EXTENSIONS: u8 = 0;

    fn of(position: &Position) -> Self {
        let sides = [position.side(), !position.side()];
        let [own, other] = sides.map(|side| lanes(position.row(side)));
        let [lost, held] = sides.map(|side| (position.claims_on(side) | 1 << NOWHERE).trailing_zeros() as u8);
        Self { own, other, lost, held, tally: Tally::of(position) }
    }

    #[inline]
    fn moves(&self) -> u64 {
        (!(self.own.simd_eq(u8x16::splat(0)).to_bitmask() as u16)).into()
    }

    #[inline(always)]
    fn play(&self, mv: u8) -> Self {
        let sowing = &HANDFULS[usize::from(mv)][usize::from(at(&self.own, mv))];
        let last = sowing.last;
        let count = if last == self.held { 0 } else { at(&self.other, last) + at(&sowing.other, last) };
        let claims = count == 3 && self.held == NOWHERE && usize::from(last) != HOLES - 1 && last != self.lost;
        let (taken, emptied) = if count % 2 == 0 || claims { (count, last) } else { (0, NOWHERE) };
        let next = Self {
            own: (self.other + sowing.other) & !(lane(self.held) | lane(emptied)),
            other: (self.own + sowing.own) & !lane(self.lost),
            lost: if claims { last } else { self.held },
            held: self.lost,
            tally: self.tally.turned(taken + at(&sowing.other, self.held), at(&sowing.own, self.lost)),
        };
        if next.moves() == 0 && !next.tally.over {
            return Self { other: next.own, tally: next.tally.swept(0), ..next };
        }
        next
    }

    #[inline]
    fn side(&self) -> Side {
        self.tally.side
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.tally.over
    }

    #[inline]
    fn lead(&self) -> i32 {
        self.tally.lead()
    }

    fn swept_lead(&self) -> i32 {
        self.tally.swept(self.own.as_array().iter().sum()).lead()
    }

    #[inline]
    fn in_play(&self) -> u8 {
        self.tally.in_play
    }

    #[inline]
    fn key(&self) -> u64 {
        let [own, other] = [self.own, self.other].map(|row| u128::from_le_bytes(row.to_array()));
        let ninths = (own >> 64) as u64 | ((other >> 64) as u64) << 8;
        let rest = ninths | u64::from(self.lost) << 16 | u64::from(self.held) << 24 | self.tally.bits() << 32;
        mix(mix(mix(0, own as u64), other as u64), rest)
    }

    #[inline]
    fn counts(&self) -> Option<Counts> {
        None
    }

    #[inline(always)]
    fn prospects(&self, network: &Network) -> i32 {
        let marked = |row: u8x16, claim| -> [u8; HOLES] {
            let lanes = (row | (lane(claim) & u8x16::splat(CLAIMED))).to_array();
            std::array::from_fn(|hole| lanes[hole])
        };
        network.evaluate(&marked(self.own, self.lost), &marked(self.other, self.held), self.tally.in_play)
    }
}
