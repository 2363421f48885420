//! The search behind a proof: whether the mover can reach one margin, with no shortcuts.

use super::endgame::Layers;
use super::network::Network;
use super::node::{MAX_MOVES, Node, each};
use super::path::Path;
use super::search::NODES_BETWEEN_CHECKS;
use super::table::{Bound, Entry, Table};
use crate::rules::{Position, Side};

/// A line this long would run out of stack, and a game that has one is far beyond solving.
pub(super) const LONGEST_LINE: usize = 600;

/// The mover's final lead if it wins none of the seeds in play, and if it wins them all.
pub(super) fn limits(position: &Position) -> (i32, i32) {
    let at_stake = if position.rules().has_stores() { position.in_play() } else { position.rules().total() };
    let open = if position.is_over() { 0 } else { i32::from(at_stake) };
    (position.lead() - open, position.lead() + open)
}

/// Where a search is cut short. Whatever is still open there goes against the claimant, so only its successes are proofs.
#[derive(Clone, Copy)]
pub(super) struct Horizon {
    pub plies: usize,
    pub claimant: Side,
}

pub(super) struct Solver<'a> {
    table: &'a Table,
    pub network: &'a Network,
    endgames: &'a Layers,
    repetition: usize,
    path: Path,
    pub horizon: Option<Horizon>,
    pub nodes: u64,
    checks: u64,
    stop: &'a mut dyn FnMut(u64) -> bool,
}

/// A position's key in the table, and the lead that its entry is relative to.
fn filed_as(position: &Position) -> (u64, i32) {
    // Without the majority rule the stores do not affect play, unless they are seeds in hand.
    if position.rules().majority || position.rules().has_seeds_in_hand() {
        (position.key(), 0)
    } else {
        (position.without_stores().key(), position.lead())
    }
}

impl<'a> Solver<'a> {
    pub fn new(
        table: &'a Table,
        network: &'a Network,
        endgames: &'a Layers,
        repetition: usize,
        path: Path,
        stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        Self { table, network, endgames, repetition, path, horizon: None, nodes: 0, checks: 0, stop }
    }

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
        let is_proof = self.horizon.is_none_or(|horizon| (value >= target) == (position.side() == horizon.claimant));
        if fresh && is_proof {
            let ((key, lead), depth) = (filed_as(position), (self.nodes - before).ilog2() as u8);
            let bound = if value >= target { Bound::AtLeast } else { Bound::AtMost };
            self.table.put(key, 0, Entry { value: value - lead, bound, depth, best, thorough: true });
        }
        Some(value)
    }

    pub fn try_moves(&mut self, position: &Position, target: i32, ply: usize) -> Option<(i32, u8)> {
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
            let fresh = position.rules().sows_stores() || child.in_play() != position.in_play();
            if child.side() == position.side() { (child, fresh, 1, target) } else { (child, fresh, -1, 1 - target) }
        };
        for mv in each(position.moves()) {
            self.nodes += 1;
            let (child, fresh, sign, goal) = see(mv);
            let known = match self.bounds(&child, fresh) {
                (low, _) if low >= goal => Some(low),
                (_, high) if high < goal => Some(high),
                (low, high) => self.recall(&child, goal).filter(|_| fresh).or_else(|| {
                    let horizon = self.horizon.filter(|horizon| ply + 1 >= horizon.plies)?;
                    Some(if child.side() == horizon.claimant { low } else { high })
                }),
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
