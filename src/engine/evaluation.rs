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
    // A claimed hole takes a share of everything still to be sown.
    let claims = position.claims_on(!side).count_ones().cast_signed();
    let share = if rules.claims == Claims::Unlimited { 150 } else { 110 };
    100 * i32::from(position.store(side))
        + 18 * i32::from(position.row_total(side))
        + 20 * occupied(position.row(side))
        + claims * in_play * share / i32::from(rules.holes())
}

/// In Yamichki: pucks, and the inner circles that keep a player in the game.
fn footing(position: &Position, side: Side) -> i32 {
    50 * i32::from(position.row_total(side)) + 150 * occupied(&position.row(side)[4..])
}

fn occupied(holes: &[u8]) -> i32 {
    holes.iter().map(|&count| i32::from(count > 0)).sum()
}
