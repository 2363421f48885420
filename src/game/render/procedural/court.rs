//! Yamichki's court: a printed mat, with an aisle between the two sides and a band under each inner row.

use bevy::prelude::*;

use super::field::Field;
use super::noise::Noise;
use super::{Carving, box_distance, coverage, over, ramp, rgb, soft_min};
use crate::game::board::{Layout, facing};
use crate::rules::{BySide, Hole, Side};

const WHITE: Vec3 = rgb(208, 210, 204);
const PALE: Vec3 = rgb(104, 140, 162);
const NIGHT: Vec3 = rgb(16, 34, 58);
const COLOURS: BySide<Vec3> = BySide::new(rgb(214, 162, 66), rgb(78, 178, 172));

pub(super) fn carve(layout: &Layout, blank: Field) -> Carving {
    let edge = blank.map(|point, _| box_distance(point, layout.half, 2.4));
    let form = edge.map(|_, distance| soft_min(0.0, -2.4 * (distance + 0.35), 1.1).max(layout.ground - 0.5));
    let rims = blank.rim_distances(layout, 1.0);
    let inner = layout.spot(Hole::new(Side::South, 5));
    let wear = Noise::new(46, 46, 3);
    let paint = form.generate(|index, point| {
        let side = if point.y < 0.0 { Side::South } else { Side::North };
        let own = point * facing(side);
        let (rim, inset) = (rims.values[index], -edge.values[index]);
        let band = box_distance(own - Vec2::Y * inner.hollow.centre.y, vec2(layout.half.x - 1.8, 4.6), 2.4);
        let mut paint = over(Vec4::ZERO, NIGHT, 0.55 * coverage(inset - 0.9));
        paint = over(paint, NIGHT, 0.55 * coverage(band));
        paint = over(paint, NIGHT, 0.8 * coverage(own.y.abs() - 0.12));
        // A track joins each side's circles into its loop, with the side's sign in the middle.
        let from_lane = (own - Vec2::Y * inner.lane.y).abs();
        let track = box_distance(from_lane, (inner.hollow.centre - Vec2::Y * inner.lane.y).abs(), 0.0).abs() - 0.3;
        paint = over(paint, NIGHT, 0.5 * coverage(track.max(0.1 - rim)));
        let sign = if side == Side::South { from_lane.length() - 0.8 } else { 0.7 * (from_lane.element_sum() - 1.1) };
        paint = over(paint, COLOURS[side], coverage(sign));
        // The circles are pale, so that the pucks' shadows show in them.
        paint = over(paint, PALE, 0.85 * coverage(rim));
        // The print has worn thin where pucks slide over it.
        let left = 0.84 + 0.16 * wear.at(point / 60.0);
        over(paint, if band < 0.0 { COLOURS[side] } else { WHITE }, left * coverage(rim.abs() - 0.17))
    });
    // The cover lies a little slack on its foam. It puckers where a binding is stitched round the edge, and dips to
    // the fold down the middle.
    let (slack, puckers) = (Noise::new(5, 13, 1), Noise::new(70, 70, 2));
    let detail = form.generate(|index, point| {
        let (seam, at) = ((edge.values[index] + 0.9).abs(), point / 60.0);
        let cover = 0.24 * slack.at(at) + 0.07 * puckers.at(at) * ramp(1.8, 0.0, seam) - 0.22 * ramp(0.6, 0.0, seam);
        let fold = 0.5 * ramp(1.5, 0.0, point.y.abs()).powi(2);
        form.values[index] + (cover - fold) * ramp(0.0, -0.5, edge.values[index])
    });
    Carving { form, detail, paint }
}
