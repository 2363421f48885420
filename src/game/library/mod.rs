//! Games that are kept, and games that are brought in from files and the clipboard.

mod archive;
mod exchange;
mod listing;

use bevy::prelude::*;

pub use archive::{Archive, Library};
pub use exchange::{Collection, Document, Tiding, Tidings, Trouble};
pub use listing::{Listing, Row, Summary};

pub fn plugin(app: &mut App) {
    app.add_plugins((archive::plugin, exchange::plugin));
}

/// One of the two lists of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stack {
    Library,
    /// The games in the last file or text that was opened.
    Collection,
}

/// Something to do with a list. A game is named by its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    Open(usize),
    Page(usize),
    ClearSearch,
    Delete(usize),
    /// All the games that the search has found.
    Export,
}
