//! The things on the table that are not played with: hole numbers, the markers of claimed and burnt holes, and Yamichki's stick.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::material::TableMaterial;
use super::procedural;
use super::scenery::{Finishes, Scenery};
use super::seeds::tag;
use crate::game::base::Redraw;
use crate::game::board::sowing::Playback;
use crate::game::board::{Board, BoardStyle, Cup, Lens, Shot, Stage, facing};
use crate::game::ui::kit::theme::side_colour;
use crate::rules::{Claims, Hole, Place, Side};

pub const STICK_LENGTH: f32 = 60.0;
/// A marker comes down from this height, and the stick is lifted to it.
const ALOFT: f32 = 9.0;

/// The number of one of this side's holes.
#[derive(Component)]
pub struct Numeral(Side);

#[derive(Component)]
pub struct Marker {
    hole: Hole,
    /// From 0 when it is away to 1 when it stands in its hole.
    presence: f32,
}

#[derive(Component, PartialEq, Eq)]
pub enum StickPart {
    Fork,
    Shaft,
}

pub fn set_out(
    mut commands: Commands,
    (board, finishes): (Res<Board>, Res<Finishes>),
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<TableMaterial>>),
) {
    let layout = &board.layout;
    let metal = MeshMaterial2d(materials.add(finishes.piece(2.2, 0.02, 1.0)));
    let plain = MeshMaterial2d(materials.add(finishes.piece(0.6, 0.0, 0.0)));
    let markers = Side::BOTH.map(|side| meshes.add(procedural::marker(side)));
    let twigs = layout.rules.has_rounds().then(|| meshes.add(procedural::twigs()));
    for spot in &layout.spots {
        let Place::Hole(hole) = spot.place else { continue };
        if let Some(at) = spot.number {
            // On the court they are small and on tags, so that they are not taken for the counts.
            let (size, tint) =
                if layout.style == BoardStyle::Court { (0.38, [70, 34, 22]) } else { (0.7, [158, 124, 72]) };
            let transform = Transform::from_translation(at.extend(0.03)).with_scale(Vec3::splat(size));
            commands.spawn((
                Scenery,
                Numeral(hole.side),
                Mesh2d(meshes.add(procedural::numeral(hole.number))),
                plain.clone(),
                tag(tint, 0),
                transform,
            ));
        }
        if matches!(layout.rules.claims, Claims::Tuzdyq | Claims::Unlimited) {
            let [red, green, blue, _] = side_colour(!hole.side).to_array();
            let look = (Mesh2d(markers[!hole.side as usize].clone()), metal.clone(), tag([red, green, blue], 0));
            commands.spawn((Scenery, Marker { hole, presence: 0.0 }, look, Visibility::Hidden));
        }
        if let Some(twigs) = &twigs {
            let look = (Mesh2d(twigs.clone()), plain.clone(), tag([132, 124, 84], 0));
            commands.spawn((Scenery, Marker { hole, presence: 0.0 }, look, Visibility::Hidden));
        }
    }
    if layout.style == BoardStyle::Court {
        for (part, mesh) in [StickPart::Fork, StickPart::Shaft].into_iter().zip(procedural::stick(STICK_LENGTH)) {
            commands.spawn((
                Scenery,
                part,
                Mesh2d(meshes.add(mesh)),
                plain.clone(),
                tag([214, 150, 50], 0),
                Visibility::Hidden,
            ));
        }
    }
}

/// Turns the numbers by quarters to read from the viewer's side, so that a 6 is never taken for a 9.
/// Face to face, each row reads from its own player's side.
pub fn face_numerals(lens: Res<Lens>, stage: Res<Stage>, mut numerals: Query<(&Numeral, &mut Transform)>) {
    for (&Numeral(side), mut transform) in &mut numerals {
        let quarters = match (stage.shot, side) {
            (Shot::Facing, Side::South) => 0.0,
            (Shot::Facing, Side::North) => 2.0,
            _ => (lens.yaw / FRAC_PI_2).round(),
        };
        transform.set_if_neq(transform.with_rotation(Quat::from_rotation_z(quarters * FRAC_PI_2)));
    }
}

pub fn show_markers(
    (board, playback): (Res<Board>, Res<Playback>),
    cups: Query<&Cup>,
    mut markers: Query<(&mut Marker, &mut Transform, &mut Visibility)>,
    mut redraw: ResMut<Redraw>,
) {
    for (mut marker, mut transform, mut visibility) in &mut markers {
        let presence = match cups.get(board.cup(marker.hole)) {
            Ok(cup) if cup.pile.marked && playback.is_playing() => (marker.presence + redraw.delta() / 0.4).min(1.0),
            Ok(cup) if cup.pile.marked => 1.0,
            _ => 0.0,
        };
        if (presence - std::mem::replace(&mut marker.presence, presence)).abs() > 0.0 {
            let hollow = board.layout.spot(marker.hole).hollow;
            let foot = hollow.centre.extend(ALOFT * (1.0 - presence * presence) - hollow.depth);
            *transform = Transform::from_translation(foot).with_scale(Vec3::splat((3.0 * presence).clamp(0.001, 1.0)));
            *visibility = if presence > 0.0 { Visibility::Visible } else { Visibility::Hidden };
            redraw.animate();
        }
    }
}

/// Where the stick is. It follows the sowing smoothly, and is drawn back towards its player between turns.
#[derive(Default)]
pub struct Grip {
    head: Vec2,
    angle: f32,
    /// From the head towards the player's hands.
    shaft: Vec3,
    presence: f32,
}

pub fn wield_stick(
    playback: Res<Playback>,
    mut parts: Query<(&StickPart, &mut Transform, &mut Visibility)>,
    mut redraw: ResMut<Redraw>,
    mut grip: Local<Grip>,
) {
    let wanted = playback.stick();
    if wanted.is_none() && grip.presence == 0.0 {
        return;
    }
    let step = redraw.delta() / 0.3;
    if let Some(stick) = wanted {
        let share = if grip.presence == 0.0 { 1.0 } else { 1.0 - (-22.0 * redraw.delta()).exp() };
        let hands = vec3(0.0, -46.0 * facing(stick.side), 30.0);
        grip.angle += Vec2::from_angle(grip.angle).angle_to(stick.heading) * share;
        // While it pushes it keeps up exactly. Only a jump to another part of the court is eased.
        grip.head =
            grip.head.move_towards(stick.head, if grip.presence == 0.0 { f32::MAX } else { 160.0 * redraw.delta() });
        grip.shaft = (hands - grip.head.extend(0.0) * 0.4).normalize();
    }
    grip.presence = (grip.presence + if wanted.is_some() { step.max(0.001) } else { -step }).clamp(0.0, 1.0);
    let head = grip.head.extend(0.0) + grip.shaft * 5.0 * ALOFT * (1.0 - grip.presence).powi(3);
    let turn = Quat::from_rotation_z(grip.angle);
    for (part, mut transform, mut visibility) in &mut parts {
        *transform = match part {
            StickPart::Fork => Transform::from_translation(head).with_rotation(turn),
            StickPart::Shaft => Transform::from_translation(head + turn * vec3(-1.5, 0.0, 0.4))
                .with_rotation(Quat::from_rotation_arc(Vec3::Z, grip.shaft)),
        };
        *visibility = if grip.presence > 0.0 { Visibility::Visible } else { Visibility::Hidden };
    }
    redraw.animate();
}

#[cfg(test)]
mod tests {
    use std::f32::consts::PI;

    use super::*;

    #[test]
    fn hole_numbers_face_the_viewer_or_face_to_face_their_own_player() {
        let (up, down) = (Vec3::Y, Vec3::NEG_Y);
        for (shot, yaw, tops) in [
            (Shot::Playing, 0.0, [up, up]),
            (Shot::Playing, PI, [down, down]),
            (Shot::Facing, 0.0, [up, down]),
            (Shot::Facing, PI, [up, down]),
        ] {
            let mut world = World::new();
            world.insert_resource(Lens { yaw, ..default() });
            world.insert_resource(Stage { shot, ..default() });
            let numerals = Side::BOTH.map(|side| world.spawn((Numeral(side), Transform::IDENTITY)).id());
            world.run_system_cached(face_numerals).unwrap();
            let top = |numeral| world.get::<Transform>(numeral).unwrap().up().round();
            assert_eq!(numerals.map(top), tops, "{shot:?} at {yaw}");
        }
    }
}
