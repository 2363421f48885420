//! Maps real time to a script's time.

use std::f32::consts::PI;

/// No turn takes longer than this, in seconds.
pub const LONGEST_TURN: f32 = 8.0;

/// Runs at the chosen speed. A script too long for that is hurried in the middle, so that both ends can be followed.
#[derive(Debug)]
pub struct Tempo {
    elapsed: f32,
    length: f32,
    speed: f32,
}

impl Tempo {
    pub fn new(length: f32, speed: f32) -> Self {
        Self { elapsed: 0.0, length, speed }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.elapsed += seconds;
    }

    pub fn is_done(&self) -> bool {
        self.elapsed >= (self.length / self.speed).min(LONGEST_TURN)
    }

    pub fn script_time(&self) -> f32 {
        if self.is_done() {
            return self.length;
        }
        // The surplus is made up at a rate that follows sin⁴ over the turn. This is its integral, from 0 to 1.
        let angle = PI * self.elapsed / LONGEST_TURN;
        let made_up = (angle - (2.0 * angle).sin() * 2.0 / 3.0 + (4.0 * angle).sin() / 12.0) / PI;
        self.elapsed * self.speed + made_up * (self.length - LONGEST_TURN * self.speed).max(0.0)
    }
}
