//! Contact sounds and musical cues, in each table's own materials.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::synth::Clip;
use crate::game::board::BoardStyle;

const RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// One take of a piece meeting the board.
    OnTable(u8),
    /// One take of a piece meeting another.
    OnPiece(u8),
    Capture,
    Claim,
    Refusal,
    Win,
    Loss,
    Draw,
}

/// A mode of vibration: its frequency (or ratio to a note), seconds of decay, and strength.
type Mode = (f32, f32, f32);

impl Sound {
    #[cfg(any(test, feature = "studio"))]
    pub const KINDS: [Self; 8] = [
        Self::OnTable(0),
        Self::OnPiece(0),
        Self::Capture,
        Self::Claim,
        Self::Refusal,
        Self::Win,
        Self::Loss,
        Self::Draw,
    ];

    pub fn clip(self, style: BoardStyle) -> Clip {
        // Notes are semitones above D, each with its start. All are from one pentatonic scale, so that cues can overlap.
        let tune = |notes: &[(f32, f32)], peak| phrase(style, notes).finished(peak);
        match self {
            Self::OnTable(take) => on_table(style, &mut Xoshiro256PlusPlus::seed_from_u64(take.into())),
            Self::OnPiece(take) => on_piece(style, &mut Xoshiro256PlusPlus::seed_from_u64(100 + u64::from(take))),
            Self::Capture => tune(&[(7.0, 0.0), (12.0, 0.09)], 0.5),
            Self::Claim => tune(&[(0.0, 0.0), (7.0, 0.05), (12.0, 0.1), (19.0, 0.24)], 0.65),
            Self::Refusal => tune(&[(-5.0, 0.0), (-10.0, 0.09)], 0.28),
            Self::Win => {
                tune(&[(0.0, 0.0), (4.0, 0.13), (7.0, 0.26), (9.0, 0.39), (12.0, 0.58), (7.0, 0.6), (16.0, 0.62)], 0.7)
            }
            Self::Loss => tune(&[(9.0, 0.0), (4.0, 0.24), (2.0, 0.48), (-3.0, 0.78)], 0.5),
            Self::Draw => tune(&[(7.0, 0.0), (2.0, 0.22), (7.0, 0.46), (0.0, 0.48)], 0.5),
        }
    }
}

/// Every take is struck in a slightly different place, so its modes differ in pitch and balance.
fn strike(seconds: f32, modes: &[Mode], random: &mut impl Rng) -> Clip {
    let mut clip = Clip::silence(seconds, RATE);
    for &(hertz, decay, strength) in modes {
        clip.ring(0.0, hertz * random.random_range(0.92..1.08), decay, strength * random.random_range(0.6..1.2));
    }
    clip
}

fn on_table(style: BoardStyle, random: &mut impl Rng) -> Clip {
    let (modes, band, envelope, noise): (&[Mode], _, _, _) = match style {
        BoardStyle::Steppe => (
            &[(310.0, 0.02, 0.5), (720.0, 0.014, 0.9), (1280.0, 0.01, 1.0), (2150.0, 0.006, 0.7), (3400.0, 0.004, 0.4)],
            [1500.0, 7000.0],
            [0.0002, 0.002],
            1.6,
        ),
        BoardStyle::Carved | BoardStyle::FourRow => (
            &[(230.0, 0.026, 0.7), (520.0, 0.02, 1.0), (940.0, 0.013, 0.8), (1620.0, 0.008, 0.5), (2700.0, 0.004, 0.3)],
            [1000.0, 5000.0],
            [0.0003, 0.003],
            1.5,
        ),
        BoardStyle::Inlaid | BoardStyle::Plank => (
            &[
                (390.0, 0.016, 0.5),
                (880.0, 0.012, 0.9),
                (1650.0, 0.008, 1.0),
                (2900.0, 0.005, 0.7),
                (4400.0, 0.003, 0.4),
            ],
            [2000.0, 8000.0],
            [0.0002, 0.0015],
            1.6,
        ),
        BoardStyle::Shop => (
            &[
                (340.0, 0.022, 0.6),
                (680.0, 0.02, 1.0),
                (1400.0, 0.012, 0.8),
                (2600.0, 0.006, 0.5),
                (6200.0, 0.006, 0.25),
            ],
            [2000.0, 9000.0],
            [0.0002, 0.0015],
            1.4,
        ),
        // The hull is hollow, and a shell is light.
        BoardStyle::Boat => (
            &[(270.0, 0.03, 0.4), (610.0, 0.02, 0.6), (1900.0, 0.008, 0.9), (3700.0, 0.005, 1.0), (5800.0, 0.003, 0.5)],
            [2500.0, 9000.0],
            [0.0002, 0.002],
            1.5,
        ),
        BoardStyle::Sand => (&[(130.0, 0.016, 0.5), (210.0, 0.01, 0.3)], [900.0, 5500.0], [0.004, 0.028], 1.1),
        BoardStyle::Court => (&[(170.0, 0.012, 0.25), (430.0, 0.008, 0.2)], [450.0, 2400.0], [0.03, 0.05], 2.4),
    };
    let mut clip = strike(0.26, modes, random);
    clip.hiss(0.0, band, envelope, noise, random);
    clip.finished(if matches!(style, BoardStyle::Sand | BoardStyle::Court) { 0.55 } else { 0.85 })
}

fn on_piece(style: BoardStyle, random: &mut impl Rng) -> Clip {
    let modes: &[Mode] = match style {
        BoardStyle::Steppe => &[(900.0, 0.005, 0.3), (2900.0, 0.004, 1.0), (4600.0, 0.003, 0.8), (7100.0, 0.0015, 0.4)],
        BoardStyle::Carved | BoardStyle::FourRow => {
            &[(600.0, 0.007, 0.3), (2100.0, 0.005, 1.0), (3400.0, 0.004, 0.7), (5600.0, 0.002, 0.3)]
        }
        BoardStyle::Sand => &[(1700.0, 0.003, 0.5), (3600.0, 0.003, 1.0), (5900.0, 0.0025, 0.8), (8300.0, 0.001, 0.4)],
        BoardStyle::Inlaid => &[(2300.0, 0.003, 0.5), (4100.0, 0.004, 1.0), (6600.0, 0.003, 0.8), (9200.0, 0.002, 0.4)],
        BoardStyle::Shop => &[(3300.0, 0.005, 0.5), (5200.0, 0.011, 1.0), (7900.0, 0.009, 0.7), (11200.0, 0.005, 0.35)],
        BoardStyle::Boat => &[(2600.0, 0.004, 0.5), (4700.0, 0.006, 1.0), (7400.0, 0.004, 0.8), (9800.0, 0.002, 0.4)],
        BoardStyle::Plank => &[(1300.0, 0.003, 0.4), (3100.0, 0.003, 1.0), (5000.0, 0.002, 0.6), (7600.0, 0.001, 0.3)],
        BoardStyle::Court => &[(480.0, 0.009, 0.6), (1150.0, 0.007, 1.0), (1950.0, 0.005, 0.7), (3100.0, 0.003, 0.3)],
    };
    let mut clip = strike(0.09, modes, random);
    clip.hiss(0.0, [2000.0, 9000.0], [0.0001, 0.0012], 1.0, random);
    clip.finished(0.7)
}

/// A wooden bar on the carved table, a bronze one on the boat, a chime in the hall, and elsewhere a plucked string.
fn phrase(style: BoardStyle, notes: &[(f32, f32)]) -> Clip {
    let string = |brightness: f32| -> Vec<Mode> {
        (1..=9u8)
            .map(f32::from)
            .map(|harmonic| (harmonic, 0.34 / harmonic.sqrt(), (harmonic * 0.7).sin() / harmonic.powf(brightness)))
            .collect()
    };
    let (root, modes) = match style {
        BoardStyle::Steppe => (293.66, string(1.0)),
        BoardStyle::Sand => (220.0, string(1.4)),
        BoardStyle::Inlaid | BoardStyle::FourRow => (196.0, string(1.2)),
        BoardStyle::Shop => (392.0, string(1.8)),
        BoardStyle::Boat | BoardStyle::Plank => (329.63, vec![(1.0, 0.36, 1.0), (2.76, 0.14, 0.3), (5.4, 0.05, 0.12)]),
        BoardStyle::Carved => (392.0, vec![(1.0, 0.2, 1.0), (3.93, 0.06, 0.4), (9.2, 0.015, 0.15)]),
        BoardStyle::Court => (440.0, vec![(1.0, 0.34, 1.0), (2.0, 0.2, 0.25), (4.02, 0.08, 0.12)]),
    };
    let mut clip = Clip::silence(notes.last().map_or(0.0, |note| note.1) + 1.3, RATE);
    for &(semitones, start) in notes {
        for &(ratio, decay, strength) in &modes {
            clip.ring(start, root * (semitones / 12.0).exp2() * ratio, decay, strength);
        }
    }
    clip
}
