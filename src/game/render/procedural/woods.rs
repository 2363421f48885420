//! Woods. The grain runs along `x`.

use bevy::prelude::*;

use super::field::Field;
use super::noise::{Noise, fraction, hash};
use super::{Texture, Tile, ramp, rgb};

/// The figure of a flat-sawn board, over the unit square.
struct Grain {
    sweep: Noise,
    waver: Noise,
    streaks: Noise,
    fibres: Noise,
    pores: Noise,
    rings: f32,
}

impl Grain {
    fn new(rings: f32, seed: u32) -> Self {
        Self {
            sweep: Noise::new(2, 5, seed),
            waver: Noise::new(7, 19, seed + 1),
            streaks: Noise::new(3, 44, seed + 2),
            fibres: Noise::new(22, 330, seed + 3),
            pores: Noise::new(130, 420, seed + 4),
            rings,
        }
    }

    /// How dark the wood is from 0 to 1, and its fine grain about 0.5.
    fn at(&self, at: Vec2) -> (f32, f32) {
        let bent = at + Vec2::Y * (0.075 * self.sweep.at(at) + 0.006 * self.waver.at(at));
        let streak = self.streaks.at(bent);
        let year = fraction(bent.y * self.rings + 0.5 * streak);
        let late_wood = year * year * ramp(1.0, 0.86, year);
        let fibre = self.fibres.at(bent);
        let darkness = 0.36 + 0.36 * late_wood + 0.2 * streak + 0.16 * self.sweep.at(at + 0.37) + 0.07 * fibre;
        (darkness, 0.52 + 0.03 * fibre - 0.13 * ramp(0.4, 0.9, self.pores.at(bent)) * (0.4 + late_wood))
    }
}

fn timber(pale: Vec3, dark: Vec3, grain: &Grain) -> Tile {
    let size = vec2(96.0, 48.0);
    let grid = Field::new(Rect::from_corners(Vec2::ZERO, size), 1024.0 / size.x, ());
    let texture = Texture::generate(&grid, |_, point| {
        let (darkness, fine) = grain.at(point / size);
        pale.lerp(dark, darkness).extend(fine)
    });
    Tile { texture, size }
}

pub fn walnut() -> Tile {
    timber(rgb(128, 86, 52), rgb(36, 20, 13), &Grain::new(34.0, 11))
}

pub fn hardwood() -> Tile {
    timber(rgb(142, 100, 64), rgb(58, 34, 22), &Grain::new(26.0, 40))
}

pub fn rosewood() -> Tile {
    timber(rgb(110, 70, 46), rgb(30, 19, 15), &Grain::new(44.0, 90))
}

pub fn beech() -> Tile {
    timber(rgb(208, 172, 130), rgb(140, 98, 62), &Grain::new(22.0, 120))
}

/// Strips of varnished maple.
pub fn hall_floor() -> Tile {
    const STRIPS: f32 = 24.0;
    let size = Vec2::splat(96.0);
    let grain = Grain::new(60.0, 70);
    let grid = Field::new(Rect::from_corners(Vec2::ZERO, size), 1024.0 / size.x, ());
    let texture = Texture::generate(&grid, |_, point| {
        let at = point / size;
        let strip = (at.y * STRIPS) as i32;
        let along = 2.0 * fraction(at.x + hash(ivec2(strip, 0), 1));
        let chance = hash(ivec2(strip, along as i32), 2);
        let (darkness, fine) = grain.at(at + chance);
        let colour = rgb(232, 194, 140).lerp(rgb(176, 124, 72), 0.6 * darkness + 0.42 * chance - 0.05);
        let joint = (0.5 - (fraction(at.y * STRIPS) - 0.5).abs()) * size.y / STRIPS;
        let butt = (0.5 - (fraction(along) - 0.5).abs()) * size.x / 2.0;
        (colour * (1.0 - 0.3 * ramp(0.13, 0.0, joint.min(butt)))).extend(fine.midpoint(0.5))
    });
    Tile { texture, size }
}
