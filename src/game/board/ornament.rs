//! The ram's-horn motif of Kazakh felt and woodwork, as strokes.

use std::f32::consts::FRAC_PI_2;

use bevy::math::Affine2;
use bevy::prelude::*;

/// Points along a line, each with its half width.
pub type Stroke = Vec<(Vec2, f32)>;

/// A line that starts straight and curls ever tighter to the right, thinning until its round tip.
fn curl(start: Vec2, heading: f32, length: f32, turn: f32, width: f32) -> Stroke {
    const STEPS: u8 = 36;
    let mut point = start;
    let step = |index: u8| {
        let share = f32::from(index) / f32::from(STEPS);
        let here = point;
        point += Vec2::from_angle(heading - turn * share.powf(2.3)) * length / f32::from(STEPS);
        (here, width * (1.0 - 0.45 * share + 0.4 * SmoothStepCurve.sample_clamped((share - 0.88) / 0.12)))
    };
    (0..=STEPS).map(step).collect()
}

/// A pair of horns that rise from the origin, with a bud between them. It is about 1 high and 1.5 wide.
pub fn rams_horns() -> Vec<Stroke> {
    let right = [curl(vec2(0.01, 0.0), FRAC_PI_2, 2.05, 8.2, 0.06), curl(vec2(0.02, 0.02), 0.75, 0.78, 6.6, 0.04)];
    let left = placed(&right, Affine2::from_scale(vec2(-1.0, 1.0)));
    let bud = vec![(vec2(0.0, 0.72), 0.008), (vec2(0.0, 0.86), 0.062), (vec2(0.0, 1.02), 0.006)];
    right.into_iter().chain(left).chain([bud]).collect()
}

/// The strokes moved, turned and scaled, widths too.
pub fn placed(strokes: &[Stroke], transform: Affine2) -> Vec<Stroke> {
    let scale = transform.matrix2.determinant().abs().sqrt();
    let moved = |stroke: &Stroke| {
        stroke.iter().map(|&(point, width)| (transform.transform_point2(point), width * scale)).collect()
    };
    strokes.iter().map(moved).collect()
}

/// Horns of this height, rooted at `root` and growing towards `up`.
pub fn horns_at(root: Vec2, up: Vec2, size: f32) -> Vec<Stroke> {
    placed(&rams_horns(), Affine2::from_scale_angle_translation(Vec2::splat(size), up.to_angle() - FRAC_PI_2, root))
}
