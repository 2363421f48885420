//! The order of a frame.

use bevy::prelude::*;

use super::redraw::is_eventful;

pub fn plugin(app: &mut App) {
    use FrameSet::{Decide, Exchange, Frame, Input, Lay, Navigate, Prepare, React, Resolve, Show, Sow, Supply};
    let changes = (Prepare, Decide, Exchange, Resolve, Navigate, Supply, Lay).chain().run_if(is_eventful);
    app.configure_sets(Update, (Input, changes, Sow, React.run_if(is_eventful), Frame, Show).chain());
}

/// A frame of motion alone runs only `Input`, `Sow`, `Frame` and `Show`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Devices press controls, which send their messages.
    Input,
    /// Typed text is accepted, and toasts and trials run out.
    Prepare,
    /// People and the engine choose moves, and settings change.
    Decide,
    /// An online game hears from its server, and speaks to it.
    Exchange,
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
    /// Meshes, shadows, flashes and sound follow the table.
    Show,
}
