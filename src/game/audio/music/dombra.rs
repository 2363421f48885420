//! The yurt's music: our own phrases for the dombra, a lute whose two strings are strummed together.

use rand::{Rng, RngExt};

use super::instruments::Note;
use super::phrase::{LAST_RING, Phrase, pulse};

/// The lower string's D. The upper is tuned a fourth above it.
const ROOT: f32 = 146.83;

/// The semitones above `ROOT` on each string, and a rhythm with a mark for each beat: `v` strums down, `^` strums up,
/// `'` plucks the upper string alone, and `.` lets them ring.
type Bar = ([u8; 2], &'static str);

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

pub fn notes(phrase: Phrase, random: &mut impl Rng) -> Vec<Note> {
    let (bars, beat) = match phrase {
        Phrase::Arrival => (ARRIVAL, 0.125),
        Phrase::Aside(number) => (ASIDES[number % ASIDES.len()], 0.19),
        Phrase::Cadence => (CADENCE, 0.135),
    };
    let beats: Vec<_> = bars.iter().flat_map(|&(frets, marks)| marks.chars().map(move |mark| (frets, mark))).collect();
    let mut strings: [Vec<Note>; 2] = [Vec::new(), Vec::new()];
    for (&(frets, mark), (time, swell)) in beats.iter().zip(pulse(beats.len(), beat)) {
        // The finger reaches one string a moment before the other.
        let strokes: &[_] = match mark {
            'v' => &[(0, 0.0, 0.85), (1, 0.011, 1.0)],
            '^' => &[(1, 0.0, 0.62), (0, 0.008, 0.4)],
            '\'' => &[(1, 0.0, 0.75)],
            _ => &[],
        };
        let time = time + random.random_range(-0.006..0.006);
        for &(string, lag, strength) in strokes {
            let (start, hertz) = (time + lag, ROOT * (f32::from(frets[string]) / 12.0).exp2());
            // A string sounds until it is struck again.
            if let Some(last) = strings[string].last_mut() {
                last.length = start - last.start + 0.012;
            }
            let strength = swell * strength * random.random_range(0.85..1.0);
            strings[string].push(Note { start, length: LAST_RING, hertz, strength });
        }
    }
    strings.concat()
}
