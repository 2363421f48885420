//! Frames are drawn only while something moves or changes. Whatever does so says so every frame.
//!
//! A frame that is asked for by motion alone runs only what moves. The rest sleeps through it, as it would at rest.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::ecs::message::MessageUpdateSystems;
use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::window::WindowEvent;

use super::system::wake_after;

/// A change takes this many frames to pass through the overlay, the camera and the renderer.
const FRAMES_AFTER_CHANGE: u8 = 3;
/// A longer frame is a suspended machine, not a slow one.
const LONGEST_FRAME: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Redraw>()
        .init_resource::<Waker>()
        .add_message::<WindowEvent>()
        .add_systems(First, measure_frame.after(TimeSystems).before(MessageUpdateSystems))
        // Messages wait for whatever sleeps.
        .configure_sets(First, MessageUpdateSystems.run_if(is_eventful));
}

#[derive(Resource, Default)]
pub struct Redraw {
    frames_wanted: u8,
    /// So many frames, this one included, are for more than motion.
    eventful_frames: u8,
    delta: f32,
}

/// Whether something other than motion may have happened.
///
/// Bevy tries a system's own conditions even while its set sleeps. One that notices a change only once must therefore
/// come after this one, with `and_then`, or the change would be missed.
pub fn is_eventful(redraw: Res<Redraw>) -> bool {
    redraw.is_eventful()
}

impl Redraw {
    /// Something has changed, and every part is to look.
    pub fn request(&mut self) {
        self.animate();
        // Those that come earlier in a frame look in the next.
        self.eventful_frames = 2;
    }

    /// Something has moved, which matters only to the picture and the sound.
    pub fn animate(&mut self) {
        self.frames_wanted = FRAMES_AFTER_CHANGE;
    }

    pub fn is_eventful(&self) -> bool {
        self.eventful_frames > 0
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

    /// A frame begins, so many seconds after the last. It `is_woken` if it would have come at rest too.
    pub fn begin_frame(&mut self, seconds: f32, is_woken: bool) {
        self.delta = if self.is_at_rest() { 0.0 } else { seconds.min(LONGEST_FRAME) };
        self.frames_wanted = self.frames_wanted.saturating_sub(1);
        // The last frame of a motion shows every part where things have come to lie.
        self.eventful_frames = self.eventful_frames.saturating_sub(1).max((is_woken || self.is_at_rest()).into());
    }
}

fn measure_frame(
    (time, waker): (Res<Time<Real>>, Res<Waker>),
    mut events: MessageReader<WindowEvent>,
    mut redraw: ResMut<Redraw>,
) {
    let has_rung = waker.has_rung.swap(false, Ordering::AcqRel);
    redraw.begin_frame(time.delta_secs(), events.read().count() > 0 || has_rung);
}

/// Wakes the app from outside the frame, whether it rests or only moves.
#[derive(Resource, Clone, Default)]
pub struct Waker {
    /// With no window there is none.
    ask_for_frame: Option<Arc<dyn Fn() + Send + Sync>>,
    has_rung: Arc<AtomicBool>,
}

impl Waker {
    pub fn new(ask_for_frame: impl Fn() + Send + Sync + 'static) -> Self {
        Self { ask_for_frame: Some(Arc::new(ask_for_frame)), ..default() }
    }

    pub fn wake(&self) {
        self.has_rung.store(true, Ordering::Release);
        self.ask_for_frame.iter().for_each(|ask| ask());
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
            if waker.ask_for_frame.is_some() {
                let waker = waker.clone();
                wake_after(wait + SLACK, move || waker.wake());
            }
        }
    }
}
