//! Builds the board and the ground round it.

use bevy::image::ImageAddressMode::{ClampToEdge, Repeat};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::lighting::{Lighting, Viewer};
use super::material::{Kind, Parameters, TableMaterial};
use super::procedural::{self, ASSET_USAGE, Tile};
use super::quality::Detail;
use super::shadows::ShadowMap;
use crate::game::board::{Board, BoardStyle, Seed, facing};
use crate::physics::PUCK_HEIGHT;

/// Marks what is rebuilt when the board or the detail changes.
#[derive(Component)]
pub struct Scenery;

/// The material that the table's others are variations on.
#[derive(Resource)]
pub struct Finishes(TableMaterial);

impl Finishes {
    pub fn piece(&self, gloss: f32, mottling: f32, metal: f32) -> TableMaterial {
        self.variation(Kind::Piece, vec4(gloss, mottling, metal, 0.0), &self.0.tile)
    }

    fn surface(&self, kind: Kind, gloss: f32, (tile, size): &(Handle<Image>, Vec2)) -> TableMaterial {
        self.variation(kind, vec4(gloss, 0.0, size.x.recip(), size.y.recip()), tile)
    }

    fn variation(&self, kind: Kind, finish: Vec4, tile: &Handle<Image>) -> TableMaterial {
        TableMaterial {
            kind,
            parameters: Parameters { finish, ..self.0.parameters },
            tile: tile.clone(),
            ..self.0.clone()
        }
    }
}

/// The last table's ground and board tiles, which its next board can use again.
type Tiles = Option<(BoardStyle, [(Handle<Image>, Vec2); 2])>;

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
    tiles.take_if(|(last, _)| *last != style);
    let (_, tiles) = tiles.get_or_insert_with(|| {
        let mut upload = |tile: Tile| (images.add(tile.texture.image(5, Repeat)), tile.size);
        let ground = upload(procedural::ground_tile(style));
        (style, [ground.clone(), procedural::board_tile(style).map_or(ground, upload)])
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
    let finishes = Finishes(TableMaterial {
        kind: Kind::Board,
        parameters: Parameters {
            to_sun: to_sun.extend(thickness),
            sun: lighting.sun.extend(0.0),
            sky: lighting.sky.extend(0.0),
            bounce: lighting.bounce.extend(0.0),
            map: vec4(scale.x, scale.y, shift.x, shift.y),
            pool: (layout.half + lighting.pool).recip().extend(lighting.surround).extend(0.0),
            finish: Vec4::ZERO,
        },
        relief: images.add(baked.relief.image(3, ClampToEdge)),
        shadows: shadows.image(),
        tile: board_tile.0.clone(),
        paint: images.add(baked.paint.image(3, ClampToEdge)),
    });

    let mut spawn = |mesh, material| {
        commands.spawn((Scenery, Mesh2d(meshes.add(mesh)), MeshMaterial2d(materials.add(material)))).id()
    };
    spawn(baked.mesh, finishes.surface(Kind::Board, lighting.board_gloss, board_tile));
    let far = frame(baked.bounds.inflate(-0.02), baked.bounds.inflate(1500.0), layout.ground);
    spawn(far, finishes.surface(Kind::Distance, lighting.ground_gloss, ground_tile));
    if style != BoardStyle::Sand {
        let hidden = Rect::from_center_half_size(Vec2::ZERO, layout.half - 4.5);
        spawn(
            frame(hidden, baked.bounds, layout.ground),
            finishes.surface(Kind::Ground, lighting.ground_gloss, ground_tile),
        );
    }
    commands.insert_resource(finishes);
    commands.insert_resource(shadows);
}

/// The level ground between two rectangles. Nothing is drawn under the board, where it would only be painted over.
fn frame(inner: Rect, outer: Rect, height: f32) -> Mesh {
    let corners = |rect: Rect| [rect.min, vec2(rect.max.x, rect.min.y), rect.max, vec2(rect.min.x, rect.max.y)];
    let points: Vec<_> = [inner, outer].into_iter().flat_map(corners).map(|corner| corner.extend(height)).collect();
    let side = |this: u32| {
        let next = (this + 1) % 4;
        [this, this + 4, next + 4, this, next + 4, next]
    };
    Mesh::new(PrimitiveTopology::TriangleList, ASSET_USAGE)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, points)
        .with_inserted_indices(Indices::U32((0..4).flat_map(side).collect()))
}
