//! Gives each seed its shape and tint.

use bevy::mesh::MeshTag;
use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::material::TableMaterial;
use super::procedural;
use super::quality::Detail;
use super::scenery::Finishes;
use crate::game::board::{Board, BoardStyle, Seed};

const IVORY: &[[u8; 3]] = &[[216, 208, 192], [212, 201, 180], [218, 213, 201]];
const NICKERNUTS: &[[u8; 3]] = &[[138, 154, 134], [116, 138, 118], [156, 166, 146], [124, 142, 138], [144, 150, 116]];
const STONES: &[[u8; 3]] = &[
    [250, 248, 236],
    [120, 122, 120],
    [186, 110, 80],
    [166, 172, 172],
    [232, 230, 218],
    [240, 218, 170],
    [140, 162, 150],
];
const AGATES: &[[u8; 3]] = &[
    [186, 108, 62],
    [212, 200, 180],
    [96, 148, 146],
    [190, 160, 112],
    [200, 184, 168],
    [164, 172, 178],
    [134, 150, 118],
];
const GLASS: &[[u8; 3]] = &[[40, 120, 240], [30, 200, 130], [250, 170, 30], [236, 50, 50], [60, 200, 224]];
const COWRIES: &[[u8; 3]] = &[[226, 216, 192], [222, 208, 176], [214, 210, 198]];
const TAMARINDS: &[[u8; 3]] = &[[84, 36, 24], [70, 30, 22], [98, 44, 26]];
const GREY_NUTS: &[[u8; 3]] = &[[168, 172, 168], [150, 158, 158], [180, 180, 170], [158, 166, 156]];
const RED: &[[u8; 3]] = &[[186, 38, 24]];

/// Packs a tint, and a number that shifts a piece's markings, for the shader.
pub fn tag([red, green, blue]: [u8; 3], markings: u8) -> MeshTag {
    MeshTag(u32::from_le_bytes([red, green, blue, markings]))
}

pub fn dress(
    mut commands: Commands,
    (board, detail, finishes): (Res<Board>, Res<Detail>, Res<Finishes>),
    seeds: Query<(Entity, &Seed)>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<TableMaterial>>),
) {
    let (divisions, sides) = if *detail == Detail::High { (4, 32) } else { (2, 16) };
    let style = board.look.pieces;
    let (palette, variety, finish) = match style {
        BoardStyle::Steppe => (IVORY, 0.015, finishes.piece(1.6, 0.03, 0.0)),
        BoardStyle::Carved => (NICKERNUTS, 0.08, finishes.piece(1.5, 0.07, 0.0)),
        BoardStyle::Sand => (STONES, 0.1, finishes.piece(0.35, 0.13, 0.0)),
        BoardStyle::Inlaid => (AGATES, 0.08, finishes.piece(2.0, 0.16, 0.0)),
        BoardStyle::Shop => (GLASS, 0.02, finishes.glass()),
        BoardStyle::Court => (RED, 0.04, finishes.piece(1.3, 0.02, 0.0)),
        BoardStyle::Boat => (COWRIES, 0.03, finishes.piece(2.0, 0.04, 0.0)),
        BoardStyle::Plank => (TAMARINDS, 0.1, finishes.piece(2.0, 0.08, 0.0)),
        BoardStyle::FourRow => (GREY_NUTS, 0.06, finishes.piece(1.5, 0.07, 0.0)),
    };
    let material = materials.add(finish);
    let shared = match style {
        BoardStyle::Steppe => Some(meshes.add(procedural::ball(divisions))),
        BoardStyle::Court => Some(meshes.add(procedural::puck(sides))),
        BoardStyle::Shop => Some(meshes.add(procedural::bead(divisions))),
        BoardStyle::Boat => Some(meshes.add(procedural::cowrie(4 + 2 * divisions as u8))),
        BoardStyle::Plank => Some(meshes.add(procedural::tamarind(divisions))),
        BoardStyle::Carved | BoardStyle::Sand | BoardStyle::Inlaid | BoardStyle::FourRow => None,
    };
    let roughness = if matches!(style, BoardStyle::Carved | BoardStyle::FourRow) { 0.07 } else { 0.15 };
    for (entity, &Seed(number)) in &seeds {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(number.into());
        let shade = 1.0 + variety * random.random_range(-1.0..1.0);
        let base = palette[random.random_range(0..palette.len())];
        let tint = base.map(|channel| (f32::from(channel) * (shade + variety * random.random_range(-0.2..0.2))) as u8);
        let mesh = shared.clone().unwrap_or_else(|| meshes.add(procedural::pebble(divisions, number, roughness)));
        commands.entity(entity).insert((Mesh2d(mesh), MeshMaterial2d(material.clone()), tag(tint, number)));
    }
}
