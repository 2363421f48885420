//! The meanings that keys and gamepad buttons have.

use bevy::prelude::*;

/// What a key or a gamepad's button means. A control that is bound to one takes it over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Press,
    /// The same as `Press`, unless two switches are in use.
    Switch,
    Escape,
    Next,
    Previous,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Hole(u8),
    Undo,
    Redo,
    Hint,
    Moves,
    Rules,
    Keys,
    Flip,
    First,
    Last,
    Comment,
    Read(Readout),
    Speech,
}

/// Something that the player asks to hear.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readout {
    /// Whichever control has the focus.
    Cup,
    OwnRow,
    OtherRow,
    Score,
    LastMove,
    Screen,
}
