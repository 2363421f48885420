//! The Bao board: two thick halves of mahogany that fold along their length, with a rope cut round the edge.

use bevy::prelude::*;

use super::field::Field;
use super::joinery::border_length;
use super::noise::{cells, fraction};
use super::{Carving, box_distance, coverage, over, ramp, rgb, soft_min};
use crate::game::board::Layout;

const DEPTHS: Vec3 = rgb(30, 13, 9);
const WORN: Vec3 = rgb(178, 120, 78);
const BRASS: Vec3 = rgb(200, 152, 76);
const CORNER: f32 = 3.6;
/// The middle of the rope from the edge, half its width, and the length of one twist.
const ROPE: [f32; 3] = [1.65, 0.55, 1.25];

pub(super) fn carve(layout: &Layout, blank: Field) -> Carving {
    let edge = blank.map(|point, _| box_distance(point, layout.half, CORNER));
    let mut form = edge.map(|_, distance| soft_min(0.0, -5.0 * (distance + 0.6), 2.2).max(layout.ground - 1.0));
    form.scoop(layout, 1.1);
    let rims = blank.rim_distances(layout, 1.2);
    let cuts = edge.map(|point, distance| rope(point, -distance, layout.half));
    // The signed distances to the nearest hinge's plate and to its knuckle. They lie between the columns.
    let hinge = |point: Vec2| {
        let local = vec2(point.x.abs() - 3.0 * layout.pitch, point.y);
        [box_distance(local, vec2(1.5, 1.45), 0.3), box_distance(local, vec2(1.55, 0.32), 0.1)]
    };
    let seam = |point: Vec2| ramp(0.3, 0.0, point.y.abs()) * ramp(0.0, 0.1, hinge(point)[0]);
    let detail = form.generate(|index, point| {
        let ([plate, knuckle], gouged) = (hinge(point), ramp(0.0, -0.8, rims.values[index]));
        let facets = if gouged > 0.0 { 0.16 * gouged * cells(point * 0.55, 9) } else { 0.0 };
        let brass = 0.08 * ramp(0.08, -0.08, plate) + 0.3 * ramp(0.05, -0.3, knuckle);
        form.values[index] + facets + brass - 0.3 * (cuts.values[index] + seam(point))
    });
    let paint = form.painted(|index, point| {
        let (rim, [plate, knuckle]) = (rims.values[index], hinge(point));
        let mut paint = over(Vec4::ZERO, DEPTHS, 0.5 * ramp(0.0, -1.9, rim));
        paint = over(paint, WORN, 0.24 * ramp(0.8, 0.0, (rim - 0.15).abs()));
        paint = over(
            paint,
            DEPTHS,
            (0.7 * cuts.values[index]).max(0.9 * coverage((point.y.abs() - 0.09).min(plate - 0.07))),
        );
        over(over(paint, BRASS, coverage(plate)), DEPTHS, 0.6 * coverage(knuckle.abs() - 0.03))
    });
    Carving { form, detail, paint }
}

/// How deep the border is cut, from 0 to 1.
fn rope(point: Vec2, inset: f32, half: Vec2) -> f32 {
    let across = (inset - ROPE[0]) / ROPE[1];
    if across.abs() > 1.4 {
        return 0.0;
    }
    let twist = 2.0 * fraction(border_length(point, half, CORNER, ROPE[0], ROPE[2]) + 0.4 * across) - 1.0;
    (twist.powi(4) + across.powi(4)).min(1.0) * ramp(1.4, 1.15, across.abs())
}
