//! The engine in a Web Worker. `web/site/thinker.js` is the other half of this file.

use wasm_bindgen::prelude::*;

use crate::game::platform::Waker;
use crate::job::{Answer, Job};

#[wasm_bindgen(raw_module = "./thinker.js")]
extern "C" {
    fn think(job: &str) -> u32;
    #[wasm_bindgen(js_name = answerTo)]
    fn answer_to(id: u32) -> Option<String>;
    fn abandon(id: u32);
}

/// A job in progress, which stops when this is dropped.
pub struct Thinking(u32);

impl Thinking {
    /// The page wakes the game when the answer comes.
    pub fn start(job: Job, _: Waker) -> Self {
        Self(think(&serde_json::to_string(&job).unwrap_or_default()))
    }

    pub fn poll(&self) -> Option<Answer> {
        answer_to(self.0).map(|json| serde_json::from_str(&json).unwrap_or(Answer::Failed))
    }
}

impl Drop for Thinking {
    fn drop(&mut self) {
        abandon(self.0);
    }
}
