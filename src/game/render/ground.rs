//! The level ground round a board. Nothing is drawn under the board, where it would only be painted over.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::material::Kind;
use super::procedural::ASSET_USAGE;
use crate::game::board::{BoardStyle, Layout};

/// How far plain ground reaches.
const HORIZON: f32 = 1500.0;
/// The steps in a quarter of a circle.
const STEPS: u8 = 16;

/// The part that the board's maps cover, `mapped`, and the rest: out to a table's `radius`, or else to the horizon.
pub fn meshes(layout: &Layout, mapped: Rect, radius: Option<f32>) -> Vec<(Kind, Mesh)> {
    let arc = |corner: u8| {
        let angles = (0..=STEPS).map(move |step| FRAC_PI_2 * (f32::from(corner) + f32::from(step) / f32::from(STEPS)));
        angles.map(|angle| Vec2::from_angle(angle - PI) * radius.unwrap_or(HORIZON)).collect()
    };
    let far = (Kind::Distance, ring(mapped.inflate(-0.02), arc, layout.ground));
    let hidden = Rect::from_center_half_size(Vec2::ZERO, layout.covered());
    let near = (Kind::Ground, ring(hidden, |corner| vec![corners(mapped)[usize::from(corner)]], layout.ground));
    // The sand table's board is its own ground.
    [far].into_iter().chain((layout.style != BoardStyle::Sand).then_some(near)).collect()
}

fn corners(rect: Rect) -> [Vec2; 4] {
    [rect.min, vec2(rect.max.x, rect.min.y), rect.max, vec2(rect.min.x, rect.max.y)]
}

/// From a rectangle out to an edge, which `beyond` gives anticlockwise for each of its corners.
fn ring(inner: Rect, beyond: impl Fn(u8) -> Vec<Vec2>, height: f32) -> Mesh {
    let mut points = corners(inner).to_vec();
    let mut triangles = Vec::new();
    for corner in 0..4 {
        let (this, next) = (u32::from(corner), u32::from(corner + 1) % 4);
        let first = points.len() as u32;
        points.extend(beyond(corner).into_iter().chain(beyond((corner + 1) % 4).first().copied()));
        let last = points.len() as u32 - 1;
        triangles.extend((first..last).map(|point| [this, point, point + 1]).chain([[this, last, next]]));
    }
    Mesh::new(PrimitiveTopology::TriangleList, ASSET_USAGE)
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_POSITION,
            points.iter().map(|at| at.extend(height)).collect::<Vec<_>>(),
        )
        .with_inserted_indices(Indices::U32(triangles.concat()))
}
