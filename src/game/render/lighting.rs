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

/// When a place is seen. Its light is baked for one hour, and the shader regrades that for the other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Hour {
    AsBaked,
    /// A lamp is over the board, and the moon on the rest.
    Night,
    Dawn,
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
    /// How far the bright parts of its paint are metal.
    pub board_metal: f32,
    pub ground_gloss: f32,
    /// How far the breeze moves the shade, as a share of the table's width.
    pub sway: f32,
    /// Something overhead may keep the sun off the table.
    pub is_shaded: bool,
    pub other_hour: Hour,
}

impl Lighting {
    /// The key light is the one in the script under `art` that bakes this board's venue.
    pub fn of(style: BoardStyle) -> Self {
        let indoors = Self {
            sun_height: 1.02,
            sun: vec3(2.0, 1.66, 1.24),
            sky: vec3(0.25, 0.22, 0.23),
            bounce: vec3(0.3, 0.15, 0.07),
            pool: 20.0,
            surround: 0.3,
            board_gloss: 1.0,
            board_roughness: 0.15,
            board_metal: 1.0,
            ground_gloss: 0.0,
            sway: 0.0,
            is_shaded: true,
            other_hour: Hour::Night,
        };
        match style {
            BoardStyle::Steppe => Self { is_shaded: false, other_hour: Hour::Dawn, ..indoors },
            BoardStyle::Carved => Self {
                sun_height: 0.9,
                sun: vec3(2.3, 1.96, 1.45),
                sky: vec3(0.36, 0.38, 0.4),
                pool: 30.0,
                surround: 0.65,
                board_gloss: 0.75,
                board_roughness: 0.2,
                board_metal: 0.0,
                sway: 0.0022,
                ..indoors
            },
            BoardStyle::Sand => Self {
                sun_height: 0.44,
                sun: vec3(1.9, 0.98, 0.46),
                sky: vec3(0.2, 0.19, 0.28),
                bounce: vec3(0.5, 0.28, 0.14),
                pool: 18.0,
                surround: 0.42,
                board_gloss: 0.0,
                other_hour: Hour::Dawn,
                ..indoors
            },
            BoardStyle::Inlaid => Self {
                sun_height: 0.88,
                sun: vec3(2.3, 1.9, 1.36),
                sky: vec3(0.46, 0.4, 0.38),
                bounce: vec3(0.26, 0.15, 0.1),
                pool: 34.0,
                surround: 0.8,
                board_roughness: 0.12,
                board_metal: 0.5,
                ..indoors
            },
            BoardStyle::Shop => Self {
                sun_height: 0.76,
                sun: vec3(1.55, 1.36, 1.14),
                sky: vec3(0.28, 0.28, 0.32),
                bounce: vec3(0.55, 0.42, 0.26),
                pool: 30.0,
                surround: 0.7,
                board_gloss: 0.6,
                board_roughness: 0.2,
                sway: 0.0004,
                ..indoors
            },
            BoardStyle::Court => Self {
                sun_height: 0.62,
                sun: vec3(2.2, 1.72, 1.14),
                sky: vec3(0.17, 0.16, 0.18),
                bounce: vec3(0.26, 0.2, 0.13),
                pool: 12.0,
                surround: 0.4,
                board_gloss: 0.4,
                board_roughness: 0.26,
                board_metal: 0.0,
                ground_gloss: 0.7,
                ..indoors
            },
            BoardStyle::Boat | BoardStyle::Plank => Self {
                sun_height: 0.92,
                sun: vec3(1.8, 1.52, 1.14),
                sky: vec3(0.3, 0.34, 0.36),
                pool: 24.0,
                is_shaded: false,
                board_gloss: if style == BoardStyle::Boat { 1.0 } else { 0.6 },
                board_metal: if style == BoardStyle::Boat { 1.0 } else { 0.3 },
                ..indoors
            },
            BoardStyle::FourRow => Self {
                sun_height: 0.95,
                sun: vec3(2.1, 1.86, 1.5),
                sky: vec3(0.34, 0.38, 0.44),
                pool: 26.0,
                surround: 0.65,
                sway: 0.003,
                board_gloss: 0.8,
                board_roughness: 0.19,
                board_metal: 0.5,
                ..indoors
            },
        }
    }

    pub fn to_sun(&self, viewer: Side) -> Vec3 {
        (SUN_BEARING * facing(viewer) * self.sun_height.cos()).extend(self.sun_height.sin())
    }
}
