//! Yamichki's court: a padded canvas mat with felt circles, and Bulgarian cross-stitch down two edges.

use std::f32::consts::{SQRT_2, TAU};

use bevy::prelude::*;

use super::field::Field;
use super::noise::{Noise, fraction, wave};
use super::{Carving, box_distance, coverage, over, ramp, rgb, soft_min};
use crate::game::board::{Layout, facing};
use crate::rules::{BySide, Hole, Side};

const FELT: Vec3 = rgb(32, 80, 70);
const MADDER: Vec3 = rgb(150, 30, 24);
const LEATHER: Vec3 = rgb(92, 34, 24);
const FLAX: Vec3 = rgb(146, 122, 86);
const THREAD: Vec3 = rgb(214, 200, 168);
const COLOURS: BySide<Vec3> = BySide::new(rgb(196, 138, 40), rgb(52, 150, 146));
/// The width of the leather round the edge.
const BINDING: f32 = 1.0;
/// The diagonal of a diamond in the quilting: half the way from one circle to the next.
const QUILT: f32 = 5.2;

/// What the mat is made of at a point: its paint, and its height above the plain canvas.
type Sewn = (Vec4, f32);

/// Sews on something that covers so much of the point, and stands so high.
fn sew((paint, height): Sewn, colour: Vec3, cover: f32, rise: f32) -> Sewn {
    (over(paint, colour, cover), height + rise * cover)
}

/// A running stitch, from how far `along` its line a point is and how far `off` it.
fn stitch(along: f32, off: f32) -> f32 {
    coverage(off.abs() - 0.075) * ramp(-0.7, -0.3, wave(along / 0.62))
}

/// A chain of rhombs, about a line along `y`. It gives the thread at a point, and how much of the point that covers.
fn embroidery(point: Vec2) -> (Vec3, f32) {
    const CELL: f32 = 0.27;
    let at = point / CELL + 0.5;
    let within = vec2(fraction(at.x), fraction(at.y));
    let cell = (at - within).round().as_ivec2();
    let (across, along) = (cell.x.abs(), ((cell.y + 6).rem_euclid(12) - 6).abs());
    let thread = match (across + along, across + 6 - along) {
        _ if across > 4 => None,
        (0 | 3 | 4, _) | (_, 4) if across + along != 6 => Some(MADDER),
        (1, _) | (_, 0 | 1) => Some(FELT),
        _ => None,
    };
    let corner = (within - 0.5).abs();
    thread.map_or((MADDER, 0.0), |thread| (thread, 0.72 + 0.28 * ramp(0.3, 0.1, (corner.x - corner.y).abs())))
}

/// One side's half. `own` is the point as South would have it, and `rim` its distance from the nearest circle.
fn half(layout: &Layout, side: Side, own: Vec2, rim: f32) -> Sewn {
    let inner = layout.spot(Hole::new(Side::South, 5));
    let (centre, from_lane) = (inner.hollow.centre, (own - Vec2::Y * inner.lane.y).abs());
    // A strip of darker cloth lies under the inner row.
    let strip = box_distance(own - Vec2::Y * centre.y, vec2(centre.x + 4.4, 4.5), 4.4);
    let mut sewn = sew(default(), FLAX, 0.5 * coverage(strip), 0.14);
    // Stitches join the circles into their loop, with the side's sign in the middle.
    let track = box_distance(from_lane, (centre - Vec2::Y * inner.lane.y).abs(), 0.0);
    sewn = sew(sewn, MADDER, stitch(from_lane.element_sum(), track) * coverage(0.5 - rim), 0.06);
    let sign = if side == Side::South { from_lane.length() - 0.8 } else { 0.7 * (from_lane.element_sum() - 1.1) };
    sewn = sew(sewn, COLOURS[side], coverage(sign), 0.16);
    // The canvas is quilted in diamonds, and each swells between its seams.
    let slanted = vec2(own.x + own.y, own.x - own.y) / QUILT;
    let seams = (0.5 - (vec2(fraction(slanted.x), fraction(slanted.y)) - 0.5).abs()) * QUILT / SQRT_2;
    let room = ramp(0.0, 0.6, strip.min(rim)) * ramp(3.9, 4.4, layout.half.x - own.x.abs());
    sewn.1 -= 0.32 * room * (1.0 - (seams / 1.7).min(Vec2::ONE).map(|it| it * (2.0 - it)).element_product());
    sewn = sew(sewn, FLAX, 0.3 * room * stitch(own.x * SQRT_2, seams.min_element()), 0.0);
    // The felt is sewn down hard into a well in the padding, and a cord hides its edge.
    sewn.1 -= 0.3 * ramp(2.0, -0.2, rim);
    sewn = sew(sewn, FELT, coverage(rim), 0.0);
    let is_inner = own.y > inner.lane.y;
    let column = (own.x - layout.pitch * (fraction(own.x / layout.pitch) - 0.5)).clamp(-centre.x, centre.x);
    let spoke = own - vec2(column, if is_inner { centre.y } else { 2.0 * inner.lane.y - centre.y });
    let round = if rim.abs() < 1.0 { spoke.to_angle() / TAU } else { 0.0 };
    sewn = sew(sewn, THREAD, 0.55 * stitch(round * 0.62 * 32.0, rim + 1.05), 0.05);
    let twist = wave(44.0 * round + 1.6 * rim);
    let cord = (1.0 - (rim / 0.33).powi(2)).max(0.0).sqrt();
    let colour = if is_inner { COLOURS[side] } else { MADDER } * (0.92 + 0.1 * twist);
    sewn = sew(sewn, colour, coverage(rim.abs() - 0.3), cord * (0.42 + 0.04 * twist));
    // A tag bears the circle's number.
    let tag =
        (spoke - (inner.number.unwrap_or_default() - centre) * vec2(1.0, if is_inner { 1.0 } else { -1.0 })).length();
    sew(sewn, FLAX, coverage(tag - 0.68), 0.3 * ramp(0.8, 0.45, tag))
}

pub(super) fn carve(layout: &Layout, blank: Field) -> Carving {
    let edge = blank.map(|point, _| box_distance(point, layout.half, 2.4));
    let mut form = edge.map(|_, distance| {
        let roll = 0.5 * (1.0 - (2.0 * distance / BINDING + 1.2).powi(2)).max(0.0).sqrt();
        (soft_min(0.0, -3.4 * (distance + 0.1), 1.2) + roll).max(layout.ground - 0.5)
    });
    form.scoop(layout, 0.5);
    let rims = blank.rim_distances(layout, 2.4);
    let (slack, puckers) = (Noise::new(6, 11, 1), Noise::new(70, 70, 2));
    let sewn = form.generate(|index, point| {
        let side = if point.y < 0.0 { Side::South } else { Side::North };
        let (inset, at) = (-edge.values[index], point / 60.0);
        let mut sewn = half(layout, side, point * facing(side), rims.values[index]);
        let (thread, cover) = embroidery(vec2(point.x.abs() - layout.half.x + 2.35, point.y));
        sewn = sew(sewn, thread, cover * coverage(point.y.abs() - layout.half.y + 2.0), 0.05);
        // The canvas lies a little slack, puckers at the binding, and dips to the fold down the middle.
        let seam = (inset - BINDING).abs();
        sewn.1 += 0.22 * slack.at(at) + 0.05 * puckers.at(at) * ramp(1.8, 0.0, seam) - 0.25 * ramp(0.9, 0.0, seam);
        sewn.1 -= 0.4 * ramp(1.3, 0.0, point.y.abs()).powi(2);
        sewn = sew(sewn, LEATHER, coverage(point.y.abs() - 0.1), 0.0);
        sewn = sew(sewn, LEATHER * (1.0 + 0.12 * puckers.at(at)), coverage(inset - 1.1 * BINDING), 0.0);
        let (paint, height) = sew(sewn, THREAD, 0.7 * stitch(point.abs().element_sum(), inset - 0.85), 0.04);
        (paint, height * ramp(0.0, 0.5, inset))
    });
    let detail = form.generate(|index, _| form.values[index] + sewn.values[index].1);
    Carving { form, detail, paint: sewn.painted(|index, _| sewn.values[index].0) }
}
