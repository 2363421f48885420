//! The coffee house's board: dark wood, with stars and a border of mother-of-pearl set in brass wire.

use std::f32::consts::FRAC_1_SQRT_2;

use bevy::prelude::*;

use super::field::Field;
use super::joinery::zigzag;
use super::noise::{Noise, fraction};
use super::{Carving, box_distance, coverage, over, ramp, rgb, soft_min};
use crate::game::board::Layout;

const EBONY: Vec3 = rgb(16, 11, 10);
const WIRE: Vec3 = rgb(196, 150, 80);
const PEARL: Vec3 = rgb(206, 202, 192);
const CORNER: f32 = 8.0;
/// The middle of the border, from the edge, and half its width.
const BORDER: [f32; 2] = [2.15, 0.62];

pub(super) fn carve(layout: &Layout, blank: Field) -> Carving {
    let edge = blank.map(|point, _| box_distance(point, layout.half, CORNER));
    let mut form = edge.map(|_, distance| soft_min(0.0, -4.0 * (distance + 0.6), 2.0).max(layout.ground - 1.0));
    form.scoop(layout, 0.9);
    let rims = blank.rim_distances(layout, 1.0);
    let (nacre, blush) = (Noise::new(50, 120, 1), Noise::new(70, 40, 2));
    let paint = form.painted(|index, point| {
        let (rim, across) = (rims.values[index], (edge.values[index] + BORDER[0]).abs());
        let mut paint = over(Vec4::ZERO, EBONY, 0.15 * ramp(0.0, -1.2, rim) + 0.8 * coverage(across - BORDER[1]));
        let wire = (rim - 0.42).abs().min((across - BORDER[1] - 0.1).abs()) - 0.045;
        paint = over(paint, WIRE, coverage(wire));
        let pearl = if across < BORDER[1] {
            0.7 * (across - (BORDER[1] - 0.04) * zigzag(point, layout.half, CORNER, BORDER[0], 1.9))
        } else {
            star(layout, point)
        };
        if pearl > 0.1 {
            return paint;
        }
        // Its layers turn the light pink in one place and green in the next.
        let at = point / 50.0;
        over(paint, PEARL * (1.0 + 0.1 * nacre.at(at)) + vec3(0.05, -0.04, 0.02) * blush.at(at), coverage(pearl))
    });
    Carving { detail: form.clone(), form, paint }
}

/// The signed distance to a star of eight rays, where four bowls meet.
fn star(layout: &Layout, point: Vec2) -> f32 {
    let holes = f32::from(layout.rules.holes());
    if point.y.abs() > 2.5 || point.x.abs() > (holes - 1.0) / 2.0 * layout.pitch {
        return 1.0;
    }
    let local = vec2((fraction(point.x / layout.pitch + holes / 2.0 + 0.5) - 0.5) * layout.pitch, point.y).abs();
    let ray = |along: f32, aside: f32, length: f32| {
        (0.38 * (along - length) + 0.92 * aside).max(0.92 * aside - 0.38 * along + 0.06)
    };
    let (far, near) = (local.max_element(), local.min_element());
    ray(far, near, 2.35).min(ray((far + near) * FRAC_1_SQRT_2, (far - near) * FRAC_1_SQRT_2, 1.9))
}
