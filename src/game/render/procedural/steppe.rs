//! The steppe board: polished walnut, with brass let into the top and horns of it at each end.

use bevy::prelude::*;

use super::field::Field;
use super::{Carving, box_distance, coverage, over, ramp, rgb, soft_min};
use crate::game::board::{Layout, facing, horns_at};
use crate::physics::Rack;
use crate::rules::{Place, Side};

const BRASS: Vec3 = rgb(236, 190, 104);
const STAIN: Vec3 = rgb(34, 18, 11);

pub(super) fn carve(layout: &Layout, blank: Field) -> Carving {
    let edge = blank.map(|point, _| box_distance(point, layout.half, 5.0));
    let mut form = edge.map(|_, distance| soft_min(0.0, -3.2 * (distance + 1.0), 2.6).max(layout.ground - 1.0));
    form.scoop(layout, 1.1);

    let panel_centre = vec2(layout.half.x - 6.1, 0.0);
    let panel_half = vec2(2.9, layout.half.y - 3.6);
    let panels = blank.map(|point, _| box_distance(point.abs() - panel_centre, panel_half, 2.2));
    let horns = horns(&blank, panel_centre.x, panel_half.y);
    let brass = inlay(layout, &blank);
    let rims = blank.rim_distances(layout, 1.0);

    let sunk = |index: usize| ramp(0.12, -0.12, panels.values[index]) * ramp(-0.2, 0.1, horns.values[index]);
    // The brass stands a little proud, so that its edges catch the lamp.
    let proud = |index: usize| ramp(0.1, -0.2, horns.values[index].min(brass.values[index]));
    let troughs = troughs(layout, &blank);
    let detail = form.generate(|index, _| {
        let rounded = form.values[index].lerp(troughs.values[index], ramp(-0.1, -1.5, rims.values[index]));
        rounded - 0.1 * sunk(index) + 0.05 * proud(index)
    });
    let paint = form.painted(|index, _| {
        let mut paint = over(Vec4::ZERO, STAIN, 0.42 * ramp(0.0, -1.2, rims.values[index]));
        paint = over(paint, STAIN, 0.72 * coverage(panels.values[index]));
        let line = (edge.values[index] + 2.25).abs() - 0.07;
        over(paint, BRASS, coverage(brass.values[index].min(line).min(horns.values[index])))
    });
    Carving { form, detail, paint }
}

/// A cup's floor is level, so that balls lie in pairs. It is lit as if it were round, and deepest in the middle.
fn troughs(layout: &Layout, blank: &Field) -> Field {
    let mut heights = blank.clone();
    for hollow in layout.spots.iter().map(|spot| spot.hollow) {
        let half = hollow.half_size();
        let curve = half.min(Vec2::splat(1.2 * half.min_element()));
        heights.stamp(Rect::from_center_half_size(hollow.centre, half), |point, height| {
            let offset = (point - hollow.centre).abs();
            let outwards = ((offset - half + curve).max(Vec2::ZERO) / curve).length_squared();
            let along = (if half.x > half.y { offset.x } else { offset.y } / half.max_element()).powi(2);
            *height = -1.15 * hollow.depth * (1.0 - 0.75 * outwards).max(0.0).sqrt() * (1.0 - 0.16 * along);
        });
    }
    heights
}

/// A chain of horns up each end of the board, back to back in pairs.
fn horns(blank: &Field, x: f32, half_length: f32) -> Field {
    const PAIRS: u8 = 6;
    let mut distances = blank.map(|_, _| 1.0);
    for (end, pair) in [-1.0, 1.0].into_iter().flat_map(|end| (0..PAIRS).map(move |pair| (end, f32::from(pair)))) {
        let root = vec2(end * x, (half_length - 0.5) * ((2.0 * pair + 1.0) / f32::from(PAIRS) - 1.0));
        for stroke in [Vec2::Y, Vec2::NEG_Y].into_iter().flat_map(|up| horns_at(root + up * 0.35, up, 3.7)) {
            distances.draw(&stroke, 0.3);
        }
    }
    distances
}

/// The ten-ball marks on each hole's rim and the owner's sign in each kazan.
fn inlay(layout: &Layout, blank: &Field) -> Field {
    let mut distances = blank.map(|_, _| 1.0);
    for spot in &layout.spots {
        let Place::Hole(hole) = spot.place else { continue };
        let tenth = spot.hollow.centre + Vec2::Y * facing(hole.side) * Rack::end_of_ten(&spot.hollow);
        for way in [Vec2::X, Vec2::NEG_X] {
            distances.draw(&[(tenth + way * 3.0, 0.03), (tenth + way * 3.5, 0.36)], 0.2);
        }
    }
    for side in Side::BOTH {
        let kazan = layout.spot(Place::Store(side)).hollow;
        let centre = kazan.centre;
        distances.stamp(Rect::from_center_half_size(centre, Vec2::splat(2.0)), |point, distance| {
            let offset = (point - centre).abs();
            let outline = if side == Side::South { offset.length() - 1.1 } else { (offset.element_sum() - 1.4) * 0.7 };
            *distance = distance.min(outline.abs() - 0.1);
        });
    }
    distances
}
