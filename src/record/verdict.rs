//! A game's result, as people write it.

use std::cmp::Ordering;

use super::cursor::{Cursor, LINE_END, is_blank, is_gap};
use super::prose::is_prose;
use crate::rules::{Position, Side};

/// What score sheets put before a result.
const LABELS: [&str; 8] = ["result", "score", "результат", "счёт", "счет", "итог", "нәтиже", "есеп"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Unfinished,
    /// South's points or seeds and North's, doubled so that a half is whole.
    Score(u32, u32),
}

impl Verdict {
    pub fn of_count(south: u32, north: u32) -> Self {
        Self::Score(south.saturating_mul(2), north.saturating_mul(2))
    }

    pub fn of_stores(position: &Position) -> Self {
        Self::of_count(position.store(Side::South).into(), position.store(Side::North).into())
    }

    /// How South's score compares with North's, if there is one.
    pub fn order(self) -> Option<Ordering> {
        match self {
            Self::Unfinished => None,
            Self::Score(south, north) => Some(south.cmp(&north)),
        }
    }

    pub fn contradicts(self, other: Self) -> bool {
        self.order().zip(other.order()).is_some_and(|(one, other)| one != other)
    }

    /// Reads `Result: 25-19`.
    pub fn take_labelled(cursor: &mut Cursor) -> Option<Self> {
        cursor.attempt(|cursor| {
            let letter = || cursor.attempt(|cursor| cursor.raw().filter(|c| c.is_alphabetic()));
            let label: String = std::iter::from_fn(letter).take(12).flat_map(char::to_lowercase).collect();
            LABELS.contains(&label.as_str()).then_some(())?;
            Self::take(cursor.skip_all(|c| is_gap(c) || c == ':' || c == '-'))
        })
    }

    /// Reads `*`, `1-0`, `1/2-1/2`, `0,5 - 0,5` or a count of seeds.
    pub fn take(cursor: &mut Cursor) -> Option<Self> {
        Self::take_if(cursor, |_| true)
    }

    /// Reads only a result that could not be moves: one with a label, or a nought or a half in it.
    pub fn take_certain(cursor: &mut Cursor) -> Option<Self> {
        Self::take_if(cursor, |halves| halves < 2).or_else(|| Self::take_labelled(cursor))
    }

    /// Reads a result that follows this one with no moves after it, such as `(82:60)` after `1-0`.
    pub fn take_echo(self, cursor: &mut Cursor) -> Option<Self> {
        cursor.attempt(|cursor| {
            let line = cursor.line;
            let is_bracketed = cursor.skip_all(|c| is_gap(c) || c == LINE_END).eat("(").is_some();
            let echo = Self::take_certain(cursor).or_else(|| {
                let count = Self::take(cursor).filter(|&count| !self.contradicts(count))?;
                // On a line of its own, with more straight below, it may be the next game's first two moves.
                let mut next = *cursor;
                let is_last =
                    next.skip_all(|c| is_gap(c) || c == LINE_END).peek().is_none() || next.line > cursor.line + 1;
                (cursor.line == line || cursor.line == line + 1 && is_last).then_some(count)
            })?;
            if is_bracketed {
                cursor.eat(")")?;
            }
            let mut rest = *cursor;
            rest.skip_all(|c| is_gap(c) || c == '.');
            (rest.ends_line() || rest.peek() == Some('{') || is_prose(rest.rest)).then_some(echo)
        })
    }

    fn take_if(cursor: &mut Cursor, either: fn(u32) -> bool) -> Option<Self> {
        if cursor.eat("*").is_some() {
            return Some(Self::Unfinished);
        }
        cursor.attempt(|cursor| {
            let south = halves(cursor)?;
            cursor.skip_all(is_blank).eat("-:")?;
            let north = halves(cursor.skip_all(|c| is_blank(c) || c == '-'))?;
            (cursor.ends_word() && (either(south) || either(north))).then_some(Self::Score(south, north))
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
