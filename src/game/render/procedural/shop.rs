//! The board that shops sell: two halves of pale beech, routed by machine and hinged in brass.

use bevy::prelude::*;

use super::field::Field;
use super::{Carving, box_distance, over, ramp, rgb, soft_min};
use crate::game::board::Layout;

/// The end grain in a bowl's wall drinks more of the varnish.
const HONEY: Vec3 = rgb(60, 34, 12);
const BRASS: Vec3 = rgb(204, 156, 84);

pub(super) fn carve(layout: &Layout, blank: Field) -> Carving {
    let edge = blank.map(|point, _| box_distance(point, layout.half, 6.0));
    let mut form = edge.map(|_, distance| soft_min(0.0, -4.0 * (distance + 0.9), 3.0).max(layout.ground - 1.0));
    form.scoop(layout, 1.0);
    let rims = blank.rim_distances(layout, 1.0);
    let groove = |index: usize| ramp(0.3, 0.0, (edge.values[index] + 2.2).abs());
    let detail = form.generate(|index, _| form.values[index] - 0.16 * groove(index));
    let paint = form.painted(|index, _| {
        let walls = ramp(0.1, -0.5, rims.values[index]) * (0.1 + 0.08 * ramp(-3.0, -1.0, rims.values[index]));
        over(Vec4::ZERO, HONEY, walls + 0.3 * groove(index) + 0.12 * ramp(-1.4, -0.4, edge.values[index]))
    });
    Carving { form, detail, paint }.hinged(layout, BRASS)
}
