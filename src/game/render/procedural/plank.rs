//! The Ali Guli Mane: a plank of jackfruit wood, with a rosette cut between the bowls and a brass boss at each corner.

use bevy::prelude::*;

use super::field::Field;
use super::noise::fraction;
use super::{Carving, box_distance, coverage, over, ramp, rgb, soft_min};
use crate::game::board::Layout;

/// What years of oil have left in every cut.
const STAIN: Vec3 = rgb(84, 40, 14);
const BRASS: Vec3 = rgb(222, 182, 96);

pub(super) fn carve(layout: &Layout, blank: Field) -> Carving {
    let edge = blank.map(|point, _| box_distance(point, layout.half, 2.2));
    let mut form = edge.map(|_, distance| soft_min(0.0, -5.0 * (distance + 0.6), 2.0).max(layout.ground - 1.0));
    form.scoop(layout, 1.2);
    let rims = blank.rim_distances(layout, 1.0);
    let boss = |point: Vec2| (point.abs() - layout.half + 3.9).length() - 1.1;
    let cuts = edge.map(|point, distance| {
        let lines = ramp(0.16, 0.04, ((distance + 1.75).abs() - 0.3).abs());
        lines.max(rosette(layout, point))
    });
    let detail = form
        .generate(|index, point| form.values[index] - 0.2 * cuts.values[index] + 0.6 * (-boss(point)).max(0.0).sqrt());
    let paint = form.painted(|index, point| {
        let worn = 0.16 * ramp(0.1, -1.6, rims.values[index]) + 0.3 * ramp(-1.3, -0.2, edge.values[index]);
        let paint = over(Vec4::ZERO, STAIN, (worn + 0.75 * cuts.values[index]).max(0.8 * coverage(boss(point) - 0.12)));
        over(paint, BRASS, coverage(boss(point)))
    });
    Carving { form, detail, paint }
}

/// How deep eight petals are cut where four bowls meet, from 0 to 1.
fn rosette(layout: &Layout, point: Vec2) -> f32 {
    let holes = f32::from(layout.rules.holes());
    let local = vec2((fraction(point.x / layout.pitch + holes / 2.0 + 0.5) - 0.5) * layout.pitch, point.y);
    if local.length() > 2.1 || point.x.abs() > (holes - 1.0) / 2.0 * layout.pitch {
        return 0.0;
    }
    let petal = 0.7 + 1.3 * (4.0 * local.to_angle()).cos().abs().powf(0.8);
    ramp(0.0, 0.3, (petal - local.length()).min(local.length() - 0.4))
}
