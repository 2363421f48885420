//! What the boards stand on: felt, cloth and sand; and the court's vinyl.

use bevy::prelude::*;

use super::field::Field;
use super::noise::{Noise, fraction, hash, wave};
use super::ornament::horns_at;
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

/// A syrmaq: cream horns let into red felt, outlined with cord and quilted round.
pub fn felt() -> Tile {
    const SIZE: f32 = 48.0;
    let mut shapes = grid(SIZE, 768.0);
    let ways = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    for way in ways {
        let corner = (way + way.perp()) * SIZE / 2.0;
        let centres = [Vec2::ZERO, corner, corner];
        for (centre, up) in centres.into_iter().zip([way, -way, -way.perp()]) {
            horns_at(centre + up * 3.4, up, 11.0).iter().for_each(|stroke| shapes.draw(stroke, 2.0));
            shapes.draw(&[(centre + up * 3.4, 0.6), (centre + up.perp() * 3.4, 0.6)], 2.0);
            shapes.draw(&[(centre + up * 3.4, 0.6), (centre - up.perp() * 3.4, 0.6)], 2.0);
            shapes.draw(&[(centre, 0.9), (centre, 0.9)], 2.0);
        }
    }
    let (mottle, tufts, fuzz) = (Noise::new(9, 9, 1), Noise::new(70, 70, 2), Noise::new(230, 230, 3));
    tile(&shapes, |index, point, speck| {
        let at = point / SIZE;
        let distance = shapes.values[index] + 0.05 * tufts.at(at) + 0.06 * fuzz.at(at);
        let mut colour = rgb(128, 28, 28).lerp(rgb(200, 172, 132), ramp(0.1, -0.1, distance));
        let cord = ramp(0.24, 0.1, (distance - 0.1).abs());
        colour = colour.lerp(rgb(58, 26, 22) * (1.0 + 0.3 * wave((point.x + point.y) * 1.5)), cord);
        let quilting = ramp(0.3, 0.0, (distance - 1.05).abs()) * (0.6 + 0.4 * wave((point.x - point.y) * 0.75));
        colour *= 1.0 + 0.06 * mottle.at(at) + 0.035 * tufts.at(at + 0.5) - 0.17 * quilting;
        colour.extend(0.5 + 0.05 * fuzz.at(at + 0.5) + 0.05 * speck)
    })
}

/// Adire: squares of resist-dyed pattern on indigo cotton.
pub fn cloth() -> Tile {
    const SQUARE: f32 = 16.0;
    let size = 4.0 * SQUARE;
    let (dye, bleed, slub) = (Noise::new(10, 10, 4), Noise::new(120, 120, 5), Noise::new(20, 400, 6));
    let sway = Noise::new(14, 14, 7);
    tile(&grid(size, 1024.0), |_, point, speck| {
        let at = point / size;
        let squares = (point + 0.3 * vec2(sway.at(at), sway.at(at + 0.5))) / SQUARE + 8.0;
        let local = (vec2(fraction(squares.x), fraction(squares.y)) - 0.5) * SQUARE;
        let cell = squares.as_ivec2();
        let motif = resist((cell.x + 2 * cell.y) % 4, local);
        let frame = (local.abs().max_element() - 7.45).abs() - 0.1;
        let distance = motif.max(local.abs().max_element() - 6.6).min(frame);
        let undyed = ramp(0.17, -0.12, distance + 0.12 * bleed.at(at)) * (0.6 + 0.2 * dye.at(at + 0.3));
        let colour = (rgb(30, 46, 96) * (1.0 + 0.14 * dye.at(at))).lerp(rgb(128, 160, 204), undyed);
        let weave = wave(point.x * 2.0) * wave(point.y * 2.0);
        colour.extend(0.5 + 0.05 * weave + 0.045 * (slub.at(at) + slub.at(at.yx())) + 0.03 * speck)
    })
}

/// The signed distance to the undyed part of one square.
fn resist(motif: i32, local: Vec2) -> f32 {
    let stripes = |value: f32, period: f32| (fraction(value / period) - 0.5).abs() * period;
    match motif {
        0 => (stripes(local.length(), 1.45) - 0.2).max(local.length() - 6.3),
        1 => stripes(local.y + stripes(local.x, 3.3), 2.2) * 0.7 - 0.16,
        2 => (vec2(stripes(local.x, 3.3), stripes(local.y, 3.3)).length() - 0.75).abs() - 0.17,
        _ => stripes(local.abs().element_sum(), 2.2) * 0.7 - 0.16,
    }
}

/// Wind ripples, already lit by a low sun, since the sun never moves.
pub fn sand() -> Tile {
    const SIZE: f32 = 80.0;
    let (drift, wander, strength) = (Noise::new(4, 4, 8), Noise::new(11, 11, 9), Noise::new(6, 6, 10));
    let grit = Noise::new(380, 380, 11);
    tile(&grid(SIZE, 1024.0), |_, point, speck| {
        let at = point / SIZE;
        let phase = 7.0 * at.x - 19.0 * at.y + 1.5 * drift.at(at) + 0.5 * wander.at(at);
        // A long face to the sun and a short one in shade.
        let face = wave(phase + 0.1 * wave(phase + 0.25));
        let depth = 0.72 + 0.4 * strength.at(at);
        let colour = rgb(222, 184, 134).lerp(rgb(164, 126, 104), depth * 0.62 * ramp(0.1, -1.0, face))
            * (1.0 + 0.06 * depth * face.max(0.0) + 0.02 * drift.at(at + 0.5));
        colour.extend(0.5 + 0.055 * speck + 0.03 * grit.at(at) - 0.2 * ramp(0.992, 1.0, speck))
    })
}

pub fn vinyl() -> Tile {
    let (wear, pebbling) = (Noise::new(4, 4, 12), Noise::new(110, 110, 13));
    tile(&grid(24.0, 256.0), |_, point, speck| {
        (rgb(40, 88, 132) * (1.0 + 0.025 * wear.at(point / 24.0)))
            .extend(0.5 + 0.025 * pebbling.at(point / 24.0) + 0.015 * speck)
    })
}
