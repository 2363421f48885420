//! A finished game at a glance: its course, and each side's best and worst moment.

use super::{Assessment, Review};
use crate::engine::Report;
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Side};

/// A smaller cost is within the search's own error.
pub const NOTICEABLE: f32 = 0.02;

#[derive(Clone, Debug)]
pub struct Summary {
    /// South's chances at the start and after each move.
    pub course: Vec<f32>,
    pub sides: BySide<Showing>,
    pub review: Review,
}

/// How one side played. A move is known by the node that it led to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Showing {
    /// The move that was furthest ahead of the next best.
    pub best: Option<NodeId>,
    pub costliest: Option<NodeId>,
}

/// One turn, with the chances that the mover would have had after each move, best first.
struct Turn {
    at: NodeId,
    side: Side,
    played: f32,
    chances: Vec<f32>,
}

impl Turn {
    fn cost(&self) -> f32 {
        self.chances[0] - self.played
    }

    /// By how much the move that was played beat the second best, and less than nothing if it did not.
    fn merit(&self) -> Option<f32> {
        Some(self.played - self.chances.get(1)?)
    }
}

impl Summary {
    /// `values` has, for each move of the main line in order, the values of all the moves that there were.
    pub fn of(record: &Record, values: &[Vec<Report>]) -> Self {
        let (mut review, mut course, mut turns) = (Review::default(), Vec::new(), Vec::new());
        for (at, values) in record.main_line().zip(values) {
            let Some(assessment) = record.previous(at).and_then(|(_, mv)| Assessment::among(values, mv)) else {
                continue;
            };
            let position = record.position(record.origin(at));
            course.extend(&assessment.chances(record, at)[usize::from(!course.is_empty())..]);
            let chances = values.iter().map(|report| report.score.chances(position)).collect();
            turns.push(Turn { at, side: position.side(), played: assessment.played.score.chances(position), chances });
            review.insert(at, assessment);
        }
        let sides = BySide::from_fn(|side| Showing::of(&turns.iter().filter(|it| it.side == side).collect::<Vec<_>>()));
        Self { course, sides, review }
    }

    /// The move of `side`'s that is most worth trying again: the one that lost the game, or else the costliest.
    pub fn turning_point(&self, record: &Record, side: Side) -> Option<NodeId> {
        let is_own = |&at: &NodeId| record.position(record.origin(at)).side() == side;
        self.review.losing_move(record).filter(is_own).or(self.sides[side].costliest)
    }
}

impl Showing {
    fn of(turns: &[&Turn]) -> Self {
        let greatest = |measure: &dyn Fn(&Turn) -> Option<f32>| {
            let measured = turns.iter().filter_map(|turn| Some((turn.at, measure(turn)?)));
            measured.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
        };
        Self {
            best: greatest(&|turn| turn.merit().filter(|_| turn.cost() < NOTICEABLE)),
            costliest: greatest(&|turn| Some(turn.cost()).filter(|&cost| cost >= NOTICEABLE)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Engine, Limits};
    use crate::rules::{Position, Variant};

    #[test]
    fn a_game_thrown_away_at_once_is_told_so() {
        let (mut engine, mut record) = (Engine::new(), Record::new(Position::start(Variant::Yamichki.rules())));
        let mut values = Vec::new();
        while record.final_position().outcome().is_none() {
            let found = engine.analyse(&record.history(record.end()), Limits::nodes(20_000), || false, |_| {});
            record.play(record.end(), if values.is_empty() { "5c".parse().unwrap() } else { found[0].best }).unwrap();
            values.push(found);
        }
        let (summary, moves) = (Summary::of(&record, &values), record.main_line().collect::<Vec<_>>());
        assert_eq!(summary.course.len(), moves.len() + 1);
        assert!(summary.course[0] > 0.3 && summary.course[1] < 0.01);
        assert_eq!(summary.sides[Side::South].costliest, Some(moves[0]));
        assert_eq!(summary.turning_point(&record, Side::South), Some(moves[0]));
        assert_eq!(summary.review.accuracy(&record, Side::South), Some(0));
        let north = summary.sides[Side::North];
        assert_eq!((north.costliest, summary.review.accuracy(&record, Side::North)), (None, Some(100)));
        assert!(north.best.is_some());
    }
}
