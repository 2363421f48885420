//! What can be wrong with a record.

use super::MoveError;
use crate::rules::{Excerpt, PositionError, RulesError, Variant};

/// Variations nest no deeper than this.
pub(super) const MAX_NESTING: usize = 256;

/// Why a game could not be read. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The text has no tags and no moves.
    #[error("no game found: expected tags such as [Variant \"oware\"], or moves such as `1. 76 98`")]
    NoGame,
    /// It is a word processor's, spreadsheet's or PDF file.
    #[error("this is a document, not plain text: save it as text or CSV, or copy and paste the moves")]
    NotText,
    /// The `Variant` tag on this line cannot be used.
    #[error("line {0}: {1}")]
    Rules(usize, RulesError),
    /// The position on this line cannot be used.
    #[error("line {0}: {1}")]
    Position(usize, PositionError),
    /// The move on this line, as written, does not fit the game.
    #[error("line {0}: move `{1}`: {2}")]
    Move(usize, String, MoveError),
    /// A tag on this line is malformed.
    #[error("line {0}: a tag is written [Name \"value\"]")]
    Tag(usize),
    /// A comment or variation opens on this line and never closes.
    #[error("line {0}: `{1}` is never closed")]
    Unclosed(usize, char),
    /// This line has a bracket or a total where none can stand.
    #[error("line {}: `{}` does not belong here", .0, Excerpt(.1))]
    Misplaced(usize, String),
    /// Variations nest too deeply on this line.
    #[error("line {0}: variations are nested over {MAX_NESTING} deep")]
    TooDeep(usize),
    /// It is a picture, a program or some other file that holds no text.
    #[error("this is not a record of a game: it is a picture or some other file that is not text")]
    Binary,
    /// The position on this line could be of any of these games, and nothing says which.
    #[error("line {}: this position could be of {}; say which, as in [Variant \"oware\"]", .0, ids(.1))]
    WhichGame(usize, Vec<Variant>),
}

fn ids(games: &[Variant]) -> String {
    games.iter().map(|game| game.id()).collect::<Vec<_>>().join(" or ")
}

/// Something odd in a game that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    /// From this line and move on, moves were dropped.
    #[error("line {0}: the game was over before `{1}`, so the moves from there on are dropped")]
    PlayedOn(usize, String),
    /// On this line stands this move number, in place of that one.
    #[error("line {0}: the moves are numbered {1} where {2} was expected, so some may be missing")]
    Numbering(usize, u32, u32),
    /// On this line, this text follows a semicolon and looks like moves.
    #[error("line {0}: `;` begins a comment, so `{1}` is not played")]
    CommentedOut(usize, String),
    /// The result on this line names another winner than an earlier one, or than the `Result` tag.
    #[error("line {0}: the game is given two different results; the one straight after the moves is kept")]
    TwoResults(usize),
    /// North's holes were taken to be numbered from this, though the moves also fit a numbering from one less.
    #[error("North's holes are taken to be numbered from {0}, past South's store, but may be from one less")]
    HoleNumbers(u8),
    /// The reader chose a [`Mend`](super::Mend) on this line: this move, with its number, stands for what was written.
    #[error("line {0}: the slip here is read as `{1}`")]
    Mended(usize, String),
}

/// What is wrong with a link. It holds none of the link's own text, so a link cannot put words on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    Incomplete,
    Game,
    Position,
    /// Counted from 1.
    Move(usize),
}
