//! Builds the board, and the materials for all that is on the table.

use bevy::image::ImageAddressMode::{ClampToEdge, Repeat};
use bevy::prelude::*;

use super::lighting::{Hour, Lighting, Viewer};
use super::material::{Baking, Kind, Parameters, TableMaterial};
use super::procedural::{self, Tile};
use super::quality::Detail;
use super::shadow_map::ShadowMap;
use crate::game::board::{Board, BoardStyle, Seed, facing};
use crate::physics::PUCK_HEIGHT;

/// Marks what is rebuilt when the board or the detail changes.
#[derive(Component)]
pub struct Scenery;

/// What the table's materials are made from.
#[derive(Resource)]
pub struct Finishes {
    board: TableMaterial,
    ground: TableMaterial,
    /// The part of the table that the board's maps cover.
    pub bounds: Rect,
}

impl Finishes {
    pub fn piece(&self, gloss: f32, mottling: f32, metal: f32) -> TableMaterial {
        variation(&self.board, Kind::Piece, vec4(gloss, mottling, metal, 0.0))
    }

    pub fn glass(&self) -> TableMaterial {
        variation(&self.board, Kind::Glass, vec4(2.2, 0.0, 0.0, 0.0))
    }

    pub fn hand(&self, trim: Vec3) -> TableMaterial {
        variation(&self.board, Kind::Hand, Vec4::from((0.0, trim)))
    }

    pub fn ground(&self, kind: Kind) -> TableMaterial {
        TableMaterial { kind, ..self.ground.clone() }
    }

    pub fn baked(&self, kind: Kind, light: &Handle<Image>, roughness: f32, metal: f32) -> TableMaterial {
        TableMaterial { paint: light.clone(), ..variation(&self.ground, kind, vec4(0.0, roughness, metal, 0.0)) }
    }
}

fn variation(base: &TableMaterial, kind: Kind, finish: Vec4) -> TableMaterial {
    TableMaterial { kind, parameters: Parameters { finish, ..base.parameters }, ..base.clone() }
}

/// The last table's ground and board tiles, which its next board can use again, and the ground's mean colour.
type Tiles = Option<(BoardStyle, [(Handle<Image>, Vec2); 2], Vec3)>;

pub fn clear(mut commands: Commands, old: Query<Entity, With<Scenery>>, seeds: Query<Entity, With<Seed>>) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    seeds.iter().for_each(|seed| _ = commands.entity(seed).remove::<Mesh2d>());
}

pub fn build(
    mut commands: Commands,
    (board, detail, viewer): (Res<Board>, Res<Detail>, Res<Viewer>),
    (mut meshes, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
    mut materials: ResMut<Assets<TableMaterial>>,
    mut tiles: Local<Tiles>,
) {
    let (layout, style) = (&board.layout, board.layout.style);
    tiles.take_if(|(last, ..)| *last != style);
    let (_, tiles, plain) = tiles.get_or_insert_with(|| {
        let mut upload = |tile: Tile| (images.add(tile.texture.image(5, Repeat)), tile.size);
        let ground = procedural::ground_tile(style);
        let (plain, ground) = (ground.texture.mean(), upload(ground));
        (style, [ground.clone(), procedural::board_tile(style).map_or(ground, upload)], plain)
    });

    // The light is baked into the ripples, so they turn with the sun.
    let turn = if style == BoardStyle::Sand { facing(viewer.0) } else { 1.0 };
    let [ground_tile, board_tile] = &tiles.clone().map(|(image, size)| (image, size * turn));

    let lighting = Lighting::of(style);
    let to_sun = lighting.to_sun(viewer.0);
    let baked = procedural::board(layout, to_sun, if *detail == Detail::High { 0.035 } else { 0.09 });
    let thickness = if style == BoardStyle::Court { PUCK_HEIGHT / 2.0 } else { 1.0 };
    let shadows = ShadowMap::new(baked.bounds, to_sun, thickness, &mut images);
    let scale = baked.bounds.size().recip();
    let shift = -baked.bounds.min * scale;
    let finish = |gloss, inlay, size: Vec2| vec4(gloss, inlay, size.x.recip(), size.y.recip());
    let material = TableMaterial {
        kind: Kind::Board,
        baking: Baking::None,
        is_shaded: lighting.is_shaded,
        hour: if board.look.is_other_hour { lighting.other_hour } else { Hour::AsBaked },
        parameters: Parameters {
            to_sun: to_sun.extend(thickness),
            sun: lighting.sun.extend(0.0),
            sky: lighting.sky.extend(0.0),
            bounce: lighting.bounce.extend(0.0),
            map: vec4(scale.x, scale.y, shift.x, shift.y),
            pool: (layout.half + lighting.pool).recip().extend(lighting.surround).extend(lighting.board_roughness),
            finish: finish(lighting.board_gloss, lighting.board_metal, board_tile.1),
            venue: Vec4::ZERO,
            plain: (*plain * *plain).extend(layout.ground),
        },
        relief: images.add(baked.relief.image(3, ClampToEdge)),
        shadows: shadows.image(),
        tile: board_tile.0.clone(),
        paint: images.add(baked.paint.image(3, ClampToEdge)),
        environment: images.add(procedural::plain_environment(lighting.sky, lighting.bounce).image(4, ClampToEdge)),
        shade: None,
    };
    let ground = TableMaterial {
        tile: ground_tile.0.clone(),
        ..variation(&material, Kind::Ground, finish(lighting.ground_gloss, 0.0, ground_tile.1))
    };
    commands.spawn((Scenery, Mesh2d(meshes.add(baked.mesh)), MeshMaterial2d(materials.add(material.clone()))));
    commands.insert_resource(Finishes { board: material, ground, bounds: baked.bounds });
    commands.insert_resource(shadows);
}
