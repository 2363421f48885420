//! Noise from a hash, so that the same seed gives the same wood on every machine.

use bevy::prelude::*;

/// A number from 0 to 1 for each cell and seed.
pub fn hash(cell: IVec2, seed: u32) -> f32 {
    let cell = cell.as_uvec2();
    let mut bits = cell.x.wrapping_mul(0x9e37_79b1) ^ cell.y.wrapping_mul(0x85eb_ca77) ^ seed.wrapping_mul(0xc2b2_ae3d);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 13).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from -1 to 1 that repeats over the unit square.
pub struct Noise {
    cells: UVec2,
    /// A row and a column wider than `cells`, so that a look-up need not wrap twice.
    lattice: Vec<f32>,
}

impl Noise {
    pub fn new(across: u32, down: u32, seed: u32) -> Self {
        let cells = uvec2(across, down);
        let corners = (0..=down).flat_map(|row| (0..=across).map(move |column| uvec2(column, row) % cells));
        Self { cells, lattice: corners.map(|corner| 2.0 * hash(corner.as_ivec2(), seed) - 1.0).collect() }
    }

    pub fn at(&self, point: Vec2) -> f32 {
        // The offset makes the point positive, so that a cast rounds down. `floor` is a slow call on plain x86-64.
        let shifted = point + 16.0;
        let at = (shifted - shifted.as_ivec2().as_vec2()) * self.cells.as_vec2();
        let cell = at.as_ivec2().as_uvec2().min(self.cells - 1);
        let within = at - cell.as_vec2();
        let blend = within * within * (3.0 - 2.0 * within);
        let row = |row: u32| {
            let index = (row * (self.cells.x + 1) + cell.x) as usize;
            self.lattice[index].lerp(self.lattice[index + 1], blend.x)
        };
        row(cell.y).lerp(row(cell.y + 1), blend.y)
    }
}

/// A wave from -1 to 1 with a period of 1. Rounder than a triangle and much cheaper than a sine.
pub fn wave(phase: f32) -> f32 {
    let slope = (2.0 * fraction(phase) - 1.0).abs();
    2.0 * slope * slope * (3.0 - 2.0 * slope) - 1.0
}

/// The fractional part, for anything above -256.
pub fn fraction(value: f32) -> f32 {
    value + 256.0 - (value + 256.0) as i32 as f32
}

/// The square of the distance to the nearest of some points scattered one to a unit cell.
pub fn cells(point: Vec2, seed: u32) -> f32 {
    let home = (point + 255.5).as_ivec2() - 256;
    let squares = [ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)].map(|step| {
        let cell = home + step;
        let jitter = hash(cell, seed);
        point.distance_squared(cell.as_vec2() + 0.2 + 0.6 * vec2(jitter, fraction(jitter * 97.0)))
    });
    squares.into_iter().fold(f32::MAX, f32::min)
}
