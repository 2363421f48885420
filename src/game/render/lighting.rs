//! Each table's light.

use bevy::prelude::*;

use super::procedural::SUN_BEARING;
use crate::game::board::{BoardStyle, facing};
use crate::game::play::Table;
use crate::rules::Side;

/// The seat that the table is lit for. The sun is always beyond the board: lit from the near side, hollows look like bumps.
#[derive(Resource, PartialEq, Eq)]
pub struct Viewer(pub Side);

pub fn follow_viewer(table: Res<Table>, mut viewer: ResMut<Viewer>) {
    viewer.set_if_neq(Viewer(table.near_side()));
}

/// Colours are linear.
pub struct Lighting {
    /// The sun's angle above the horizon.
    pub sun_height: f32,
    pub sun: Vec3,
    pub sky: Vec3,
    /// The light that the table throws back up at the pieces.
    pub bounce: Vec3,
    /// How far beyond the board its pool of light reaches.
    pub pool: f32,
    /// How much of the light is left far from the board.
    pub surround: f32,
    pub board_gloss: f32,
    /// Of its finish, from 0 for a mirror.
    pub board_roughness: f32,
    pub ground_gloss: f32,
}

impl Lighting {
    pub fn of(style: BoardStyle) -> Self {
        match style {
            // The lamp in `art/yurt.py`.
            BoardStyle::Steppe => Self {
                sun_height: 1.02,
                sun: vec3(2.0, 1.66, 1.24),
                sky: vec3(0.25, 0.22, 0.23),
                bounce: vec3(0.3, 0.15, 0.07),
                pool: 20.0,
                surround: 0.3,
                board_gloss: 1.0,
                board_roughness: 0.15,
                ground_gloss: 0.0,
            },
            BoardStyle::Carved => Self {
                sun_height: 0.86,
                sun: vec3(1.25, 1.15, 0.98),
                sky: vec3(0.42, 0.47, 0.56),
                bounce: vec3(0.3, 0.15, 0.07),
                pool: 16.0,
                surround: 0.3,
                board_gloss: 0.75,
                board_roughness: 0.2,
                ground_gloss: 0.0,
            },
            BoardStyle::Sand => Self {
                sun_height: 0.56,
                sun: vec3(1.5, 1.2, 0.86),
                sky: vec3(0.36, 0.37, 0.46),
                bounce: vec3(0.5, 0.34, 0.18),
                pool: 16.0,
                surround: 0.45,
                board_gloss: 0.0,
                board_roughness: 1.0,
                ground_gloss: 0.0,
            },
            BoardStyle::Court => Self {
                sun_height: 1.1,
                sun: vec3(0.62, 0.61, 0.58),
                sky: vec3(0.56, 0.57, 0.6),
                bounce: vec3(0.1, 0.17, 0.26),
                pool: 12.0,
                surround: 0.36,
                board_gloss: 0.25,
                board_roughness: 0.5,
                ground_gloss: 0.7,
            },
        }
    }

    pub fn to_sun(&self, viewer: Side) -> Vec3 {
        (SUN_BEARING * facing(viewer) * self.sun_height.cos()).extend(self.sun_height.sin())
    }
}
