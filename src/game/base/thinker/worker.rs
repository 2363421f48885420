//! The engine in a Web Worker. `web/site/thinker.js` is the other half of this file.

use wasm_bindgen::prelude::*;

use crate::game::base::redraw::Waker;
use crate::job::{Answer, Job};

#[wasm_bindgen(raw_module = "./thinker.js")]
extern "C" {
    fn think(job: &str) -> u32;
    #[wasm_bindgen(js_name = answerTo)]
    fn answer_to(id: u32) -> Option<String>;
    fn abandon(id: u32);
}

/// The page keeps the worker from job to job.
pub struct Runner;

/// A job in progress, which stops when this is dropped.
pub struct Run(u32);

impl Runner {
    pub fn new() -> Self {
        Self
    }

    /// The page wakes the game when the answer comes.
    #[expect(clippy::unused_self, reason = "the desktop's twin needs it")]
    pub fn start(&self, job: Job, _: Waker) -> Run {
        Run(think(&serde_json::to_string(&job).unwrap_or_default()))
    }
}

impl Run {
    pub fn poll(&self) -> Option<Answer> {
        answer_to(self.0).map(|json| serde_json::from_str(&json).unwrap_or(Answer::Failed))
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        abandon(self.0);
    }
}
