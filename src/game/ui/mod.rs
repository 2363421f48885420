//! The egui overlay. Screens are functions from a view to a page; drawing a page lists its controls.

mod aids;
mod cards;
mod controls;
mod cups;
mod diagram;
mod faults;
mod findings;
mod flat;
mod focus;
mod geometry;
mod graph;
mod hud;
mod icons;
mod items;
mod lettering;
mod lists;
mod marks;
mod naming;
mod navigation;
mod overlay;
mod page;
mod pen;
pub mod phrases;
mod places;
mod plates;
mod prompts;
mod ranks;
mod screens;
mod setting;
mod status;
#[cfg(not(target_arch = "wasm32"))]
mod text_box;
pub mod theme;
mod view;
mod voice;
mod widgets;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

pub use controls::{Control, Controls, Passage, Role, Shortcut, Voice};
pub use focus::{Focus, Previewed};
pub use navigation::{Aid, Screen, Screens};
use overlay::{draw_overlay, set_scene};
#[cfg(not(target_arch = "wasm32"))]
pub use voice::OutlinedControl;
pub use voice::{Announcer, Outline, Reading};

pub fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .init_resource::<Focus>()
        .init_resource::<Previewed>()
        .add_plugins((navigation::plugin, marks::plugin, voice::plugin))
        .add_systems(EguiPrimaryContextPass, (set_scene, draw_overlay).chain().run_if(resource_exists::<Canvas>));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(EguiPrimaryContextPass, text_box::show.after(draw_overlay).run_if(resource_exists::<Canvas>));
}

/// The egui context that the overlay is drawn in.
#[derive(Resource)]
pub struct Canvas(pub egui::Context);

impl Canvas {
    /// Call between passes: the fonts are ready from the next one.
    pub fn new(context: egui::Context) -> Self {
        context.set_fonts(theme::fonts());
        context.options_mut(|options| options.zoom_with_keyboard = false);
        Self(context)
    }

    /// In points.
    fn screen(&self) -> Vec2 {
        <[f32; 2]>::from(self.0.viewport_rect().size()).into()
    }
}
