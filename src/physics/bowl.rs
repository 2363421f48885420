//! Spheres heaped in a bowl, by position-based dynamics.

use glam::{Vec2, Vec3, vec2};
use rand::{Rng, RngExt};

use super::{Body, GRAVITY, Hollow, Impact, STEP, separate};

const PASSES: usize = 4;
const BOUNCE: f32 = 0.3;
/// Keeps a piece that is squeezed out of a crowd from being shot into the air.
const FASTEST_RISE: f32 = 16.0;
const MARKER_RADIUS: f32 = 1.7;

/// A point over the bowl, above a heap that is this `full`.
pub(super) fn entry(hollow: &Hollow, full: f32, random: &mut impl Rng) -> Vec3 {
    let along = vec2(random.random_range(-0.8..0.8), random.random_range(-0.8..0.8)) * hollow.reach;
    let aside = Vec2::from_angle(random.random_range(0.0..std::f32::consts::TAU)) * random.random_range(0.2..0.45);
    (hollow.centre + along + aside * hollow.rim()).extend(0.6 + 2.2 * full.min(1.0))
}

/// Raises a newcomer until it overlaps nothing.
pub(super) fn lift_clear<T>(body: &mut Body<T>, others: &[Body<T>]) {
    while others.iter().any(|other| other.position.distance_squared(body.position) < 3.8) {
        body.position.z += 0.25;
    }
}

#[derive(Clone, Copy)]
struct Trial {
    position: Vec3,
    on_piece: bool,
    on_bowl: bool,
}

pub(super) fn step<T>(
    hollow: &Hollow,
    bodies: &mut [Body<T>],
    marked: bool,
    unrest: f32,
    hear: &mut dyn FnMut(Impact),
) {
    let fall = |body: &mut Body<T>| {
        body.velocity.z -= GRAVITY * STEP;
        Trial { position: body.position + body.velocity * STEP, on_piece: false, on_bowl: false }
    };
    let mut trials: Vec<_> = bodies.iter_mut().map(fall).collect();
    resolve(hollow, &mut trials, marked);
    // Friction grows with time, so that a heap rolls freely at first and then comes surely to rest.
    let grip = (-(3.0 + 22.0 * unrest * unrest) * STEP).exp();
    for (body, trial) in bodies.iter_mut().zip(trials) {
        let before = std::mem::replace(&mut body.position, trial.position);
        if !trial.on_piece && !trial.on_bowl {
            continue;
        }
        let velocity = (trial.position - before) / STEP;
        let change = velocity - body.velocity;
        let bounce = if change.length() > 8.0 { change * BOUNCE } else { Vec3::ZERO };
        hear(Impact { position: trial.position, speed: change.length(), on_piece: trial.on_piece });
        body.velocity = velocity * grip + bounce;
        body.velocity.z = body.velocity.z.min(FASTEST_RISE);
        body.roll_from(before);
    }
}

fn resolve(hollow: &Hollow, trials: &mut [Trial], marked: bool) {
    let mut pairs = Vec::new();
    for (second, b) in trials.iter().enumerate() {
        let near = trials[..second].iter().enumerate().filter(|(_, a)| a.position.distance_squared(b.position) < 5.0);
        pairs.extend(near.map(|(first, _)| (first, second)));
    }
    let obstacle = hollow.centre.extend(MARKER_RADIUS - hollow.depth);
    for _ in 0..PASSES {
        for &(first, second) in &pairs {
            let (head, tail) = trials.split_at_mut(second);
            let (a, b) = (&mut head[first], &mut tail[0]);
            if separate(&mut a.position, &mut b.position) {
                (a.on_piece, b.on_piece) = (true, true);
            }
        }
        for trial in &mut *trials {
            if marked {
                let gap = trial.position - obstacle;
                trial.on_piece |= gap.length() < MARKER_RADIUS + 1.0;
                trial.position = obstacle + gap.clamp_length_min(MARKER_RADIUS + 1.0);
            }
            let push = hollow.push(trial.position);
            trial.on_bowl |= push != Vec3::ZERO;
            trial.position += push;
        }
    }
}
