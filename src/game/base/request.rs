//! What the game asks of its host, the desktop or the page, and what comes back: files, the clipboard and links.

use bevy::prelude::*;

use super::inbox::Inbox;
use crate::learn::link;
use crate::online::Link;
use crate::record::Record;
use crate::rules::{Rules, Side};
use crate::store::backup::Backup;

pub fn plugin(app: &mut App) {
    Inbox::<HostReply>::open(app.add_message::<HostRequest>().insert_resource(TakesDrops(true)));
}

/// Whether a file can be dropped on the window.
#[derive(Resource)]
pub struct TakesDrops(pub bool);

#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum HostRequest {
    ChooseFile,
    ChooseBackup,
    SaveFile {
        name: String,
        text: String,
    },
    Copy(String),
    Paste,
    /// Put this fragment in the page's address, and copy that.
    ShareLink(String),
}

impl HostRequest {
    pub fn export(record: &Record) -> Self {
        Self::SaveFile { name: file_stem(record) + ".pgn", text: record.to_string() }
    }

    pub fn save_page(record: &Record, text: String) -> Self {
        Self::SaveFile { name: file_stem(record) + ".html", text }
    }

    /// There is none unless the game is plain Oware.
    pub fn export_for_auale(record: &Record) -> Option<Self> {
        Some(Self::SaveFile { text: record.to_ogn()?, name: file_stem(record) + ".ogn" })
    }
}

/// A record's game, players and date.
fn file_stem(record: &Record) -> String {
    let players = Side::BOTH.map(|side| record.player(side));
    let parts = [Some(record.rules().variant().id()), players[0], players[1], record.tag("Date")];
    let words = parts.into_iter().flatten().flat_map(|part| part.split(|c: char| !c.is_alphanumeric()));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").chars().take(80).collect()
}

#[derive(Message, Clone, Debug)]
pub enum HostReply {
    Document(Document),
    /// The text of a file that is meant to be a backup.
    Backup(String),
    /// The fragment of a link to a puzzle.
    Puzzle(String),
    /// A link to an online game, or its short code.
    Invitation(String),
    Copied,
    /// Under this name.
    Saved(String),
    Failed(HostError),
}

impl HostReply {
    /// For a file or a text that the player has brought, by whatever way.
    pub fn brought(document: Document) -> Self {
        match link::fragment_in(&document.text) {
            Some(fragment) => Self::Puzzle(fragment.to_owned()),
            None if is_online_link(&document) => Self::Invitation(document.text),
            None if Backup::is_meant_by(&document.text) => Self::Backup(document.text),
            None => Self::Document(document),
        }
    }
}

/// A record may quote such a link in a comment, but is not as short as a message.
fn is_online_link(document: &Document) -> bool {
    document.name.is_none() && document.text.len() < 400 && document.text.parse::<Link>().is_ok()
}

/// The texts are the system's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostError {
    Unreadable(String),
    TooLarge,
    NotPasted,
    #[cfg(target_arch = "wasm32")]
    NotCopied,
    #[cfg(not(target_arch = "wasm32"))]
    NotExported(String),
    #[cfg(not(target_arch = "wasm32"))]
    NoDialog {
        takes_drops: bool,
    },
}

/// Text that should hold games, or a position.
#[derive(Clone, Debug, Default)]
pub struct Document {
    /// Its file's name. Pasted text has none.
    pub name: Option<String>,
    pub text: String,
    /// The game to assume where no tag names one.
    pub rules: Option<Rules>,
}

#[cfg(not(target_arch = "wasm32"))]
impl Document {
    pub fn from_file(file: &std::path::Path, rules: Option<Rules>) -> Result<Self, crate::record::FileError> {
        let name = file.file_name().map(|name| name.to_string_lossy().into_owned());
        Ok(Self { name, text: crate::record::read_file(file)?, rules })
    }
}
