//! The congkak: a teak boat with a lacquered gunwale, and a serpent's gilded scales on each prow.

use bevy::prelude::*;

use super::field::Field;
use super::noise::fraction;
use super::{Carving, coverage, over, ramp, rgb, soft_min};
use crate::game::board::Layout;

const LACQUER: Vec3 = rgb(112, 22, 16);
const GILT: Vec3 = rgb(206, 156, 70);
const DEPTHS: Vec3 = rgb(36, 16, 10);
/// The length over which the hull narrows to a prow, and the width of the gunwale.
const TAPER: f32 = 31.0;
const GUNWALE: f32 = 1.9;
const SCALE: f32 = 2.3;

pub(super) fn carve(layout: &Layout, blank: Field) -> Carving {
    let edge = blank.map(|point, _| hull(point.abs(), layout.half));
    let rims = blank.rim_distances(layout, 2.0);
    let last_cup = layout.spots.iter().map(|spot| spot.hollow.centre.x).fold(0.0, f32::max);
    let mut form = edge.map(|point, distance| {
        let sheer = 2.2 * ramp(layout.half.x - 11.0, layout.half.x + 3.0, point.x.abs());
        soft_min(sheer, sheer - 3.4 * (distance + 0.7), 2.4).max(layout.ground - 1.0)
    });
    form.scoop(layout, 1.1);

    // How far a point is within the scaled part of a prow, from 0 to 1.
    let scaled = |index: usize, point: Vec2| {
        ramp(last_cup - 1.0, last_cup + 3.0, point.x.abs())
            * ramp(1.0, 1.3, rims.values[index])
            * ramp(-GUNWALE - 0.3, -GUNWALE - 0.6, edge.values[index])
    };
    let detail = form.generate(|index, point| {
        let bead = ramp(0.35, 0.0, (edge.values[index] + GUNWALE).abs());
        form.values[index] + 0.14 * bead + 0.22 * scaled(index, point) * (scale(point.abs()) - 0.7)
    });
    let paint = form.painted(|index, point| {
        let (rim, inset) = (rims.values[index], -edge.values[index]);
        let mut paint = over(Vec4::ZERO, DEPTHS, 0.5 * ramp(0.0, -1.8, rim));
        paint = over(paint, LACQUER, 0.9 * coverage(inset - GUNWALE).max(scaled(index, point)));
        paint = over(paint, GILT, scaled(index, point) * ramp(0.82, 0.9, scale(point.abs())));
        over(paint, GILT, coverage(((inset - GUNWALE).abs() - 0.1).min((rim - 0.5).abs() - 0.05)))
    });
    Carving { form, detail, paint }
}

/// The signed distance to the hull, for a point in its first quarter.
fn hull(point: Vec2, half: Vec2) -> f32 {
    let along = ((point.x - half.x) / TAPER + 1.0).max(0.0);
    let (width, slope) = (half.y * (1.0 - along.powf(2.8)), 2.8 * half.y * along.powf(1.8) / TAPER);
    (point.y - width) / slope.hypot(1.0)
}

/// From 0 in the middle of a scale to 1 at its edge. Each row laps over the one nearer the prow.
fn scale(point: Vec2) -> f32 {
    let row = (2.0 * point.x / SCALE).floor();
    let from =
        |row: f32| vec2(2.0 * point.x / SCALE - row, 2.0 * fraction(point.y / SCALE + 0.5 * row + 0.5) - 1.0).length();
    if from(row) < 1.0 { from(row) } else { from(row + 1.0) }
}
