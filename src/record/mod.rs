//! Games as trees of moves, and reading and writing them as text.
//!
//! ```
//! use otau::record;
//!
//! let games: Vec<_> = record::read("1. 76(10) 98 {a common reply} *", None).collect::<Result<_, _>>()?;
//! assert_eq!(games[0].record.main_line().count(), 2);
//! # Ok::<(), record::ReadError>(())
//! ```

mod error;
mod file;
mod header;
mod lexer;
mod notation;
mod reader;
mod tree;
mod writer;

pub use error::{ReadError, Warning};
pub use file::{FileError, decode, read_file};
pub use notation::{MoveError, notate};
pub use reader::{Reading, read, read_one};
pub use tree::{Agreement, NodeId, Record};
