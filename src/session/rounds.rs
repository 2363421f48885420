//! A match of several games: rounds that are laid out from the last one's stores, or Mangala's five sets.

use super::{Clocks, Occasion, Session, Terms};
use crate::record::Record;
use crate::rules::{Position, Side};

pub const SETS: u32 = 5;

/// How a match stands when one of its games is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchStanding {
    GoesOn,
    /// With no winner it is drawn.
    Decided(Option<Side>),
}

impl Session {
    /// Which game of a match this is, from 1.
    pub fn round(&self) -> Option<u32> {
        self.terms.form.in_rounds.then_some(self.terms.earlier_rounds.saturating_add(1))
    }

    /// Players take turns to start.
    fn next_layout(&self) -> Option<Position> {
        self.position.next_round(!self.record.position(Record::ROOT).side())
    }

    /// A round that leaves seeds on the board, as a resignation does, ends a match in rounds with its own result.
    pub fn match_standing(&self) -> Option<MatchStanding> {
        let (round, outcome, points) = (self.round()?, self.position.outcome()?, self.series());
        Some(match self.position.rules().has_rounds() {
            true if self.next_layout().is_some() => MatchStanding::GoesOn,
            true => MatchStanding::Decided(outcome.winner),
            false if round < SETS => MatchStanding::GoesOn,
            false => MatchStanding::Decided(Side::BOTH.into_iter().find(|&side| points[side] > points[!side])),
        })
    }

    /// The next game of a match that goes on.
    pub(super) fn next_round(&self, occasion: Occasion) -> Self {
        let earlier_rounds = self.terms.earlier_rounds.saturating_add(1);
        let Some(start) = self.next_layout() else {
            return self.with_sides_swapped(
                *self.record.position(Record::ROOT),
                self.series(),
                earlier_rounds,
                occasion,
            );
        };
        let mut record = Record::new(start);
        for side in Side::BOTH {
            self.record.player(side).into_iter().for_each(|name| record.set_player(side, name));
        }
        let Terms { form, flipped, away, ref names, ref pairing, ref clocks, .. } = self.terms;
        let (names, pairing, series) = (names.clone(), pairing.clone(), self.series());
        let clocks = clocks.as_ref().map(|clocks| Clocks::new(clocks.control));
        let terms = Terms { form, clocks, series, names, flipped, away, pairing, earlier_rounds, ..Terms::default() };
        Self::on_terms(record, self.seats.clone(), terms, occasion)
    }
}
