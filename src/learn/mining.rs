//! Finds the puzzle in a position. The engine is the second judge, so that a task which is proved also teaches good play.

use super::puzzle::plies;
use super::{Goal, Puzzle, Theme, proof};
use crate::engine::{Engine, Limits, Report, Score};
use crate::record::{NodeId, Record};
use crate::rules::Side::South;
use crate::rules::{Move, Position, Variant};

/// The nodes of each search that the first move must pass. The small ones only save time, and judge the later moves.
const SIEVES: [u64; 3] = [2_000, 20_000, 400_000];
/// A best move is of little interest in a game that is as good as lost.
const LEAST_CHANCES: f32 = 0.25;

/// A move can meet several goals, and the lowest of these names its point best.
fn vagueness(goal: Goal) -> u8 {
    match goal {
        Goal::Win => 0,
        Goal::Force => 1,
        Goal::Tuzdyq => 2,
        Goal::Take(_) => 3,
        Goal::Survive => 4,
        Goal::Guard | Goal::Best => 5,
    }
}

/// The position as its mover sees it from South's seat.
pub(crate) fn from_south(position: &Position) -> Position {
    if position.side() == South { *position } else { position.turned() }
}

/// A verdict depends on the position alone, so that it can be repeated.
fn analyse(engine: &mut Engine, position: &Position, nodes: u64) -> Vec<Report> {
    engine.forget();
    engine.analyse(&[*position], Limits::nodes(nodes), || false, |_| {})
}

/// In hundredths of a seed, how far the first move must lead the next.
fn margin(position: &Position) -> i32 {
    if position.rules().variant() == Variant::Togyzqumalaq { 600 } else { 300 }
}

fn clear_best(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Move> {
    let reports = analyse(engine, position, nodes);
    let [best, second, ..] = &reports[..] else { return None };
    let has_hope = best.score.chances(position) >= LEAST_CHANCES;
    let is_clear = match (best.score, second.score) {
        (Score::Loss(_), _) | (_, Score::Win(_)) => false,
        (Score::Lead(lead), Score::Lead(next)) => lead - next >= margin(position) && has_hope,
        (Score::Win(_), Score::Lead(next)) => next <= 0,
        (_, Score::Loss(_)) => has_hope,
    };
    is_clear.then_some(best.best)
}

/// Whether a move is within a third of the margin of the best.
fn is_good(engine: &mut Engine, position: &Position, mv: Move) -> bool {
    let reports = analyse(engine, position, SIEVES[1]);
    let Some(own) = reports.iter().find(|report| report.best == mv) else { return false };
    match (reports[0].score, own.score) {
        (Score::Lead(best), Score::Lead(own)) => best - own <= margin(position) / 3,
        (_, own) => matches!(own, Score::Win(_)),
    }
}

impl Puzzle {
    /// Every task that just one move fulfils, the most pointed first. The solver becomes South.
    pub(crate) fn proved(position: &Position) -> Vec<Self> {
        if position.outcome().is_some() {
            return Vec::new();
        }
        let position = from_south(position);
        let mut tasks = proof::tasks(&position);
        tasks.sort_by_key(|(goal, line)| (vagueness(*goal), std::cmp::Reverse(line.len())));
        tasks.into_iter().map(|(goal, line)| Self::new(position, goal, line)).collect()
    }

    /// The puzzle in a position, if it has a sound one that is `wanted`. The board is turned so that South solves it.
    pub fn find(engine: &mut Engine, position: &Position, wanted: impl Fn(&Self) -> bool) -> Option<Self> {
        let mut candidates = Self::proved(position);
        candidates.retain(wanted);
        // Of equally stubborn replies, the engine's choice makes the most natural line.
        let rival = candidates.iter().find(|it| it.solution.len() > 1).filter(|_| candidates.len() > 1);
        let after = rival.and_then(|it| plies(it.position, &it.solution).next()).map(|(_, first)| first.after);
        let replies = after.map(|after| analyse(engine, &after, SIEVES[0])).unwrap_or_default();
        let rank = |puzzle: &Self| replies.iter().position(|reply| puzzle.solution.get(1) == Some(&reply.best));
        candidates.sort_by_key(|it| (vagueness(it.goal), std::cmp::Reverse(it.moves()), rank(it)));
        candidates.dedup_by_key(|it| it.goal);
        candidates.into_iter().find(|puzzle| puzzle.is_sound(engine))
    }

    /// Whether the engine finds the first move clearly the best, and has nothing against the rest.
    pub fn is_sound(&self, engine: &mut Engine) -> bool {
        // The quickest win needs no second opinion. Where seeds are counted it is a puzzle only if it is not the mere
        // last step of a won game.
        let is_by_rule = !self.position.rules().has_stores() || self.themes().contains(&Theme::Starving);
        if matches!(self.goal, Goal::Win | Goal::Force) && is_by_rule {
            return true;
        }
        let is_clear =
            |engine: &mut Engine, nodes| clear_best(engine, &self.position, nodes) == self.solution.first().copied();
        let mut later = plies(self.position, &self.solution).zip(&self.solution).skip(1);
        SIEVES[..2].iter().all(|&nodes| is_clear(engine, nodes))
            && later.all(|((before, _), &mv)| before.side() != South || is_good(engine, &before, mv))
            && is_clear(engine, SIEVES[2])
    }

    /// The puzzles in a game, each with the move that was played in its place. An easy one counts only if the player missed it.
    pub(crate) fn all_in(engine: &mut Engine, record: &Record, stop: impl Fn() -> bool) -> Vec<(NodeId, Self)> {
        let (mut found, mut moves) =
            (Vec::new(), record.main_line().filter_map(|node| Some((node, record.previous(node)?))));
        while let Some((node, (at, played))) = moves.next().filter(|_| !stop()) {
            let wanted =
                |it: &Self| it.position.legal_moves().len() > 2 && (it.difficulty > 2 || it.solution[0] != played);
            if let Some(puzzle) = Self::find(engine, record.position(at), wanted) {
                // The next few positions are the same fight.
                moves.nth(puzzle.solution.len());
                found.push((node, puzzle));
            }
        }
        found
    }
}
