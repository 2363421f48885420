//! What a review comes to: how accurately each side played, where the game turned, and who found an only move.

use std::mem::discriminant;

use super::{Assessment, Grade, Reason, Review};
use crate::record::{NodeId, Record};
use crate::rules::Side;

const MOST_TURNING_POINTS: usize = 3;
/// Errors that are about one hole, and no more plies apart than this, are one episode.
const EPISODE: usize = 6;
/// A side with less than this has lost already, and its moves say nothing about its accuracy.
const HOPE: f32 = 0.1;

impl Review {
    /// The main line's assessed moves by one side.
    fn moves_of<'a>(&'a self, record: &'a Record, side: Side) -> impl Iterator<Item = (NodeId, &'a Assessment)> {
        let own = record.main_line().filter(move |&at| record.position(record.origin(at)).side() == side);
        own.filter_map(|at| Some((at, self.get(at)?)))
    }

    /// From 0 to 100, over the turns on which a side had a choice and some hope. A move that cost nothing counts as
    /// 100, and a blunder as 0.
    #[must_use]
    pub fn accuracy(&self, record: &Record, side: Side) -> Option<u8> {
        let counts = |(at, assessment): &(NodeId, &Assessment)| {
            let position = record.position(record.origin(*at));
            position.legal_moves().len() > 1 && assessment.best.score.chances(position) >= HOPE
        };
        let merit =
            |(at, it): (NodeId, &Assessment)| (1.0 - it.cost(record, at) / Grade::Blunder.least_cost()).max(0.0);
        let merits: Vec<_> = self.moves_of(record, side).filter(counts).map(merit).collect();
        (!merits.is_empty()).then(|| (100.0 * merits.iter().sum::<f32>() / merits.len() as f32).round() as u8)
    }

    fn reason(&self, record: &Record, at: NodeId) -> Option<Reason> {
        self.grade(record, at).and_then(|_| self.get(at)?.reason(record, at))
    }

    /// Whether a move is marked for the same thing, at the same hole, as its player's move before.
    #[must_use]
    pub fn is_repeated(&self, record: &Record, at: NodeId) -> bool {
        let mover = |at| record.position(record.origin(at)).side();
        let fault = |at| self.reason(record, at).and_then(|reason| Some((discriminant(&reason), reason.hole()?)));
        let before = record.back_from(at).skip(1).find(|&earlier| mover(earlier) == mover(at));
        fault(at).is_some_and(|it| before.and_then(fault) == Some(it))
    }

    /// At most three moves, in the order of play: the [losing move](Self::losing_move), and the costliest mistakes.
    /// Where both sides overlook one thing for some moves, that is one turning point.
    #[must_use]
    pub fn turning_points(&self, record: &Record) -> Vec<NodeId> {
        let losing = self.losing_move(record);
        let is_weighty =
            |&(_, at): &(usize, NodeId)| Some(at) == losing || self.grade(record, at) >= Some(Grade::Mistake);
        let weight = |at| self.get(at).map_or(0.0, |it| it.cost(record, at)) + f32::from(Some(at) == losing);
        let mut moves: Vec<_> = record.main_line().enumerate().filter(is_weighty).collect();
        moves.sort_by(|a, b| weight(b.1).total_cmp(&weight(a.1)));
        let mut points = Vec::new();
        for (ply, at) in moves {
            if points.len() == MOST_TURNING_POINTS {
                break;
            }
            let hole = self.reason(record, at).and_then(Reason::hole);
            let is_told =
                |&(other, _, told): &(usize, _, _)| hole.is_some() && told == hole && ply.abs_diff(other) <= EPISODE;
            if !points.iter().any(is_told) {
                points.push((ply, at, hole));
            }
        }
        points.sort_by_key(|&(ply, ..)| ply);
        points.into_iter().map(|(_, at, _)| at).collect()
    }

    /// Of a side's [only moves](Assessment::is_only_move), the one that saved the most.
    #[must_use]
    pub fn finest_move(&self, record: &Record, side: Side) -> Option<NodeId> {
        let only = self.moves_of(record, side).filter(|(at, assessment)| assessment.is_only_move(record, *at));
        only.max_by(|a, b| a.1.saving(record, a.0).total_cmp(&b.1.saving(record, b.0))).map(|(at, _)| at)
    }

    /// A side's moves that are worth trying again: its mistakes and blunders or, if it made none, its inaccuracies.
    /// One that was made again and again is there once.
    #[must_use]
    pub fn errors(&self, record: &Record, side: Side) -> Vec<NodeId> {
        let graded = || self.moves_of(record, side).filter_map(|(at, it)| Some((at, it.grade(record, at)?)));
        let least = graded().map(|(_, grade)| grade.min(Grade::Mistake)).max();
        let mut errors = Vec::new();
        let mut is_listed = false;
        for (at, grade) in graded() {
            is_listed = is_listed && self.is_repeated(record, at);
            if !is_listed && Some(grade) >= least {
                errors.push(at);
                is_listed = true;
            }
        }
        errors
    }
}
