//! Quiet surroundings for each table.
//!
//! Each is three loops whose lengths are different primes, so that together they repeat only after hours.

use std::f32::consts::{PI, TAU};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::synth::{Clip, Smoother};
use crate::game::board::BoardStyle;

const RATE: u32 = 12_000;

pub fn ambience(style: BoardStyle) -> [Clip; 3] {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(style as u64);
    let (bands, gustiness, level) = match style {
        BoardStyle::Steppe => ([[40.0, 180.0], [150.0, 420.0]], 0.55, 0.02),
        BoardStyle::Carved => ([[80.0, 300.0], [400.0, 1000.0]], 0.7, 0.009),
        BoardStyle::Sand => ([[90.0, 380.0], [400.0, 1300.0]], 0.8, 0.025),
        BoardStyle::Inlaid => ([[70.0, 240.0], [220.0, 650.0]], 0.45, 0.012),
        BoardStyle::Shop => ([[50.0, 160.0], [300.0, 900.0]], 0.25, 0.005),
        BoardStyle::Court => ([[40.0, 140.0], [200.0, 700.0]], 0.1, 0.008),
        // Rain, and the sea.
        BoardStyle::Boat | BoardStyle::Plank => ([[200.0, 900.0], [1400.0, 4800.0]], 0.2, 0.012),
        BoardStyle::FourRow => ([[60.0, 420.0], [500.0, 2200.0]], 0.9, 0.014),
    };
    let mut events = Clip::silence(53.0, RATE);
    let mut time = 1.0;
    while time < 50.0 {
        time += match style {
            BoardStyle::Steppe => crackle(&mut events, time, random),
            BoardStyle::Carved => birdsong(&mut events, time, random),
            BoardStyle::Sand => drifting_sand(&mut events, time, random),
            BoardStyle::Inlaid => stirring_tea(&mut events, time, random),
            BoardStyle::Shop => 2.5 * birdsong(&mut events, time, random),
            BoardStyle::Court => far_footsteps(&mut events, time, random),
            BoardStyle::Boat | BoardStyle::Plank => drip(&mut events, time, random),
            BoardStyle::FourRow => 1.6 * drifting_sand(&mut events, time, random),
        };
    }
    [air(17.0, bands[0], gustiness, level, random), air(23.0, bands[1], gustiness, 0.6 * level, random), events]
}

/// Moving air with this mean level. Its end runs into its start, so that the loop has no seam.
fn air(seconds: f32, [low, high]: [f32; 2], gustiness: f32, level: f32, random: &mut impl Rng) -> Clip {
    let mut clip = Clip::silence(seconds, RATE);
    clip.samples.fill_with(|| random.random_range(-1.0..1.0));
    let [mut first, mut second, mut floor] = [high, high, low].map(|hertz| Smoother::new(hertz, RATE));
    let mut filter = |sample: f32| {
        let dulled = second.next(first.next(sample));
        dulled - floor.next(dulled)
    };
    // The filters are first run over the end, so that they start in the state in which they finish.
    clip.span(seconds - 0.5, 0.5).for_each(|sample| _ = filter(*sample));
    clip.samples.iter_mut().for_each(|sample| *sample = filter(*sample));
    let gain =
        level / (clip.samples.iter().map(|sample| sample * sample).sum::<f32>() / clip.samples.len() as f32).sqrt();
    let phases = [2.0, 3.0, 5.0].map(|gusts| (gusts, random.random_range(0.0..TAU)));
    for (index, block) in clip.samples.chunks_mut(60).enumerate() {
        let round = TAU * (index * 60) as f32 / (seconds * RATE as f32);
        let gust = phases.iter().map(|(gusts, phase)| (gusts * round + phase).sin()).sum::<f32>() / 3.0;
        for sample in block {
            *sample *= gain * (1.0 + gustiness * gust);
        }
    }
    clip
}

// Each of these adds one event, and returns the seconds until the next.

fn crackle(clip: &mut Clip, start: f32, random: &mut impl Rng) -> f32 {
    let strength = 0.02 + 0.16 * random.random::<f32>().powi(4);
    clip.hiss(
        start,
        [random.random_range(500.0..1500.0), 5000.0],
        [0.0003, random.random_range(0.001..0.005)],
        strength,
        random,
    );
    0.02 + 1.1 * random.random::<f32>().powi(3)
}

fn birdsong(clip: &mut Clip, start: f32, random: &mut impl Rng) -> f32 {
    let (pitch, slide) = (random.random_range(1700.0..3200.0), random.random_range(-0.3..0.35));
    let (length, strength) = (random.random_range(0.05..0.14), random.random_range(0.008..0.028));
    for note in 0..random.random_range(2..6u8) {
        let (pitch, mut phase) = (pitch * random.random_range(0.95..1.05f32), 0.0f32);
        for (index, sample) in clip.span(start + f32::from(note) * 1.7 * length, length).enumerate() {
            let share = index as f32 / (length * RATE as f32);
            phase += TAU * pitch * (1.0 + slide * share) / RATE as f32;
            *sample += strength * (PI * share).sin().powi(2) * phase.sin();
        }
    }
    random.random_range(1.5..6.0)
}

fn drifting_sand(clip: &mut Clip, start: f32, random: &mut impl Rng) -> f32 {
    let decay = random.random_range(0.2..0.37);
    clip.hiss(start, [2200.0, 5000.0], [1.5, decay], random.random_range(0.2..0.6), random);
    random.random_range(2.5..7.0)
}

fn stirring_tea(clip: &mut Clip, start: f32, random: &mut impl Rng) -> f32 {
    let (pitch, turn) = (random.random_range(2100.0..2900.0), random.random_range(0.14..0.2));
    let strength = random.random_range(0.004..0.012);
    for touch in 0..random.random_range(1..9u8) {
        let (time, strength) = (start + f32::from(touch) * turn, strength * random.random_range(0.4..1.0));
        clip.ring(time, pitch, 0.07, strength);
        clip.ring(time, 1.93 * pitch, 0.03, strength * random.random_range(0.2..0.8));
    }
    random.random_range(4.0..10.0)
}

fn drip(clip: &mut Clip, start: f32, random: &mut impl Rng) -> f32 {
    clip.ring(start, random.random_range(700.0..1900.0), 0.018, random.random_range(0.008..0.04));
    random.random_range(0.15..1.4)
}

fn far_footsteps(clip: &mut Clip, start: f32, random: &mut impl Rng) -> f32 {
    let (stride, strength) = (random.random_range(0.45..0.6), random.random_range(0.2..0.45));
    for step in 0..random.random_range(2..5u8) {
        clip.hiss(
            start + f32::from(step) * stride,
            [70.0, 320.0],
            [0.008, 0.13],
            strength * random.random_range(0.7..1.0),
            random,
        );
    }
    random.random_range(6.0..13.0)
}
