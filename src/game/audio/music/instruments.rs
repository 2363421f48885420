//! One instrument for each venue, a note at a time.

use std::f32::consts::PI;
use std::ops::Range;

use rand::{Rng, RngExt};

use crate::game::audio::synth::{Clip, Smoother};

pub const RATE: u32 = 32_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: f32,
    /// Seconds until it is damped.
    pub length: f32,
    pub hertz: f32,
    pub strength: f32,
}

pub enum Instrument {
    Lute(Lute),
    /// The Yoruba agidigbo: steel tongues on a wooden box.
    ThumbPiano,
    /// The Malay caklempong: a row of small bronze kettles, struck on their bosses.
    Gongs,
}

pub struct Lute {
    /// Where the string is struck, as a share of its length.
    struck: Range<f32>,
    /// The power by which the harmonics fall off, in the softest note.
    dullness: f32,
    /// Seconds in which a low partial falls to a third.
    decay: f32,
    /// Partials above this die sooner.
    knee: f32,
    /// The pitch of the soundboard's knock.
    body: f32,
    /// How far each string of a course is from true.
    course: &'static [f32],
}

pub const DOMBRA: Instrument =
    Instrument::Lute(Lute { struck: 0.19..0.25, dullness: 1.45, decay: 0.5, knee: 620.0, body: 218.0, course: &[1.0] });
/// The Saharan tehardent has a skin for its soundboard, which soon takes all that the string has.
pub const TEHARDENT: Instrument =
    Instrument::Lute(Lute { struck: 0.12..0.17, dullness: 1.3, decay: 0.24, knee: 900.0, body: 310.0, course: &[1.0] });
pub const OUD: Instrument = Instrument::Lute(Lute {
    struck: 0.14..0.18,
    dullness: 1.5,
    decay: 0.55,
    knee: 520.0,
    body: 150.0,
    course: &[0.9988, 1.0012],
});
pub const GUITAR: Instrument =
    Instrument::Lute(Lute { struck: 0.24..0.3, dullness: 1.9, decay: 0.9, knee: 700.0, body: 190.0, course: &[1.0] });
/// Bulgaria's has steel strings in pairs.
pub const TAMBURA: Instrument = Instrument::Lute(Lute {
    struck: 0.09..0.13,
    dullness: 1.25,
    decay: 0.55,
    knee: 1900.0,
    body: 260.0,
    course: &[0.9992, 1.0008],
});

/// The zither of Zanzibar's taarab orchestras, plucked close to the bridge.
pub const QANUN: Instrument = Instrument::Lute(Lute {
    struck: 0.07..0.1,
    dullness: 1.4,
    decay: 0.75,
    knee: 1400.0,
    body: 240.0,
    course: &[0.9994, 1.0007],
});

impl Instrument {
    pub fn play(&self, notes: &[Note], random: &mut impl Rng) -> Clip {
        let mut clip = Clip::silence(notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max), RATE);
        for note in notes {
            let mut sound = Clip::silence(note.length, RATE);
            match self {
                Self::Lute(lute) => lute.pluck(&mut sound, note, random),
                Self::ThumbPiano => twang(&mut sound, note, random),
                Self::Gongs => chime(&mut sound, note, random),
            }
            let count = sound.samples.len();
            for (index, (sample, added)) in clip.span(note.start, note.length).zip(sound.samples).enumerate() {
                *sample += added * ((count - index) as f32 / (0.012 * RATE as f32)).min(1.0);
            }
        }
        resonate(&mut clip);
        clip
    }
}

impl Lute {
    fn pluck(&self, sound: &mut Clip, &Note { hertz, strength, .. }: &Note, random: &mut impl Rng) {
        let at = random.random_range(self.struck.clone());
        for harmonic in (1..=22u8).map(f32::from).take_while(|harmonic| harmonic * hertz < 6500.0) {
            let level = (PI * at * harmonic).sin() / harmonic.powf(self.dullness - 0.45 * strength);
            let partial = hertz * harmonic * (1.0 + 2e-5 * harmonic * harmonic);
            let decay = self.decay / (1.0 + (partial / self.knee).powf(1.35));
            // The second string of a course is the weaker, so that their beats never cancel.
            for (tuning, share) in self.course.iter().zip([1.0, 0.5]) {
                sound.ring(0.0, partial * tuning, decay, share * strength * level);
            }
        }
        // The nail or the pick on the string.
        sound.hiss(0.0, [1200.0, 5200.0], [0.0008, 0.005], 0.5 * strength, random);
        sound.ring(0.0, self.body, 0.022, 0.22 * strength);
    }
}

/// A tongue that is held at one end has overtones far from the harmonics, and they are soon gone.
fn twang(sound: &mut Clip, &Note { hertz, strength, .. }: &Note, random: &mut impl Rng) {
    for (ratio, decay, level) in [(1.0, 0.42, 1.0), (2.0, 0.16, 0.14), (5.9, 0.07, 0.3), (16.4, 0.015, 0.12)] {
        sound.ring(0.0, hertz * ratio, decay, strength * level);
    }
    sound.ring(0.0, 128.0, 0.035, 0.5 * strength);
    sound.hiss(0.0, [2400.0, 6000.0], [0.004, 0.05], 0.07 * strength, random);
}

/// No kettle is quite round, so its lowest tone is two that beat slowly.
fn chime(sound: &mut Clip, &Note { hertz, strength, .. }: &Note, random: &mut impl Rng) {
    let tones = [(1.0, 0.4, 1.0), (1.007, 0.36, 0.35), (2.02, 0.2, 0.3), (2.76, 0.12, 0.2), (4.1, 0.05, 0.1)];
    for (ratio, decay, level) in tones {
        sound.ring(0.0, hertz * ratio, decay, strength * level);
    }
    // The beater is wound with cord.
    sound.hiss(0.0, [300.0, 1500.0], [0.002, 0.012], 0.3 * strength, random);
}

/// A small body passes little bass, and answers with a few dull echoes.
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
