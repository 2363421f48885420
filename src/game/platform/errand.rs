//! What the game asks of the system around it, and what comes back: files, the clipboard and typed text.

use bevy::prelude::*;

use super::Inbox;
use crate::game::library::Document;

pub fn plugin(app: &mut App) {
    Inbox::<Arrival>::open(app.add_message::<Errand>());
}

#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    ChooseFile,
    SaveFile { name: String, text: String },
    Copy(String),
    Paste,
}

#[derive(Message, Clone, Debug)]
pub enum Arrival {
    Document(Document),
    Copied,
    /// Under this name.
    Saved(String),
    Failed(Mishap),
}

/// The texts are the system's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mishap {
    Unreadable(String),
    TooLarge,
    NotPasted,
    #[cfg(target_arch = "wasm32")]
    NotCopied,
    #[cfg(not(target_arch = "wasm32"))]
    NotExported(String),
    #[cfg(not(target_arch = "wasm32"))]
    NoDialog,
}
