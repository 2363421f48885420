//! Game clocks. They run from the second move, and stand still under a menu and while seeds fly.

use std::fmt;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Decision, Deed, Match, Player};
use crate::game::Step;
use crate::game::action::Action;
use crate::game::platform::{Alarm, Waker};
use crate::game::sowing::Sowing;
use crate::game::ui::Screens;
use crate::record::Agreement;
use crate::rules::{BySide, Side};

/// A running clock asks for a frame every second, so a longer gap is a hidden tab or a suspended machine.
const LONGEST_GAP: f32 = 2.0;
const LONGEST_THOUGHT: f32 = 1.5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, tick.before(Step::Input))
        .add_systems(Update, (keep_time.run_if(on_message::<Action>), wind).after(Step::Sow).before(Step::React));
}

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
pub struct Clocks {
    pub control: TimeControl,
    /// In seconds.
    left: BySide<f32>,
    /// What was left at the start and after each move, for undo to go back to.
    turns: Vec<BySide<f32>>,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        let left = BySide::from_fn(|_| 60.0 * f32::from(control.minutes));
        Self { control, left, turns: vec![left] }
    }

    /// A move has made the game `plies` long. `finished` is the side whose turn it ended.
    pub(super) fn press(&mut self, plies: usize, finished: Option<Side>) {
        if let Some(side) = finished {
            self.left[side] += f32::from(self.control.increment);
        }
        self.turns.truncate(plies);
        self.turns.push(self.left);
    }

    pub(super) fn return_to(&mut self, plies: usize) {
        self.left = self.turns.get(plies).copied().unwrap_or(self.left);
    }
}

impl Match {
    pub fn seconds_left(&self, side: Side) -> Option<f32> {
        let has_fallen = self.record.agreement() == Some(Agreement::OutOfTime(side));
        self.terms.clocks.as_ref().map(|clocks| if has_fallen { 0.0 } else { clocks.left[side] })
    }

    fn left_when_turn_began(&self) -> Option<f32> {
        Some(self.terms.clocks.as_ref()?.turns.get(self.plies())?[self.position().side()])
    }

    /// The seconds that the computer may think for on this move.
    pub fn allowance(&self) -> f32 {
        self.left_when_turn_began().map_or(LONGEST_THOUGHT, |left| LONGEST_THOUGHT.min(left / 20.0))
    }
}

/// The side whose clock is running.
fn running(game: &Match, screens: &Screens, sowing: &Sowing) -> Option<Side> {
    let is_paused = screens.top().is_some() || sowing.is_playing();
    (game.terms.clocks.is_some() && game.plies() > 0 && !game.is_over() && !is_paused).then(|| game.position().side())
}

/// It comes first in the frame, so that it sees things as they have stood since the last one.
fn tick(
    (time, screens, sowing): (Res<Time<Real>>, Res<Screens>, Res<Sowing>),
    mut game: ResMut<Match>,
    mut decisions: MessageWriter<Decision>,
) {
    let Some(side) = running(&game, &screens, &sowing) else { return };
    // The computer pays for its thinking, and not for a slow device's frames.
    let least = match (game.player(side), game.left_when_turn_began()) {
        (Player::Computer(_), Some(left)) => (left - game.allowance()).max(f32::MIN_POSITIVE),
        _ => 0.0,
    };
    let revision = game.revision();
    let Some(clocks) = &mut game.bypass_change_detection().terms.clocks else { return };
    clocks.left[side] = (clocks.left[side] - time.delta_secs().min(LONGEST_GAP)).max(least);
    if clocks.left[side] <= 0.0 {
        decisions.write(Decision { revision, deed: Deed::End(Agreement::OutOfTime(side)) });
    }
}

/// Has the time saved when play is paused, as well as after each move.
fn keep_time(screens: Res<Screens>, mut game: ResMut<Match>) {
    if game.terms.clocks.is_some() && screens.top().is_some() {
        game.set_changed();
    }
}

/// Asks for a frame when the second that is shown will change.
fn wind(
    (game, screens, sowing): (Res<Match>, Res<Screens>, Res<Sowing>),
    (time, waker): (Res<Time<Real>>, Res<Waker>),
    mut alarm: Local<Alarm>,
) {
    if let Some(left) = running(&game, &screens, &sowing).and_then(|side| game.seconds_left(side)) {
        alarm.ring_within(left.fract(), &time, &waker);
    }
}
