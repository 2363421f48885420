//! The status: the one line that says what just happened, or why something did not.

use bevy::prelude::*;

use crate::rules::{Ending, IllegalMove, Refusal, Side};

/// Data for a sentence. The overlay words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// This side has taken this many so far in its move.
    Took(Side, u32),
    Claimed(Side),
    /// One of this side's holes may not be lifted.
    Takasia(Side),
    Refused(Refusal),
    ExtraTurn(Side),
    Passed(Side),
    Sweeping(Ending),
    /// This side must give the other a seed.
    MustFeed(Side),
    Illegal(IllegalMove),
    /// It is this side's turn.
    NotYourRow(Side),
    NotYourTurn,
    /// The lot fell on another circle.
    NotDrawn,
    /// Another gamepad plays this turn.
    OtherPad,
    /// The computer has turned an offer down.
    Declined,
}

impl Status {
    /// Whether it answers something that the player tried and could not do.
    pub fn is_refusal(self) -> bool {
        matches!(
            self,
            Self::Illegal(_)
                | Self::NotYourRow(_)
                | Self::NotYourTurn
                | Self::NotDrawn
                | Self::OtherPad
                | Self::Declined
        )
    }
}

#[derive(Resource, Default)]
pub struct LatestStatus(Option<Status>);

impl LatestStatus {
    pub fn say(&mut self, status: Status) {
        self.0 = Some(status);
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    pub fn get(&self) -> Option<Status> {
        self.0
    }
}
