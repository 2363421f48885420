//! What the boards stand on: felt, cloth and sand; and the court's vinyl.

use bevy::prelude::*;

use super::field::Field;
use super::noise::{Noise, fraction, hash, wave};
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

/// Plain felt, of the colour that the yurt's table has in the middle. Its grain shows on that table too.
pub fn felt() -> Tile {
    const SIZE: f32 = 16.0;
    let (tufts, fuzz) = (Noise::new(24, 24, 2), Noise::new(90, 90, 3));
    tile(&grid(SIZE, 256.0), |_, point, speck| {
        let at = point / SIZE;
        rgb(14, 50, 54).extend(0.5 + 0.02 * tufts.at(at) + 0.045 * fuzz.at(at) + 0.05 * speck)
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
        let colour = (rgb(24, 36, 76) * (1.0 + 0.14 * dye.at(at))).lerp(rgb(98, 128, 174), undyed);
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
        let colour = (rgb(236, 198, 144) * (1.0 + 0.06 * slope.max(0.0))).lerp(rgb(140, 108, 80), 0.72 * shade);
        colour.extend(0.5 + 0.085 * speck + 0.045 * grit.at(at) - 0.25 * ramp(0.99, 1.0, speck))
    })
}

pub fn vinyl() -> Tile {
    let (wear, pebbling) = (Noise::new(4, 4, 12), Noise::new(110, 110, 13));
    tile(&grid(24.0, 256.0), |_, point, speck| {
        (rgb(34, 78, 120) * (1.0 + 0.025 * wear.at(point / 24.0)))
            .extend(0.5 + 0.05 * pebbling.at(point / 24.0) + 0.02 * speck)
    })
}
