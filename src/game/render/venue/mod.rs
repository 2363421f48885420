//! Sets the board in its venue. Until the venue's file has come, or if it never does, the ground is plain.

mod file;

use std::borrow::Cow;

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use self::file::{Contents, Part};
use super::material::{Kind, TableMaterial};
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
        self.loaded.as_ref().filter(|(venue, _)| board.layout.venue() == Some(*venue)).map(|(_, contents)| contents)
    }
}

/// The ground, and everything of the venue.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Surrounding {
    Ground,
    Prop,
    Room,
    /// Over this point.
    Steam(Vec3),
}

fn ask(
    (board, settings, surroundings): (Res<Board>, Res<Settings>, Res<Surroundings>),
    mut requests: MessageWriter<FetchVenue>,
    mut asked: Local<Option<Venue>>,
) {
    let lacking = board.layout.venue().filter(|_| !settings.access.flat && surroundings.of(&board).is_none());
    if std::mem::replace(&mut *asked, lacking) != lacking || board.is_changed() {
        requests.write_batch(lacking.map(FetchVenue));
    }
}

pub fn load(
    mut files: MessageReader<VenueFile>,
    (board, settings): (Res<Board>, Res<Settings>),
    mut surroundings: ResMut<Surroundings>,
    (mut meshes, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
) {
    let Some(VenueFile(venue, bytes)) = files.read().filter(|file| board.layout.venue() == Some(file.0)).last() else {
        return;
    };
    match file::read(bytes, &mut meshes, &mut images) {
        Ok(contents) => {
            let is_late = !board.is_changed() && surroundings.of(&board).is_none();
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
    let radius = contents.map(|contents| contents.radius * layout.venue_scale());
    for (kind, mesh) in ground::meshes(layout, finishes.bounds, radius) {
        spawn(Surrounding::Ground, meshes.add(mesh), finishes.ground(kind, contents.map(|contents| &contents.top)));
    }
    let Some(contents) = contents else { return };
    for (role, kind, parts) in
        [(Surrounding::Prop, Kind::Prop, &contents.props), (Surrounding::Room, Kind::Room, &contents.room)]
    {
        for Part { mesh, light, roughness, metal } in parts {
            spawn(role, mesh.clone(), finishes.baked(kind, light, *roughness, *metal));
        }
    }
    for &over in contents.steam.iter().filter(|_| *detail == Detail::High) {
        spawn(Surrounding::Steam(over), meshes.add(procedural::wisp()), finishes.steam());
    }
    materials.iter_mut().for_each(|(_, material)| material.environment = contents.environment.clone());
}

/// Fades the venue in, turns it with the viewer's seat, and lets the steam rise while anything else moves.
pub fn tend(
    (board, lens, settings): (Res<Board>, Res<Lens>, Res<Settings>),
    mut surroundings: ResMut<Surroundings>,
    mut parts: Query<(&Surrounding, &mut Transform, &mut Visibility, &mut MeshTag, &MeshMaterial2d<TableMaterial>)>,
    mut materials: ResMut<Assets<TableMaterial>>,
    mut redraw: ResMut<Redraw>,
) {
    // Only another venue counts as a change.
    let surroundings = surroundings.bypass_change_detection();
    let Some(radius) = surroundings.of(&board).map(|contents| contents.radius) else { return };
    if surroundings.presence < 1.0 {
        surroundings.presence = (surroundings.presence + redraw.delta() / FADE_SECONDS).min(1.0);
        redraw.request();
    }
    surroundings.age += if settings.is_still() { 0.0 } else { redraw.delta() };
    let (layout, scale) = (&board.layout, board.layout.venue_scale());
    let whole = Transform::from_xyz(0.0, 0.0, layout.ground)
        .with_rotation(Quat::from_rotation_z(lens.seat))
        .with_scale(Vec3::splat(scale));
    let venue = (Vec2::from_angle(lens.seat) / (2.0 * radius * scale)).extend(surroundings.presence).extend(0.0);
    // The table hides the room in most of play, and a slow device would draw it all the same.
    let room = if lens.sees_only(radius * scale, layout.ground) { Visibility::Hidden } else { Visibility::Visible };
    for (role, mut transform, mut visibility, mut tag, material) in &mut parts {
        match *role {
            Surrounding::Ground => {}
            Surrounding::Prop => _ = transform.set_if_neq(whole),
            Surrounding::Room => _ = (transform.set_if_neq(whole), visibility.set_if_neq(room)),
            Surrounding::Steam(over) => {
                let turn = Quat::from_rotation_z(lens.yaw);
                transform.set_if_neq((whole * Transform::from_translation(over)).with_rotation(turn));
                tag.set_if_neq(MeshTag((1000.0 * (surroundings.age + over.x).rem_euclid(600.0)) as u32));
            }
        }
        if materials.get(material).is_some_and(|material| material.parameters.venue != venue) {
            materials.get_mut(material).into_iter().for_each(|mut material| material.parameters.venue = venue);
        }
    }
}
