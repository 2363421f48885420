//! Gathers a set: the quotas that shape it, and the second judge, the engine.

use std::collections::HashSet;

use otau::engine::{Engine, Limits, Report, Score};
use otau::learn::Goal;
use otau::rules::{Move, Position, Variant};

use crate::found::Found;
use crate::tasks::{Ply, plies, tasks};

/// The nodes of each search that a move must pass. The small ones only save time.
const SIEVES: [u64; 3] = [2_000, 20_000, 400_000];
/// The biggest capture solves every puzzle of difficulty 1, and at most this many of the rest.
const MOST_FOR_GREED: usize = 16;
/// A best move is of little interest in a game that is as good as lost.
const LEAST_CHANCES: f32 = 0.25;
/// The most puzzles whose first move takes as much as any, be that nothing: under 45% of a set of a hundred or more.
const MOST_UNTEMPTED: usize = 44;

/// The shape of one game's set.
pub struct Quotas {
    pub wanted: usize,
    /// The most of each difficulty.
    difficulties: [usize; 5],
    /// The most of any one theme.
    theme: usize,
}

impl Quotas {
    /// Relays are so common in Yamichki that few of its puzzles are easy. Elsewhere a capture worth declining is rare,
    /// so those quotas leave room for whichever turn up.
    pub fn of(game: Variant) -> Self {
        if game.rules().has_directions() {
            Self { wanted: 120, difficulties: [14, 12, 46, 30, 18], theme: 42 }
        } else {
            Self { wanted: 100, difficulties: [12, 16, 36, 36, 24], theme: 50 }
        }
    }
}

/// A move can meet several goals, and the lowest of these names its point best.
fn vagueness(goal: Goal) -> u8 {
    match goal {
        Goal::Win => 0,
        Goal::Force => 1,
        Goal::Tuzdyq => 2,
        Goal::Take(_) => 3,
        Goal::Survive => 4,
        _ => 5,
    }
}

#[derive(Default)]
pub struct Miner {
    /// One for each of the [`SIEVES`].
    engines: [Engine; SIEVES.len()],
    pub found: Vec<Found>,
    /// Openings come round again and again, and are most of a game of Yamichki.
    seen: HashSet<Position>,
}

impl Miner {
    /// Returns whether the position gave a puzzle.
    pub fn mine(&mut self, position: &Position) -> bool {
        if !self.seen.insert(*position) {
            return false;
        }
        // This only saves the search: with nothing to decline, `wants` would turn down whatever it found.
        if !self.has_room_for_untempted(position) && plies(position).all(|ply| ply.taken == 0) {
            return false;
        }
        let mut candidates: Vec<_> = tasks(position).into_iter().map(|(goal, line)| Found::new(goal, line)).collect();
        candidates.retain(|candidate| self.wants(candidate));
        if candidates.is_empty() {
            return false;
        }
        let best = self.clear_best(position, 0);
        candidates.retain(|candidate| Some(candidate.line[0].mv) == best);
        if candidates.is_empty() || self.clear_best(position, 1) != best {
            return false;
        }
        // Of equally stubborn replies, the best comes first.
        let replies = self.analyse(&candidates[0].line[0].after, 0);
        let rank = |reply: &Ply| replies.iter().position(|report| report.best == reply.mv);
        candidates.sort_by_key(|found| (vagueness(found.goal), found.line.get(1).map(rank)));
        let mut passes = |found: &Found, from, sieves: &[usize]| {
            let own = found.line.iter().skip(from).step_by(2);
            sieves.iter().all(|&sieve| own.clone().all(|ply| self.clear_best(&ply.before, sieve) == Some(ply.mv)))
        };
        let likely = candidates.into_iter().find(|found| passes(found, 2, &[0, 1]));
        let Some(sound) = likely.filter(|found| passes(found, 0, &[2])) else { return false };
        self.found.push(sound);
        true
    }

    fn wants(&self, candidate: &Found) -> bool {
        let count = |alike: &dyn Fn(&Found) -> bool| self.found.iter().filter(|found| alike(found)).count();
        let quotas = Quotas::of(candidate.position.rules().variant());
        let quota = quotas.difficulties[usize::from(candidate.difficulty) - 1];
        let too_easy = |found: &Found| found.greedy && found.difficulty > 1;
        count(&|found| found.difficulty == candidate.difficulty) < quota
            && count(&|found| found.shares_a_position(candidate)) == 0
            && count(&|found| found.theme == candidate.theme) < quotas.theme
            && (!too_easy(candidate) || count(&too_easy) < MOST_FOR_GREED)
            && (candidate.tempted || candidate.difficulty == 1 || self.has_room_for_untempted(&candidate.position))
    }

    /// No puzzle of difficulty 1 declines a capture, so their whole quota is set aside from [`MOST_UNTEMPTED`].
    fn has_room_for_untempted(&self, position: &Position) -> bool {
        let harder = self.found.iter().filter(|found| !found.tempted && found.difficulty > 1).count();
        Quotas::of(position.rules().variant()).difficulties[0] + harder < MOST_UNTEMPTED
    }

    fn analyse(&mut self, position: &Position, sieve: usize) -> Vec<Report> {
        // A verdict then depends on the position alone, and a test can repeat it.
        self.engines[sieve].forget();
        self.engines[sieve].analyse(&[*position], Limits::nodes(SIEVES[sieve]), || false, |_| {})
    }

    /// The move that is clearly better than the rest, if there is one.
    fn clear_best(&mut self, position: &Position, sieve: usize) -> Option<Move> {
        let reports = self.analyse(position, sieve);
        let [best, second, ..] = &reports[..] else { return None };
        let rules = position.rules();
        let margin = if rules.variant() == Variant::Togyzqumalaq { 600 } else { 300 };
        let clear = match (best.score, second.score) {
            (Score::Win(_), Score::Loss(_)) => true,
            (Score::Loss(_), _) | (_, Score::Win(_)) => false,
            // Yamichki is too sharp for an estimate to be trusted, and short enough for a search to prove.
            _ if !rules.has_stores() => sieve == 0,
            (Score::Lead(lead), Score::Lead(next)) => {
                lead - next >= margin && best.score.chances(position) >= LEAST_CHANCES
            }
            (Score::Win(_), Score::Lead(next)) => next <= 0,
            _ => best.score.chances(position) >= LEAST_CHANCES,
        };
        clear.then_some(best.best)
    }
}
