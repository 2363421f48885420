//! A change in the way of pressing is on trial: it is not saved, and goes back unless the player confirms it.
//!
//! Someone with one switch who chose "Two switches" could otherwise never press anything again.

use std::time::Duration;

use bevy::prelude::*;

use super::access::{Access, Scanning};
use super::{SetSettings, Settings};
use crate::game::base::frame::FrameSet;
use crate::game::base::redraw::{Alarm, Redraw, Waker};

const LEAST_WAIT: Duration = Duration::from_secs(20);
/// Slow scanning is given time to come round to the answer more than once.
const STOPS_WAITED: u32 = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<InputTrial>()
        .add_message::<TryInput>()
        .add_message::<EndTrial>()
        .add_systems(Update, judge.in_set(FrameSet::Prepare));
}

/// Sets these settings, which differ in the way of pressing.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct TryInput(pub Settings);

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndTrial {
    pub keeps: bool,
}

#[derive(Resource, Default)]
pub struct InputTrial(Option<Trial>);

struct Trial {
    before: Access,
    until: Duration,
    seconds_left: u32,
}

impl InputTrial {
    /// There are none when nothing is on trial.
    pub fn seconds_left(&self) -> Option<u32> {
        self.0.as_ref().map(|trial| trial.seconds_left)
    }

    /// The settings without what is on trial.
    pub(super) fn undone(&self, mut settings: Settings) -> Settings {
        if let Some(Trial { before: Access { scanning, click_is_switch, dwell_tenths, .. }, .. }) = self.0 {
            settings.access = Access { scanning, click_is_switch, dwell_tenths, ..settings.access };
        }
        settings
    }
}

fn wait_for(access: Access) -> Duration {
    let stop = Duration::from_millis(100 * u64::from(access.scan_tenths));
    if access.scanning == Scanning::One { LEAST_WAIT.max(STOPS_WAITED * stop) } else { LEAST_WAIT }
}

fn judge(
    (mut tries, mut ends, mut sets): (MessageReader<TryInput>, MessageReader<EndTrial>, MessageWriter<SetSettings>),
    (settings, time, waker): (Res<Settings>, Res<Time<Real>>, Res<Waker>),
    (mut trial, mut redraw, mut alarm): (ResMut<InputTrial>, ResMut<Redraw>, Local<Alarm>),
) {
    for &TryInput(tried) in tries.read() {
        let before = trial.undone(*settings).access;
        trial.0 = Some(Trial { before, until: time.elapsed() + wait_for(tried.access), seconds_left: 0 });
        sets.write(SetSettings(tried));
    }
    let answer = ends.read().last().map(|end| end.keeps);
    let Some(current) = &mut trial.0 else { return };
    let left = current.until.saturating_sub(time.elapsed()).as_secs_f32();
    current.seconds_left = left.ceil() as u32;
    if let Some(keeps) = answer.or((left <= 0.0).then_some(false)) {
        sets.write(SetSettings(if keeps { *settings } else { trial.undone(*settings) }));
        trial.0 = None;
        redraw.request();
    } else {
        alarm.ring_within(left - (left.ceil() - 1.0), &time, &waker);
    }
}
