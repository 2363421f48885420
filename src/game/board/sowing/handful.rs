//! The seeds that have been lifted: in the hand, or in Yamichki before the stick.

use std::f32::consts::PI;
use std::sync::LazyLock;

use bevy::prelude::*;

use super::gesture::Stance;
use crate::physics::{Body, PUCK_HEIGHT};

/// How long seeds take to come together.
pub const LIFTING: f32 = 0.32;
/// How long a seed takes to roll from the palm to the fingertips.
const ROLLING: f32 = 0.3;
/// Where a seed leaves the cupped hand.
pub const FINGERTIPS: Vec3 = vec3(-0.4, 11.0, -4.3);
/// The most seeds that a hand shows. Any more are hidden in the heap, and are the first to come out of it.
pub const HEAP_SIZE: usize = 24;
const PUCKS_IN_A_STACK: usize = 8;

/// How far above the middle of the cupped palm a seed rests. A test holds this to the model.
fn palm(at: Vec2) -> f32 {
    0.07 * at.x * at.x + 0.11 * (at.y - 3.0).max(0.0).powi(2) + 0.07 * (at.y + 2.0).min(0.0).powi(2)
}

/// Each seed of the heap lies in the lowest place that those before it have left, so the last is free to roll.
static HEAP: LazyLock<Vec<Vec3>> = LazyLock::new(|| {
    let grid = (-13..=13i8).flat_map(|x| (-20..=26i8).map(move |y| vec2(x.into(), y.into()) / 4.0));
    let mut places: Vec<_> = grid.map(|at| at.extend(palm(at))).collect();
    let cost = |place: &Vec3| place.z + 0.03 * (place.truncate() - Vec2::Y).length_squared();
    let lay = |_| {
        let seed = places.iter().copied().min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_default();
        for place in &mut places {
            let room = 4.1 - place.truncate().distance_squared(seed.truncate());
            place.z = place.z.max(if room > 0.0 { seed.z + room.sqrt() } else { 0.0 });
        }
        seed.with_z(-seed.z)
    };
    (0..HEAP_SIZE).map(lay).collect()
});

/// What holds a handful.
#[derive(Clone, Copy)]
pub enum Carrier {
    Hand(Stance),
    /// At this point of the mat.
    Stick(Vec2),
}

/// Each seed as it lay, and when it was lifted. The last is the next to go.
#[derive(Default)]
pub struct Handful(pub Vec<(Body<Entity>, f32)>);

impl Handful {
    /// How far a row of puck stacks stretches each way from its middle.
    pub fn half_length(&self) -> f32 {
        self.0.len().div_ceil(PUCKS_IN_A_STACK).max(1) as f32 * 1.05
    }

    /// Seed `index` at this time, when it is `due` to be let go.
    pub fn seed(&self, index: usize, carrier: Carrier, time: f32, due: f32) -> Body<Entity> {
        let (seed, lifted_at) = self.0[index];
        let held = match carrier {
            Carrier::Hand(stance) => in_hand(seed, index, stance, (1.0 - (due - time) / ROLLING).clamp(0.0, 1.0)),
            Carrier::Stick(at) => {
                let stack = index / PUCKS_IN_A_STACK;
                let aside = stack.div_ceil(2) as f32 * if stack.is_multiple_of(2) { 2.1 } else { -2.1 };
                let height = ((index % PUCKS_IN_A_STACK) as f32 + 0.5) * PUCK_HEIGHT;
                Body { position: (at + Vec2::X * aside).extend(height), size: 1.0, ..seed }
            }
        };
        // Up first and together second, so that nothing is dragged through the rim or another piece.
        let share = ((time - lifted_at) / LIFTING).clamp(0.0, 1.0);
        // A puck rises only as far as the top of its well, so it must be there before it is drawn along.
        let (haste, wait) = if matches!(carrier, Carrier::Stick(_)) { (6, 0.2) } else { (3, 0.0) };
        let (rise, along) = (1.0 - (1.0 - share).powi(haste), (share - wait) / (1.0 - wait));
        Body {
            position: (seed.position.lerp(held.position, SmoothStepCurve.sample_clamped(along)))
                .with_z(seed.position.z.lerp(held.position.z, rise)),
            rotation: seed.rotation.slerp(held.rotation, rise),
            size: seed.size.lerp(held.size, share),
            ..seed
        }
    }
}

/// `rolled` is the share of its time for rolling to the fingertips that has gone.
fn in_hand(seed: Body<Entity>, index: usize, stance: Stance, rolled: f32) -> Body<Entity> {
    let (place, size) = HEAP.get(index).map_or((vec3(0.0, 1.0, -2.2), (4.0 * rolled).min(1.0)), |&place| (place, 1.0));
    let way = rolled * rolled.midpoint(0.6) / 0.8;
    let mut at = place.lerp(FINGERTIPS, way);
    // It rides over any that lie in its way, and up the curve of the fingers.
    let hop = (1.5 + place.z).max(0.0) * (PI * way).sin() * f32::from(index > 0 && place.y < 2.5);
    at.z = (at.z - hop).min(-palm(at.truncate()).min(-FINGERTIPS.z));
    // Closed fingers draw the heap back into the palm.
    at.y -= 0.3 * stance.closed * at.y.max(0.0);
    let hand = stance.transform();
    let rotation = hand.rotation * Quat::from_rotation_x(at.y - place.y) * seed.rotation;
    Body { position: hand.transform_point(at), rotation, size, ..seed }
}
