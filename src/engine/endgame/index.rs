//! Numbers the boards of each seed count from zero, with no gaps.

use crate::engine::node::Counts;
use crate::rules::Rules;

#[derive(Debug, Default)]
pub(super) struct Index {
    /// `ways[k][n]` is the number of ways to lay fewer than `n` seeds in `k + 1` holes, or a huge number.
    ways: Vec<[u32; 256]>,
}

impl Index {
    pub fn new(rules: Rules) -> Self {
        let mut row = [1u32; 256];
        row[0] = 0;
        let next = |_| {
            (1..256).for_each(|seeds| row[seeds] = row[seeds].saturating_add(row[seeds - 1]).min(1 << 25));
            row
        };
        Self { ways: (1..2 * rules.holes()).map(next).collect() }
    }

    pub fn slots(&self) -> usize {
        self.ways.len() + 1
    }

    pub fn boards(&self, seeds: u8) -> usize {
        self.ways[self.ways.len() - 1][usize::from(seeds) + 1] as usize
    }

    #[inline]
    pub fn rank(&self, counts: &Counts) -> usize {
        let mut so_far = 0u8;
        let term = |(ways, &count): (&[u32; 256], &u8)| {
            so_far += count;
            ways[usize::from(so_far)] as usize
        };
        self.ways.iter().zip(counts).map(term).sum()
    }

    /// Every board of this many seeds, in order of rank.
    pub fn each_board(&self, seeds: u8) -> impl Iterator<Item = Counts> {
        let mut first = Counts::default();
        first[self.slots() - 1] = seeds;
        std::iter::successors(Some(first), |&(mut counts)| {
            let next = (1..counts.len()).find(|&slot| counts[slot] > 0)?;
            counts[next] -= 1;
            counts[next - 1] = std::mem::take(&mut counts[0]) + 1;
            Some(counts)
        })
    }
}
