//! Proves a position's final margin, by searching every line that matters to the end of the game.

use super::Engine;
use super::endgame::Layers;
use super::network::Network;
use super::node::{MAX_MOVES, Node, each, named};
use super::path::Path;
use super::search::NODES_BETWEEN_CHECKS;
use super::table::{Bound, Entry, Table};
use crate::rules::{Move, Position};

/// A line this long would run out of stack, and a game that has one is far beyond solving.
const LONGEST_LINE: usize = 600;

/// What has been proved about the mover's lead at the end of the game, with the best play on both sides.
///
/// A game without stores counts a win as a lead of all its seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The mover can make sure of this.
    pub at_least: i32,
    /// The opponent can hold the mover to this. The two meet when the position is solved.
    pub at_most: i32,
    /// A move that makes sure of `at_least`. A finished game has none.
    pub best: Option<Move>,
    /// The moves made while searching.
    pub nodes: u64,
}

impl Engine {
    /// Narrows the final margin until it is exact or `stop` says so, calling `progress` at each step.
    /// `stop` is told the nodes so far. Grown [`Endgames`](super::Endgames) make it much quicker.
    /// Only an empty history has no answer.
    pub fn solve(
        &mut self,
        history: &[Position],
        mut stop: impl FnMut(u64) -> bool,
        mut progress: impl FnMut(&Solution),
    ) -> Option<Solution> {
        let (position, earlier) = history.split_last()?;
        // A proof can neither use a search's guesses nor be understood by one.
        self.forget();
        let repetition = self.options.repetition.max(2).into();
        let (game, table) = self.take_up(position.rules(), u64::MAX);
        let (network, endgames) = (&game.network, &game.endgames.ready());
        let path = Path::new::<Position>(earlier);
        let mut solver = Solver { table, network, endgames, repetition, path, nodes: 0, checks: 0, stop: &mut stop };
        let (at_least, at_most) = limits(position);
        let mut solution = Solution { at_least, at_most, best: position.legal_moves().next(), nodes: 0 };
        let mut guess = position.lead() + position.prospects(network) / 100;
        while solution.at_least < solution.at_most {
            let target = guess.clamp(solution.at_least + 1, solution.at_most);
            let Some((value, mv)) = solver.try_moves(position, target, 0) else { break };
            if value >= target {
                (solution.at_least, solution.best, guess) = (value, Some(named(position.rules(), mv)), value + 1);
            } else {
                (solution.at_most, guess) = (value, value);
            }
            solution.nodes = solver.nodes;
            progress(&solution);
        }
        solution.nodes = solver.nodes;
        self.forget();
        Some(solution)
    }
}

/// The mover's final lead if it wins none of the seeds in play, and if it wins them all.
fn limits(position: &Position) -> (i32, i32) {
    let open = if position.is_over() { 0 } else { i32::from(position.in_play()) };
    (position.lead() - open, position.lead() + open)
}

struct Solver<'a> {
    table: &'a Table,
    network: &'a Network,
    endgames: &'a Layers,
    repetition: usize,
    path: Path,
    nodes: u64,
    checks: u64,
    stop: &'a mut dyn FnMut(u64) -> bool,
}

/// A position's key in the table, and the lead that its entry is relative to.
fn filed_as(position: &Position) -> (u64, i32) {
    // Without the majority rule the stores do not affect play.
    if position.rules().majority { (position.key(), 0) } else { (position.without_stores().key(), position.lead()) }
}

impl Solver<'_> {
    /// What is known without a search. `fresh` says that no earlier position can come round again.
    fn bounds(&self, position: &Position, fresh: bool) -> (i32, i32) {
        let tabled = if fresh && !position.is_over() { self.endgames.judge(position) } else { None };
        match (tabled, limits(position)) {
            (Some(verdict), _) if !position.rules().majority => {
                (verdict.margin - verdict.doubt, verdict.margin + verdict.doubt)
            }
            // The tables play on past a majority, so here only their winner counts.
            (Some(verdict), (low, high)) if verdict.certain => {
                if verdict.margin > 0 {
                    (low.max(1), high)
                } else {
                    (low, high.min(-1))
                }
            }
            (_, limits) => limits,
        }
    }

    /// What an earlier search proved, if that answers whether the mover can reach `target`.
    fn recall(&self, position: &Position, target: i32) -> Option<i32> {
        let (key, lead) = filed_as(position);
        let entry = self.table.get(key, 0, u8::MAX).map(|entry| Entry { value: entry.value + lead, ..entry })?;
        entry.settles(target - 1, target).then_some(entry.value)
    }

    /// A bound on the mover's final lead: a lower one if that reaches `target`, and otherwise an upper one.
    fn value(&mut self, position: &Position, target: i32, ply: usize, fresh: bool) -> Option<i32> {
        if !fresh && self.path.repeats(position.key()).all + 1 >= self.repetition {
            return Some(position.swept_lead());
        }
        let before = self.nodes;
        let (value, best) = self.try_moves(position, target, ply)?;
        if fresh {
            let ((key, lead), depth) = (filed_as(position), (self.nodes - before).ilog2() as u8);
            let bound = if value >= target { Bound::AtLeast } else { Bound::AtMost };
            self.table.put(key, 0, Entry { value: value - lead, bound, depth, best, thorough: true });
        }
        Some(value)
    }

    fn try_moves(&mut self, position: &Position, target: i32, ply: usize) -> Option<(i32, u8)> {
        if self.nodes / NODES_BETWEEN_CHECKS > self.checks {
            self.checks += 1;
            (!(self.stop)(self.nodes)).then_some(())?;
        }
        (ply < LONGEST_LINE).then_some(())?;
        let mut best = (i32::MIN, 0);
        let (mut open, mut count) = ([(0, 0); MAX_MOVES], 0);
        let see = |mv| {
            let child = Node::play(position, mv);
            // Seeds cannot go round a board whose stores are sown without some staying there.
            let fresh = position.rules().sows_stores() || child.in_play() < position.in_play();
            if child.side() == position.side() { (child, fresh, 1, target) } else { (child, fresh, -1, 1 - target) }
        };
        for mv in each(position.moves()) {
            self.nodes += 1;
            let (child, fresh, sign, goal) = see(mv);
            let known = match self.bounds(&child, fresh) {
                (low, _) if low >= goal => Some(low),
                (_, high) if high < goal => Some(high),
                _ => self.recall(&child, goal).filter(|_| fresh),
            };
            match known.map(|value| sign * value) {
                Some(value) if value >= target => return Some((value, mv)),
                Some(value) => best = best.max((value, mv)),
                None => (open[count].1, count) = (mv, count + 1),
            }
        }
        if count > 1 {
            for (rank, mv) in &mut open[..count] {
                let (child, _, sign, _) = see(*mv);
                // Of two moves that both do, the one that leaves fewer seeds or keeps the turn has the smaller proof.
                let value = sign * (100 * child.lead() + child.prospects(self.network));
                *rank = 20 * i32::from(child.in_play()) - 50 * sign - value;
            }
        }
        open[..count].sort_unstable();
        self.path.push(position.key());
        for &(_, mv) in &open[..count] {
            let (child, fresh, sign, goal) = see(mv);
            best = best.max((sign * self.value(&child, goal, ply + 1, fresh)?, mv));
            if best.0 >= target {
                break;
            }
        }
        self.path.pop();
        Some(best)
    }
}
