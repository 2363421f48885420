//! Games as trees of moves, and reading and writing them as text.
//!
//! ```
//! use otau::record;
//!
//! let games: Vec<_> = record::read("1. 76(10) 98 {a common reply} *", None).collect::<Result<_, _>>()?;
//! assert_eq!(games[0].record.main_line().count(), 2);
//! # Ok::<(), record::ReadError>(())
//! ```

mod agreement;
mod builder;
mod columns;
mod cursor;
mod error;
mod file;
mod glyph;
mod header;
mod lexer;
mod notation;
mod numbering;
mod prose;
mod quoted;
mod reader;
mod tags;
mod tree;
mod verdict;
mod word;
mod writer;

pub use agreement::Agreement;
pub use error::{ReadError, Warning};
#[cfg(all(feature = "game", target_arch = "wasm32"))]
pub(crate) use file::MAX_BYTES;
pub use file::{FileError, decode, read_file};
pub use glyph::Glyph;
pub use notation::{MoveError, notate};
pub use reader::{Bookmark, Reading, read, read_next, read_one};
pub use tree::{NodeId, Record};

use crate::rules::{Position, PositionError, Rules};

/// [`Position::parse`], forgiving what editors and keyboards do to dashes, spaces and letters.
///
/// # Errors
/// If the text is malformed, or play under these rules could not make it.
pub fn read_position(rules: Rules, text: &str) -> Result<Position, PositionError> {
    let mut plain = cursor::plainly(text).split_whitespace().collect::<Vec<_>>().join(" ").replace('U', "u");
    for mark in [",", "/", "-"] {
        plain = plain.split(mark).map(str::trim).collect::<Vec<_>>().join(mark);
    }
    Position::parse(rules, plain.trim_matches(['"', '\'', '.']))
}
