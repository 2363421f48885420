//! Games that are kept, and games that are brought in from files and the clipboard.

mod adding;
mod archive;
mod collection;
mod explorer;
mod import;
mod key;
mod listing;
mod mining;

use bevy::prelude::*;

pub use adding::Adding;
pub use archive::Library;
pub use collection::Collection;
pub use explorer::{Explore, Explorer, Exploring};
pub use import::{ChooseMend, ImportsWait, ReadAs};
pub use listing::{Listing, Row};
pub use mining::{FindPuzzles, Mining, MiningShown};

use crate::record::ReadError;
use crate::rules::PositionError;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownList>().add_message::<Browse>().add_message::<LibraryEvent>().add_plugins((
        adding::plugin,
        archive::plugin,
        explorer::plugin,
        import::plugin,
        mining::plugin,
    ));
}

/// One of the two lists of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum List {
    #[default]
    Library,
    /// The games in the last files or text that were opened.
    Collection,
}

/// The list that is on screen, which is the only one that is read on. The screens set it.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct ShownList(pub Option<List>);

#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct Browse(pub List, pub ListCommand);

/// A game is named by its row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListCommand {
    Open(usize),
    Page(usize),
    Search(String),
    /// Read the library again, since another running copy may have added to it.
    Refresh,
    /// By its id, for the rows may change while the player is asked.
    Delete(String),
    /// All the games that the search has found.
    Export,
    /// Put all the games that the search has found in the library.
    AddAll,
}

/// What the screens have to follow.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum LibraryEvent {
    /// Another document has taken the last one's place.
    Imported,
    /// It holds several games.
    Listed,
    Failed(OpenError),
    /// The game that failed has been opened with a change.
    Mended,
}

/// Why a game could not be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenError {
    /// With a game in the document.
    Record(ReadError),
    Position(PositionError),
    /// With a game in the library.
    Stored(ReadError),
}
