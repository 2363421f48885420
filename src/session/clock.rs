//! Game clocks. They run from the second move, for as long as time is passed in.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Player, Session};
use crate::record::Agreement;
use crate::rules::{BySide, Event, Side};

/// The most seconds that the computer thinks for.
const LONGEST_THOUGHT: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u8,
    /// Seconds added after each turn.
    pub increment: u8,
}

/// As a record's `TimeControl` tag has it.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", 60 * u32::from(self.minutes), self.increment)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Clocks {
    pub control: TimeControl,
    /// In seconds.
    pub left: BySide<f32>,
    /// What was left at the start and after each move, for undo to go back to.
    turns: Vec<BySide<f32>>,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        let left = BySide::from_fn(|_| 60.0 * f32::from(control.minutes));
        Self { control, left, turns: vec![left] }
    }

    /// A move has made the game `plies` long. `finished` is the side whose turn it ended.
    pub fn press(&mut self, plies: usize, finished: Option<Side>) {
        if let Some(side) = finished {
            self.left[side] += f32::from(self.control.increment);
        }
        self.turns.truncate(plies);
        self.turns.push(self.left);
    }

    pub fn return_to(&mut self, plies: usize) {
        self.left = self.turns.get(plies).copied().unwrap_or(self.left);
    }

    /// Two copies of one turn have each counted some of its time.
    pub fn keep_lower(&mut self, other: &Self) {
        self.left = BySide::from_fn(|side| self.left[side].min(other.left[side]));
    }
}

impl Session {
    pub fn seconds_left(&self) -> Option<BySide<f32>> {
        let has_fallen = |side| self.record.agreement() == Some(Agreement::OutOfTime(side));
        let clocks = self.terms.clocks.as_ref()?;
        Some(BySide::from_fn(|side| if has_fallen(side) { 0.0 } else { clocks.left[side] }))
    }

    /// The side that passing time is charged to. Someone who is waiting for a link is not thinking.
    pub fn running_clock(&self) -> Option<Side> {
        let side = self.position.side();
        (self.terms.clocks.is_some() && self.is_in_progress() && self.terms.away != Some(side)).then_some(side)
    }

    fn left_when_turn_began(&self) -> Option<f32> {
        Some(self.terms.clocks.as_ref()?.turns.get(self.plies)?[self.position.side()])
    }

    /// The seconds that the computer may think for on this move.
    pub fn allowance(&self) -> f32 {
        self.left_when_turn_began().map_or(LONGEST_THOUGHT, |left| LONGEST_THOUGHT.min(left / 20.0))
    }

    /// Charges the running clock, down to nothing at most.
    pub fn pass_time(&mut self, seconds: f32) {
        let Some(side) = self.running_clock() else { return };
        // The computer pays for its thinking, and not for a slow device's frames.
        let least = match (self.player_to_move(), self.left_when_turn_began()) {
            (Some(Player::Computer(_)), Some(left)) => (left - self.allowance()).max(f32::MIN_POSITIVE),
            _ => 0.0,
        };
        if let Some(clocks) = &mut self.terms.clocks {
            clocks.left[side] = (clocks.left[side] - seconds.max(0.0)).max(least);
        }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.running_clock().zip(self.seconds_left()).is_some_and(|(side, left)| left[side] <= 0.0)
    }

    /// Ends the game if the running clock has run out, and returns the ending's events.
    pub fn call_time(&mut self) -> Result<Vec<Event>, super::Refused> {
        if !self.is_out_of_time() {
            return Err(super::Refused::NotNow);
        }
        self.end(Agreement::OutOfTime(self.position.side()))
    }
}
