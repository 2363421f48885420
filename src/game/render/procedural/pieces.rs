//! Meshes for what is played with. A vertex colour's alpha is how far it covers the piece's own tint.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::noise::hash;
use super::rgb;
use crate::physics::PUCK_HEIGHT;
use crate::rules::Side;

pub(super) fn solid(positions: Vec<Vec3>, colours: Vec<Vec4>, indices: Vec<u32>) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(indices))
        .with_computed_smooth_normals()
}

/// A sphere with each of its points moved by `shape`.
fn moulded(detail: u32, shape: impl Fn(Vec3) -> Vec3) -> Mesh {
    let sphere = Sphere::new(1.0).mesh().ico(detail).expect("the detail is small");
    let points = sphere.attribute(Mesh::ATTRIBUTE_POSITION).and_then(|points| points.as_float3()).unwrap_or_default();
    // The sphere repeats no vertex, so its normals come out smooth all round.
    let indices = sphere.indices().into_iter().flat_map(Indices::iter).map(|index| index as u32).collect();
    solid(points.iter().map(|&point| shape(point.into())).collect(), vec![Vec4::ZERO; points.len()], indices)
}

pub fn ball(detail: u32) -> Mesh {
    moulded(detail, |point| point)
}

/// A drop of glass, which spread a little before it set.
pub fn bead(detail: u32) -> Mesh {
    moulded(detail, |point| point * vec3(1.1, 1.1, 0.86))
}

/// A seed or a stone, different for every `number`. It stays close to the unit sphere, on which the physics rests it.
pub fn pebble(detail: u32, number: u8, roughness: f32) -> Mesh {
    let chance = |index: i32| {
        Vec3::from_array([0, 1, 2].map(|axis| 2.0 * hash(ivec2(number.into(), 3 * index + axis), 21) - 1.0))
    };
    let stretch = vec3(1.1, 0.98, 0.9) + chance(0) * 0.05;
    let flats: Vec<_> = (1..8).map(|index| chance(index).normalize_or(Vec3::X)).collect();
    moulded(detail, |point| {
        let worn: f32 = flats.iter().map(|flat| flat.dot(point).max(0.0).powi(5)).sum();
        point * stretch * (1.0 + roughness * (0.45 - worn.min(1.3))) * (1.0 + 0.05 * point.x)
    })
}

/// Flat, and nearly square.
pub fn tamarind(detail: u32) -> Mesh {
    moulded(detail, |point| {
        let squareness = 1.0 + 0.3 * (point.x * point.y).abs();
        vec3(1.1 * point.x * squareness, 0.94 * point.y * squareness, 0.74 * (1.5 * point.z).tanh())
    })
}

/// A ring cowrie: a golden ring on its back, and a dark slit along its flat underside.
pub fn cowrie(rings: u8) -> Mesh {
    // Round its length from the slit, in turns. The slit and the ring need their edges.
    const ROUND: [f32; 18] =
        [0.0, 0.014, 0.034, 0.1, 0.2, 0.3, 0.36, 0.39, 0.42, 0.5, 0.58, 0.61, 0.64, 0.7, 0.8, 0.9, 0.966, 0.986];
    let (slit, gold) = (rgb(70, 44, 28).extend(1.0), rgb(214, 150, 50).extend(0.85));
    let vertex = |(ring, turn): (u8, f32)| {
        let along = Vec2::from_angle(PI * f32::from(ring) / f32::from(rings));
        let (round, girth) = (Vec2::from_angle(TAU * turn), along.y.max(0.001) * (1.0 - 0.16 * along.x));
        let from_slit = turn.min(1.0 - turn);
        let depth = if from_slit < 0.02 { 0.5 } else { 0.82 - 0.14 * round.x };
        let colour = match from_slit {
            ..0.02 => slit,
            0.375..0.405 if along.y > 0.6 => gold,
            _ => Vec4::ZERO,
        };
        (vec3(-1.22 * along.x, 0.92 * girth * round.y, -depth * girth * round.x), colour)
    };
    let (positions, colours) = (0..=rings).flat_map(|ring| ROUND.map(|turn| (ring, turn))).map(vertex).unzip();
    solid(positions, colours, tube(u32::from(rings) + 1, ROUND.len() as u32))
}

/// Two sticks laid across a burnt hole's floor, which is at the origin.
pub fn twigs() -> Mesh {
    let own = Vec4::ZERO;
    let twig = |angle: f32, height: f32| {
        let profile = [(0.0, -3.5, own), (0.42, -3.45, own), (0.5, -0.6, own), (0.36, 3.45, own), (0.0, 3.5, own)];
        let lying = Quat::from_rotation_z(angle) * Quat::from_rotation_y(FRAC_PI_2);
        turned(&profile, 10).rotated_by(lying).translated_by(Vec3::Z * height)
    };
    let mut both = twig(0.7, 2.3);
    both.merge(&twig(-0.8, 3.1)).expect("the parts have the same attributes");
    both
}

/// The triangles between rings of so many points.
fn tube(rings: u32, sides: u32) -> Vec<u32> {
    let quad = |index: u32| {
        let next = index - index % sides + (index + 1) % sides;
        [index, next, next + sides, index, next + sides, index + sides]
    };
    (0..(rings - 1) * sides).flat_map(quad).collect()
}

/// Turns a profile of radius, height and colour round the upright axis. It runs from the bottom to the top.
fn turned(profile: &[(f32, f32, Vec4)], sides: u32) -> Mesh {
    let ring = |&(radius, height, _): &(f32, f32, Vec4)| {
        (0..sides)
            .map(move |side| (Vec2::from_angle(TAU * side as f32 / sides as f32) * radius.max(0.001)).extend(height))
    };
    let colours = profile.iter().flat_map(|&(_, _, colour)| vec![colour; sides as usize]).collect();
    solid(profile.iter().flat_map(ring).collect(), colours, tube(profile.len() as u32, sides))
}

pub fn puck(sides: u32) -> Mesh {
    let (top, own, white) = (PUCK_HEIGHT / 2.0, Vec4::ZERO, rgb(222, 212, 190).extend(1.0));
    let profile = [
        (0.88, -top, Vec4::W * 0.6),
        (1.0, 0.1 - top, own),
        (1.0, top - 0.12, own),
        (0.96, top - 0.03, own),
        (0.86, top, own),
        (0.74, top - 0.03, own),
        (0.68, top - 0.1, own),
        (0.66, top - 0.1, white),
        (0.5, top - 0.01, white),
        (0.26, top + 0.05, white),
        (0.0, top + 0.07, white),
    ];
    turned(&profile, sides)
}

/// The marker of a claimed hole, standing on the origin: a round dome for South, a cut diamond for North.
pub fn marker(side: Side) -> Mesh {
    let plain =
        |points: &[(f32, f32)]| points.iter().map(|&(radius, height)| (radius, height, Vec4::ZERO)).collect::<Vec<_>>();
    if side == Side::North {
        let gem = turned(&plain(&[(1.2, 0.0), (2.15, 1.7), (2.15, 1.95), (1.1, 3.1), (0.0, 3.4)]), 4);
        return gem.with_duplicated_vertices().with_computed_flat_normals();
    }
    let dome = (0..8u8)
        .map(|step| Vec2::from_angle(f32::from(step) / 9.0 * FRAC_PI_2))
        .map(|way| (1.7 * way.x, 1.5 + 1.6 * way.y));
    let knob = [(0.3, 3.15), (0.45, 3.4), (0.42, 3.65), (0.22, 3.85), (0.0, 3.9)];
    let profile: Vec<_> =
        [(1.3, 0.0), (1.55, 0.8), (1.85, 1.05), (1.85, 1.3)].into_iter().chain(dome).chain(knob).collect();
    let mut profile = plain(&profile);
    // Enamel bands set the dome off from a pebble or a ball.
    for band in [2, 3, 8] {
        profile[band].2 = rgb(120, 30, 24).extend(1.0);
    }
    turned(&profile, 32)
}

/// Yamichki's stick, in two parts: a fork that pushes towards `+x` from the origin, and an upright shaft of this length.
pub fn stick(length: f32) -> [Mesh; 2] {
    let rod = |radius: f32, length: f32, colour: Vec4| {
        turned(&[(0.0, -0.1, colour), (radius, 0.0, colour), (radius, length, colour), (0.0, length + 0.1, colour)], 12)
    };
    let arc = |step: u8| (Vec2::from_angle(1.75 + f32::from(step) / 10.0 * (TAU - 3.5)) * 1.45).extend(0.36);
    let mut parts = (0..10).map(|step| {
        let (from, span) = (arc(step), arc(step + 1) - arc(step));
        let turn = Quat::from_rotation_arc(Vec3::Z, span.normalize());
        rod(0.34, span.length(), Vec4::ZERO).rotated_by(turn).translated_by(from)
    });
    let mut fork = parts.next().expect("the fork has parts");
    parts.for_each(|part| fork.merge(&part).expect("the parts have the same attributes"));
    [fork, rod(0.3, length, rgb(128, 80, 44).extend(1.0))]
}

/// An upright sheet for the shader to draw steam on. It stands on the origin and faces south.
pub fn wisp() -> Mesh {
    Mesh::from(Rectangle::new(14.0, 26.0)).rotated_by(Quat::from_rotation_x(FRAC_PI_2)).translated_by(Vec3::Z * 13.0)
}
