//! What a review comes to: how accurately each side played, where the game turned, and who found an only move.

use super::{Assessment, Grade, Review};
use crate::record::{NodeId, Record};
use crate::rules::Side;

const MOST_TURNING_POINTS: usize = 3;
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

    /// At most three moves, in the order of play: the [losing move](Self::losing_move), and the costliest mistakes.
    #[must_use]
    pub fn turning_points(&self, record: &Record) -> Vec<NodeId> {
        let losing = self.losing_move(record);
        let is_weighty =
            |&(_, at): &(usize, NodeId)| Some(at) == losing || self.grade(record, at) >= Some(Grade::Mistake);
        let weight = |at| self.get(at).map_or(0.0, |it| it.cost(record, at)) + f32::from(Some(at) == losing);
        let mut moves: Vec<_> = record.main_line().enumerate().filter(is_weighty).collect();
        moves.sort_by(|a, b| weight(b.1).total_cmp(&weight(a.1)));
        moves.truncate(MOST_TURNING_POINTS);
        moves.sort_by_key(|&(ply, _)| ply);
        moves.into_iter().map(|(_, at)| at).collect()
    }

    /// Of a side's [only moves](Assessment::is_only_move), the one that saved the most.
    #[must_use]
    pub fn finest_move(&self, record: &Record, side: Side) -> Option<NodeId> {
        let only = self.moves_of(record, side).filter(|(at, assessment)| assessment.is_only_move(record, *at));
        only.max_by(|a, b| a.1.saving(record, a.0).total_cmp(&b.1.saving(record, b.0))).map(|(at, _)| at)
    }

    /// A side's moves that are worth trying again: its mistakes and blunders or, if it made none, its inaccuracies.
    #[must_use]
    pub fn errors(&self, record: &Record, side: Side) -> Vec<NodeId> {
        let graded = || self.moves_of(record, side).filter_map(|(at, it)| Some((at, it.grade(record, at)?)));
        let least = graded().map(|(_, grade)| grade.min(Grade::Mistake)).max();
        graded().filter(|&(_, grade)| Some(grade) >= least).map(|(at, _)| at).collect()
    }
}
