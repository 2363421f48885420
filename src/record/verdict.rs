//! A game's result, as people write it.

use super::cursor::{Cursor, is_blank};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Unfinished,
    Drawn,
    Won(Side),
}

impl Verdict {
    pub fn of_count(south: u32, north: u32) -> Self {
        match south.cmp(&north) {
            std::cmp::Ordering::Greater => Self::Won(Side::South),
            std::cmp::Ordering::Less => Self::Won(Side::North),
            std::cmp::Ordering::Equal => Self::Drawn,
        }
    }

    /// Reads `*`, `1-0`, `1/2-1/2`, `0,5 - 0,5` or a count of seeds.
    pub fn take(cursor: &mut Cursor) -> Option<Self> {
        Self::take_if(cursor, |_| true)
    }

    /// Reads only a result that could not be moves: one with a nought or a half in it.
    pub fn take_certain(cursor: &mut Cursor) -> Option<Self> {
        Self::take_if(cursor, |halves| halves < 2)
    }

    fn take_if(cursor: &mut Cursor, either: fn(u32) -> bool) -> Option<Self> {
        if cursor.eat("*").is_some() {
            return Some(Self::Unfinished);
        }
        cursor.attempt(|cursor| {
            let south = halves(cursor)?;
            cursor.skip_all(is_blank).eat("-:")?;
            let north = halves(cursor.skip_all(|c| is_blank(c) || c == '-'))?;
            (cursor.ends_word() && (either(south) || either(north))).then(|| Self::of_count(south, north))
        })
    }
}

/// One side's points, doubled.
fn halves(cursor: &mut Cursor) -> Option<u32> {
    let mut spelt = |half: &str| cursor.attempt(|cursor| half.chars().all(|c| cursor.next() == Some(c)).then_some(1));
    ["1/2", "1⁄2", "½", "0,5", "0.5"]
        .into_iter()
        .find_map(&mut spelt)
        .or_else(|| cursor.eat("O").map(|_| 0))
        .or_else(|| cursor.number()?.checked_mul(2))
}
