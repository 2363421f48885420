//! The carved board: hardwood, shaped with an adze and notched round its edge.

use bevy::prelude::*;

use super::field::Field;
use super::joinery::zigzag;
use super::noise::{Noise, cells};
use super::{Carving, box_distance, over, ramp, rgb, soft_min};
use crate::game::board::Layout;

const DEPTHS: Vec3 = rgb(48, 22, 12);
const WORN: Vec3 = rgb(190, 140, 90);
const IRON: Vec3 = rgb(70, 58, 48);
/// The length of one notch of the border.
const NOTCH: f32 = 2.0;

pub(super) fn carve(layout: &Layout, blank: Field) -> Carving {
    let wobble = Noise::new(12, 12, 3);
    let corner = 0.72 * layout.half.y;
    let edge = blank.map(|point, _| box_distance(point, layout.half, corner) + 0.16 * wobble.at(point / 130.0));
    let mut form = edge.map(|_, distance| soft_min(0.0, -3.4 * (distance + 0.9), 3.0).max(layout.ground - 1.0));
    form.scoop(layout, 1.5);
    let rims = blank.rim_distances(layout, 1.5);

    let cuts = edge.map(|point, distance| notches(point, -distance, layout.half, corner));
    let detail = form.generate(|index, point| {
        if edge.values[index] > 1.0 {
            return form.values[index];
        }
        let in_bowl = ramp(0.2, -0.6, rims.values[index]);
        let facets = cells(point * vec2(0.36, 0.62), 5) * 0.26f32.lerp(0.2, in_bowl);
        form.values[index] + facets - 0.3 * cuts.values[index] * ramp(0.5, 1.1, rims.values[index])
    });
    let paint = form.painted(|index, point| {
        let rim = rims.values[index];
        let mut paint = over(Vec4::ZERO, DEPTHS, 0.45 * ramp(0.0, -1.9, rim));
        // Hands have polished the lips pale.
        paint = over(paint, WORN, (0.2 + 0.1 * wobble.at(point / 50.0)) * ramp(0.9, 0.0, (rim - 0.15).abs()));
        paint = over(paint, DEPTHS, 0.35 * ramp(-1.2, 0.4, edge.values[index]));
        over(paint, DEPTHS, 0.72 * ramp(0.02, 0.3, cuts.values[index]) * ramp(0.5, 1.1, rim))
    });
    Carving { form, detail, paint }.hinged(layout, IRON)
}

/// How deep the border is cut, from 0 to 1: two rows of triangles, with a zigzag left standing between them.
fn notches(point: Vec2, inset: f32, half: Vec2, corner: f32) -> f32 {
    let across = (inset - 1.5) / 1.4;
    if !(0.0..1.0).contains(&across) {
        return 0.0;
    }
    let zigzag = zigzag(point, half, corner, 2.2, NOTCH);
    (2.6 * ((across - zigzag).abs() - 0.2)).min(6.0 * across.min(1.0 - across)).clamp(0.0, 1.0)
}
