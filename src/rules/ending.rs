//! Passes, sweeps and the ways a game ends.

use std::cmp::Ordering;

use super::parts::{Capture, Stuck};
use super::{Event, Observer, Position, Side};

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Side>,
    /// What ended the game.
    pub reason: Ending,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// A store holds more than half of the seeds.
    Majority,
    /// This side was to move and could not.
    Stuck(Side),
    /// Neither side can move.
    BothStuck,
    /// This side's row is empty, in Kalah, Mangala or Avalanche.
    EmptyRow(Side),
    /// This side's inner row is empty, in Yamichki or Bao.
    EmptyInnerRow(Side),
    /// A position came round for the third time.
    Repetition,
    /// The players agreed to stop and count.
    Counted,
    /// The players agreed a draw.
    DrawAgreed,
    /// This side gave up.
    Resigned(Side),
    /// This side's clock ran out.
    OutOfTime(Side),
    /// A record gives the result of an unfinished position, and no reason.
    Recorded,
    /// Too few seeds are left to play on with, in Nam-nam or Ali Guli Mane.
    TooFewSeeds,
}

impl Position {
    /// Applies majority, passes and running out, as after every move.
    pub(super) fn settle(&mut self, observer: &mut impl Observer) {
        if self.rules.majority && self.majority_holder().is_some() {
            return self.end_on_count(Ending::Majority, observer);
        }
        match self.rules.stuck {
            Stuck::Sweep if self.rules.capture == Capture::Fours && self.in_rows() == 0 => {
                self.end_on_count(Ending::TooFewSeeds, observer);
            }
            Stuck::PassUntilOneIsLeft if self.in_rows() < 2 => self.sweep_and_count(Ending::TooFewSeeds, observer),
            Stuck::Sweep if !self.has_move() => self.sweep_and_count(Ending::Stuck(self.side), observer),
            Stuck::Pass | Stuck::PassUntilOneIsLeft if !self.has_move() => self.pass(observer),
            Stuck::Sweep | Stuck::Pass | Stuck::PassUntilOneIsLeft => {}
            Stuck::EmptyRowSweeps | Stuck::EmptyRowTakesRest => {
                if let Some(empty) = Side::BOTH.into_iter().find(|&side| self.row_total(side) == 0) {
                    if self.rules.stuck == Stuck::EmptyRowTakesRest {
                        self.sweep_row(!empty, empty, observer);
                    }
                    self.sweep_and_count(Ending::EmptyRow(empty), observer);
                }
            }
            Stuck::EmptyInnerRowLoses => {
                if let Some(loser) = [self.side, !self.side].into_iter().find(|&side| self.inner_row_is_empty(side)) {
                    self.end(Some(!loser), Ending::EmptyInnerRow(loser), observer);
                } else if !self.has_move() {
                    self.end(Some(!self.side), Ending::Stuck(self.side), observer);
                }
            }
        }
    }

    pub(super) fn majority_holder(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.stores[side] > self.rules.total() / 2 && self.rules.has_stores())
    }

    /// How often this position stands among `earlier`, which runs backwards from the one before it.
    pub(crate) fn repeats<'a>(&self, earlier: impl Iterator<Item = &'a Self>) -> usize {
        // Stores never shrink and seeds in hand never grow, so nothing before they last changed can match.
        earlier.take_while(|before| before.stores == self.stores).filter(|&before| before == self).count()
    }

    /// Ends the game with a sweep, or in a draw if the game has no stores.
    pub(crate) fn sweep_and_count(&mut self, reason: Ending, observer: &mut impl Observer) {
        if !self.rules.has_stores() {
            return self.end(None, reason, observer);
        }
        for side in Side::BOTH {
            self.sweep_row(side, side, observer);
        }
        (self.unplayed, self.is_second_move) = (0, false);
        self.end_on_count(reason, observer);
    }

    pub(crate) fn end(&mut self, winner: Option<Side>, reason: Ending, observer: &mut impl Observer) {
        let outcome = Outcome { winner, reason };
        self.outcome = Some(outcome);
        observer.see(Event::End(outcome));
    }

    fn pass(&mut self, observer: &mut impl Observer) {
        let passed = self.with_turn(!self.side);
        if passed.has_move() {
            observer.see(Event::Pass(self.side));
            *self = passed;
        } else {
            self.sweep_and_count(Ending::BothStuck, observer);
        }
    }

    pub(super) fn sweep_row(&mut self, row: Side, to: Side, observer: &mut impl Observer) {
        for slot in self.row_slots(row) {
            let count = std::mem::take(&mut self.ring[slot]);
            if count > 0 {
                self.stores[to] += count;
                observer.see(Event::Sweep { hole: self.hole(slot), count, to });
            }
        }
    }

    fn end_on_count(&mut self, reason: Ending, observer: &mut impl Observer) {
        let winner = match self.stores[Side::South].cmp(&self.stores[Side::North]) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        };
        self.end(winner, reason, observer);
    }
}
