//! Spheres heaped in a bowl, by position-based dynamics.

use glam::{Vec2, Vec3, Vec4, vec2};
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

/// The pieces that are near enough to touch within a step. Each is tried against four others at a time.
fn neighbours(trials: &[Trial]) -> Vec<(usize, usize)> {
    let axis = |four: &[Trial], axis| {
        Vec4::from_array(std::array::from_fn(|index| four.get(index).map_or(0.0, |trial| trial.position[axis])))
    };
    let fours: Vec<_> = trials.chunks(4).map(|four| [0, 1, 2].map(|index| axis(four, index))).collect();
    let mut pairs = Vec::with_capacity(6 * trials.len());
    for (second, &Trial { position, .. }) in trials.iter().enumerate() {
        for (start, &[x, y, z]) in (0..second).step_by(4).zip(&fours) {
            let [x, y, z] = [x - position.x, y - position.y, z - position.z];
            let mut near =
                (x * x + y * y + z * z).cmplt(Vec4::splat(5.0)).bitmask() & ((1 << (second - start).min(4)) - 1);
            while near != 0 {
                pairs.push((start + near.trailing_zeros() as usize, second));
                near &= near - 1;
            }
        }
    }
    pairs
}

fn resolve(hollow: &Hollow, trials: &mut [Trial], marked: bool) {
    let (pairs, push) = (neighbours(trials), hollow.push());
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
            let push = push(trial.position);
            trial.on_bowl |= push != Vec3::ZERO;
            trial.position += push;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn four_at_a_time_finds_the_same_neighbours_as_one_at_a_time() {
        let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
        for count in 0..40 {
            let mut point = || Vec3::from_array([(); 3].map(|()| random.random_range(-2.5..2.5)));
            let trials: Vec<_> =
                (0..count).map(|_| Trial { position: point(), on_piece: false, on_bowl: false }).collect();
            let all = (0..count).flat_map(|second| (0..second).map(move |first| (first, second)));
            let near = all.filter(|&(a, b)| trials[a].position.distance_squared(trials[b].position) < 5.0);
            assert_eq!(neighbours(&trials), near.collect::<Vec<_>>());
        }
    }
}
