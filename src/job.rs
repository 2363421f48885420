//! A question for the engine as plain data, which can cross to a thread or a Web Worker.

use serde::{Deserialize, Serialize};

use crate::engine::{Endgames, Engine, Level};
use crate::record;
use crate::rules::Side;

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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Move(String),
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
                chosen.map_or(Answer::Failed, |mv| Answer::Move(mv.to_string()))
            }
            Question::Offer { side, winner } if engine.accepts(&history, side, winner, abandoned) => Answer::Accepted,
            Question::Offer { .. } => Answer::Declined,
        }
    }
}

impl Answer {
    #[cfg(feature = "game")]
    pub fn chosen(&self) -> Option<crate::rules::Move> {
        match self {
            Self::Move(text) => text.parse().ok(),
            _ => None,
        }
    }
}
