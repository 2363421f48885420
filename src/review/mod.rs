//! Game review: how much each move cost, and why.
//!
//! ```
//! use otau::engine::Engine;
//! use otau::record;
//! use otau::review::{Assessment, Grade};
//!
//! let record = record::read_one("[Variant \"yamichki\"] 1. 5c")?;
//! let assessment = Assessment::of(&mut Engine::new(), &record, record.end(), 10_000, || false).expect("a move");
//! assert_eq!(assessment.grade(&record, record.end()), Some(Grade::Blunder));
//! # Ok::<(), record::ReadError>(())
//! ```

#[cfg(any(feature = "game", test))]
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "built without Bevy only to be tested"))]
pub(crate) mod coach;
mod contrast;
mod course;
mod reason;
mod reserve;
mod story;
#[cfg(any(feature = "game", test))]
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "built without Bevy only to be tested"))]
pub(crate) mod summary;
pub(crate) mod threat;

use std::collections::HashMap;

pub use reason::Reason;
use serde::{Deserialize, Serialize};

use crate::engine::{Engine, Report, book};
use crate::record::{Glyph, NodeId, Record};
use crate::rules::{Effect, Side};

/// The size of search that the window reviews with: see [`Assessment::careful`].
pub const WINDOW_NODES: u64 = 250_000;
/// How many plies of the better line an annotated record shows.
const SHOWN_PLIES: usize = 6;
/// How long a line must be for any reason to show in it, and to be seen to last.
const TELLING_PLIES: usize = 14;
/// A move is the only one if every other would have cost this much.
const ONLY_MOVE: f32 = 0.2;
/// A side with less than this is all but lost.
const LOST: f32 = 0.15;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// It cost 7% of a point or more.
    Inaccuracy,
    /// It cost 14% or more.
    Mistake,
    /// It cost 25% or more.
    Blunder,
}

impl Grade {
    /// Every grade, mildest first.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    fn least_cost(self) -> f32 {
        match self {
            Self::Inaccuracy => 0.07,
            Self::Mistake => 0.14,
            Self::Blunder => 0.25,
        }
    }

    /// The sign that follows such a move.
    #[must_use]
    pub fn glyph(self) -> Glyph {
        match self {
            Self::Inaccuracy => Glyph::Dubious,
            Self::Mistake => Glyph::Mistake,
            Self::Blunder => Glyph::Blunder,
        }
    }
}

/// One move, beside the best that there was. Its methods take the record and the node that the move led to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Assessment {
    /// The best move, which may be the one that was played.
    pub best: Report,
    /// The move that was played.
    pub played: Report,
    /// The next best move, where the best was played and that has been looked into.
    #[serde(default)]
    pub runner_up: Option<Report>,
}

impl Assessment {
    /// Assesses the move that led to `at`, with up to two searches of `nodes`. The root has no move.
    pub fn of(
        engine: &mut Engine,
        record: &Record,
        at: NodeId,
        nodes: u64,
        stop: impl FnMut() -> bool,
    ) -> Option<Self> {
        let (before, mv) = record.previous(at)?;
        let [best, played] = engine.compare(&record.recent_history(before), mv, nodes, stop)?;
        Some(Self { best, played, runner_up: None })
    }

    /// As [`of`](Self::of), but it spends its time on the suspects. Every move gets searches of a quarter of `nodes`,
    /// one that seems to cost something gets `nodes`, and none is graded without four times as many.
    /// It also finds the [only moves](Self::is_only_move).
    pub fn careful(
        engine: &mut Engine,
        record: &Record,
        at: NodeId,
        nodes: u64,
        mut stop: impl FnMut() -> bool,
    ) -> Option<Self> {
        let ((before, mv), glance) = (record.previous(at)?, nodes.div_ceil(4));
        let mut found = Self::of(engine, record, at, glance, &mut stop)?;
        let (graded, history) = (Grade::Inaccuracy.least_cost(), record.recent_history(before));
        for (suspicion, nodes) in [(graded / 2.0, nodes), (graded, nodes.saturating_mul(4))] {
            if found.cost(record, at) >= suspicion {
                found = Self::of(engine, record, at, nodes, &mut stop)?;
            }
        }
        // A search's line is read from its memory, where it may break off, and its later moves are barely looked at.
        // So a mark's lines are played on and, if they show no reason, played afresh.
        for kept in [usize::MAX, 1] {
            if found.grade(record, at).is_some() && (kept > 1 || found.reason(record, at).is_none()) {
                for line in [&mut found.best.line, &mut found.played.line] {
                    line.truncate(kept);
                    engine.lengthen(&history, (line, TELLING_PLIES), glance, &mut stop);
                }
            }
        }
        // Nobody is praised for taking the most that can be taken, or for knowing the opening.
        let position = *record.position(before);
        let haul = |effect: Effect| (effect.claimed.is_some(), effect.taken);
        let most = Effect::of_each(position).map(|(_, effect)| haul(effect)).max().filter(|&most| most > (false, 0));
        let is_obvious = most == Some(haul(Effect::of(&position, mv))) || !book::values(&position).is_empty();
        if found.best.best == mv && !is_obvious {
            for nodes in [glance, nodes] {
                found.runner_up = engine.best_other(&history, mv, nodes, &mut stop);
                if !found.is_only_move(record, at) {
                    return Some(found);
                }
            }
            for report in found.runner_up.iter_mut().chain([&mut found.played]) {
                engine.lengthen(&history, (&mut report.line, TELLING_PLIES), glance, &mut stop);
            }
        }
        Some(found)
    }

    /// Whether it was not the obvious move, and any other would have cost a fifth of a point or more.
    #[must_use]
    pub fn is_only_move(&self, record: &Record, at: NodeId) -> bool {
        self.saving(record, at) >= ONLY_MOVE
    }

    /// The chances that the next best move would have thrown away, as far as that is known.
    fn saving(&self, record: &Record, at: NodeId) -> f32 {
        let position = record.position(record.origin(at));
        let saved = |other: &Report| self.played.score.chances(position) - other.score.chances(position);
        self.runner_up.as_ref().map_or(0.0, saved)
    }

    /// What would have been wrong with the next best move, where that has been looked into.
    #[must_use]
    pub fn avoided(&self, record: &Record, at: NodeId) -> Option<Reason> {
        Self { best: self.played.clone(), played: self.runner_up.clone()?, runner_up: None }.reason(record, at)
    }

    /// Picks a move out of the values of them all, which are best first.
    #[cfg(any(feature = "game", test))]
    fn among(values: &[Report], mv: crate::rules::Move) -> Option<Self> {
        let played = values.iter().find(|it| it.best == mv)?.clone();
        Some(Self { best: values.first()?.clone(), played, runner_up: None })
    }

    /// South's chances, from 0 to 1, before the move and after it.
    #[must_use]
    pub fn chances(&self, record: &Record, at: NodeId) -> [f32; 2] {
        let position = record.position(record.origin(at));
        let chances = [&self.best, &self.played].map(|report| report.score.chances(position));
        chances.map(|mover| if position.side() == Side::South { mover } else { 1.0 - mover })
    }

    /// The chances that the mover threw away.
    #[must_use]
    pub fn cost(&self, record: &Record, at: NodeId) -> f32 {
        let [before, after] = self.chances(record, at);
        (before - after).abs()
    }

    /// How bad the move was. A sound one has no grade, nor has one that leaves a decided game as it was.
    #[must_use]
    pub fn grade(&self, record: &Record, at: NodeId) -> Option<Grade> {
        let position = record.position(record.origin(at));
        let is_decided = self.best.score.chances(position) < LOST || self.played.score.chances(position) > 1.0 - LOST;
        let grade = Grade::ALL.into_iter().rfind(|grade| self.cost(record, at) >= grade.least_cost());
        grade.filter(|_| !is_decided)
    }
}

/// The assessments of one record's moves, by the nodes that they led to.
#[derive(Clone, Debug, Default)]
pub struct Review(HashMap<NodeId, Assessment>);

impl Review {
    /// Adds the assessment of the move that led to `at`.
    pub fn insert(&mut self, at: NodeId, assessment: Assessment) {
        self.0.insert(at, assessment);
    }

    /// The assessment of the move that led to `at`, if it has been made.
    #[must_use]
    pub fn get(&self, at: NodeId) -> Option<&Assessment> {
        self.0.get(&at)
    }

    /// How bad the move that led to `at` was.
    #[must_use]
    pub fn grade(&self, record: &Record, at: NodeId) -> Option<Grade> {
        self.get(at)?.grade(record, at)
    }

    /// How many of one side's moves in the main line have this grade.
    #[must_use]
    pub fn count(&self, record: &Record, side: Side, grade: Grade) -> usize {
        let by_side = |&at: &NodeId| record.position(record.origin(at)).side() == side;
        record.main_line().filter(by_side).filter(|&at| self.grade(record, at) == Some(grade)).count()
    }

    /// The move that lost the game: the loser's costliest mistake since they last stood about level.
    ///
    /// The loser is the side that ends well behind. There is none in an even game, in one that was lost by degrees,
    /// or where the record's result is that this side did not lose, as when the other ran out of time. A game
    /// with no result must be all but lost.
    #[must_use]
    pub fn losing_move(&self, record: &Record) -> Option<NodeId> {
        const LEVEL: f32 = 0.4;
        const OPEN: f32 = 0.3;
        let moves: Vec<_> = record.main_line().filter_map(|at| Some((at, self.get(at)?))).collect();
        let [_, last] = moves.last().map(|&(at, assessment)| assessment.chances(record, at))?;
        let loser = if last < 0.5 { Side::South } else { Side::North };
        let losers = |south: f32| if loser == Side::South { south } else { 1.0 - south };
        let outcome = record.final_position().outcome();
        if !outcome.map_or(losers(last) < LOST, |outcome| outcome.winner == Some(!loser)) {
            return None;
        }
        let level = moves.iter().rposition(|(at, assessment)| losers(assessment.chances(record, *at)[0]) >= LEVEL);
        let own = moves[level.unwrap_or(0).saturating_sub(1)..].iter().filter(|(at, assessment)| {
            record.position(record.origin(*at)).side() == loser && assessment.grade(record, *at) >= Some(Grade::Mistake)
        });
        // Of two that cost the same, the later could not be made good.
        let worst = own.max_by(|a, b| a.1.cost(record, a.0).total_cmp(&b.1.cost(record, b.0)));
        let was_open = |(at, assessment): &&(NodeId, &Assessment)| losers(assessment.chances(record, *at)[0]) >= OPEN;
        worst.filter(was_open).map(|&(at, _)| at).filter(|_| losers(last) < LEVEL)
    }

    /// A copy of the record with each graded move's better line as a variation, and `remark` as its comment.
    /// The move gets its grade's sign, and each side's finest move a `!`, unless it has a sign already.
    #[must_use]
    pub fn annotate(&self, record: &Record, mut remark: impl FnMut(NodeId, &Assessment, Grade) -> String) -> Record {
        let mut annotated = record.clone();
        for (at, assessment) in record.main_line().filter_map(|at| Some((at, self.get(at)?))) {
            if let Some(grade) = assessment.grade(record, at) {
                annotated.set_glyph(at, record.glyph(at).or(Some(grade.glyph())));
                let remark = remark(at, assessment, grade);
                if !annotated.comment(at).contains(&remark) {
                    annotated.add_comment(at, &remark);
                }
                let mut line = assessment.best.line.iter().take(SHOWN_PLIES);
                line.try_fold(record.origin(at), |at, &mv| annotated.play(at, mv).ok());
            }
        }
        for at in Side::BOTH.into_iter().filter_map(|side| self.finest_move(record, side)) {
            annotated.set_glyph(at, record.glyph(at).or(Some(Glyph::Good)));
        }
        annotated
    }
}
