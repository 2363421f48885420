//! Iterative deepening over the first moves, on one thread or several.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::node::{Ayo, Form, Node, Oware, Steppe, each, named};
use super::score::{self, INFINITY, Score, is_decided};
use super::search::{Child, Search, Setting};
use super::{Limits, Report};
use crate::rules::{Move, Position};

const MAX_DEPTH: u8 = 200;

/// One search, before a form is chosen for it.
pub(super) struct Inquiry<'a> {
    pub setting: Setting<'a>,
    /// Never empty.
    pub history: &'a [Position],
    /// The moves to choose from, each with a bias that counts in the choice but not in its score.
    pub moves: Vec<(Move, i32)>,
    pub limits: Limits,
    /// How many of the best moves to value.
    pub lines: usize,
    pub threads: usize,
}

#[derive(Clone, Copy)]
struct Candidate<N> {
    child: Child<N>,
    bias: i32,
    value: i32,
    /// The plies that `value` rests on.
    depth: u8,
    /// Whether the search left out nothing that could end the game sooner, or later.
    thorough: bool,
}

impl Inquiry<'_> {
    /// The best moves, best first. `progress` gets the same after each depth.
    pub fn run(&self, stop: &mut dyn FnMut() -> bool, progress: &mut dyn FnMut(&[Report])) -> Vec<Report> {
        match Form::of(self.root().rules()) {
            Form::General => self.run_as::<Position>(stop, progress),
            Form::Ayo => self.run_as::<Ayo>(stop, progress),
            Form::Oware => self.run_as::<Oware>(stop, progress),
            Form::Steppe => self.run_as::<Steppe>(stop, progress),
        }
    }

    pub fn run_as<N: Node>(&self, stop: &mut dyn FnMut() -> bool, progress: &mut dyn FnMut(&[Report])) -> Vec<Report> {
        // Helpers only fill the table, which the first thread then reads.
        let (done, helped) = (AtomicBool::new(false), AtomicU64::new(0));
        let help = |helper: usize| {
            let mut counted = 0;
            let mut stop = |nodes| {
                helped.fetch_add(nodes - std::mem::replace(&mut counted, nodes), Relaxed);
                done.load(Relaxed)
            };
            self.deepen::<N>(1 + helper as u8 % 2, &mut stop, &mut |_, _| {});
        };
        let mut lead = || {
            let most = self.limits.nodes.unwrap_or(u64::MAX);
            let reports = |found: &[Candidate<N>], nodes| self.reports(found, nodes + helped.load(Relaxed));
            let mut stop = |nodes| nodes + helped.load(Relaxed) >= most || stop();
            let (found, nodes) = self.deepen(1, &mut stop, &mut |found, nodes| progress(&reports(found, nodes)));
            done.store(true, Relaxed);
            reports(&found, nodes)
        };
        if self.threads <= 1 || cfg!(target_arch = "wasm32") {
            return lead();
        }
        std::thread::scope(|scope| {
            for helper in 1..self.threads {
                // A thread that the system refuses is only help lost.
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || help(helper));
            }
            lead()
        })
    }

    fn root(&self) -> &Position {
        &self.history[self.history.len() - 1]
    }

    fn deepen<N: Node>(
        &self,
        stride: u8,
        stop: &mut dyn FnMut(u64) -> bool,
        progress: &mut dyn FnMut(&[Candidate<N>], u64),
    ) -> (Vec<Candidate<N>>, u64) {
        let root = N::of(self.root());
        // It is first checked after one ply, so there is always a move to play.
        let mut search = Search::new(self.setting, self.history, self.limits.nodes.unwrap_or(u64::MAX), stop);
        let mut candidate = |&(mv, bias): &(Move, i32)| {
            let child = search.make(&root, mv.index(), 1);
            Candidate { child, bias, value: child.value, depth: 0, thorough: child.settled }
        };
        let mut candidates: Vec<_> = self.moves.iter().map(&mut candidate).collect();
        candidates.sort_by_key(|candidate| -candidate.value - candidate.bias);
        let shown = candidates.len().min(self.lines);
        for depth in (1..=self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH)).step_by(stride.into()) {
            if self.lines > 1 {
                value_all(&mut search, &root, &mut candidates, depth);
            } else {
                find_best(&mut search, &root, &mut candidates, depth);
            }
            if !search.stopped {
                progress(&candidates[..shown], search.nodes);
            }
            search.check();
            let searched = if self.lines > 1 { candidates.len() } else { shown };
            if search.stopped || candidates[..searched].iter().all(Candidate::is_final) {
                break;
            }
        }
        candidates.truncate(shown);
        (candidates, search.nodes)
    }

    fn reports<N: Node>(&self, found: &[Candidate<N>], nodes: u64) -> Vec<Report> {
        let rules = self.root().rules();
        let report = |candidate: &Candidate<N>| {
            let mut line = vec![named(rules, candidate.child.mv)];
            let mut node = candidate.child.node;
            while line.len() < candidate.depth.into()
                && !node.is_over()
                && let Some(entry) = self.setting.table.get(node.key(), 0, u8::MAX)
                && each(node.moves()).any(|mv| mv == entry.best)
            {
                line.push(named(rules, entry.best));
                node = node.play(entry.best);
            }
            Report { best: line[0], score: Score::from_value(candidate.value), depth: candidate.depth, nodes, line }
        };
        found.iter().map(report).collect()
    }
}

impl<N> Candidate<N> {
    /// Whether the end of the game is in sight, by the shortest way.
    fn is_final(&self) -> bool {
        self.thorough && score::plies_to_end(self.value).is_some_and(|plies| plies <= self.depth.into())
    }
}

/// Brings the best move to the front. A search that is stopped keeps what it has finished.
fn find_best<N: Node>(search: &mut Search<N>, root: &N, candidates: &mut [Candidate<N>], depth: u8) {
    let mut alpha = -INFINITY;
    for index in 0..candidates.len() {
        let Candidate { child, bias, .. } = candidates[index];
        let (value, thorough) = if index == 0 {
            value_of(search, root, &candidates[0], depth)
        } else {
            (search.challenge(root, &child, (i32::from(depth) - 1, 0), 1, (alpha - bias, INFINITY)), child.settled)
        };
        if search.stopped {
            break;
        }
        if value + bias > alpha {
            alpha = value + bias;
            candidates[index] = Candidate { child, bias, value, depth, thorough };
            candidates[..=index].rotate_right(1);
        }
    }
}

fn value_all<N: Node>(search: &mut Search<N>, root: &N, candidates: &mut [Candidate<N>], depth: u8) {
    for candidate in candidates.iter_mut().filter(|candidate| !candidate.is_final()) {
        let (value, thorough) = value_of(search, root, candidate, depth);
        if search.stopped {
            break;
        }
        *candidate = Candidate { value, depth, thorough, ..*candidate };
    }
    candidates.sort_by_key(|candidate| -candidate.value - candidate.bias);
}

/// Searches in a window round the last value, and widens it until the new one lies inside.
/// Returns that value, and whether the search was thorough.
fn value_of<N: Node>(search: &mut Search<N>, root: &N, candidate: &Candidate<N>, depth: u8) -> (i32, bool) {
    let mut value = candidate.value;
    let mut reach = search.setting.swing.filter(|_| depth > 3).unwrap_or(INFINITY);
    loop {
        let (alpha, beta) = match value {
            // A known result can only come sooner.
            1.. if is_decided(value) && value == candidate.value => (value - 1, INFINITY),
            ..=0 if is_decided(value) && value == candidate.value => (-INFINITY, value + 1),
            _ if is_decided(value) || reach >= 1 << 14 => (-INFINITY, INFINITY),
            _ => (value - reach, value + reach),
        };
        value = search.deepen(root, &candidate.child, i32::from(depth) - 1, 1, (alpha, beta));
        if search.stopped || alpha < value && value < beta {
            return (value, score::is_proving(alpha, beta));
        }
        reach = INFINITY.min(2 * reach);
    }
}
