//! Draws the mover's hand, as the board holds it.

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::hand_model::{Dress, Model};
use super::material::TableMaterial;
use super::procedural::rgb;
use super::scenery::{Finishes, Scenery};
use crate::game::board::sowing::Playback;
use crate::game::board::{Board, BoardStyle};
use crate::game::play::Table;
use crate::rules::{BySide, Side};

#[derive(Component)]
pub struct Hand(Side);

/// A character's own, in place of the one that is usual on its side of the board.
#[derive(Resource, Default, PartialEq)]
pub struct Sleeves(BySide<Option<[u8; 3]>>);

pub fn follow_characters(table: Res<Table>, mut sleeves: ResMut<Sleeves>) {
    sleeves.set_if_neq(Sleeves(BySide::from_fn(|side| table.character_on(side).map(|character| character.sleeve))));
}

/// Yamichki is played with a stick.
fn dress(style: BoardStyle, side: Side) -> Option<Dress> {
    let (skin, cloths, trim) = match style {
        BoardStyle::Steppe => (rgb(172, 126, 96), [rgb(104, 22, 32), rgb(30, 46, 92)], rgb(186, 146, 72)),
        BoardStyle::Carved => (rgb(104, 68, 52), [rgb(138, 128, 112), rgb(44, 88, 92)], rgb(120, 62, 30)),
        BoardStyle::Sand => (rgb(140, 96, 68), [rgb(206, 200, 188), rgb(44, 66, 136)], rgb(120, 92, 50)),
        BoardStyle::Inlaid => (rgb(176, 132, 104), [rgb(40, 84, 72), rgb(150, 140, 124)], rgb(170, 124, 60)),
        BoardStyle::Shop => (rgb(196, 148, 124), [rgb(132, 64, 46), rgb(66, 90, 74)], rgb(206, 196, 176)),
        BoardStyle::Boat => (rgb(168, 118, 84), [rgb(26, 84, 74), rgb(122, 40, 64)], rgb(196, 156, 76)),
        BoardStyle::Plank => (rgb(140, 94, 66), [rgb(128, 36, 34), rgb(40, 76, 52)], rgb(196, 156, 76)),
        BoardStyle::FourRow => (rgb(108, 72, 54), [rgb(204, 198, 184), rgb(52, 92, 116)], rgb(150, 116, 62)),
        BoardStyle::Court => return None,
    };
    Some(Dress { skin, cloth: cloths[side as usize], trim })
}

pub fn set_out(
    mut commands: Commands,
    (board, finishes, model, sleeves): (Res<Board>, Res<Finishes>, Res<Model>, Res<Sleeves>),
    old: Query<Entity, With<Hand>>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<TableMaterial>>),
) {
    old.iter().for_each(|hand| commands.entity(hand).despawn());
    for side in Side::BOTH {
        let Some(mut dress) = dress(board.layout.style, side) else { return };
        dress.cloth = sleeves.0[side].map_or(dress.cloth, |[red, green, blue]| 0.8 * rgb(red, green, blue));
        let look = (
            Mesh2d(meshes.add(model.mesh(&dress))),
            MeshMaterial2d(materials.add(finishes.hand(dress.trim))),
            MeshTag(0),
        );
        commands.spawn((Scenery, Hand(side), look, Visibility::Hidden));
    }
}

pub fn pose(playback: Res<Playback>, mut hands: Query<(&Hand, &mut Transform, &mut Visibility, &mut MeshTag)>) {
    for (&Hand(side), mut transform, mut visibility, mut tag) in &mut hands {
        let stance = playback.hand().filter(|_| playback.mover() == Some(side));
        visibility.set_if_neq(if stance.is_some() { Visibility::Visible } else { Visibility::Hidden });
        // Putting it back when it has gone has the shadows painted once more, without it.
        let stance = stance.unwrap_or_default();
        transform.set_if_neq(stance.transform());
        let [closed, cupped] = [stance.closed, stance.cupped].map(|share| (255.0 * share) as u8);
        tag.set_if_neq(MeshTag(u32::from_le_bytes([closed, cupped, 0, 0])));
    }
}
