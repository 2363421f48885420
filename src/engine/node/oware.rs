//! Oware and Ayo with a row in each of two words, a byte to a hole. A move is two additions and a mask.

use std::sync::LazyLock;

use super::tally::Tally;
use super::{Counts, Node, each};
use crate::engine::network::Network;
use crate::rules::{Position, Side, Variant, mix};

const HOLES: usize = 6;
/// One in every hole.
const ONES: u64 = 0x0101_0101_0101;

#[derive(Clone, Copy, Default)]
struct Handful {
    /// Adding this also empties the lifted hole.
    own: u64,
    other: u64,
    /// The holes of the other row from the first to the one where the last seed falls, if it falls there.
    reach: u64,
}

/// By hole and count: Oware's, and then Ayo's.
static HANDFULS: LazyLock<Vec<[Handful; 256]>> = LazyLock::new(|| {
    let sowing = |variant: Variant, index: usize, count: usize| {
        let spread = variant.rules().spread(index, count as u8);
        let reached = spread.last.map_or(0, |slot| (slot + 1).saturating_sub(HOLES));
        Handful {
            own: word(&spread.added[..HOLES]).wrapping_sub((count as u64) << (8 * index)),
            other: word(&spread.added[HOLES..2 * HOLES]),
            reach: (1 << (8 * reached)) - 1,
        }
    };
    let holes = [Variant::Oware, Variant::Ayo].into_iter().flat_map(|game| (0..HOLES).map(move |index| (game, index)));
    holes.map(|(game, index)| std::array::from_fn(|count| sowing(game, index, count))).collect()
});

fn word(row: &[u8]) -> u64 {
    row.iter().rev().fold(0, |word, &count| word << 8 | u64::from(count))
}

#[inline]
fn sum(row: u64) -> u8 {
    (row.wrapping_mul(ONES) >> 40) as u8
}

/// A bit for each hole that holds more than its byte of `floors`, which are below 128.
#[inline]
fn above(row: u64, floors: u64) -> u64 {
    let tops = (((row & (0x7f * ONES)) + (0x7f * ONES - floors)) | row) & (0x80 * ONES);
    tops.wrapping_mul(0x0002_0408_1020_4081) >> 56
}

pub type Oware = TwosAndThrees<false>;
pub type Ayo = TwosAndThrees<true>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TwosAndThrees<const IS_AYO: bool> {
    own: u64,
    other: u64,
    tally: Tally,
}

impl<const IS_AYO: bool> TwosAndThrees<IS_AYO> {
    /// Both rows once a hole has been sown, and the twos and threes that the last seed finds in the other.
    #[expect(clippy::inline_always, reason = "a node then stays in registers")]
    #[inline(always)]
    fn sown(&self, mv: u8) -> (u64, u64, u64) {
        let hole = usize::from(IS_AYO) * HOLES + usize::from(mv);
        let sowing = &HANDFULS[hole][usize::from((self.own >> (8 * mv)) as u8)];
        let (own, other) = (self.own.wrapping_add(sowing.own), self.other + sowing.other);
        // The chain runs back from the last seed to the nearest hole that is not a two or a three.
        let breaks = ((other & (0xfe * ONES)) ^ (2 * ONES)) & sowing.reach;
        let behind = (71 - breaks.leading_zeros()) & !7;
        (own, other, other & sowing.reach & (u64::MAX << behind))
    }
}

#[expect(clippy::inline_always, reason = "a node then stays in registers")]
impl<const IS_AYO: bool> Node for TwosAndThrees<IS_AYO> {
    const MOST_MOVES: usize = HOLES;
    const ALTERNATES: bool = true;
    const EXTENSIONS: u8 = 24;

    fn of(position: &Position) -> Self {
        let [own, other] = [position.side(), !position.side()].map(|side| word(position.row(side)));
        Self { own, other, tally: Tally::of(position) }
    }

    #[inline]
    fn moves(&self) -> u64 {
        if !IS_AYO {
            // An empty row must be reached.
            return above(self.own, if self.other == 0 { 0x0001_0203_0405 } else { 0 });
        }
        // A seed must be left if it can be. A hole of three or more is left whatever is played.
        let holes = above(self.own, 0);
        if above(self.other, 2 * ONES) != 0 {
            return holes;
        }
        let leaves_a_seed = |&mv: &u8| matches!(self.sown(mv), (_, other, chain) if chain != other);
        let merciful = each(holes).filter(leaves_a_seed).fold(0, |moves, mv| moves | 1 << mv);
        if merciful == 0 { holes } else { merciful }
    }

    #[inline(always)]
    fn play(&self, mv: u8) -> Self {
        let (own, other, chain) = self.sown(mv);
        let taken = if chain == other && !IS_AYO { 0 } else { chain };
        let next = Self { own: other ^ taken, other: own, tally: self.tally.turned(sum(taken), 0) };
        if (next.own == 0 || next.other == 0) && !next.tally.over && next.moves() == 0 {
            return Self { own: 0, other: 0, tally: next.tally.swept(sum(next.own)) };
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
        self.tally.swept(sum(self.own)).lead()
    }

    #[inline]
    fn in_play(&self) -> u8 {
        self.tally.in_play
    }

    #[inline]
    fn key(&self) -> u64 {
        mix(mix(0, self.own | self.tally.bits() << 48), self.other)
    }

    #[inline]
    fn counts(&self) -> Option<Counts> {
        let mut counts = Counts::default();
        counts[..16].copy_from_slice(&(u128::from(self.own) | u128::from(self.other) << 48).to_le_bytes());
        Some(counts)
    }

    #[inline(always)]
    fn prospects(&self, network: &Network) -> i32 {
        let [own, other] =
            [self.own, self.other].map(|row| std::array::from_fn::<_, HOLES, _>(|hole| (row >> (8 * hole)) as u8));
        network.evaluate(&own, &other, self.tally.in_play)
    }
}
