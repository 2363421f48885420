//! Our own phrases for the venues whose instrument plays a melody.
//!
//! Each word is one beat. A number is semitones above the tune's root, and `.` lets what is sounding ring on. `4+7` sounds
//! two notes together, and `5>7` strikes the first and slurs at once to the second.

use rand::{Rng, RngExt};

use super::instruments::Note;
use super::phrase::{LAST_RING, Phrase, pulse};

pub struct Tune {
    /// In hertz. It is the key of the table's cues too.
    root: f32,
    beat: f32,
    /// Seconds for which a note goes on sounding under the next.
    overlap: f32,
    arrival: &'static str,
    asides: [&'static str; 5],
    cadence: &'static str,
}

/// Five notes, in twelve quick beats that fall seven and five.
pub const COURTYARD: Tune = Tune {
    root: 196.0,
    beat: 0.15,
    overlap: 0.9,
    arrival: "0 . 7 . 9 7 . 4 . 7 . 2  0 . 7 . 9 12 . 9 . 7 . 4  2 . 4 . 0+7",
    asides: ["9 . 7 . 4 7", "0 . 4 7 . 2", "12 . 9 . 7 9 . 7", "4 2 . 0", "7 . 9 12 . 7+14"],
    cadence: "12 . 9 . 7 9 . 4 . 7 . 4  2 . 4 . 2 -3 . . 0+7",
};

/// Five notes with a minor third, which keep falling back to the open string.
pub const CAMP: Tune = Tune {
    root: 220.0,
    beat: 0.17,
    overlap: 0.1,
    arrival: "-12+0 . 3>5 7 . 7 5>3 5 . 0 . -2>0  -12+7 . 10>12 10 7 . 5>7 5 3 . -2 -12+0",
    asides: ["5>7 . 5 3 . 0", "-2>0 . . -12+0", "10>12 10 7 . . 5>7", "3>5 3 0 . -2>0", "7 7 . 5>3 . -12+5"],
    cadence: "10>12 . 10 7 5>7 . 5 3 3>5 3 0 . -2>0 . . -12+0",
};

/// In the Hicaz mode, whose second is a little sharp of a piano's and whose third a little flat.
pub const COFFEE_HOUSE: Tune = Tune {
    root: 146.83,
    beat: 0.14,
    overlap: 0.05,
    arrival: "-12+0 . . 0 1.1 3.85 5 . 7 7 7 7 . . 8>10 8 7 5 7 . 5 3.85 5>3.85 1.1 . 3.85 1.1 0 . -12+0",
    asides: ["7 . 5 3.85 5", "3.85>5 3.85 1.1 . 0", "12 12 12 . 10 8 . 7", "-2 0 1.1 . . 0", "5 7 8>7 . 5 . -12+7"],
    cadence: "12 . 10 8 7 7 7 . 8 7 5 3.85 5 . 3.85 1.1 . 1.1>3.85 1.1 . 0 . . -12+0",
};

/// Broken chords, played with the fingers.
pub const KITCHEN: Tune = Tune {
    root: 196.0,
    beat: 0.24,
    overlap: 0.8,
    arrival: "-12 0 4 14 . 12  -7 0 9 16 . 12  -5 2 7 14 . -12+4+12",
    asides: ["-3 4 12", "-7+9 . 12 7", "16 14 . 0+7", "-10 5 9 . 12", "-5+7 9 . 4"],
    cadence: "-7 0 9 12  -5 2 7 11 . -12+-5+4+12",
};

/// Over a drone, in the seven beats of the rachenitsa: two, two and three.
pub const HALL: Tune = Tune {
    root: 220.0,
    beat: 0.125,
    overlap: 0.08,
    arrival: "-12+0 2 4 5 -5+7 . 7  -5+9 7 5 4 -5+7 . .  -12+5 7 4 5 -12+2 . 4  -12+5>4 2 -2 2 -12+0",
    asides: ["7 . 9 7 -5+5", "2 4 5 4 -12+2", "12 10 9 . -5+7", "4>5 4 2 . -12+0", "-2 0 2 . -5+7"],
    cadence: "-5+12 10 9 10 -5+7 . 7  -12+9 7 5 4 -12+2 . 4  5>4 2 -2 . -12+0+7",
};

/// In the Rast mode, whose third and seventh lie between a piano's major and minor. The player doubles in octaves.
pub const PORCH: Tune = Tune {
    root: 196.0,
    beat: 0.13,
    overlap: 0.45,
    arrival: "0 2 3.5 5 7 . -5+7 . 9 10.5 0+12 . 12 12 12 . 10.5 9 7 . 9>7 5 3.5 . 5 3.5 2 . -12+0",
    asides: [
        "7 9 10.5 . 0+12",
        "5 3.5 2 . 3.5 . 0",
        "12 12 14 12 . 10 9 7",
        "-5 -1.5 0 . 2 . -12+0",
        "7 7 7 . 5>3.5 . 5",
    ],
    cadence: "0+12 10 9 7 . 9 7 5 3.5 . 7 5 3.5 2 . 3.5>2 . -1.5 . -12+0+12",
};

/// Five notes. One hand keeps a figure going, and the other answers between its beats.
pub const VERANDA: Tune = Tune {
    root: 329.63,
    beat: 0.19,
    overlap: 0.7,
    arrival: "0 7 2 7 4 7 2 .  0 7 2 9 7 . 4 .  2 4 2 -3 0+7",
    asides: ["4 7 . 2", "9 7 4 . 7", "0 . 7 2 . 7", "12 . 9 7", "2 -3 . 0"],
    cadence: "9 12 7 9 4 7 2 4 . 0 2 -3 . . -12+0",
};

impl Tune {
    pub fn notes(&self, phrase: Phrase, random: &mut impl Rng) -> Vec<Note> {
        let (score, beat) = match phrase {
            Phrase::Arrival => (self.arrival, self.beat),
            Phrase::Aside(number) => (self.asides[number % self.asides.len()], 1.3 * self.beat),
            Phrase::Cadence => (self.cadence, 1.1 * self.beat),
        };
        let words: Vec<_> = score.split_whitespace().collect();
        let struck: Vec<_> = words.iter().zip(pulse(words.len(), beat)).filter(|(word, _)| **word != ".").collect();
        let mut notes = Vec::new();
        for (index, &(word, (time, swell))) in struck.iter().enumerate() {
            let end = struck.get(index + 1).map_or(time + LAST_RING, |(_, (next, _))| next + self.overlap);
            for (string, voice) in (0u8..).zip(word.split('+')) {
                let start = time + 0.014 * f32::from(string) + random.random_range(-0.006..0.006);
                let strength = swell * random.random_range(0.8..1.0);
                let mut sound = |pitch: &str, start: f32, end: f32, strength| {
                    let semitones: f32 = pitch.parse().expect("a test plays every phrase");
                    notes.push(Note {
                        start,
                        length: end - start,
                        hertz: self.root * (semitones / 12.0).exp2(),
                        strength,
                    });
                };
                if let Some((first, second)) = voice.split_once('>') {
                    sound(first, start, start + 0.08, strength);
                    sound(second, start + 0.065, end, 0.65 * strength);
                } else {
                    sound(voice, start, end, strength);
                }
            }
        }
        notes
    }
}
