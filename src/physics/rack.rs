//! Balls that roll to set places, so that a hole can be counted at a glance.

use std::f32::consts::SQRT_2;

use glam::{Vec2, Vec3};

use super::{Body, GRAVITY, Hollow, Impact, STEP};

/// Five pairs make a layer of a hole.
const PAIRS: usize = 5;
const LAYERS: usize = 4;
/// The pull towards the filled end.
const TILT: f32 = 55.0;

#[derive(Clone, Debug)]
pub struct Rack {
    places: Vec<Vec3>,
    /// The way that the rack fills. A ball lands a little further along, and rolls back.
    along: Vec2,
    floor: f32,
}

impl Rack {
    /// Two columns from one end. Each layer of ten nests in the one below.
    pub fn in_pairs(hollow: &Hollow, along: Vec2) -> Self {
        let mut rack = Self::empty(hollow, along);
        for layer in 0..LAYERS {
            rack.add_layer(hollow, (layer % 2) as f32, PAIRS, 2, layer as f32 * 3f32.sqrt());
        }
        rack
    }

    /// Three columns, then two on those, then one.
    pub fn in_ridge(hollow: &Hollow, along: Vec2) -> Self {
        let mut rack = Self::empty(hollow, along);
        let rows = hollow.reach.dot(along).abs() as usize + 1;
        for layer in 0..3 {
            rack.add_layer(hollow, layer as f32, rows - layer, 3 - layer, layer as f32 * SQRT_2);
        }
        rack
    }

    /// The reach of a furrow whose ridge holds this many.
    pub fn ridge_reach(balls: usize) -> f32 {
        ((balls + 4).div_ceil(6) - 1).max(3) as f32 + 0.5
    }

    /// Where the first five pairs end, measured along the hole from its centre.
    pub fn end_of_ten(hollow: &Hollow) -> f32 {
        Self::first_row(hollow, Vec2::Y) + 2.0 * PAIRS as f32 - 1.0
    }

    fn first_row(hollow: &Hollow, along: Vec2) -> f32 {
        -hollow.reach.dot(along).abs() - 0.2
    }

    fn empty(hollow: &Hollow, along: Vec2) -> Self {
        Self { places: Vec::new(), along, floor: 1.0 - hollow.depth }
    }

    fn add_layer(&mut self, hollow: &Hollow, shift: f32, rows: usize, columns: usize, rise: f32) {
        for index in 0..rows * columns {
            let ahead = Self::first_row(hollow, self.along) + shift + 2.0 * (index / columns) as f32;
            let aside = (columns - 1) as f32 - 2.0 * (index % columns) as f32;
            self.places
                .push((hollow.centre + self.along * ahead + self.along.perp() * aside).extend(self.floor + rise));
        }
    }

    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    pub(super) fn upper_layer(&self, balls: usize) -> Option<f32> {
        self.places[..balls.min(self.len())].last().filter(|&&place| self.is_nested(place)).map(|place| place.z)
    }

    fn is_nested(&self, place: Vec3) -> bool {
        place.z > self.floor + 0.5
    }

    /// Where the ball that makes `index + 1` should be dropped.
    pub fn entry(&self, index: usize) -> Vec3 {
        let place = self.places[index.min(self.len() - 1)];
        let run_up = if self.is_nested(place) { 0.35 } else { 0.9 };
        place + (self.along * run_up).extend(if index < self.len() { 1.2 } else { 2.2 })
    }

    pub(super) fn step<T>(&self, bodies: &mut [Body<T>], hear: &mut dyn FnMut(Impact)) {
        for (index, (body, &place)) in bodies.iter_mut().zip(&self.places).enumerate() {
            if body.position == place && body.velocity == Vec3::ZERO {
                continue;
            }
            let before = body.position;
            let mut rolling = body.velocity.truncate().dot(self.along).min(4.0) - TILT * STEP;
            let mut ahead = (before - place).truncate().dot(self.along) + rolling * STEP;
            if ahead <= 0.0 {
                hear(Impact { position: place, speed: -rolling, on_piece: index > 2 });
                (ahead, rolling) = (0.0, rebound(rolling));
            }
            let mut rising = body.velocity.z - GRAVITY * STEP;
            let mut height = before.z - place.z + rising * STEP;
            // A nested ball rolls down the shoulder of the one beneath.
            let ground = if self.is_nested(place) { 0.55 * ahead } else { 0.0 };
            if height <= ground {
                hear(Impact { position: place, speed: -rising, on_piece: self.is_nested(place) });
                (height, rising) = (ground, rebound(rising));
            }
            body.position = place + (self.along * ahead).extend(height);
            body.velocity = (self.along * rolling).extend(rising);
            body.roll_from(before);
        }
    }
}

fn rebound(speed: f32) -> f32 {
    if speed < -5.0 { -0.27 * speed } else { 0.0 }
}
