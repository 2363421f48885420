//! What the search needs of a position. [`Position`] serves every game; three games also have a quicker form.

mod oware;
mod steppe;
mod tally;
#[cfg(test)]
mod tests;

pub(super) use oware::{Ayo, Oware};
pub(super) use steppe::Steppe;

use super::network::{CLAIMED, Network};
use crate::rules::{Ending, HouseRules, MAX_HOLES, Move, Position, Rules, Side, Variant};

/// Bao's sixteen holes, each both ways.
pub(super) const MAX_MOVES: usize = 32;

/// The quickest form that follows some rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    General,
    Ayo,
    Oware,
    Steppe,
}

impl Form {
    pub fn of(rules: Rules) -> Self {
        match (rules.variant(), rules.house_rules()) {
            (Variant::Ayo, HouseRules { holes: None, .. }) => Self::Ayo,
            (Variant::Oware, HouseRules { holes: None, grand_slam: None, .. }) => Self::Oware,
            (Variant::Togyzqumalaq, HouseRules { holes: None, tuzdyq: None, .. }) => Self::Steppe,
            _ => Self::General,
        }
    }
}

/// A position, seen by the side to move. Its moves go by their [index](Move::index).
pub(super) trait Node: Copy + Send + Sync {
    const MOST_MOVES: usize;
    /// Whether every move hands over the turn.
    const ALTERNATES: bool;
    /// How far past the horizon a run of captures is followed. The more common they are, the less that pays.
    const EXTENSIONS: u8;

    fn of(position: &Position) -> Self;
    /// A bit for each legal move of an unfinished game.
    fn moves(&self) -> u64;
    fn play(&self, mv: u8) -> Self;
    fn side(&self) -> Side;
    fn is_over(&self) -> bool;
    /// By how many seeds the mover's store leads. A game without stores counts a win as all of its seeds.
    fn lead(&self) -> i32;
    /// The lead that a sweep would leave.
    fn swept_lead(&self) -> i32;
    fn in_play(&self) -> u8;
    fn key(&self) -> u64;
    /// The mover's row and then the other, or nothing if marks make the counts only part of the story.
    fn counts(&self) -> Option<Counts>;
    /// What the mover should gain from here on, in hundredths of a seed.
    fn prospects(&self, network: &Network) -> i32;
}

/// The holes in sowing order from the mover's first, and then zeros.
pub(super) type Counts = [u8; 2 * MAX_HOLES];

/// The numbers of the moves in a set.
#[inline]
pub(super) fn each(mut moves: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let mv = (moves != 0).then(|| moves.trailing_zeros() as u8);
        moves &= moves.wrapping_sub(1);
        mv
    })
}

pub(super) fn named(rules: Rules, mv: u8) -> Move {
    Move::with_index(mv, rules.has_directions())
}

/// The board as a network reads it.
pub(super) fn marked_counts(position: &Position) -> Counts {
    let (holes, mut counts) = (usize::from(position.rules().holes()), Counts::default());
    for (row, side) in counts.chunks_exact_mut(holes).zip([position.side(), !position.side()]) {
        row.iter_mut().zip(position.row(side)).for_each(|(slot, &count)| *slot = count);
        each(position.claims_on(side).into()).for_each(|index| row[usize::from(index)] = CLAIMED);
    }
    counts
}

impl Node for Position {
    const MOST_MOVES: usize = MAX_MOVES;
    const ALTERNATES: bool = false;
    const EXTENSIONS: u8 = 2;

    fn of(position: &Position) -> Self {
        *position
    }

    fn moves(&self) -> u64 {
        self.legal_moves().bits
    }

    fn play(&self, mv: u8) -> Self {
        self.after(named(self.rules(), mv), &mut ())
    }

    fn side(&self) -> Side {
        Position::side(self)
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn lead(&self) -> i32 {
        match self.outcome().and_then(|outcome| outcome.winner) {
            _ if self.rules().has_stores() => i32::from(self.store(self.side())) - i32::from(self.store(!self.side())),
            Some(winner) => i32::from(self.rules().total()) * if winner == self.side() { 1 } else { -1 },
            None => 0,
        }
    }

    fn swept_lead(&self) -> i32 {
        let mut swept = *self;
        swept.sweep_and_count(Ending::Repetition, &mut ());
        swept.lead()
    }

    fn in_play(&self) -> u8 {
        self.in_rows()
    }

    fn key(&self) -> u64 {
        Position::key(self)
    }

    fn counts(&self) -> Option<Counts> {
        self.is_unmarked().then(|| marked_counts(self))
    }

    fn prospects(&self, network: &Network) -> i32 {
        let (holes, counts) = (usize::from(self.rules().holes()), marked_counts(self));
        network.evaluate(&counts[..holes], &counts[holes..2 * holes], self.in_play())
    }
}
