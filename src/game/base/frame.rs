//! The order of a frame.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    use FrameSet::{Decide, Frame, Input, Lay, Navigate, React, Resolve, Show, Sow, Supply};
    // A frame is one short chain of systems, and handing each to another thread costs more than running it.
    app.edit_schedule(Update, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()))
        .configure_sets(Update, (Input, Decide, Resolve, Navigate, Supply, Lay, Sow, React, Frame, Show).chain());
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Devices press controls, which send their messages.
    Input,
    /// People and the engine choose moves, and settings change.
    Decide,
    /// The game, the study, the editor and the lesson change.
    Resolve,
    /// Screens open and close.
    Navigate,
    /// Whichever of those four is in use says what the table shows.
    Supply,
    /// The board is laid for its rules.
    Lay,
    /// Seeds move.
    Sow,
    /// The status line, the ratings and the engine follow what has happened.
    React,
    /// The camera moves.
    Frame,
    /// Meshes, shadows and sound follow the table.
    Show,
}
