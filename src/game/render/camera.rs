//! The renderer's camera, which follows the lens.

use bevy::camera::SubCameraView;
use bevy::prelude::*;

use super::quality::Detail;
use crate::game::base::FrameSet;
use crate::game::board::Lens;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, follow_lens.in_set(FrameSet::Show));
}

fn spawn_camera(mut commands: Commands) {
    let projection = PerspectiveProjection { near: 10.0, far: 5000.0, ..default() };
    commands.spawn((Camera2d, Projection::Perspective(projection)));
}

fn follow_lens(
    lens: Res<Lens>,
    detail: Res<Detail>,
    mut cameras: Query<(&mut Camera, &mut Transform, &mut Projection, &mut Msaa)>,
) {
    for (mut camera, mut transform, mut projection, mut msaa) in &mut cameras {
        if lens.is_changed()
            && let Projection::Perspective(perspective) = &mut *projection
        {
            perspective.fov = lens.field_of_view;
            // These sizes are whole numbers, and a screen's points are not.
            let size = (16.0 * lens.screen).as_uvec2();
            camera.sub_camera_view = Some(SubCameraView { full_size: size, offset: Vec2::Y * 16.0 * lens.rise, size });
        }
        transform.set_if_neq(lens.transform());
        msaa.set_if_neq(if *detail == Detail::High { Msaa::Sample4 } else { Msaa::Off });
    }
}
