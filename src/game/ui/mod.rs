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

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::kit::Canvas;

pub fn plugin(app: &mut App) {
    let pass =
        (overlay::set_scene, folding::fold, screens::compose, overlay::draw, voice::write_outline, voice::announce);
    app.edit_schedule(EguiPrimaryContextPass, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()))
        .init_resource::<folding::Fold>()
        .add_plugins((kit::plugin, navigation::plugin, board::plugin, screens::plugin, voice::plugin))
        .add_systems(EguiPrimaryContextPass, pass.chain().run_if(resource_exists::<Canvas>));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(EguiPrimaryContextPass, text_box::show.after(overlay::draw).run_if(resource_exists::<Canvas>));
}
