//! The parts of Bevy that put the game in a window or a canvas.

use std::sync::Arc;
use std::time::Duration;

use bevy::asset::AssetEventSystems;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitPlugin, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiContext, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, egui};

use crate::game::base::{Redraw, Waker};
use crate::game::ui::kit::Canvas;
use crate::game::{audio, render};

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
    let until_woken = UpdateMode::reactive_low_power(Duration::MAX);
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    app.insert_resource(WinitSettings { focused_mode: until_woken, unfocused_mode: until_woken })
        .insert_resource(Waker(Some(Arc::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp)))))
        .add_plugins((render::plugin, audio::plugin))
        .add_systems(PreUpdate, connect_egui.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass))
        // Otherwise a glyph reaches the GPU a frame after the text that first uses it, and is missing for that frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        // Bevy would date each frame from the end of the last one, so a rest would be counted a frame late: as motion
        // that skips the start of a move, and not as thinking time.
        .add_systems(Startup, |mut commands: Commands| commands.remove_resource::<bevy::time::TimeReceiver>())
        .add_systems(Update, follow_reshaping)
        .add_systems(Last, ask_for_frame);
    keep_to_one_thread(app.world_mut());
    keep_to_one_thread(app.sub_app_mut(RenderApp).world_mut());
}

/// The scene is so small that handing one of Bevy's systems to another thread costs more than running it.
fn keep_to_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        // The executor holds this setting, and Bevy applies the extraction's commands later, by itself.
        let applies_commands = schedule.label() != ExtractSchedule.intern();
        schedule.set_executor(SingleThreadedExecutor::new()).set_apply_final_deferred(applies_commands);
    }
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
