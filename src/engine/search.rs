//! The principal variation search, for any form of any game.

use super::endgame::{Layers, Verdict};
use super::network::Network;
use super::node::{MAX_MOVES, Node, each};
use super::path::Path;
use super::score::{self, INFINITY, MAX_PLY, is_decided};
use super::table::{Bound, Entry, Table};
use crate::rules::Position;

pub(super) const NODES_BETWEEN_CHECKS: u64 = 1024;
/// Within this many plies of the horizon, a move that looks hopeless is not searched at all.
const FUTILE_DEPTH: i32 = 7;

/// What the search is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Win,
    /// As many seeds as it can get, which tells a learner more.
    #[cfg_attr(not(any(feature = "trainer", test)), expect(dead_code, reason = "only the trainer asks for it"))]
    Margin,
}

/// What all the threads of one search share.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub table: &'a Table,
    pub network: &'a Network,
    pub endgames: &'a Layers,
    pub goal: Goal,
    /// The share of the network's answer that is heeded, in sixteenths.
    pub insight: i32,
    /// The occurrence of a position that ends the game.
    pub repetition: u8,
    /// About how far a ply more can move a value. With none, every move is searched to the full depth.
    pub swing: Option<i32>,
}

/// A move that has been made and looked at.
#[derive(Clone, Copy)]
pub(super) struct Child<N> {
    pub node: N,
    pub mv: u8,
    /// What it is worth at a glance, to the side that made it.
    pub value: i32,
    /// Whether that is all there is to know.
    pub settled: bool,
}

pub(super) struct Search<'a, N> {
    pub setting: Setting<'a>,
    path: Path,
    /// The seeds in play at the root.
    in_play: u8,
    /// The moves made.
    pub nodes: u64,
    /// Asked now and then, with the nodes so far.
    stop: &'a mut dyn FnMut(u64) -> bool,
    next_check: u64,
    most_nodes: u64,
    pub stopped: bool,
    /// By ply, the move that last refuted a line just short of the horizon.
    killers: [u8; 256],
    /// The plies by which the line being searched has passed the horizon.
    extended: u8,
    /// The moves made at every ply of the line being searched.
    made: Vec<Child<N>>,
}

#[expect(clippy::inline_always, reason = "a child then stays in registers")]
impl<'a, N: Node> Search<'a, N> {
    /// It cannot be stopped until it has once been told to [`check`](Self::check).
    pub fn new(
        setting: Setting<'a>,
        history: &[Position],
        most_nodes: u64,
        stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        Self {
            setting,
            path: Path::new::<N>(history),
            in_play: history.last().map_or(0, Node::in_play),
            nodes: 0,
            stop,
            next_check: u64::MAX,
            most_nodes,
            stopped: false,
            killers: [0; _],
            extended: 0,
            made: Vec::new(),
        }
    }

    /// Makes a move, which leads to a position at `ply`.
    #[inline(always)]
    pub fn make(&mut self, parent: &N, mv: u8, ply: i32) -> Child<N> {
        self.nodes += 1;
        let node = parent.play(mv);
        let (value, settled) = if node.is_over() {
            (self.ended(node.lead(), ply), true)
        } else {
            match self.setting.endgames.judge(&node) {
                Some(Verdict { margin, doubt, certain }) if certain || doubt == 0 => {
                    // A table does not say how to make progress, so it is taken at its word only after a gain.
                    let gained = node.in_play() < self.in_play;
                    (if gained && certain { score::tabled(margin, ply) } else { 100 * margin }, gained)
                }
                verdict => {
                    let guess =
                        100 * node.lead() + ((node.prospects(self.setting.network) * self.setting.insight) >> 4);
                    // Seeds that circle go to the row that they lie in at the end, which a table cannot foresee.
                    let within = |it: Verdict| guess.clamp(100 * (it.margin - it.doubt), 100 * (it.margin + it.doubt));
                    (verdict.map_or(guess, within), false)
                }
            }
        };
        Child { node, mv, value: if keeps_turn(parent, &node) { value } else { -value }, settled }
    }

    #[inline]
    fn ended(&self, lead: i32, ply: i32) -> i32 {
        if self.setting.goal == Goal::Win { score::ended(lead, ply) } else { 100 * lead }
    }

    /// The value of a child to the side that made it, with `depth` plies to go after it.
    #[inline]
    pub fn deepen(&mut self, parent: &N, child: &Child<N>, depth: i32, ply: i32, (alpha, beta): (i32, i32)) -> i32 {
        if child.settled {
            child.value
        } else if keeps_turn(parent, &child.node) {
            self.value(&child.node, child.value, depth, ply, alpha, beta)
        } else {
            -self.value(&child.node, -child.value, depth, ply, -beta, -alpha)
        }
    }

    /// A later move must first beat a null window, and at a depth that is `cut` short.
    #[inline]
    pub fn challenge(&mut self, parent: &N, child: &Child<N>, depths: (i32, i32), ply: i32, window: (i32, i32)) -> i32 {
        let ((depth, cut), (alpha, beta)) = (depths, window);
        let mut value = self.deepen(parent, child, depth - cut, ply, (alpha, alpha + 1));
        if value > alpha && cut > 0 {
            value = self.deepen(parent, child, depth, ply, (alpha, alpha + 1));
        }
        if alpha < value && value < beta {
            value = self.deepen(parent, child, depth, ply, window);
        }
        value
    }

    fn value(&mut self, node: &N, glance: i32, depth: i32, ply: i32, alpha: i32, beta: i32) -> i32 {
        let key = node.key();
        let repeats = self.path.repeats(key);
        if repeats.all + 1 >= self.setting.repetition.into() {
            return self.ended(node.swept_lead(), ply);
        } else if repeats.circling {
            return 100 * node.swept_lead();
        } else if depth <= 0 || ply >= MAX_PLY {
            return glance;
        }
        self.path.push(key);
        let value = if depth == 1 {
            self.last_ply(node, ply, alpha, beta)
        } else {
            self.recall(node, key, depth, ply, (alpha, beta))
        };
        self.path.pop();
        value
    }

    /// Looks a position up, and searches it only if that is not enough.
    fn recall(&mut self, node: &N, key: u64, depth: i32, ply: i32, (alpha, beta): (i32, i32)) -> i32 {
        if self.nodes >= self.next_check {
            self.check();
        }
        let known = self.setting.table.get(key, ply, depth as u8);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth && entry.settles(alpha, beta)) {
            return entry.value;
        }
        let (mut untried, thorough) = (node.moves(), score::is_proving(alpha, beta));
        let mut best = Entry { value: -INFINITY, bound: Bound::AtMost, depth: depth as u8, best: 0, thorough };
        if let Some(mv) = known.map(|entry| entry.best & 63).filter(|mv| untried >> mv & 1 == 1) {
            let child = self.make(node, mv, ply + 1);
            (best.value, best.best) = (self.deepen(node, &child, depth - 1, ply + 1, (alpha, beta)), mv);
            untried ^= 1 << mv;
        }
        if best.value < beta && !self.stopped {
            self.try_in_order(node, untried, &mut best, ply, (alpha, beta));
        }
        if best.value > alpha {
            best.bound = if best.value >= beta { Bound::AtLeast } else { Bound::Exact };
        }
        if !self.stopped {
            self.setting.table.put(key, ply, best);
        }
        best.value
    }

    /// Improves on `best` with these moves, taking first the ones that look best at a glance.
    #[inline(always)]
    fn try_in_order(&mut self, node: &N, moves: u64, best: &mut Entry, ply: i32, (alpha, beta): (i32, i32)) {
        let (depth, first, mut ranks) = (i32::from(best.depth), self.made.len(), [i32::MIN; MAX_MOVES]);
        for (index, mv) in (0..).zip(each(moves)) {
            let child = self.make(node, mv, ply + 1);
            ranks[index as usize % MAX_MOVES] = child.value << 5 | index;
            self.made.push(child);
        }
        let before = i32::from(best.value > -INFINITY);
        for tried in (before..).take(self.made.len() - first) {
            let index = (ranks[..N::MOST_MOVES].iter().fold(i32::MIN, |a, &b| a.max(b)) & 31) as usize;
            ranks[index] = i32::MIN;
            let (child, alpha) = (self.made[first + index], alpha.max(best.value));
            // A proof must not rest on a guess, so nothing is skipped while one is being improved on.
            let swing = self.setting.swing.filter(|_| !is_decided(alpha) && !is_decided(beta));
            let behind = swing.map(|swing| (alpha - child.value) * 16 / swing);
            let value = match behind {
                Some(behind) if depth <= FUTILE_DEPTH && behind > 8 * (depth + 1) && !is_decided(child.value) => {
                    // The rest look worse still.
                    if child.value > best.value && tried == 0 {
                        best.best = child.mv;
                    }
                    best.value = best.value.max(child.value);
                    break;
                }
                _ if tried == 0 => self.deepen(node, &child, depth - 1, ply + 1, (alpha, beta)),
                _ => {
                    let cut = behind.map_or(0, |behind| reduction(depth, tried, behind, beta - alpha > 1));
                    self.challenge(node, &child, (depth - 1, cut), ply + 1, (alpha, beta))
                }
            };
            if value > alpha || tried == 0 {
                best.best = child.mv;
            }
            best.value = best.value.max(value);
            if value >= beta || self.stopped {
                break;
            }
        }
        self.made.truncate(first);
    }

    /// Here the table and sorting would cost more than they save.
    fn last_ply(&mut self, node: &N, ply: i32, alpha: i32, beta: i32) -> i32 {
        let (mut moves, mut best) = (node.moves(), -INFINITY);
        let killer = self.killers[usize::from(ply as u8)] & 63;
        let mut mv = if moves >> killer & 1 == 1 { killer } else { moves.trailing_zeros() as u8 };
        loop {
            let child = self.make(node, mv, ply + 1);
            let mut value = child.value;
            // A capture that looks best is answered before it is believed.
            if self.extended < N::EXTENSIONS
                && value > alpha.max(best)
                && child.node.in_play() + 1 < node.in_play()
                && self.setting.swing.is_some()
            {
                self.extended += 1;
                value = self.deepen(node, &child, 1, ply + 1, (alpha.max(best), beta));
                self.extended -= 1;
            }
            if value >= beta {
                self.killers[usize::from(ply as u8)] = mv;
                return value;
            }
            (best, moves) = (best.max(value), moves ^ 1 << mv);
            if moves == 0 {
                return best;
            }
            mv = moves.trailing_zeros() as u8;
        }
    }

    #[cold]
    pub fn check(&mut self) {
        self.stopped = self.stopped || self.nodes >= self.most_nodes || (self.stop)(self.nodes);
        self.next_check = if self.stopped { 0 } else { self.most_nodes.min(self.nodes + NODES_BETWEEN_CHECKS) };
    }
}

/// After an extra turn or a pass the same side moves again, and a value keeps its sign.
#[inline]
fn keeps_turn<N: Node>(parent: &N, child: &N) -> bool {
    !N::ALTERNATES && child.side() == parent.side()
}

/// The plies to take off a move that comes after `tried` others, and looks `behind` by sixteenths of a swing.
#[inline]
fn reduction(depth: i32, tried: i32, behind: i32, principal: bool) -> i32 {
    let late = 8 * (depth * tried).ilog2().cast_signed();
    let sixteenths = late + (2 * behind).clamp(-16, 80) - 16 * i32::from(principal);
    (sixteenths / 16).clamp(0, depth - 2)
}
