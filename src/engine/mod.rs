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

pub(crate) mod book;
mod compare;
mod endgame;
mod level;
mod lot;
mod network;
mod node;
mod offer;
mod path;
#[cfg(any(feature = "game", all(feature = "worker", target_arch = "wasm32"), test))]
mod pie;
mod root;
mod score;
mod search;
mod solve;
mod solver;
#[cfg(any(feature = "game", feature = "server", test))]
#[cfg_attr(not(any(feature = "game", test)), allow(dead_code, reason = "the server's sessions have no computer"))]
mod strength;
mod style;
mod table;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "trainer", test))]
#[doc(hidden)]
pub mod trainer;

pub use endgame::Endgames;
pub(crate) use level::Manner;
pub use level::{Level, LevelError};
pub use score::Score;
pub use solve::Solution;
#[cfg(any(feature = "game", feature = "server", test))]
pub(crate) use strength::Strength;
pub(crate) use style::Style;

use serde::{Deserialize, Serialize};

use crate::rules::{Move, Position, Rules};
use endgame::Layers;
use network::Network;
use root::Inquiry;
use search::{Goal, Setting};
use table::Table;

/// How far a search may go. The default has no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// In plies.
    pub depth: Option<u8>,
    /// Moves made while searching. The first ply is always finished.
    pub nodes: Option<u64>,
}

impl Limits {
    /// Stops after this many plies.
    #[must_use]
    pub fn depth(plies: u8) -> Self {
        Self { depth: Some(plies), ..Self::default() }
    }

    /// Stops after this many moves have been made.
    #[must_use]
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }
}

/// Which moves a search is about.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    /// The legal moves to choose from. With none, any will do.
    pub moves: &'a [Move],
    /// How many of the best to value.
    pub lines: usize,
}

impl<'a> Scope<'a> {
    pub const BEST: Self = Self { moves: &[], lines: 1 };

    fn each(moves: &'a [Move]) -> Self {
        Self { moves, lines: usize::MAX }
    }
}

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The move to play.
    pub best: Move,
    /// What it is worth to the side that plays it.
    pub score: Score,
    /// The plies searched. Unpromising lines are searched less far.
    pub depth: u8,
    /// The moves made while searching.
    pub nodes: u64,
    /// The play that is expected, starting with `best`.
    pub line: Vec<Move>,
}

/// How an engine works, whatever it is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// With more than one, a search is no longer repeatable. A browser always has one.
    pub threads: usize,
    /// The size of the memory of positions, in mebibytes.
    pub memory: usize,
    /// Which occurrence of a position ends the game. The rules say 3, and the least is 2.
    pub repetition: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self { threads: 1, memory: if cfg!(target_arch = "wasm32") { 16 } else { 32 }, repetition: 3 }
    }
}

/// A searcher, with its memory of positions.
///
/// Its methods take the game's `history`, from any earlier position up to the one to move in,
/// and a `stop` check that they call every thousand nodes or so.
#[derive(Debug, Default)]
pub struct Engine {
    options: Options,
    table: Table,
    game: Option<Game>,
}

/// What is known about the game last asked about.
#[derive(Debug)]
struct Game {
    rules: Rules,
    network: Network,
    endgames: Endgames,
}

impl Drop for Game {
    fn drop(&mut self) {
        self.endgames.abandon();
    }
}

impl Engine {
    /// An engine that has seen nothing.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// How it works now.
    #[must_use]
    pub fn options(&self) -> Options {
        self.options
    }

    /// Changes how it works, and makes it [`forget`](Self::forget).
    pub fn set_options(&mut self, options: Options) {
        self.options = options;
        self.forget();
    }

    /// Empties the memory of positions, so that the next search owes nothing to earlier ones. Endgames are kept.
    pub fn forget(&mut self) {
        self.table = Table::default();
    }

    /// Gets ready for a game, which the first search would otherwise take some milliseconds over.
    /// Returns the game's endgame tables, which are of use only once they have been grown.
    pub fn prepare(&mut self, rules: Rules) -> Endgames {
        self.take_up(rules, u64::MAX).0.endgames.clone()
    }

    /// A small search gets a small table, which is quick to make.
    fn take_up(&mut self, rules: Rules, nodes: u64) -> (&Game, &Table) {
        let bytes = Table::bytes_for(nodes).min(self.options.memory.saturating_mul(1 << 20));
        if self.game.take_if(|game| game.rules != rules).is_some() || !self.table.holds(bytes) {
            self.forget();
            self.table = Table::new(bytes);
        }
        self.table.grow_older();
        let new = || Game { rules, network: Network::for_rules(rules), endgames: Endgames::new(rules) };
        (self.game.get_or_insert_with(new), &self.table)
    }

    /// Looks for the best move, calling `progress` after each depth. A finished game has none.
    pub fn search(
        &mut self,
        history: &[Position],
        limits: Limits,
        mut stop: impl FnMut() -> bool,
        mut progress: impl FnMut(&Report),
    ) -> Option<Report> {
        self.inquire(history, limits, Scope::BEST, &mut stop, &mut |reports| reports.iter().for_each(&mut progress))
            .pop()
    }

    /// Values every legal move, best first, calling `progress` after each depth.
    pub fn analyse(
        &mut self,
        history: &[Position],
        limits: Limits,
        mut stop: impl FnMut() -> bool,
        mut progress: impl FnMut(&[Report]),
    ) -> Vec<Report> {
        self.inquire(history, limits, Scope::each(&[]), &mut stop, &mut progress)
    }

    fn inquire(
        &mut self,
        history: &[Position],
        limits: Limits,
        scope: Scope,
        stop: &mut dyn FnMut() -> bool,
        progress: &mut dyn FnMut(&[Report]),
    ) -> Vec<Report> {
        let Some(root) = history.last().filter(|root| root.outcome().is_none()) else { return Vec::new() };
        let Options { threads, repetition, .. } = self.options;
        let (game, table) = self.take_up(root.rules(), limits.nodes.unwrap_or(u64::MAX));
        let endgames = &game.endgames.ready();
        let setting =
            Setting { repetition: repetition.max(2), ..Setting::new(game.rules, table, &game.network, endgames) };
        let moves = match scope {
            Scope { moves: [], lines: 1 } => endgames.sound_moves(history, setting.repetition),
            Scope { moves: [], .. } => root.legal_moves().collect(),
            Scope { moves, .. } => moves.to_vec(),
        };
        let moves = moves.into_iter().map(|mv| (mv, 0)).collect();
        Inquiry { setting, history, moves, limits, lines: scope.lines, threads }.run(stop, progress)
    }
}

impl<'a> Setting<'a> {
    fn new(rules: Rules, table: &'a Table, network: &'a Network, endgames: &'a Layers) -> Self {
        let swing = Some(3 * i32::from(rules.total()));
        Self { table, network, endgames, goal: Goal::Win, insight: 16, repetition: 3, swing }
    }
}

/// A passable move, found too quickly to hold up a frame, and with none of the learnt weights in the program.
#[cfg(feature = "game")]
pub(crate) fn quick_move(history: &[Position]) -> Option<Move> {
    const NODES: u64 = 2000;
    let root = history.last()?;
    let (table, network, endgames) =
        (Table::new(Table::bytes_for(NODES)), Network::rule_of_thumb(root.rules()), Layers::default());
    let (setting, moves) =
        (Setting::new(root.rules(), &table, &network, &endgames), root.legal_moves().map(|mv| (mv, 0)).collect());
    let inquiry = Inquiry { setting, history, moves, limits: Limits::nodes(NODES), lines: 1, threads: 1 };
    inquiry.run_as::<Position>(&mut || false, &mut |_| {}).first().map(|report| report.best)
}
