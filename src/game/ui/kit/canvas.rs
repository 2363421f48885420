//! The egui context that the overlay is drawn in.

use bevy::prelude::*;
use bevy_egui::egui;

use super::theme;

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
    pub fn screen(&self) -> Vec2 {
        <[f32; 2]>::from(self.0.viewport_rect().size()).into()
    }
}
