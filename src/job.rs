//! A question for the engine as plain data, which can cross to a thread or a Web Worker.

use serde::{Deserialize, Serialize};

use crate::engine::{Endgames, Engine, Level, Limits, Manner, Report, Scope, book};
use crate::learn::{Puzzle, link};
use crate::record;
use crate::review::Assessment;
use crate::rules::{Move, Side};

const MOST_RIVALS: usize = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    /// The game so far, as a record's text.
    pub record: String,
    pub question: Question,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Question {
    /// Only the strongest level is bounded by `milliseconds`.
    Move { manner: Manner, milliseconds: u32 },
    /// The same, or else `Answer::Swapped`, under the pie rule.
    MoveOrSwap { manner: Manner, milliseconds: u32 },
    /// Which move of a first turn leaves the game most nearly even?
    FairMove { manner: Manner },
    /// Would `side` agree to end the game with this result?
    Offer { side: Side, winner: Option<Side> },
    /// Which way should the circle that was drawn by lot go?
    Direction { circle: u8, level: Level, seed: u32 },
    /// What is each legal move worth?
    Values { nodes: u64 },
    /// Assess the last move, and then up to `moves` in all backwards, for as long as `milliseconds` allows.
    Review { moves: usize, nodes: u64, milliseconds: u32 },
    /// As `Review`, but value every move that could have been made.
    Survey { moves: usize, nodes: u64, milliseconds: u32 },
    /// Which puzzles does the game hold?
    Puzzles,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// `rivals` are the last other moves that the search favoured, in the order in which it gave them up.
    Move {
        chosen: Move,
        rivals: Vec<Move>,
    },
    Values(Vec<Report>),
    Assessed(Vec<Assessment>),
    Surveyed(Vec<Vec<Report>>),
    /// Each one's link, after the number of plies that came before it.
    Puzzles(Vec<(usize, String)>),
    Swapped,
    Accepted,
    Declined,
    Failed,
}

impl Answer {
    /// `favoured` has the best move at each depth. A deep search's first guesses are not doubts.
    fn chosen(chosen: Option<Move>, favoured: &[Move]) -> Self {
        let Some(chosen) = chosen else { return Self::Failed };
        let mut rivals = Vec::new();
        for &mv in favoured[favoured.len() / 3..].iter().rev() {
            if mv != chosen && !rivals.contains(&mv) && rivals.len() < MOST_RIVALS {
                rivals.insert(0, mv);
            }
        }
        Self::Move { chosen, rivals }
    }
}

#[cfg_attr(all(target_arch = "wasm32", not(feature = "worker")), expect(dead_code, reason = "the worker runs it"))]
impl Job {
    /// `elapsed` gives the milliseconds since the job began. `grow` is handed any tables that later jobs could use.
    pub fn run(
        &self,
        engine: &mut Engine,
        (elapsed, abandoned): (impl Fn() -> f64, impl Fn() -> bool),
        grow: impl FnOnce(Endgames),
    ) -> Answer {
        let Ok(record) = record::read_one(&self.record) else { return Answer::Failed };
        let history = record.history(record.end());
        let nodes_back = |moves, milliseconds: u32| {
            let (nodes, elapsed) = (record.back_from(record.end()).take(moves).enumerate(), &elapsed);
            nodes.take_while(move |&(done, _)| done == 0 || elapsed() < milliseconds.into()).map(|(_, at)| at)
        };
        match self.question {
            Question::MoveOrSwap { manner, .. } if engine.would_swap(manner, &history, &abandoned) => Answer::Swapped,
            Question::FairMove { manner } => Answer::chosen(engine.fairest(manner, &history, &abandoned), &[]),
            Question::Move { manner, milliseconds } | Question::MoveOrSwap { manner, milliseconds } => {
                if manner.level == Level::STRONGEST {
                    grow(engine.prepare(record.rules()));
                    if let Some(mv) = book::choice(record.position(record.end()), manner.seed) {
                        return Answer::chosen(Some(mv), &[]);
                    }
                }
                let mut stop = || abandoned() || manner.level == Level::STRONGEST && elapsed() >= milliseconds.into();
                let mut legal = record.position(record.end()).legal_moves();
                if legal.len() <= 1 {
                    return Answer::chosen(legal.next(), &[]);
                }
                let mut favoured = Vec::new();
                let mut note = |reports: &[Report]| favoured.extend(reports.iter().map(|report| report.best));
                let found = engine.inquire_as(manner, &history, Limits::default(), Scope::BEST, &mut stop, &mut note);
                Answer::chosen(found.first().map(|report| report.best), &favoured)
            }
            Question::Offer { side, winner } if engine.accepts(&history, side, winner, &abandoned) => Answer::Accepted,
            Question::Offer { .. } => Answer::Declined,
            Question::Direction { circle, level, seed } => {
                Answer::chosen(level.steer(record.position(record.end()), circle, seed.into()), &[])
            }
            Question::Values { nodes } => {
                Answer::Values(engine.analyse(&history, Limits::nodes(nodes), &abandoned, |_| {}))
            }
            Question::Review { moves, nodes, milliseconds } => {
                let assess = |at| Assessment::careful(engine, &record, at, nodes, &abandoned).filter(|_| !abandoned());
                Answer::Assessed(nodes_back(moves, milliseconds).map_while(assess).collect())
            }
            Question::Puzzles => {
                let found = Puzzle::all_in(engine, &record, &abandoned);
                Answer::Puzzles(
                    found.iter().map(|(node, it)| (record.back_from(*node).count() - 2, link::write(it))).collect(),
                )
            }
            Question::Survey { moves, nodes, milliseconds } => {
                let value = |at| {
                    let before = record.recent_history(record.previous(at)?.0);
                    Some(engine.analyse(&before, Limits::nodes(nodes), &abandoned, |_| {})).filter(|_| !abandoned())
                };
                Answer::Surveyed(nodes_back(moves, milliseconds).map_while(value).collect())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rivals_are_the_last_two_moves_that_a_search_gave_up_late() {
        for (favoured, rivals) in
            [(&[3, 3, 3][..], &[][..]), (&[1, 2, 3, 3, 3, 3], &[]), (&[1, 3], &[1]), (&[9, 9, 1, 2, 5, 2, 3], &[5, 2])]
        {
            let moves = |holes: &[u8]| holes.iter().map(|&hole| Move::new(hole)).collect::<Vec<_>>();
            let wanted = Answer::Move { chosen: Move::new(3), rivals: moves(rivals) };
            assert_eq!(Answer::chosen(Some(Move::new(3)), &moves(favoured)), wanted);
        }
    }
}
