//! Sets the board in its venue. Until the venue's file has come, or if it never does, the ground is plain.

mod file;

use std::borrow::Cow;

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use self::file::{Contents, Part};
use super::lighting::Lighting;
use super::material::{Baking, Kind, TableMaterial};
use super::pacing::Pacing;
use super::quality::Detail;
use super::scenery::{Finishes, Scenery};
use super::{ground, procedural};
use crate::game::base::settings::Settings;
use crate::game::base::{FrameSet, Inbox, Redraw};
use crate::game::board::{Board, Lens, Venue};

const FADE_SECONDS: f32 = 0.9;

pub fn plugin(app: &mut App) {
    Inbox::<VenueFile>::open(app);
    app.add_message::<FetchVenue>().init_resource::<Surroundings>().add_systems(Update, ask.in_set(FrameSet::React));
}

/// Asks the host for a `VenueFile`. One that is sent by `FrameSet::Show` is in that frame's picture.
#[derive(Message)]
pub struct FetchVenue(pub Venue);

#[derive(Message)]
pub struct VenueFile(pub Venue, pub Cow<'static, [u8]>);

/// The venue that was last loaded.
#[derive(Resource, Default)]
pub struct Surroundings {
    loaded: Option<(Venue, Contents)>,
    /// From 0 to 1 as it fades in.
    presence: f32,
    /// Seconds for which the steam has risen.
    age: f32,
}

impl Surroundings {
    fn of(&self, board: &Board) -> Option<&Contents> {
        self.loaded.as_ref().filter(|(venue, _)| board.layout.venue() == *venue).map(|(_, contents)| contents)
    }
}

/// The ground, and everything of the venue.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Surrounding {
    Ground,
    /// It makes way for the board in this direction, or stands still at zero.
    Prop(Vec3),
    Room,
    /// Over this point, and making way as the prop under it does.
    Steam(Vec3, Vec3),
}

fn ask(
    (board, settings, surroundings): (Res<Board>, Res<Settings>, Res<Surroundings>),
    mut requests: MessageWriter<FetchVenue>,
    mut asked: Local<Option<Venue>>,
) {
    let lacking = Some(board.layout.venue()).filter(|_| !settings.access.flat && surroundings.of(&board).is_none());
    if std::mem::replace(&mut *asked, lacking) != lacking || board.is_changed() {
        requests.write_batch(lacking.map(FetchVenue));
    }
}

pub fn load(
    mut files: MessageReader<VenueFile>,
    (board, settings, pacing): (Res<Board>, Res<Settings>, Res<Pacing>),
    mut surroundings: ResMut<Surroundings>,
    (mut meshes, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
) {
    let Some(VenueFile(venue, bytes)) = files.read().filter(|file| board.layout.venue() == file.0).last() else {
        return;
    };
    match file::read(*venue, bytes, &mut meshes, &mut images) {
        Ok(contents) => {
            let is_late = pacing.has_opened && !board.is_changed() && surroundings.of(&board).is_none();
            surroundings.presence = if is_late && !settings.is_still() { 0.0 } else { 1.0 };
            surroundings.loaded = Some((*venue, contents));
        }
        Err(error) => warn!("the place {} cannot be read: {error}", venue.id()),
    }
}

pub fn set_up(
    mut commands: Commands,
    (board, detail, finishes, surroundings): (Res<Board>, Res<Detail>, Res<Finishes>, Res<Surroundings>),
    old: Query<Entity, With<Surrounding>>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<TableMaterial>>),
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let (layout, contents) = (&board.layout, surroundings.of(&board));
    let mut spawn = |role: Surrounding, mesh, material| {
        commands.spawn((Scenery, role, Mesh2d(mesh), MeshMaterial2d(materials.add(material)), MeshTag(0)));
    };
    let baking = file::top_of(layout.venue()).1;
    let radius = contents.map(|contents| contents.radius * layout.venue_scale());
    for (kind, mesh) in ground::meshes(layout, finishes.bounds, radius) {
        let mut material = finishes.ground(kind);
        if baking != Baking::AtRim || kind == Kind::Distance {
            material.baking = baking;
            material.paint = contents.map_or(material.paint, |contents| contents.top.clone());
        }
        spawn(Surrounding::Ground, meshes.add(mesh), material);
    }
    let Some(contents) = contents else { return };
    let way = |part: &Part| Vec3::Y * part.outline.center().y.signum();
    let props = contents.props.iter().map(|part| (Surrounding::Prop(Vec3::ZERO), Kind::Prop, part));
    let near = contents.near.iter().map(|part| (Surrounding::Prop(way(part)), Kind::Prop, part));
    let room = contents.room.iter().map(|part| (Surrounding::Room, Kind::Room, part));
    for (role, kind, Part { mesh, light, roughness, metal, .. }) in props.chain(near).chain(room) {
        let mut material = finishes.baked(kind, light, *roughness, *metal);
        // On open ground the shade is the props' own.
        material.is_shaded &= baking == Baking::Whole;
        spawn(role, mesh.clone(), material);
    }
    for &over in contents.steam.iter().filter(|_| *detail == Detail::High) {
        let way = contents.near.iter().find(|part| part.outline.contains(over.truncate())).map_or(Vec3::ZERO, way);
        spawn(Surrounding::Steam(over, way), meshes.add(procedural::wisp()), finishes.ground(Kind::Steam));
    }
    for (_, material) in materials.iter_mut() {
        (material.environment, material.shade) = (contents.environment.clone(), contents.shade.clone());
    }
}

/// Fades the venue in, turns it with the viewer's seat, and lets the steam rise while anything else moves.
pub fn tend(
    (board, lens, settings): (Res<Board>, Res<Lens>, Res<Settings>),
    mut surroundings: ResMut<Surroundings>,
    mut parts: Query<(&Surrounding, &mut Transform, &mut Visibility, &mut MeshTag)>,
    mut materials: ResMut<Assets<TableMaterial>>,
    mut redraw: ResMut<Redraw>,
) {
    // Only another venue counts as a change.
    let surroundings = surroundings.bypass_change_detection();
    let Some(radius) = surroundings.of(&board).map(|contents| contents.radius) else { return };
    if surroundings.presence < 1.0 {
        surroundings.presence = (surroundings.presence + redraw.delta() / FADE_SECONDS).min(1.0);
        redraw.animate();
    }
    surroundings.age += if settings.is_still() { 0.0 } else { redraw.delta() };
    let (layout, scale) = (&board.layout, board.layout.venue_scale());
    let whole = Transform::from_xyz(0.0, 0.0, layout.ground)
        .with_rotation(Quat::from_rotation_z(lens.seat))
        .with_scale(Vec3::splat(scale));
    let (turn, sway) = (Vec2::from_angle(lens.seat), Lighting::of(layout.style).sway * f32::from(!settings.is_still()));
    let venue = (turn / (2.0 * radius * scale)).extend(surroundings.presence).extend(sway);
    // How much further than usual the board reaches towards the players, while it is turned round.
    let reach = ((turn.yx().abs().dot(layout.half) - layout.half.y) / scale).max(0.0);
    let moved = |by: Vec3| whole * Transform::from_translation(by);
    // The table hides the room in most of play, and a slow device would draw it all the same.
    let room = if lens.sees_only(radius * scale, layout.ground) { Visibility::Hidden } else { Visibility::Visible };
    for (role, mut transform, mut visibility, mut tag) in &mut parts {
        match *role {
            Surrounding::Ground => {}
            Surrounding::Prop(way) => _ = transform.set_if_neq(moved(way * reach)),
            Surrounding::Room => _ = (transform.set_if_neq(whole), visibility.set_if_neq(room)),
            Surrounding::Steam(over, way) => {
                transform.set_if_neq(moved(over + way * reach).with_rotation(Quat::from_rotation_z(lens.yaw)));
                tag.set_if_neq(MeshTag((1000.0 * (surroundings.age + over.x).rem_euclid(600.0)) as u32));
            }
        }
    }
    if materials.iter().any(|(_, material)| material.parameters.venue != venue) {
        materials.iter_mut().for_each(|(_, material)| material.parameters.venue = venue);
    }
}
