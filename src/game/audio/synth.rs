//! The few ways of making sound that everything else is built from.

use std::f32::consts::TAU;

use bevy::math::Vec2;
use rand::{Rng, RngExt};

/// One channel of sound.
pub struct Clip {
    pub rate: u32,
    pub samples: Vec<f32>,
}

/// Smooths a signal: a low-pass filter of one pole.
pub struct Smoother {
    share: f32,
    level: f32,
}

impl Smoother {
    pub fn new(hertz: f32, rate: u32) -> Self {
        Self { share: 1.0 - (-TAU * hertz / rate as f32).exp(), level: 0.0 }
    }

    pub fn next(&mut self, sample: f32) -> f32 {
        self.level += self.share * (sample - self.level);
        self.level
    }
}

impl Clip {
    pub fn silence(seconds: f32, rate: u32) -> Self {
        Self { rate, samples: vec![0.0; (seconds * rate as f32) as usize] }
    }

    /// The samples from `start` on, for at most `seconds`.
    pub fn span(&mut self, start: f32, seconds: f32) -> impl Iterator<Item = &mut f32> {
        let [first, count] = [start, seconds].map(|time| (time * self.rate as f32) as usize);
        self.samples.iter_mut().skip(first).take(count)
    }

    /// Adds one mode of a struck object, which falls to a third in `decay` seconds.
    pub fn ring(&mut self, start: f32, hertz: f32, decay: f32, strength: f32) {
        let rate = self.rate as f32;
        let turn = Vec2::from_angle(TAU * hertz / rate) * (-1.0 / (decay * rate)).exp();
        let mut phasor = Vec2::X * strength;
        for sample in self.span(start, 8.0 * decay) {
            *sample += phasor.y;
            phasor = turn.rotate(phasor);
        }
    }

    /// Adds a burst of noise between two frequencies, which swells for `attack` seconds and then dies away.
    pub fn hiss(
        &mut self,
        start: f32,
        [low, high]: [f32; 2],
        [attack, decay]: [f32; 2],
        strength: f32,
        random: &mut impl Rng,
    ) {
        let rate = self.rate;
        let mut filters = [high, high, low].map(|hertz| Smoother::new(hertz, rate));
        let (mut fall, fading) = (strength, (-1.0 / (decay * rate as f32)).exp());
        for (index, sample) in self.span(start, 8.0 * decay).enumerate() {
            let [first, second, floor] = &mut filters;
            let dulled = second.next(first.next(random.random_range(-1.0..1.0)));
            *sample += (dulled - floor.next(dulled)) * fall * (index as f32 / (attack * rate as f32)).min(1.0);
            fall *= fading;
        }
    }

    /// Scales the clip to this peak, and eases its end to nothing.
    pub fn finished(mut self, peak: f32) -> Self {
        let gain = peak / self.samples.iter().fold(f32::EPSILON, |most, sample| sample.abs().max(most));
        let (length, tail) = (self.samples.len(), self.samples.len().min(self.rate as usize) as f32 / 4.0);
        for (index, sample) in self.samples.iter_mut().enumerate() {
            *sample *= gain * ((length - 1 - index) as f32 / tail).min(1.0);
        }
        self
    }
}
