//! The path of a seed from a handful or a cup to another cup.

use bevy::prelude::*;

use crate::physics::{Body, PUCK_HEIGHT};
use crate::rules::Place;

fn smooth(share: f32) -> f32 {
    SmoothStepCurve.sample_clamped(share)
}

/// A seed on its way to a cup.
pub struct Flight {
    pub seed: Body<Entity>,
    pub to: Place,
    pub end: Vec3,
    pub start_time: f32,
    pub seconds: f32,
    pub path: Path,
}

#[derive(Clone, Copy)]
pub enum Path {
    /// From the hand.
    Fall,
    /// Out of one cup and over to another.
    Arc,
    /// Along the mat.
    Slide,
}

impl Flight {
    fn position(&self, share: f32) -> Vec3 {
        let (start, end) = (self.seed.position, self.end);
        let hump = 4.0 * share * (1.0 - share);
        match self.path {
            Path::Fall => start.lerp(end, share * (1.5 - 0.5 * share)).with_z(start.z.lerp(end.z, share.powf(2.5))),
            Path::Arc => {
                let height = 6.5 + start.distance(end) / 12.0;
                start
                    .lerp(end, smooth(smooth(share).midpoint(share)))
                    .with_z(start.z.lerp(end.z, share) + height * hump)
            }
            Path::Slide => {
                // It is out of its well before it reaches the wall.
                let height = start.z.lerp(end.z, (start.distance(end).max(1.0) * share).min(1.0));
                start.lerp(end, share).with_z(height + hump * if end.z > PUCK_HEIGHT { 0.8 } else { 0.0 })
            }
        }
    }

    pub fn seed_at(&self, time: f32) -> Body<Entity> {
        let share = ((time - self.start_time) / self.seconds).clamp(0.0, 1.0);
        let travel = self.end - self.seed.position;
        let (tumble, velocity) = match self.path {
            Path::Slide => (Vec3::ZERO, travel.with_z(0.0).normalize_or_zero() * 20.0),
            Path::Fall | Path::Arc => {
                let heading = travel.with_z(0.0).normalize_or(Vec3::X);
                (Vec3::Z.cross(heading) * 7.0 * self.seconds, heading * 3.0 - Vec3::Z * 30.0)
            }
        };
        Body {
            id: self.seed.id,
            position: self.position(share),
            velocity,
            rotation: Quat::from_scaled_axis(tumble * share) * self.seed.rotation,
            size: self.seed.size.lerp(1.0, (4.0 * share).min(1.0)),
        }
    }
}
