//! When the game proposes that the players stop and count.

use std::collections::HashSet;

use super::{Event, Observer, Position};

/// The search for a capture gives up after this many positions.
const SEARCH_LIMIT: usize = 10_000;

/// Why playing on may be pointless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StopReason {
    /// The position has come round again.
    Repeated,
    /// A store holds more than half of the seeds, in a game that this does not end.
    Majority,
    /// No continuation wins another seed.
    NoCapturePossible,
}

/// Notices any seed won by play. A seed sown into a store or a claimed hole counts; the final sweep does not.
struct Gain(bool);

impl Observer for Gain {
    fn see(&mut self, event: Event) {
        self.0 |= matches!(
            event,
            Event::Capture { .. } | Event::Seize { .. } | Event::Toll(_) | Event::Drop(super::Place::Store(_))
        );
    }
}

impl Position {
    /// `earlier` runs backwards from the position before this one.
    pub(crate) fn reason_to_stop<'a>(&self, earlier: impl Iterator<Item = &'a Self>) -> Option<StopReason> {
        if self.outcome.is_some() {
            None
        } else if self.majority_holder().is_some() {
            Some(StopReason::Majority)
        } else if self.no_capture_is_possible() {
            Some(StopReason::NoCapturePossible)
        } else {
            (self.repeats(earlier) > 0).then_some(StopReason::Repeated)
        }
    }

    fn no_capture_is_possible(&self) -> bool {
        let mut seen = HashSet::from([*self]);
        let mut open = vec![*self];
        while let Some(position) = open.pop() {
            for mv in position.legal_moves() {
                let mut gain = Gain(false);
                let next = position.after(mv, &mut gain);
                if gain.0 || seen.len() >= SEARCH_LIMIT {
                    return false;
                }
                if seen.insert(next) {
                    open.push(next);
                }
            }
        }
        true
    }
}
