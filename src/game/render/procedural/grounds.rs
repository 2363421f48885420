//! What the boards stand on: felt, cloth, matting and sand; and the court's canvas.

use bevy::prelude::*;

use super::field::Field;
use super::noise::{Noise, hash, wave};
use super::{Texture, Tile, ramp, rgb};

/// A square tile centred on the origin.
fn grid(size: f32, samples: f32) -> Field {
    Field::new(Rect::from_center_size(Vec2::ZERO, Vec2::splat(size)), samples / size, 2.0)
}

/// `colour` gets each sample's index, its point, and a speck of chance from -1 to 1.
fn tile(grid: &Field, colour: impl Fn(usize, Vec2, f32) -> Vec4) -> Tile {
    let speck = |index: usize| 2.0 * hash(uvec2(index as u32, 0).as_ivec2(), 7) - 1.0;
    Tile {
        texture: Texture::generate(grid, |index, point| colour(index, point, speck(index))),
        size: grid.bounds().size(),
    }
}

/// The grain of this and of `cloth` shows on a venue's table too.
pub fn felt(colour: Vec3) -> Tile {
    const SIZE: f32 = 16.0;
    let (tufts, fuzz) = (Noise::new(24, 24, 2), Noise::new(90, 90, 3));
    tile(&grid(SIZE, 256.0), |_, point, speck| {
        let at = point / SIZE;
        colour.extend(0.5 + 0.02 * tufts.at(at) + 0.045 * fuzz.at(at) + 0.05 * speck)
    })
}

pub fn cloth(colour: Vec3) -> Tile {
    const SIZE: f32 = 16.0;
    let slub = Noise::new(12, 100, 6);
    tile(&grid(SIZE, 256.0), |_, point, speck| {
        let at = point / SIZE;
        colour.extend(0.5 + 0.045 * (slub.at(at) + slub.at(at.yx())) + 0.03 * speck)
    })
}

/// Wind ripples, already lit by a low sun.
pub fn sand() -> Tile {
    const SIZE: f32 = 80.0;
    let (drift, wander, strength) = (Noise::new(4, 4, 8), Noise::new(11, 11, 9), Noise::new(6, 6, 10));
    let (grit, nibble, choice) = (Noise::new(380, 380, 11), Noise::new(44, 44, 14), Noise::new(7, 7, 15));
    tile(&grid(SIZE, 1024.0), |_, point, speck| {
        let at = point / SIZE;
        // Two sets of ripples take turns, and fork where one gives way to the other.
        let bend = 0.55 * drift.at(at) + 0.3 * wander.at(at) + 0.07 * nibble.at(at);
        let [one, other] = [17.0 * at.x - 27.0 * at.y, 19.0 * at.x - 28.0 * at.y + 0.3].map(|phase| {
            // The slope: a long face to the sun and a short, steep one in shade.
            wave(phase + bend) + 0.38 * wave(2.0 * (phase + bend) + 0.25)
        });
        let slope = one.lerp(other, ramp(-0.35, 0.35, choice.at(at))) * (0.8 + 0.3 * strength.at(at));
        let shade = ramp(0.9, -1.6, slope + 0.2 * grit.at(at));
        let colour = (rgb(236, 198, 144) * (1.0 + 0.06 * slope.max(0.0))).lerp(rgb(140, 112, 96), 0.6 * shade);
        colour.extend(0.5 + 0.085 * speck + 0.045 * grit.at(at) - 0.25 * ramp(0.99, 1.0, speck))
    })
}

pub fn canvas() -> Tile {
    const SIZE: f32 = 16.0;
    let (wear, slub) = (Noise::new(4, 4, 12), Noise::new(9, 72, 13));
    tile(&grid(SIZE, 256.0), |_, point, speck| {
        let at = point / SIZE;
        let weave = slub.at(at) + slub.at(at.yx()) + 0.8 * wave(48.0 * at.x) * wave(48.0 * at.y);
        (rgb(194, 178, 150) * (1.0 + 0.012 * wear.at(at))).extend(0.5 + 0.036 * weave + 0.03 * speck)
    })
}

/// A mat of leaf strips, plaited on the slant over two and under two. Some strips are dyed in the second colour.
pub fn plait([plain, dyed]: [Vec3; 2]) -> Tile {
    const STRIPS: i32 = 32;
    let size = Vec2::splat(64.0);
    let (grid, fibres) = (Field::new(Rect::from_corners(Vec2::ZERO, size), 512.0 / size.x, ()), Noise::new(90, 90, 8));
    let texture = Texture::generate(&grid, |_, point| {
        let slanted = vec2(point.x + point.y, point.x - point.y + size.x) / size * STRIPS as f32;
        let (cell, within) = (slanted.as_ivec2(), slanted - slanted.as_ivec2().as_vec2());
        let step = (cell.x + cell.y).rem_euclid(4);
        let (strip, across, along) = if step < 2 { (cell.y, within.y, within.x) } else { (cell.x, within.x, within.y) };
        let strip = strip.rem_euclid(STRIPS);
        // A strip is brightest where it arches over the two that it crosses.
        let arch = (std::f32::consts::FRAC_PI_2 * ((step % 2) as f32 + along)).sin().max(0.0).sqrt();
        let light = (0.7 + 0.3 * arch) * (0.72 + 0.28 * ramp(0.0, 0.14, across.min(1.0 - across)));
        let tone = 0.9 + 0.14 * hash(ivec2(strip, step / 2), 5) + 0.04 * fibres.at(point / size);
        ((if strip % 16 < 3 { plain.lerp(dyed, 0.8) } else { plain }) * light * tone).extend(0.5)
    });
    Tile { texture, size }
}
