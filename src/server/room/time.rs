//! A room's clocks, and when its code and the room itself expire.

use std::ops::Add;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Made, Room};
use crate::online::Code;
use crate::rules::{Event, Side};
use crate::server::refusal::Refusal;

/// After a move the next clock waits while it is shown, for so long with each event, and for the network.
const SHOWING_EVENT: Duration = Duration::from_millis(250);
const LONGEST_SHOWING: Duration = Duration::from_secs(8);
const LAG: Duration = Duration::from_secs(1);
/// After a restart a clock waits for its player to find the server again.
const RECONNECTING: Duration = Duration::from_secs(10);

pub const CODE_LASTS: Duration = Duration::from_mins(30);
/// How long a room is kept after its last change.
const WITHDRAWN_LASTS: Duration = Duration::from_hours(1);
const UNANSWERED_LASTS: Duration = Duration::from_hours(7 * 24);
const FINISHED_LASTS: Duration = Duration::from_hours(14 * 24);
const UNFINISHED_LASTS: Duration = Duration::from_hours(60 * 24);

/// The milliseconds for which servers have run on one database. So no time passes while none does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub u64);

impl Moment {
    /// It is 0 if the other is later.
    pub fn seconds_since(self, earlier: Self) -> f32 {
        self.0.saturating_sub(earlier.0) as f32 / 1000.0
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, wait: Duration) -> Self {
        Self(self.0 + wait.as_millis() as u64)
    }
}

impl Room {
    pub(super) fn running_clock(&self) -> Option<Side> {
        self.session.running_clock().filter(|_| self.guest.is_some())
    }

    /// Ends the game if the clock has run out, and only that is a change.
    pub fn charge_clock(&mut self, now: Moment) -> Made {
        if self.running_clock().is_some() {
            self.session.pass_time(now.seconds_since(self.charged_to));
        }
        self.charged_to = self.charged_to.max(now);
        if self.session.call_time().is_err() {
            return Made::Nothing;
        }
        self.offer = None;
        Made::Change
    }

    /// Moves that come faster than they are shown wait their turn, so their times add up, as far as the bound.
    pub(super) fn spare_clock(&mut self, now: Moment, trace: &[Event]) {
        let shown = (now + LAG).max(self.charged_to) + SHOWING_EVENT * trace.len() as u32;
        self.charged_to = shown.min(now + LONGEST_SHOWING + LAG);
    }

    /// For a room that a new run of the server has read.
    pub fn resume(&mut self, now: Moment) {
        if self.running_clock().is_some() {
            self.session.pass_time(now.seconds_since(self.charged_to));
            self.charged_to = now + RECONNECTING;
        }
    }

    /// When its clock runs out or, with none running, when it expires.
    pub fn due(&self) -> Moment {
        if let Some((side, left)) = self.running_clock().zip(self.session.seconds_left()) {
            return self.charged_to + Duration::from_secs_f32(left[side]) + Duration::from_millis(2);
        }
        self.changed_at
            + match (self.guest.is_some(), self.session.is_over()) {
                (false, true) => WITHDRAWN_LASTS,
                (false, false) => UNANSWERED_LASTS,
                (true, true) => FINISHED_LASTS,
                (true, false) => UNFINISHED_LASTS,
            }
    }

    pub fn has_expired(&self, now: Moment) -> bool {
        self.running_clock().is_none() && now >= self.due()
    }

    /// Its short code, while that can be used.
    pub fn code(&self, now: Moment) -> Option<Code> {
        let (code, until) = self.code.clone().filter(|(_, until)| now < *until && self.check_is_open().is_ok())?;
        Some(Code { code, expires_in: until.seconds_since(now) })
    }

    /// Takes this code, unless it has one with a minute left.
    pub fn renew_code(&mut self, code: String, now: Moment) -> Result<Made, Refusal> {
        self.check_is_open()?;
        if self.code(now + Duration::from_mins(1)).is_some() {
            return Ok(Made::Nothing);
        }
        self.code = Some((code, now + CODE_LASTS));
        Ok(Made::Change)
    }

    pub fn invitation_for(&self, code: &str, now: Moment) -> Option<&str> {
        self.code(now).is_some_and(|own| own.code == code).then_some(&self.invitation)
    }
}
