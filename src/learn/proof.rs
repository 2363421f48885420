//! The first judge of a puzzle: a search of every line, for goals that just one move forces.
//!
//! South is the solver. A limit counts its moves, an extra move among them.

use std::cell::Cell;

use super::Goal;
use crate::rules::Side::{North, South};
use crate::rules::{Effect, Ending, Move, Position, Side, Variant};

/// The most moves that a puzzle gives its solver.
const MOST_MOVES: u8 = 3;
/// Nobody can follow a longer relay in their head.
const MOST_LAPS: u8 = 5;
/// Runs of extra moves can make the search vast, and such a position has no puzzle.
const MOST_NODES: u32 = 200_000;
const ANY: (i32, i32) = (0, 256);

type Line = Vec<Move>;

/// Counts the positions that it has searched.
#[derive(Default)]
struct Prover(Cell<u32>);

/// Every task that just one move fulfils, once for each line of best defence.
pub(super) fn tasks(position: &Position) -> Vec<(Goal, Line)> {
    let prover = Prover::default();
    let tasks = [prover.feats(position), prover.prizes(position), prover.defences(position)].concat();
    if prover.0.get() < MOST_NODES { tasks } else { Vec::new() }
}

/// Whether South, which has just moved, wins with its next move whatever North does.
pub(super) fn wins_next(position: &Position) -> bool {
    Prover::default().assured(Goal::Win, position, 1, (0, 1)) > 0
}

/// Whether South, with `left` more moves, wins through a player's running out whatever North does. In Oware that
/// player is South, who cannot feed North and so keeps its own row.
pub(super) fn starves(position: &Position, left: u8) -> bool {
    let mut onward = position.legal_moves().map(|mv| position.after(mv, &mut ()));
    match position.outcome() {
        Some(end) => end.winner == Some(South) && matches!(end.reason, Ending::Stuck(_) | Ending::EmptyRow(North)),
        None if position.side() == South => left > 0 && onward.any(|next| starves(&next, left - 1)),
        None => onward.all(|next| starves(&next, left)),
    }
}

fn winner(position: &Position) -> Option<Side> {
    position.outcome()?.winner
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// South's only move that passes a test, if it had a choice and the move can be followed.
fn only_move(position: &Position, passes: impl Fn(&Position) -> bool) -> Option<(Move, Effect)> {
    only(Effect::of_each(*position).filter(|(_, effect)| passes(&effect.after)))
        .filter(|(_, effect)| effect.laps <= MOST_LAPS && position.legal_moves().len() > 1)
}

impl Prover {
    /// What South can make sure of with `left` more moves: the size of its store for [`Goal::Take`], and otherwise a
    /// number above zero if the goal is met, which is larger the sooner that is.
    fn assured(&self, goal: Goal, position: &Position, left: u8, (mut alpha, mut beta): (i32, i32)) -> i32 {
        let south = position.side() == South;
        // To survive, South must last through the answer to its final move too.
        let over = left == 0 && (south || goal != Goal::Survive) || position.outcome().is_some();
        match goal {
            _ if self.0.replace(self.0.get() + 1) >= MOST_NODES => return 0,
            Goal::Win if winner(position) == Some(South) => return i32::from(left) + 1,
            Goal::Tuzdyq if position.claims_on(North) != 0 => return i32::from(left) + 1,
            Goal::Take(_) if over => return position.store(South).into(),
            Goal::Survive if over => return (winner(position) != Some(North)).into(),
            _ if over => return 0,
            _ => {}
        }
        for mv in position.legal_moves() {
            let value = self.assured(goal, &position.after(mv, &mut ()), left - u8::from(south), (alpha, beta));
            if south {
                alpha = alpha.max(value);
            } else {
                beta = beta.min(value);
            }
            if alpha >= beta {
                break;
            }
        }
        if south { alpha } else { beta }
    }

    /// The lines with exactly `left` moves of South's, each the only one to assure `need`, in which each of North's is
    /// as stubborn as any.
    fn lines(&self, goal: Goal, need: i32, position: &Position, left: u8) -> Vec<Line> {
        let onward = |mv: Move, after: &Position, left| {
            let rests = if left == 0 { vec![Line::new()] } else { self.lines(goal, need, after, left) };
            rests.into_iter().map(move |rest| [vec![mv], rest].concat())
        };
        if position.side() == North {
            let least = self.assured(goal, position, left, ANY);
            let replies =
                Effect::of_each(*position).filter(|(_, it)| self.assured(goal, &it.after, left, ANY) == least);
            return replies.flat_map(|(mv, effect)| onward(mv, &effect.after, left)).collect();
        }
        let key = only_move(position, |after| self.assured(goal, after, left - 1, (need - 1, need)) >= need);
        key.into_iter().flat_map(|(mv, effect)| onward(mv, &effect.after, left - 1)).collect()
    }

    /// Wins and tuzdyqs.
    fn feats(&self, position: &Position) -> Vec<(Goal, Line)> {
        let (rules, mut tasks) = (position.rules(), Vec::new());
        let may_win = !rules.has_stores() || position.store(South) >= rules.total() / 4;
        let may_claim = rules.variant() == Variant::Togyzqumalaq && position.claims_on(North) == 0;
        for goal in [may_win.then_some(Goal::Win), may_claim.then_some(Goal::Tuzdyq)].into_iter().flatten() {
            let Some(left) = (1..=MOST_MOVES).find(|&left| self.assured(goal, position, left, (0, 1)) > 0) else {
                continue;
            };
            tasks.extend(self.lines(goal, 1, position, left).into_iter().map(|line| (goal, line)));
            // Once a win is set up, slower ways to finish often exist too. The puzzle then ends at the key move.
            if goal == Goal::Win && left > 1 {
                let key = only_move(position, |after| self.assured(goal, after, MOST_MOVES - 1, (0, 1)) > 0);
                tasks.extend(key.map(|(mv, _)| (Goal::Force, vec![mv])));
            }
        }
        tasks
    }

    /// A prize is worth naming if it is as much as a hole starts with, and more than a shorter line would get.
    fn prizes(&self, position: &Position) -> Vec<(Goal, Line)> {
        let ends_in_capture = |line: &Line| {
            let last = super::puzzle::plies(*position, line).last();
            last.is_some_and(|(_, effect)| effect.taken > 0 && effect.after.outcome().is_none())
        };
        let (store, mut tasks) = (i32::from(position.store(South)), Vec::new());
        let mut enough = store + i32::from(position.rules().seeds()) - 1;
        for left in (1..=MOST_MOVES).filter(|_| position.rules().has_stores()) {
            let need = self.assured(Goal::Take(0), position, left, (enough, ANY.1));
            if need > enough {
                let goal = Goal::Take((need - store) as u8);
                let lines = self.lines(goal, need, position, left);
                tasks.extend(lines.into_iter().filter(ends_in_capture).map(|line| (goal, line)));
                enough = need;
            }
        }
        tasks
    }

    fn defences(&self, position: &Position) -> Vec<(Goal, Line)> {
        // With extra moves in play, "the opponent's next move" would not say what must be guarded against.
        if position.rules().sows_stores() || position.rules().variant() == Variant::AliGuliMane {
            return Vec::new();
        }
        let survives = only_move(position, |after| self.assured(Goal::Survive, after, 1, (0, 1)) > 0);
        let guards = only_move(position, |after| Effect::of_each(*after).all(|(_, reply)| reply.taken == 0));
        let task = |(goal, key): (Goal, Option<(Move, Effect)>)| {
            key.filter(|(_, it)| it.after.outcome().is_none() && it.after.side() == North)
                .map(|(mv, _)| (goal, vec![mv]))
        };
        [(Goal::Survive, survives), (Goal::Guard, guards)].into_iter().filter_map(task).collect()
    }
}
