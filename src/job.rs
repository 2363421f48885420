//! A question for the engine as plain data, which can cross to a thread or a Web Worker.

use serde::{Deserialize, Serialize};

use crate::engine::{Endgames, Engine, Level, Limits, Report};
use crate::record;
use crate::review::Assessment;
use crate::rules::{Move, Side};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    /// The game so far, as a record's text.
    pub record: String,
    pub question: Question,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Question {
    /// Only the strongest level is bounded by `milliseconds`.
    Move { level: Level, seed: u32, milliseconds: u32 },
    /// Would `side` agree to end the game with this result?
    Offer { side: Side, winner: Option<Side> },
    /// Which way should the circle that was drawn by lot go?
    Direction { circle: u8, level: Level, seed: u32 },
    /// What is each legal move worth?
    Values { nodes: u64 },
    /// Assess the last move, and then up to `moves` in all backwards, for as long as `milliseconds` allows.
    Review { moves: usize, nodes: u64, milliseconds: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Move(Move),
    Values(Vec<Report>),
    Assessed(Vec<Assessment>),
    Accepted,
    Declined,
    Failed,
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
        match self.question {
            Question::Move { level, seed, milliseconds } => {
                if level == Level::STRONGEST {
                    grow(engine.prepare(record.rules()));
                }
                let stop = || abandoned() || level == Level::STRONGEST && elapsed() >= milliseconds.into();
                let chosen = engine.choose(&history, level, seed.into(), stop);
                chosen.map_or(Answer::Failed, Answer::Move)
            }
            Question::Offer { side, winner } if engine.accepts(&history, side, winner, &abandoned) => Answer::Accepted,
            Question::Offer { .. } => Answer::Declined,
            Question::Direction { circle, level, seed } => {
                level.steer(record.position(record.end()), circle, seed.into()).map_or(Answer::Failed, Answer::Move)
            }
            Question::Values { nodes } => {
                Answer::Values(engine.analyse(&history, Limits::nodes(nodes), &abandoned, |_| {}))
            }
            Question::Review { moves, nodes, milliseconds } => {
                let nodes_back = record.back_from(record.end()).take(moves).enumerate();
                let in_time = nodes_back.take_while(|&(done, _)| done == 0 || elapsed() < milliseconds.into());
                let assess = |(_, at)| Assessment::of(engine, &record, at, nodes, &abandoned).filter(|_| !abandoned());
                Answer::Assessed(in_time.map_while(assess).collect())
            }
        }
    }
}
