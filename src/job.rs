//! A question for the engine as plain data, which can cross to a thread or a Web Worker.

use serde::{Deserialize, Serialize};

use crate::engine::{Engine, Level};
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

impl Job {
    /// `elapsed` gives the milliseconds since the job began.
    #[cfg_attr(all(target_arch = "wasm32", not(feature = "worker")), expect(dead_code, reason = "the worker runs it"))]
    pub fn run(&self, elapsed: impl Fn() -> f64, abandoned: impl Fn() -> bool) -> Answer {
        let Ok(record) = record::read_one(&self.record) else { return Answer::Failed };
        let (history, mut engine) = (record.history(record.end()), Engine::new());
        match self.question {
            Question::Move { level, seed, milliseconds } => {
                let stop = || abandoned() || level == Level::STRONGEST && elapsed() >= milliseconds.into();
                engine
                    .choose(&history, level, seed.into(), stop)
                    .map_or(Answer::Failed, |mv| Answer::Move(mv.to_string()))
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
