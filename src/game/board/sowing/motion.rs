//! The paths of seeds that are in no cup: in the handful, or in flight.

use std::sync::LazyLock;

use bevy::prelude::*;

use super::script::LIFTING;
use crate::game::board::layout::BoardStyle;
use crate::physics::{Body, PUCK_HEIGHT};
use crate::rules::Place;

const PUCKS_IN_A_STACK: usize = 8;

/// Close-packed places for a handful, from its middle outwards and downwards, so that the last is free to fall.
static HANDFUL: LazyLock<Vec<Vec3>> = LazyLock::new(|| {
    let mut places = Vec::new();
    for layer in 0..4u8 {
        for (row, column) in
            (-7..=7i8).flat_map(|row| (-7..=7i8).map(move |column| (f32::from(row), f32::from(column))))
        {
            let nest = f32::from(layer % 2) * vec2(1.0, 0.577);
            places.push((vec2(2.0 * column + row, 1.732 * row) + nest).extend(-1.633 * f32::from(layer)) * 1.03);
        }
    }
    let spread = |place: &Vec3| ((*place - vec3(0.7, 0.4, -0.2)) * vec3(1.0, 1.0, 1.5)).length_squared();
    places.sort_by(|a, b| spread(a).total_cmp(&spread(b)));
    places.iter().map(|place| *place - vec3(0.7, 0.4, 0.0)).take(usize::from(u8::MAX)).collect()
});

fn smooth(share: f32) -> f32 {
    SmoothStepCurve.sample_clamped(share)
}

/// The seeds in the mover's hand, each as it lay when it was lifted.
#[derive(Default)]
pub struct Hand {
    pub seeds: Vec<Body<Entity>>,
    lifted_at: f32,
    /// The height of the top of the handful.
    height: f32,
}

impl Hand {
    /// `seeds` run from the top of the pile down, and keep that order in the hand.
    pub fn lift(seeds: Vec<Body<Entity>>, time: f32, style: BoardStyle) -> Self {
        let hanging = HANDFUL[..seeds.len()].iter().map(|place| -place.z).fold(0.0, f32::max);
        Self { seeds, lifted_at: time, height: hanging + if style == BoardStyle::Steppe { 6.4 } else { 5.0 } }
    }

    /// How far a row of puck stacks stretches each way from the hand.
    pub fn half_length(&self) -> f32 {
        self.seeds.len().div_ceil(PUCKS_IN_A_STACK).max(1) as f32 * 1.05
    }

    /// Seed `index` when the hand is over `at`.
    pub fn seed(&self, index: usize, at: Vec2, time: f32, style: BoardStyle) -> Body<Entity> {
        let seed = self.seeds[index];
        let share = ((time - self.lifted_at) / LIFTING).clamp(0.0, 1.0);
        let held = if style == BoardStyle::Court {
            let stack = index / PUCKS_IN_A_STACK;
            let aside = stack.div_ceil(2) as f32 * if stack.is_multiple_of(2) { 2.1 } else { -2.1 };
            (at + Vec2::X * aside).extend(((index % PUCKS_IN_A_STACK) as f32 + 0.5) * PUCK_HEIGHT)
        } else {
            at.extend(self.height) + HANDFUL[index]
        };
        // Up first and together second, so that nothing is dragged through the rim or another piece.
        let rise = 1.0 - (1.0 - share).powi(3);
        let position = seed.position.lerp(held, smooth(share)).with_z(seed.position.z.lerp(held.z, rise));
        Body { position, size: seed.size.lerp(1.0, rise), ..seed }
    }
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
            Path::Fall => start.lerp(end, 1.0 - (1.0 - share).powi(2)).with_z(start.z.lerp(end.z, share * share)),
            Path::Arc => {
                let height = 6.5 + start.distance(end) / 12.0;
                start
                    .lerp(end, smooth(smooth(share).midpoint(share)))
                    .with_z(start.z.lerp(end.z, share) + height * hump)
            }
            Path::Slide => start.lerp(end, share) + Vec3::Z * hump * if end.z > PUCK_HEIGHT { 0.8 } else { 0.0 },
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
