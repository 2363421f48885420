//! What there is to do besides making moves. Each has its own data and messages, and none imports another.

pub mod backup;
pub mod coach;
pub mod editor;
pub mod journey;
pub mod lessons;
pub mod library;
pub mod online;
pub mod opponent;
pub mod ratings;
pub mod recent;
pub mod study;
pub mod summary;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((backup::plugin, editor::plugin, lessons::plugin, library::plugin)).add_plugins((
        online::plugin,
        opponent::plugin,
        ratings::plugin,
        recent::plugin,
        study::plugin,
        coach::plugin,
        journey::plugin,
        summary::plugin,
    ));
}
