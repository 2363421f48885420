//! How long to think about one move.

use std::time::Duration;

use super::go::Go;
use crate::engine::Report;
use crate::rules::{Move, Position};

/// Kept in hand for the delays of pipes and of a busy machine.
const RESERVE: Duration = Duration::from_millis(50);
/// Endings can be very long, so this many more moves are always expected.
const MOVES_AHEAD: u32 = 35;

pub struct Budget {
    /// The search is cut off here.
    pub most: Duration,
    /// What a move usually gets, on a clock.
    usual: Option<Duration>,
    best: Option<Move>,
    /// The depths in a row that have found the same move.
    steady: u32,
}

impl Budget {
    pub fn new(go: &Go, position: &Position) -> Self {
        let side = position.side();
        let left = go.clocks[side].or(go.clocks[!side]).map(|clock| clock.saturating_sub(RESERVE));
        let usual = left.map(|left| match position.legal_moves().len() {
            1 => Duration::ZERO,
            _ => left / go.moves_left.map_or(MOVES_AHEAD, |moves| moves.min(MOVES_AHEAD)) + go.increments[side] * 3 / 4,
        });
        let on_clock = left.zip(usual).map(|(left, usual)| (3 * usual).min(left / 2));
        let most = on_clock.into_iter().chain(go.move_time).min().filter(|_| !go.infinite).unwrap_or(Duration::MAX);
        Self { most, usual: usual.filter(|_| !go.infinite), best: None, steady: 0 }
    }

    /// Whether to leave it at this depth. A choice that has just changed gets longer than a steady one.
    pub fn is_enough(&mut self, report: &Report, spent: Duration) -> bool {
        self.steady = if self.best.replace(report.best) == Some(report.best) { self.steady + 1 } else { 0 };
        self.usual.is_some_and(|usual| spent >= usual * (13 - self.steady.min(8)) / 10)
    }
}

#[cfg(test)]
mod tests {
    use super::{Budget, Duration, Go, Position};
    use crate::rules::{BySide, Variant};

    #[test]
    fn the_longest_think_on_every_move_never_empties_the_clock() {
        let start = Position::start(Variant::Oware.rules());
        for (clock, increment, moves_left) in [(60_000, 0, None), (100, 5000, None), (1000, 10, Some(1)), (51, 0, None)]
        {
            let (mut clock, increment) = (Duration::from_millis(clock), Duration::from_millis(increment));
            for _ in 0..1000 {
                let [clocks, increments] = [clock, increment].map(|time| BySide::from_fn(|_| time));
                let clocks = BySide::from_fn(|side| Some(clocks[side]));
                clock = clock
                    .checked_sub(Budget::new(&Go { clocks, increments, moves_left, ..Go::default() }, &start).most)
                    .unwrap();
                assert!(clock >= super::RESERVE);
                clock += increment;
            }
        }
    }
}
