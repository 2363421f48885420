//! Everything that a player can ask for, whatever they ask with.

use bevy::prelude::*;

use super::learning::Learn;
use super::library::{Browse, Stack};
use super::play::Order;
use super::settings::Settings;
use super::study::{Command, Edit};
use super::text::Language;
use super::typing::Stroke;
use super::ui::{Reading, Screen};
use crate::record::Agreement;
use crate::rules::{Direction, Hole, Rules};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Sow from this hole, or in Yamichki pick it.
    Hole(Hole),
    /// Sow from the circle that was picked.
    Direction(Direction),
    /// Make the move that waits to be confirmed.
    Confirm,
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
    Start(Order),
    /// The same game with the sides swapped.
    Rematch,
    CopyLink,
    /// Settle which game stays: the one that a link brought, or the one that was saved.
    KeepLinked(bool),

    Learn(Learn),
    Study(Command),
    Edit(Edit),
    Browse(Stack, Browse),
    ChooseFile,
    Paste,
    /// Read the text that could not be read again, as this game.
    ReadAs(Rules),
    Export,
    CopyMoves,
    CopyPosition,
    /// Accept, once the text box has had this frame's keys.
    Submit,
    /// Use what has been typed.
    Accept,
    Type(Stroke),
    /// Show every game in the picker again.
    ForgetGameSearch,

    Open(Screen),
    /// Put this in the top screen's place, scrolled as that was.
    Revise(Screen),
    /// Close the top screen.
    Back,
    /// Close every screen.
    Resume,
    /// Move a long page up by this many points.
    Scroll(f32),
    DismissNotice,
    Set(Settings),
    /// With none, the system's language.
    Speak(Option<Language>),
    /// Give this key to a row of the keymap.
    Bind(usize, KeyCode),
    ResetKeys,
    Read(Reading),
    Quit,

    Flip,
    /// In radians.
    Tilt(f32),
    Zoom(f32),
}

impl Action {
    /// Whether it only moves the view, and brings no new controls.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Scroll(_) | Self::Tilt(_) | Self::Zoom(_))
    }
}
