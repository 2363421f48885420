//! A plain scene on Bevy's standard renderer, against which the game's frame rate is measured:
//! 162 spheres on a box, one directional light with shadows, default anti-aliasing and an egui window.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

const WARM_UP_FRAMES: u32 = 30;
const SECONDS: f32 = 20.0;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins.build().disable::<bevy::log::LogPlugin>(), EguiPlugin::default()))
        .insert_resource(bevy::winit::WinitSettings::continuous())
        .add_systems(Startup, set_scene)
        .add_systems(EguiPrimaryContextPass, show_window)
        .add_systems(Update, count_frames)
        .run();
}

fn set_scene(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) -> Result {
    let (ball, ivory) = (meshes.add(Sphere::new(0.2).mesh().ico(2)?), materials.add(Color::WHITE));
    for index in 0..162u8 {
        let place = vec3(f32::from(index % 18) * 0.5 - 4.25, 0.45, f32::from(index / 18) * 0.5 - 2.0);
        commands.spawn((Mesh3d(ball.clone()), MeshMaterial3d(ivory.clone()), Transform::from_translation(place)));
    }
    commands.spawn((
        Mesh3d(meshes.add(Cuboid::new(10.0, 0.5, 5.5))),
        MeshMaterial3d(materials.add(Color::srgb(0.5, 0.3, 0.2))),
    ));
    let facing_board = |from: Vec3| Transform::from_translation(from).looking_at(Vec3::ZERO, Vec3::Y);
    commands.spawn((DirectionalLight { shadow_maps_enabled: true, ..default() }, facing_board(vec3(-3.0, 8.0, 2.0))));
    commands.spawn((
        Camera3d::default(),
        bevy::core_pipeline::tonemapping::Tonemapping::AcesFitted,
        facing_board(vec3(0.0, 7.0, 5.5)),
    ));
    Ok(())
}

fn show_window(mut contexts: EguiContexts) -> Result {
    egui::Window::new("").show(contexts.ctx_mut()?, |ui| ui.allocate_space(egui::vec2(200.0, 100.0)));
    Ok(())
}

fn count_frames(
    time: Res<Time<Real>>,
    mut frames: Local<u32>,
    mut seconds: Local<f32>,
    mut exit: MessageWriter<AppExit>,
) {
    *frames += 1;
    if let Some(counted) = frames.checked_sub(WARM_UP_FRAMES).filter(|&counted| counted > 0) {
        *seconds += time.delta_secs();
        if *seconds >= SECONDS {
            println!("{counted} frames, {:.2} a second", counted as f32 / *seconds);
            exit.write(AppExit::Success);
        }
    }
}
