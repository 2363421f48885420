//! The egui overlay. Each screen is a system that returns a page; drawing a page lists its controls.

mod board;
mod folding;
pub mod kit;
pub mod navigation;
mod overlay;
mod screens;
#[cfg(not(target_arch = "wasm32"))]
mod text_box;
pub mod voice;
pub mod words;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use self::kit::Canvas;
use crate::game::base::is_eventful;
use crate::game::play::LatestStatus;

pub fn plugin(app: &mut App) {
    let pass = (
        overlay::set_scene.run_if(is_eventful),
        folding::fold,
        screens::compose.run_if(is_eventful.or_eager(resource_changed::<LatestStatus>)),
        overlay::draw,
        (voice::write_outline, voice::announce).chain().run_if(is_eventful),
        #[cfg(not(target_arch = "wasm32"))]
        text_box::show,
    );
    app.init_resource::<folding::Fold>()
        .add_plugins((kit::plugin, navigation::plugin, board::plugin, screens::plugin, voice::plugin))
        .add_systems(EguiPrimaryContextPass, pass.chain().run_if(resource_exists::<Canvas>));
}

/// Draws one frame of the overlay. It has no use for the root `Ui` and the second pass that `Context::run_ui` provides.
pub fn paint(world: &mut World, context: &egui::Context, input: egui::RawInput) -> egui::FullOutput {
    context.begin_pass(input);
    world.run_schedule(EguiPrimaryContextPass);
    context.end_pass()
}
