//! The renderer's camera, which follows the lens.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::camera::SubCameraView;
use bevy::material::descriptor::PipelineDescriptor;
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};

use super::quality::Detail;
use crate::game::base::{FrameSet, Redraw};
use crate::game::board::Lens;

pub fn plugin(app: &mut App) {
    let waiting = Arc::new(AtomicBool::new(true));
    let seen_waiting = Arc::clone(&waiting);
    // Whatever needs a shader that has not loaded yet is not drawn, so the picture is not final until all have.
    let await_shaders = move |mut redraw: ResMut<Redraw>| {
        if seen_waiting.load(Ordering::Relaxed) {
            redraw.request();
        }
    };
    app.insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (follow_lens, await_shaders).in_set(FrameSet::Show));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let report = move |cache: Res<PipelineCache>| {
            // Under WebGL2 Bevy queues a compute pipeline that never gets its shader.
            let draws = |id| {
                let pipeline = cache.pipelines().nth(id);
                pipeline
                    .is_some_and(|cached| matches!(cached.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_)))
            };
            waiting.store(cache.waiting_pipelines().any(draws), Ordering::Relaxed);
        };
        render_app.add_systems(Render, report.in_set(RenderSystems::Cleanup));
    }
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
