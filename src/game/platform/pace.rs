//! Frames are drawn only while something moves. Whatever is moving says so every frame.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::time::TimeSystems;

use crate::game::action::Action;

/// A change takes this many frames to pass through the overlay, the camera and the renderer.
const FRAMES_AFTER_CHANGE: u8 = 3;
/// A longer frame is a suspended machine, not a slow one.
const LONGEST_FRAME: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pace>()
        .init_resource::<Waker>()
        .add_systems(First, measure_frame.after(TimeSystems))
        .add_systems(PostUpdate, (|mut pace: ResMut<Pace>| pace.keep_drawing()).run_if(on_message::<Action>));
}

#[derive(Resource, Default)]
pub struct Pace {
    frames_wanted: u8,
    delta: f32,
}

impl Pace {
    pub fn keep_drawing(&mut self) {
        self.frames_wanted = FRAMES_AFTER_CHANGE;
    }

    pub fn is_at_rest(&self) -> bool {
        self.frames_wanted == 0
    }

    /// Seconds of motion since the last frame. Time spent at rest does not count.
    pub fn delta(&self) -> f32 {
        self.delta
    }
}

fn measure_frame(time: Res<Time<Real>>, mut pace: ResMut<Pace>) {
    pace.delta = if pace.is_at_rest() { 0.0 } else { time.delta_secs().min(LONGEST_FRAME) };
    pace.frames_wanted = pace.frames_wanted.saturating_sub(1);
}

/// Wakes a resting app from outside the frame.
#[derive(Resource, Clone, Default)]
pub struct Waker(pub Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    pub fn wake(&self) {
        self.0.iter().for_each(|wake| wake());
    }
}
