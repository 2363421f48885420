//! The Bevy app. Data flows one way: input, action, rules, committed position, then picture and sound.

mod action;
mod audio;
mod craft;
mod input;
mod launch;
mod learning;
mod library;
mod link;
mod look;
mod opponent;
mod platform;
mod play;
mod settings;
mod sowing;
#[cfg(feature = "studio")]
pub mod studio;
mod study;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod typing;
mod ui;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(crate) use launch::Launch;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {
    library::Document,
    platform::desktop,
    play::Player,
    settings::{ForRun, Quality, Scanning},
    text::{Language, Tongues},
};

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Devices become actions.
    Input,
    /// People and the engine choose moves.
    Decide,
    /// The match changes.
    Resolve,
    /// The board is laid for its rules.
    Lay,
    /// Seeds move.
    Sow,
    /// Remarks, screens, saving and the engine follow what has happened.
    React,
    /// The camera moves.
    Frame,
    /// Meshes, shadows and sound follow the table.
    Show,
}

/// All of the game that runs without a window.
fn logic(app: &mut App) {
    use Step::{Decide, Frame, Input, Lay, React, Resolve, Show, Sow};
    // A frame is one short chain of systems, and handing each to another thread costs more than running it.
    app.edit_schedule(Update, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()))
        .edit_schedule(EguiPrimaryContextPass, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()))
        .configure_sets(Update, (Input, Decide, Resolve, Lay, Sow, React, Frame, Show).chain())
        .add_message::<action::Action>()
        .add_plugins((
            platform::plugin,
            settings::plugin,
            text::plugin,
            learning::plugin,
            input::plugin,
            play::plugin,
            opponent::plugin,
        ))
        .add_plugins((library::plugin, study::plugin, typing::plugin, table::plugin, sowing::plugin, ui::plugin));
}
