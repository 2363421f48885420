//! The parts of Bevy that put the game in a window or a canvas.

use std::time::Duration;

use bevy::asset::AssetEventSystems;
use bevy::ecs::schedule::ScheduleCleanupPolicy;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitPlugin, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiContext, EguiFullOutput, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, egui};

use crate::game::base::{Redraw, Waker};
use crate::game::ui::kit::Canvas;
use crate::game::{audio, render, ui};

/// Plugins are listed one by one, so that the linker can leave out the rest of Bevy.
pub fn add_window(app: &mut App, window: Window) {
    app.add_plugins((
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        WindowPlugin { primary_window: Some(window), ..default() },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
        WinitPlugin::default(),
    ))
    .add_plugins((
        RenderPlugin { synchronous_pipeline_compilation: true, ..default() },
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        render::passes,
        bevy::sprite_render::Mesh2dRenderPlugin,
        EguiPlugin { bindless_mode_array_size: None },
    ));
    app.remove_systems_in_set(PostUpdate, EguiPostUpdateSet::EndPass, ScheduleCleanupPolicy::RemoveSystemsOnly)
        .expect("bevy_egui runs its pass there");
    let until_woken = UpdateMode::reactive_low_power(Duration::MAX);
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    app.insert_resource(WinitSettings { focused_mode: until_woken, unfocused_mode: until_woken })
        .insert_resource(Waker::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp)))
        // No entity has a parent, so there are no still trees to look for.
        .insert_resource(StaticTransformOptimizations::Disabled)
        .add_plugins((render::plugin, audio::plugin))
        .add_systems(PreUpdate, connect_egui.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass))
        .add_systems(PostUpdate, paint_overlay.in_set(EguiPostUpdateSet::EndPass))
        // Otherwise a glyph reaches the GPU a frame after the text that first uses it, and is missing for that frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        // Bevy would date each frame from the end of the last one, so a rest would be counted a frame late: as motion
        // that skips the start of a move, and not as thinking time.
        .add_systems(Startup, |mut commands: Commands| commands.remove_resource::<bevy::time::TimeReceiver>())
        .add_systems(Update, follow_reshaping)
        .add_systems(Last, ask_for_frame);
}

fn connect_egui(mut commands: Commands, mut contexts: Query<(&mut EguiContext, &mut EguiInput)>) {
    for (mut context, mut input) in &mut contexts {
        if context.is_added() {
            commands.insert_resource(Canvas::new(context.get_mut().clone()));
        }
        // bevy_egui sends this every frame, which would keep egui asking for another.
        input.events.retain(|event| !matches!(event, egui::Event::ModifiersChanged(_)));
    }
}

/// This stands in for `bevy_egui`'s system, which builds a query afresh in every frame.
fn paint_overlay(
    world: &mut World,
    contexts: &mut QueryState<(&mut EguiContext, &mut EguiInput, &mut EguiFullOutput)>,
) {
    let Ok((mut context, mut input, _)) = contexts.single_mut(world) else { return };
    let (context, input) = (context.get_mut().clone(), input.take());
    let painted = ui::paint(world, &context, input);
    if let Ok((_, _, mut output)) = contexts.single_mut(world) {
        output.0 = Some(painted);
    }
}

/// The overlay learns of a new size a frame after the window does, and that frame must be asked for.
fn follow_reshaping(windows: Query<&Window>, mut redraw: ResMut<Redraw>, mut last: Local<(UVec2, Vec2)>) {
    for shape in windows.iter().map(|window| (window.physical_size(), window.size())) {
        if std::mem::replace(&mut *last, shape) != shape {
            redraw.request();
        }
    }
}

fn ask_for_frame(redraw: Res<Redraw>, mut requests: ResMut<Messages<RequestRedraw>>) {
    // The event loop takes any request in the queue, however old, so those from earlier frames must go.
    requests.clear();
    if !redraw.is_at_rest() {
        requests.write(RequestRedraw);
    }
}
