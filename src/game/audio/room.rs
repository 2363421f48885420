//! The reverberation of the room that a table stands in.

use kira::effect::Effect;
use kira::effect::reverb::{ReverbBuilder, ReverbHandle};
use kira::info::Info;
use kira::track::MainTrackBuilder;
use kira::{Frame, Mix, Tween};

use crate::game::board::BoardStyle;

pub struct Room {
    reverb: ReverbHandle,
    style: Option<BoardStyle>,
}

impl Room {
    /// It is dry until it is told which room it is.
    pub fn on(track: &mut MainTrackBuilder) -> Self {
        track.add_built_effect(Box::new(Floor));
        Self { reverb: track.add_effect(ReverbBuilder::new().mix(Mix::DRY)), style: None }
    }

    pub fn enter(&mut self, style: BoardStyle) {
        if self.style.replace(style) == Some(style) {
            return;
        }
        let (feedback, damping, mix) = match style {
            // Felt swallows nearly everything, and the high notes first.
            BoardStyle::Steppe => (0.45, 0.75, 0.1),
            // Earth walls answer, but there is no roof.
            BoardStyle::Carved => (0.55, 0.35, 0.05),
            BoardStyle::Sand => (0.0, 0.5, 0.0),
            BoardStyle::Inlaid => (0.66, 0.55, 0.1),
            // Tiles and glass keep the high notes.
            BoardStyle::Shop => (0.55, 0.2, 0.08),
            BoardStyle::Court => (0.87, 0.3, 0.14),
            // A roof and one wall.
            BoardStyle::Boat | BoardStyle::Plank => (0.5, 0.5, 0.06),
            BoardStyle::FourRow => (0.62, 0.3, 0.07),
        };
        self.reverb.set_feedback(feedback, Tween::default());
        self.reverb.set_damping(damping, Tween::default());
        self.reverb.set_mix(Mix(mix), Tween::default());
    }
}

/// Adds far too little to hear. In true silence kira's echoes would shrink to subnormal numbers and stay there, and
/// some processors take a hundred times as long over those.
struct Floor;

impl Effect for Floor {
    fn process(&mut self, frames: &mut [Frame], _: f64, _: &Info) {
        for frame in frames {
            *frame += Frame::from_mono(1e-12);
        }
    }
}
