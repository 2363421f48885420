//! Passes time to the game while it is live and no move is being shown.

use bevy::prelude::*;

use super::game::{Game, GameMut};
use super::table::Animating;
use crate::game::base::{Alarm, FrameSet, GameIsLive, Waker};
use crate::session::Session;

/// A running clock asks for a frame every second, so a longer gap is a hidden tab or a suspended machine.
const LONGEST_GAP: f32 = 2.0;

pub fn plugin(app: &mut App) {
    let is_running = || {
        in_state(GameIsLive)
            .and_then(resource_equals(Animating(false)))
            .and_then(|game: Res<Game>| !game.is_online() && game.is(|it| it.running_clock().is_some()))
    };
    // It comes first in the frame, so that it sees things as they have stood since the last one.
    app.add_systems(Update, tick.run_if(is_running()).before(FrameSet::Input))
        .add_systems(Update, wind.run_if(is_running()).in_set(FrameSet::React));
}

fn tick(time: Res<Time<Real>>, mut game: GameMut) {
    game.pass_time(time.delta_secs().min(LONGEST_GAP));
    if game.game.is(Session::is_out_of_time) {
        game.play(Session::call_time);
    }
}

/// Asks for a frame when the second that is shown will change.
fn wind(game: Res<Game>, (time, waker): (Res<Time<Real>>, Res<Waker>), mut alarm: Local<Alarm>) {
    if let Some(left) = game.session().and_then(|session| Some(session.seconds_left()?[session.running_clock()?])) {
        alarm.ring_within(left.fract(), &time, &waker);
    }
}
