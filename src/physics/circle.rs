//! Pucks that slide into a shallow well and knock one another aside.

use glam::{Vec2, Vec3};
use rand::{Rng, RngExt};

use super::{Body, GRAVITY, Hollow, Impact, STEP, separate};

pub const PUCK_HEIGHT: f32 = 0.66;
/// This many lie on the mat. The rest stack on them.
const ON_MAT: usize = 7;
pub(super) const CAPACITY: usize = 5 * ON_MAT;
/// The slowest that a puck outside the line is pushed in.
const PUSH_SPEED: f32 = 14.0;
const FRICTION: f32 = 9.0;

fn height(index: usize) -> f32 {
    ((index / ON_MAT) as f32 + 0.5) * PUCK_HEIGHT
}

/// How far down a puck at this point lies. It drops as its far edge clears the rim.
fn sunk(hollow: &Hollow, point: Vec2) -> f32 {
    hollow.depth * ((hollow.rim() - 0.5 - point.distance(hollow.centre)) / 0.8).clamp(0.0, 1.0)
}

pub(super) fn entry<T>(hollow: &Hollow, bodies: &[Body<T>], index: usize, from: Vec2, random: &mut impl Rng) -> Vec3 {
    if index >= ON_MAT {
        let base = bodies.get(index % ON_MAT).map_or(hollow.centre, |base| base.position.truncate());
        return base.extend(height(index) + PUCK_HEIGHT);
    }
    let bearing = Vec2::from_angle(random.random_range(-0.3..0.3)).rotate((from - hollow.centre).normalize_or(Vec2::Y));
    (hollow.centre + bearing * (hollow.rim() + 0.4)).extend(height(0))
}

pub(super) fn step<T>(hollow: &Hollow, bodies: &mut [Body<T>], hear: &mut dyn FnMut(Impact)) {
    let (on_mat, stacked) = bodies.split_at_mut(bodies.len().min(ON_MAT));
    slide(hollow, on_mat, hear);
    for (index, body) in (ON_MAT..).zip(stacked) {
        let before = body.position;
        let over = before.truncate().lerp(on_mat[index % ON_MAT].position.truncate(), 40.0 * STEP);
        let fallen = before.z + (body.velocity.z.min(0.0) - GRAVITY * STEP) * STEP;
        let rest = height(index) - sunk(hollow, over);
        if fallen <= rest && before.z > rest {
            hear(Impact { position: before, speed: -body.velocity.z, on_piece: true });
        }
        body.position = over.extend(fallen.max(rest));
        body.velocity = (body.position - before) / STEP;
    }
}

fn slide<T>(hollow: &Hollow, pucks: &mut [Body<T>], hear: &mut dyn FnMut(Impact)) {
    let centre = hollow.centre.extend(height(0));
    let inside = hollow.rim() - 1.5;
    let mut trials = [Vec3::ZERO; ON_MAT];
    for (trial, puck) in trials.iter_mut().zip(&*pucks) {
        // A slight dish in the felt gathers the pucks, which leaves room at the edge for the next.
        let gather =
            (centre - puck.position).with_z(0.0) * if puck.velocity.length() > 1.5 { 16.0 * STEP } else { 0.0 };
        *trial = (puck.position + (puck.velocity + gather) * STEP).with_z(centre.z);
    }
    let mut knocked = [false; ON_MAT];
    for _ in 0..6 {
        for (index, puck) in pucks.iter().enumerate() {
            let leash = (puck.position.with_z(centre.z).distance(centre) - PUSH_SPEED * STEP).max(inside);
            let (earlier, rest) = trials.split_at_mut(index);
            rest[0] = centre + (rest[0] - centre).clamp_length_max(leash);
            for other in earlier {
                knocked[index] |= separate(other, &mut rest[0]);
            }
        }
    }
    for ((puck, trial), knocked) in pucks.iter_mut().zip(trials).zip(knocked) {
        let velocity = ((trial - puck.position).with_z(0.0) / STEP).clamp_length_max(30.0);
        if knocked {
            hear(Impact { position: trial, speed: velocity.distance(puck.velocity), on_piece: true });
        }
        (puck.position, puck.velocity) =
            (trial - Vec3::Z * sunk(hollow, trial.truncate()), velocity * (1.0 - FRICTION * STEP));
    }
}
