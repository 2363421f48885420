//! The yurt's music: our own phrases for the dombra, a lute whose two strings are strummed together.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::synth::{Clip, Smoother};

const RATE: u32 = 32_000;
/// The lower string's D. The upper is tuned a fourth above it.
const ROOT: f32 = 146.83;

/// The semitones above `ROOT` on each string, and a rhythm with a mark for each beat: `v` strums down, `^` strums up,
/// `'` plucks the upper string alone, and `.` lets them ring.
type Bar = ([u8; 2], &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    Arrival,
    /// A few notes during play. They come round again after `ASIDES`.
    Aside(usize),
    Cadence,
}

/// It sets off at a canter, climbs, and comes down to rest on the open fifth.
const ARRIVAL: &[Bar] = &[
    ([0, 7], "v.v^v.v^"),
    ([0, 9], "v.v^"),
    ([0, 12], "v.v^v^"),
    ([7, 14], "v^v.v^"),
    ([5, 12], "v.v^"),
    ([5, 10], "v^"),
    ([2, 9], "v.v^"),
    ([0, 7], "v.v^"),
    ([0, 5], "v^"),
    ([0, 7], "v..v"),
];
const ASIDES: [&[Bar]; 5] = [
    &[([0, 12], "v.."), ([0, 9], "'."), ([0, 7], "v")],
    &[([0, 7], "'."), ([0, 9], "'."), ([5, 12], "v..^"), ([2, 9], "v")],
    &[([7, 14], "v.v^"), ([5, 12], "v..."), ([0, 9], "'")],
    &[([0, 5], "v.^"), ([0, 7], "v...'")],
    &[([0, 16], "'."), ([0, 14], "'"), ([0, 12], "'.."), ([2, 9], "v.."), ([0, 7], "v")],
];
const CADENCE: &[Bar] =
    &[([7, 14], "v^v^"), ([5, 12], "v.v^"), ([2, 9], "v.v^"), ([0, 7], "v.v^"), ([0, 5], "v.."), ([0, 7], "v...v")];

impl Phrase {
    #[cfg(any(test, feature = "studio"))]
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Arrival, Self::Cadence].into_iter().chain((0..ASIDES.len()).map(Self::Aside))
    }

    pub fn clip(self) -> Clip {
        let (bars, beat, peak) = match self {
            Self::Arrival => (ARRIVAL, 0.125, 0.6),
            Self::Aside(number) => (ASIDES[number % ASIDES.len()], 0.19, 0.35),
            Self::Cadence => (CADENCE, 0.135, 0.55),
        };
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(bars.len() as u64);
        let beats: Vec<_> =
            bars.iter().flat_map(|&(frets, marks)| marks.chars().map(move |mark| (frets, mark))).collect();
        let mut strings = [Vec::new(), Vec::new()];
        let mut time = 0.02;
        for (index, &(frets, mark)) in beats.iter().enumerate() {
            let along = index as f32 / beats.len() as f32;
            let swell = 0.7 + 1.2 * along * (1.0 - along);
            // The finger reaches one string a moment before the other.
            let strokes: &[_] = match mark {
                'v' => &[(0, 0.0, 0.85), (1, 0.011, 1.0)],
                '^' => &[(1, 0.0, 0.62), (0, 0.008, 0.4)],
                '\'' => &[(1, 0.0, 0.75)],
                _ => &[],
            };
            let start = time + random.random_range(-0.006..0.006);
            for &(string, lag, strength) in strokes {
                strings[string].push((start + lag, frets[string], swell * strength * random.random_range(0.85..1.0)));
            }
            // Every phrase slows at its end.
            time += beat * (1.0 + 0.6 * along.powi(5));
        }
        let mut clip = Clip::silence(time + 2.0, RATE);
        for plucks in &strings {
            for (index, &(start, fret, strength)) in plucks.iter().enumerate() {
                let length = plucks.get(index + 1).map_or(2.0, |next| next.0 - start + 0.012);
                pluck(&mut clip, [start, length], ROOT * (f32::from(fret) / 12.0).exp2(), strength, random);
            }
        }
        resonate(&mut clip);
        clip.finished(peak)
    }
}

/// A gut string, struck near the neck. It sounds until it is struck again.
fn pluck(clip: &mut Clip, [start, length]: [f32; 2], hertz: f32, strength: f32, random: &mut impl Rng) {
    let (mut note, at) = (Clip::silence(length, RATE), random.random_range(0.19..0.25));
    for harmonic in (1..=22u8).map(f32::from).take_while(|harmonic| harmonic * hertz < 6500.0) {
        let level = (std::f32::consts::PI * at * harmonic).sin() / harmonic.powf(1.45 - 0.45 * strength);
        let partial = hertz * harmonic * (1.0 + 2e-5 * harmonic * harmonic);
        note.ring(0.0, partial, 0.5 / (1.0 + (partial / 620.0).powf(1.35)), strength * level);
    }
    // The nail on the string, and the soundboard's knock.
    note.hiss(0.0, [1200.0, 5200.0], [0.0008, 0.005], 0.5 * strength, random);
    note.ring(0.0, 218.0, 0.022, 0.22 * strength);
    let count = note.samples.len();
    for (index, (sample, added)) in clip.span(start, length).zip(note.samples).enumerate() {
        *sample += added * ((count - index) as f32 / (0.012 * RATE as f32)).min(1.0);
    }
}

/// A small body passes little bass, and felt walls return only a few dull echoes.
fn resonate(clip: &mut Clip) {
    let (mut bass, mut dull) = (Smoother::new(190.0, RATE), Smoother::new(1800.0, RATE));
    let echoes = [(0.0131, 0.17), (0.0223, -0.14), (0.0377, 0.12), (0.0593, 0.09), (0.0871, -0.07)];
    for index in 0..clip.samples.len() {
        let earlier =
            |seconds: f32| index.checked_sub((seconds * RATE as f32) as usize).map_or(0.0, |at| clip.samples[at]);
        let returned = dull.next(echoes.iter().map(|&(seconds, share)| share * earlier(seconds)).sum());
        clip.samples[index] += returned - 0.8 * bass.next(clip.samples[index]);
    }
}
