//! Work that the wooden boards of bowls share.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::noise::fraction;
use super::texture::texel;
use super::{Carving, box_distance, coverage, over, ramp, rgb};
use crate::game::board::Layout;

const GAP: Vec3 = rgb(20, 12, 8);

/// Runs from 1 to 0 and back about once in every `length` round a border that is `inset` from the edge of a board.
pub fn zigzag(point: Vec2, half: Vec2, corner: f32, inset: f32, length: f32) -> f32 {
    (2.0 * fraction(border_length(point, half, corner, inset, length)) - 1.0).abs()
}

/// How far round a quarter of that border a point is, in steps of about `length` that fit it exactly.
pub fn border_length(point: Vec2, half: Vec2, corner: f32, inset: f32, length: f32) -> f32 {
    let (straight, radius) = (half - corner, corner - inset);
    let beyond = point.abs() - straight;
    let round = FRAC_PI_2 * radius;
    let along = match (beyond.x > 0.0, beyond.y > 0.0) {
        (false, _) => point.x.abs(),
        (true, true) => straight.x + beyond.x.atan2(beyond.y) * radius,
        (true, false) => straight.x + round - beyond.y,
    };
    let quarter = straight.element_sum() + round;
    along / quarter * (quarter / length).round()
}

impl Carving {
    /// Saws the board across its middle and hinges the halves, unless a bowl lies there.
    pub fn hinged(mut self, layout: &Layout, metal: Vec3) -> Self {
        if layout.rules.holes() % 2 == 1 {
            return self;
        }
        // The signed distances to a hinge's plate, to its knuckle and to its screws.
        let hinge = |point: Vec2| {
            let local = point.abs() - Vec2::Y * (layout.pitch - 0.7);
            let screw = (local.abs() - vec2(1.0, 0.75)).length() - 0.24;
            [box_distance(local, vec2(1.55, 1.35), 0.3), box_distance(local, vec2(0.34, 1.4), 0.1), screw]
        };
        let area = Rect::from_center_half_size(Vec2::ZERO, vec2(2.0, layout.half.y));
        self.detail.stamp(area, |point, height| {
            let [plate, knuckle, screw] = hinge(point);
            let barrel = ramp(0.05, -0.3, knuckle) * ramp(0.0, 0.12, (fraction(point.y / 0.9) - 0.5).abs());
            let seam = ramp(0.35, 0.0, point.x.abs()) * ramp(0.0, 0.1, plate);
            *height += 0.08 * ramp(0.08, -0.08, plate) + 0.3 * barrel - 0.1 * ramp(0.05, -0.2, screw) - 0.3 * seam;
        });
        self.paint.stamp(area, |point, paint| {
            let [plate, knuckle, screw] = hinge(point);
            let wood = Vec4::from_array(paint.map(f32::from)) / 255.0;
            let cut = over(wood, GAP, 0.9 * coverage((point.x.abs() - 0.08).min(plate - 0.07)));
            let plated = over(cut, metal, coverage(plate));
            *paint = texel(over(plated, GAP, 0.6 * coverage(knuckle.abs().min(screw.abs()) - 0.03)));
        });
        self
    }
}
