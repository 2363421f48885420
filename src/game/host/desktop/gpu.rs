//! Draws on after the GPU is lost, as it is when a driver restarts or a laptop wakes.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::SpecializedRenderPipelines;
use bevy::render::{RenderApp, RenderStartup};
use bevy::sprite_render::ViewKeyCache;
use bevy_egui::render::EguiPipeline;
use bevy_egui::render::systems::{EguiRenderData, EguiTransforms};

use crate::game::base::{Redraw, Waker};

/// A device that is lost again this soon will only be lost a third time, and the picture would flash.
const TOO_SOON: Duration = Duration::from_secs(5);
/// The frames that it takes to open a device and send it everything again.
const FRAMES_TO_RECOVER: u8 = 8;

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(recover)).add_systems(Update, draw_again.run_if(resource_exists::<Loss>));
    app.sub_app_mut(RenderApp).add_systems(RenderStartup, forget_old_device);
}

#[derive(Resource)]
struct Loss {
    at: Instant,
    frames_left: u8,
    /// The frame that it was lost in may leave an error of its own, which Bevy reports next.
    expects_echo: bool,
}

fn recover(error: &RenderError, world: &mut World, render_world: &mut World) -> RenderErrorPolicy {
    let is_lost = error.ty == ErrorType::DeviceLost;
    let may_recover = match world.get_resource::<Loss>() {
        Some(loss) if is_lost => loss.at.elapsed() > TOO_SOON,
        Some(loss) => loss.expects_echo && loss.frames_left > 0,
        None => is_lost,
    };
    if !may_recover {
        return RenderErrorHandler::default().0(error, world, render_world);
    }
    world.insert_resource(Loss { at: Instant::now(), frames_left: FRAMES_TO_RECOVER, expects_echo: is_lost });
    world.resource::<Waker>().wake();
    RenderErrorPolicy::Recover(default())
}

fn draw_again(mut loss: ResMut<Loss>, mut redraw: ResMut<Redraw>) {
    if loss.frames_left > 0 {
        loss.frames_left -= 1;
        redraw.request();
    }
}

/// Bevy starts most of its resources afresh for a new device. These are the rest.
fn forget_old_device(mut commands: Commands) {
    // Only a view that seems new has its meshes queued again.
    commands.insert_resource(ViewKeyCache::default());
    commands.insert_resource(SpecializedRenderPipelines::<EguiPipeline>::default());
    commands.insert_resource(EguiTransforms::default());
    commands.insert_resource(EguiRenderData::default());
}
