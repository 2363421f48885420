//! Each table's light.

use bevy::prelude::*;

use crate::game::craft::SUN_BEARING;
use crate::game::play::Match;
use crate::game::table::{Table, Viewpoint, facing};
use crate::rules::Side;

/// The seat that the table is lit for. The sun is always beyond the board: lit from the near side, hollows look like bumps.
#[derive(Resource, PartialEq, Eq)]
pub struct Viewer(pub Side);

pub fn follow_viewer(game: Res<Match>, viewpoint: Res<Viewpoint>, mut viewer: ResMut<Viewer>) {
    viewer.set_if_neq(Viewer(viewpoint.near_side(&game)));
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
    pub ground_gloss: f32,
}

impl Lighting {
    pub fn of(table: Table) -> Self {
        let light =
            |sun_height, sun, sky, bounce, [pool, surround]: [f32; 2], [board_gloss, ground_gloss]: [f32; 2]| Self {
                sun_height,
                sun,
                sky,
                bounce,
                pool,
                surround,
                board_gloss,
                ground_gloss,
            };
        match table {
            Table::Steppe => light(
                1.02,
                vec3(1.22, 1.04, 0.8),
                vec3(0.46, 0.41, 0.38),
                vec3(0.3, 0.16, 0.08),
                [9.0, 0.1],
                [1.0, 0.0],
            ),
            Table::Carved => light(
                0.86,
                vec3(1.25, 1.15, 0.98),
                vec3(0.42, 0.47, 0.56),
                vec3(0.3, 0.15, 0.07),
                [16.0, 0.3],
                [0.75, 0.0],
            ),
            Table::Sand => light(
                0.56,
                vec3(1.5, 1.2, 0.86),
                vec3(0.36, 0.37, 0.46),
                vec3(0.5, 0.34, 0.18),
                [16.0, 0.45],
                [0.0, 0.0],
            ),
            Table::Court => light(
                1.1,
                vec3(0.62, 0.61, 0.58),
                vec3(0.56, 0.57, 0.6),
                vec3(0.1, 0.17, 0.26),
                [12.0, 0.36],
                [0.25, 0.7],
            ),
        }
    }

    pub fn to_sun(&self, viewer: Side) -> Vec3 {
        (SUN_BEARING * facing(viewer) * self.sun_height.cos()).extend(self.sun_height.sin())
    }
}
