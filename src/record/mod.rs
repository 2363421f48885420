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
mod aside;
mod binary;
mod builder;
mod columns;
mod cursor;
mod error;
mod file;
mod glyph;
mod header;
mod lexer;
mod mend;
mod moves;
mod names;
mod notation;
mod numbering;
mod ogn;
mod page;
mod position;
mod prose;
mod quoted;
mod reader;
mod scheme;
mod semicolon;
mod signs;
mod table;
mod tags;
mod tree;
#[cfg_attr(all(target_arch = "wasm32", not(feature = "game")), expect(dead_code, reason = "the worker spells no line"))]
pub(crate) mod turns;
mod verdict;
mod word;
mod writer;
mod written;

pub use agreement::Agreement;
pub(crate) use error::LinkError;
pub use error::{ReadError, Warning};
#[cfg(feature = "game")]
pub(crate) use file::MAX_BYTES;
pub use file::{FileError, decode, read_file};
pub use glyph::Glyph;
pub use mend::{Mend, mends};
pub use notation::{MoveError, notate};
pub use position::read_position;
pub use reader::{Bookmark, Reading, read, read_next, read_one};
pub use tree::{NodeId, Record};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use written::read_move;
