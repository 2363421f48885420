//! Lessons and puzzles, as data. Their words are Fluent keys, which `assets/text/learn` gives in each language.
//!
//! ```
//! use otau::learn;
//! use otau::rules::Variant;
//!
//! let step = &learn::lesson(Variant::Ayo).steps[0];
//! assert!(step.accepts(step.answer()));
//!
//! let (game, index) = learn::daily(20_000);
//! let puzzle = &learn::puzzles(game)[index];
//! assert!(puzzle.position.check(puzzle.solution[0]).is_ok());
//! ```

mod goal;
mod ideas;
mod lesson;
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "without the window, links are only written"))]
pub(crate) mod link;
mod mining;
mod miss;
mod proof;
mod puzzle;
#[cfg(any(feature = "game", test))]
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "built without Bevy only to be tested"))]
pub(crate) mod task;

pub use goal::{Goal, Theme};
pub use lesson::{Diagrams, Lesson, Step, lesson};
#[cfg(feature = "game")]
pub(crate) use mining::from_south;
pub use puzzle::{PUZZLE_GAMES, Puzzle, daily, puzzles};
