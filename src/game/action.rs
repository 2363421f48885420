//! Everything that a player can ask for, whatever they ask with.

use bevy::prelude::*;

use super::settings::Settings;
use super::ui::Screen;
use crate::engine::Level;
use crate::record::Agreement;
use crate::rules::{Direction, Hole, Rules};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Sow from this hole, or in Yamichki pick it.
    Hole(Hole),
    /// Sow from the circle that was picked.
    Direction(Direction),
    Deselect,
    /// Jump to the end of the move being shown.
    Skip,
    Undo,
    Redo,
    Hint,
    /// Ask the computer to end the game.
    Offer(Agreement),
    /// End the game: everyone concerned has agreed.
    Agree(Agreement),
    /// A new game: against the computer at this level, or with none against whoever is chosen already.
    Start(Rules, Option<Level>),
    /// The same game with the sides swapped.
    Rematch,
    CopyLink,
    /// Settle which game stays: the one that a link brought, or the one that was saved.
    KeepLinked(bool),

    Open(Screen),
    /// Close the top screen.
    Back,
    /// Close every screen.
    Resume,
    /// Move a long page up by this many points.
    Scroll(f32),
    DismissNotice,
    Set(Settings),
    Quit,

    Flip,
    /// In radians.
    Tilt(f32),
    Zoom(f32),
}
