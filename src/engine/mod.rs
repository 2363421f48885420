//! The computer player: one search for every game, with no clock or I/O of its own.
//!
//! ```
//! use otau::engine::{Engine, Limits};
//! use otau::rules::{Position, Variant};
//!
//! let history = [Position::start(Variant::Oware.rules())];
//! let report = Engine::new().search(&history, Limits::depth(6), || false, |_| {}).expect("a move");
//! assert!(history[0].check(report.best).is_ok());
//! ```

mod evaluation;
mod level;
mod offer;
mod score;
mod search;
mod table;

pub use level::{Level, LevelError};
pub use score::Score;

use crate::rules::{Move, Position};
use search::Search;
use table::Table;

/// How far a search may go. The default has no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// In plies.
    pub depth: Option<u8>,
    /// Positions visited. The first ply is always finished.
    pub nodes: Option<u64>,
}

impl Limits {
    /// Stops after this many plies.
    #[must_use]
    pub fn depth(plies: u8) -> Self {
        Self { depth: Some(plies), ..Self::default() }
    }

    /// Stops after this many positions.
    #[must_use]
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }
}

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The move to play.
    pub best: Move,
    /// What it is worth to the side that plays it.
    pub score: Score,
    /// The plies searched in full.
    pub depth: u8,
    /// The positions visited.
    pub nodes: u64,
}

/// A searcher, with its memory of positions.
///
/// Every method takes the game's `history`, from any earlier position up to the one to move in,
/// and a `stop` check that it calls every thousand positions or so.
#[derive(Debug, Default)]
pub struct Engine {
    table: Table,
}

impl Engine {
    /// An engine that has seen nothing.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Looks for the best move, calling `progress` after each depth. A finished game has none.
    pub fn search(
        &mut self,
        history: &[Position],
        limits: Limits,
        mut stop: impl FnMut() -> bool,
        mut progress: impl FnMut(&Report),
    ) -> Option<Report> {
        Search::new(&mut self.table, history, limits, &mut stop)?.run(&mut |_| 0, &mut progress)
    }
}
