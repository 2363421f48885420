//! An estimate of an unfinished position, in hundredths of a seed.

use crate::rules::{Claims, Position, Side};

/// The lead of the side to move.
pub(super) fn evaluate(position: &Position) -> i32 {
    let worth = if position.rules().has_stores() { harvest } else { footing };
    worth(position, position.side()) - worth(position, !position.side())
}

/// Seeds won, and the prospects of winning more.
fn harvest(position: &Position, side: Side) -> i32 {
    let rules = position.rules();
    let in_play = i32::from(rules.total() - position.store(side) - position.store(!side));
    let occupied = position.row(side).iter().filter(|&&count| count > 0).count() as i32;
    // A claimed hole takes a share of everything still to be sown.
    let claims = position.claims_on(!side).count_ones().cast_signed();
    let share = if rules.claims == Claims::Unlimited { 150 } else { 110 };
    100 * i32::from(position.store(side))
        + 18 * i32::from(position.row_total(side))
        + 20 * occupied
        + claims * in_play * share / i32::from(rules.holes())
}

/// In Yamichki: pucks, and the inner circles that keep a player in the game.
fn footing(position: &Position, side: Side) -> i32 {
    let inner = position.row(side)[4..].iter().filter(|&&count| count > 0).count() as i32;
    50 * i32::from(position.row_total(side)) + 150 * inner
}
