//! Endgame tables: for every board of a few seeds, how many of them each side can make sure of.
//!
//! Play that goes on for ever wins nobody anything. So the two numbers are bounds that hold however a cycle is scored,
//! and where they add up to all the seeds they are the exact result.

mod index;
mod layer;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use index::Index;

use super::node::{Counts, Node};
use crate::rules::{Claims, Move, Position, Rules};

/// The most that finished layers and the making of the next may take together.
const BUDGET: usize = if cfg!(target_arch = "wasm32") { 22 << 20 } else { 104 << 20 };

/// The seeds that the mover can make sure of, and that the other side can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shares {
    pub own: u8,
    pub other: u8,
}

/// What a table says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Verdict {
    /// The mover's final lead, if seeds that circle for ever are shared evenly.
    pub margin: i32,
    /// How far a cycle could move that either way.
    pub doubt: i32,
    /// Whether the margin's sign is beyond that doubt.
    pub certain: bool,
}

/// The layers that were ready at some moment. Layer `n` has the boards of `n` seeds.
#[derive(Clone, Debug, Default)]
pub(super) struct Layers {
    index: Arc<Index>,
    layers: Vec<Arc<Vec<Shares>>>,
}

impl Layers {
    #[inline]
    fn shares(&self, counts: &Counts, seeds: u8) -> Shares {
        self.layers[usize::from(seeds)][self.index.rank(counts)]
    }

    /// For an unfinished position.
    #[expect(clippy::inline_always, reason = "every node asks, and for most the first comparison answers")]
    #[inline(always)]
    pub fn judge(&self, node: &impl Node) -> Option<Verdict> {
        if self.layers.is_empty() || usize::from(node.in_play()) >= self.layers.len() {
            return None;
        }
        let Shares { own, other } = self.shares(&node.counts()?, node.in_play());
        let margin = node.lead() + i32::from(own) - i32::from(other);
        let doubt = i32::from(node.in_play() - own - other);
        Some(Verdict { margin, doubt, certain: margin.abs() > doubt })
    }

    /// The legal moves, less any that the tables know to throw away a win or to walk into a loss.
    pub fn sound_moves(&self, history: &[Position], repetition: u8) -> Vec<Move> {
        let Some(root) = history.last() else { return Vec::new() };
        let result = |mv| {
            let child = root.after(mv, &mut ());
            let result = if child.is_over() {
                child.lead().signum()
            } else if child.repeats(history.iter().rev()) + 1 >= repetition.into() {
                child.swept_lead().signum()
            } else {
                self.judge(&child).filter(|verdict| verdict.certain).map_or(0, |verdict| verdict.margin.signum())
            };
            if child.side() == root.side() { result } else { -result }
        };
        let best = self.judge(root).and_then(|_| root.legal_moves().map(result).max());
        root.legal_moves().filter(|&mv| best.is_none_or(|best| result(mv) == best)).collect()
    }
}

/// The endgame tables of one game. They start empty, and an engine uses whatever is ready when a search begins.
///
/// Clones share the same tables, so one can [`grow`](Self::grow) them on another thread.
#[derive(Clone, Debug)]
pub struct Endgames(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    rules: Rules,
    ready: Mutex<Layers>,
    /// Held while a layer is being made.
    making: Mutex<()>,
    /// Set once the engine has gone, or gone on to another game.
    abandoned: AtomicBool,
}

impl Endgames {
    pub(super) fn new(rules: Rules) -> Self {
        let ready = Mutex::new(Layers { index: Arc::new(Index::new(rules)), layers: Vec::new() });
        Self(Arc::new(Shared { rules, ready, making: Mutex::new(()), abandoned: AtomicBool::new(false) }))
    }

    pub(super) fn abandon(&self) {
        self.0.abandoned.store(true, Relaxed);
    }

    pub(super) fn ready(&self) -> Layers {
        self.0.ready.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The share of the work that is done, from 0 to 1.
    #[must_use]
    pub fn progress(&self) -> f32 {
        let ready = self.ready();
        let boards = |layers: usize| (0..layers).map(|seeds| ready.index.boards(seeds as u8)).sum::<usize>();
        (boards(ready.layers.len()) + 1) as f32 / (boards(self.planned(&ready.index)) + 1) as f32
    }

    /// How many layers there will be. A game with claims has too many kinds of board, and relays spoil the search backwards.
    fn planned(&self, index: &Index) -> usize {
        let rules = self.0.rules;
        if !rules.suits_tables() || !matches!(rules.claims, Claims::Never | Claims::TuzdyqOff) {
            return 0;
        }
        let mut kept = 0;
        let fits = |&seeds: &u8| {
            let boards = index.boards(seeds);
            kept += boards * size_of::<Shares>();
            kept + boards * layer::scratch_per_board(rules) <= BUDGET
        };
        (0..=rules.total()).take_while(fits).count()
    }

    /// Adds the boards with one more seed, which takes up to a few seconds.
    ///
    /// Returns false if the tables are complete, if `stop` said so, if another thread is at it, or if the engine no
    /// longer wants them.
    pub fn grow(&self, mut stop: impl FnMut() -> bool) -> bool {
        let Ok(_making) = self.0.making.try_lock() else { return false };
        let ready = self.ready();
        if ready.layers.len() >= self.planned(&ready.index) {
            return false;
        }
        let made = layer::make(self.0.rules, &ready, &mut || self.0.abandoned.load(Relaxed) || stop());
        made.map(|layer| self.0.ready.lock().unwrap_or_else(PoisonError::into_inner).layers.push(Arc::new(layer)))
            .is_some()
    }
}
