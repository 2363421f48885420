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

pub fn teak() -> Tile {
    timber(rgb(132, 84, 46), rgb(56, 30, 16), &Grain::new(38.0, 150))
}

pub fn jackwood() -> Tile {
    timber(rgb(196, 146, 84), rgb(128, 80, 40), &Grain::new(28.0, 180))
}

pub fn mahogany() -> Tile {
    timber(rgb(124, 76, 48), rgb(40, 22, 15), &Grain::new(30.0, 210))
}

/// Oak blocks, laid in herringbone.
pub fn hall_floor() -> Tile {
    /// The blocks across a tile, and the length of one in widths.
    const BLOCKS: i32 = 24;
    const LENGTH: i32 = 6;
    let size = Vec2::splat(96.0);
    let (grain, width) = (Grain::new(70.0, 70), size.x / BLOCKS as f32 / std::f32::consts::SQRT_2);
    let grid = Field::new(Rect::from_corners(Vec2::ZERO, size), 1024.0 / size.x, ());
    let texture = Texture::generate(&grid, |_, point| {
        let slanted = vec2(point.x + point.y, point.x - point.y + 2.0 * size.x) / size * BLOCKS as f32;
        let (cell, within) = (slanted.as_ivec2(), slanted - slanted.as_ivec2().as_vec2());
        let step = (cell.x - cell.y).rem_euclid(2 * LENGTH);
        let (way, back) = if step < LENGTH { (IVec2::X, step) } else { (IVec2::Y, 2 * LENGTH - 1 - step) };
        let (along, across) = (back as f32 + within.dot(way.as_vec2()), within.dot(way.yx().as_vec2()));
        let first = cell - way * back;
        let chance = hash(ivec2(first.x + first.y, first.x - first.y).rem_euclid(IVec2::splat(2 * BLOCKS)), 2);
        let (darkness, fine) = grain.at(vec2(along, across) * width / size + 7.0 * chance);
        // The blocks that run towards the light look the paler.
        let colour = rgb(176, 124, 72).lerp(rgb(96, 58, 32), 0.7 * darkness + 0.34 * chance + 0.1 * way.x as f32 - 0.1);
        let joint = width * across.min(1.0 - across).min(along).min(LENGTH as f32 - along);
        (colour * (1.0 - 0.36 * ramp(0.12, 0.0, joint))).extend(fine.midpoint(0.5))
    });
    Tile { texture, size }
}
