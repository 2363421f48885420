//! Frames are drawn only while something moves. Whatever is moving says so every frame.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;

use super::system::wake_after;

/// A change takes this many frames to pass through the overlay, the camera and the renderer.
const FRAMES_AFTER_CHANGE: u8 = 3;
/// A longer frame is a suspended machine, not a slow one.
const LONGEST_FRAME: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Redraw>().init_resource::<Waker>().add_systems(First, measure_frame.after(TimeSystems));
}

#[derive(Resource, Default)]
pub struct Redraw {
    frames_wanted: u8,
    delta: f32,
}

impl Redraw {
    pub fn request(&mut self) {
        self.frames_wanted = FRAMES_AFTER_CHANGE;
    }

    pub fn is_at_rest(&self) -> bool {
        self.frames_wanted == 0
    }

    /// Nothing moves, but the last change has yet to pass through every part, so another frame is sure to come.
    pub fn is_settling(&self) -> bool {
        (1..FRAMES_AFTER_CHANGE).contains(&self.frames_wanted)
    }

    /// Seconds of motion since the last frame. Time spent at rest does not count.
    pub fn delta(&self) -> f32 {
        self.delta
    }

    /// A frame begins, so many seconds after the last.
    pub fn begin_frame(&mut self, seconds: f32) {
        self.delta = if self.is_at_rest() { 0.0 } else { seconds.min(LONGEST_FRAME) };
        self.frames_wanted = self.frames_wanted.saturating_sub(1);
    }
}

fn measure_frame(time: Res<Time<Real>>, mut redraw: ResMut<Redraw>) {
    redraw.begin_frame(time.delta_secs());
}

/// Wakes a resting app from outside the frame.
#[derive(Resource, Clone, Default)]
pub struct Waker(pub Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    pub fn wake(&self) {
        self.0.iter().for_each(|wake| wake());
    }
}

/// Asks for a frame at a later time, without drawing any until then.
#[derive(Default)]
pub struct Alarm {
    due: Duration,
}

impl Alarm {
    /// May be called every frame: while the alarm is set to ring by then, it is not set again.
    pub fn ring_within(&mut self, seconds: f32, time: &Time<Real>, waker: &Waker) {
        // A timer may ring a little early, and then nothing would be due.
        const SLACK: Duration = Duration::from_millis(20);
        let wait = Duration::from_secs_f32(seconds.max(0.0));
        if time.elapsed() >= self.due || time.elapsed() + wait + SLACK < self.due {
            self.due = time.elapsed() + wait;
            if let Some(wake) = waker.0.clone() {
                wake_after(wait + SLACK, move || wake());
            }
        }
    }
}
