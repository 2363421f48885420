//! Iterative deepening over an alpha-beta search with null windows.

use super::evaluation::evaluate;
use super::score::{DECIDED, Score, WIN};
use super::table::{Bound, Entry, Table};
use super::{Limits, Report};
use crate::rules::{Ending, Move, Position};

const MAX_DEPTH: u8 = 100;
/// Yamichki's eight circles, each both ways.
const MAX_MOVES: usize = 16;
const INFINITY: i32 = 2 * WIN;
const NODES_BETWEEN_CHECKS: u64 = 1024;

pub(super) struct Search<'a> {
    table: &'a mut Table,
    stop: &'a mut dyn FnMut() -> bool,
    limits: Limits,
    /// The game so far, then the line being searched.
    path: Vec<Position>,
    root: Position,
    nodes: u64,
    /// Unset during the first ply, so that there is always a move to play.
    may_stop: bool,
    stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        table: &'a mut Table,
        history: &[Position],
        limits: Limits,
        stop: &'a mut dyn FnMut() -> bool,
    ) -> Option<Self> {
        let root = *history.last()?;
        table.prepare(root.rules(), limits.nodes.unwrap_or(u64::MAX));
        Some(Self { table, stop, limits, path: history.to_vec(), root, nodes: 0, may_stop: false, stopped: false })
    }

    /// `bias` is added to each first move's value when choosing, and left out of the score.
    pub fn run(mut self, bias: &mut dyn FnMut(Move) -> i32, progress: &mut dyn FnMut(&Report)) -> Option<Report> {
        let mut moves: Vec<_> = self.root.legal_moves().map(|mv| (mv, bias(mv))).collect();
        let mut report = None;
        for depth in 1..=self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let Some(value) = self.search_root(&mut moves, depth) else { break };
            let depth = depth - u8::from(self.stopped);
            let score = Score::from_value(value);
            progress(report.insert(Report { best: moves[0].0, score, depth, nodes: self.nodes }));
            if self.stopped || value.abs() >= DECIDED && WIN - value.abs() <= depth.into() {
                break;
            }
            self.may_stop = true;
        }
        report.map(|report| Report { nodes: self.nodes, ..report })
    }

    /// Brings the best move to the front and returns its value, unless stopped before any move was searched.
    fn search_root(&mut self, moves: &mut [(Move, i32)], depth: u8) -> Option<i32> {
        let root = self.root;
        let (mut alpha, mut best) = (-INFINITY, None);
        for index in 0..moves.len() {
            let (mv, bias) = moves[index];
            let child = root.after(mv, &mut ());
            let value = self.try_child(&root, child, depth, 0, (alpha - bias, INFINITY), index == 0);
            if self.stopped {
                break;
            }
            if value + bias > alpha {
                (alpha, best) = (value + bias, Some(value));
                moves[..=index].rotate_right(1);
            }
        }
        best
    }

    /// The value of `child` to the mover in `parent`. All but the first child must first beat a null window.
    fn try_child(
        &mut self,
        parent: &Position,
        mut child: Position,
        depth: u8,
        ply: i32,
        (alpha, beta): (i32, i32),
        first: bool,
    ) -> i32 {
        if child.repeats(self.path.iter().rev()) >= 2 {
            child.sweep_and_count(Ending::Repetition, &mut ());
        }
        self.path.push(child);
        let mut value_within = |alpha: i32, beta: i32| {
            // After an extra turn or a pass the same side moves again, and the sign stays.
            if child.side() == parent.side() {
                self.value(&child, depth - 1, ply + 1, alpha, beta)
            } else {
                -self.value(&child, depth - 1, ply + 1, -beta, -alpha)
            }
        };
        let mut value = value_within(alpha, if first { beta } else { alpha + 1 });
        if !first && alpha < value && value < beta {
            value = value_within(alpha, beta);
        }
        self.path.pop();
        value
    }

    fn value(&mut self, position: &Position, depth: u8, ply: i32, alpha: i32, beta: i32) -> i32 {
        self.count_node();
        if let Some(outcome) = position.outcome() {
            return outcome.winner.map_or(0, |winner| if winner == position.side() { WIN - ply } else { ply - WIN });
        }
        if depth == 0 || self.stopped {
            return evaluate(position);
        }
        let key = position.key();
        let known = self.table.get(key, ply);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            match entry.bound {
                Bound::AtLeast if entry.value < beta => {}
                Bound::AtMost if entry.value > alpha => {}
                _ => return entry.value,
            }
        }
        let mut moves = [(0, Move::new(0)); MAX_MOVES];
        let moves = order(position, known.map(|entry| entry.best), &mut moves);
        let mut best = Entry { value: -INFINITY, bound: Bound::AtMost, depth, best: moves[0].1 };
        for (index, &(_, mv)) in moves.iter().enumerate() {
            let window = (alpha.max(best.value), beta);
            let value = self.try_child(position, position.after(mv, &mut ()), depth, ply, window, index == 0);
            if value > best.value {
                (best.value, best.best) = (value, mv);
            }
            if value >= beta || self.stopped {
                break;
            }
        }
        if best.value > alpha {
            best.bound = if best.value >= beta { Bound::AtLeast } else { Bound::Exact };
        }
        if !self.stopped {
            self.table.put(key, ply, best);
        }
        best.value
    }

    fn count_node(&mut self) {
        self.nodes += 1;
        if self.may_stop && !self.stopped {
            self.stopped = self.limits.nodes.is_some_and(|most| self.nodes >= most)
                || self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && (self.stop)();
        }
    }
}

/// The remembered move first, then by how good each looks at once.
fn order<'m>(position: &Position, remembered: Option<Move>, buffer: &'m mut [(i32, Move)]) -> &'m [(i32, Move)] {
    let moves = &mut buffer[..position.legal_moves().len()];
    for (slot, mv) in moves.iter_mut().zip(position.legal_moves()) {
        let child = position.after(mv, &mut ());
        let promise = match child.outcome() {
            _ if Some(mv) == remembered => INFINITY,
            Some(outcome) if outcome.winner == Some(position.side()) => WIN,
            _ if child.side() == position.side() => evaluate(&child) + 200,
            _ => -evaluate(&child),
        };
        *slot = (-promise, mv);
    }
    moves.sort_unstable();
    moves
}
