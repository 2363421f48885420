//! What a position is worth: as callers see it, and as the number that the search maximises.
//!
//! From zero outwards a value is a lead in hundredths of a seed, then a win that a table vouches for, then a win that
//! the search has seen. Among wins of one kind the nearer is worth more.

use serde::{Deserialize, Serialize};

use crate::rules::{Position, Side};

/// What a ply of delay takes off a win. The remainder holds a tabled win's margin.
const PLY: i32 = 256;
pub(super) const MAX_PLY: i32 = 250;
const TABLED: i32 = 1 << 18;
const WIN: i32 = 1 << 19;
pub(super) const INFINITY: i32 = 1 << 20;

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Score {
    /// An estimated lead at the end of the game, in hundredths of a seed.
    Lead(i32),
    /// A forced win in this many plies.
    Win(u16),
    /// A forced loss in this many plies.
    Loss(u16),
}

impl Score {
    /// The share of the point that the side to move in `position` can expect, from 0 to 1.
    ///
    /// A lead is safer the fewer seeds are left to play for, so it is measured against their square root.
    #[must_use]
    pub fn chances(self, position: &Position) -> f32 {
        // As `examples/chances.rs` fits it to Togyzqumalaq.
        const DOUBT: f32 = 0.72;
        let left: f32 = Side::BOTH.into_iter().map(|side| f32::from(position.row_total(side))).sum();
        match self {
            Self::Win(_) => 1.0,
            Self::Loss(_) => 0.0,
            Self::Lead(lead) => 1.0 / (1.0 + (-lead as f32 / (100.0 * DOUBT * left.max(1.0).sqrt())).exp()),
        }
    }

    pub(super) fn from_value(value: i32) -> Self {
        match plies_to_end(value) {
            Some(plies) if value > 0 => Self::Win(plies),
            Some(plies) => Self::Loss(plies),
            None if is_decided(value) => Self::Lead(100 * (value % PLY)),
            None => Self::Lead(value),
        }
    }
}

/// The value of a game that ends with this lead.
#[inline]
pub(super) fn ended(lead: i32, ply: i32) -> i32 {
    lead.signum() * (WIN - ply * PLY)
}

/// The value of a game that a table knows to be won or lost, by about `margin` seeds.
#[inline]
pub(super) fn tabled(margin: i32, ply: i32) -> i32 {
    margin.signum() * (TABLED - ply * PLY) + margin
}

#[inline]
pub(super) fn is_decided(value: i32) -> bool {
    value.abs() >= TABLED / 2
}

/// Whether a window asks only how soon a game is won or lost.
#[inline]
pub(super) fn is_proving(alpha: i32, beta: i32) -> bool {
    alpha >= TABLED / 2 || beta <= -TABLED / 2
}

pub(super) fn plies_to_end(value: i32) -> Option<u16> {
    (value.abs() > TABLED + PLY).then(|| ((WIN - value.abs()) / PLY) as u16)
}

/// A decided value as it would be seen from `plies` further down the line.
#[inline]
pub(super) fn nearer(value: i32, plies: i32) -> i32 {
    if is_decided(value) { value + value.signum() * plies * PLY } else { value }
}
