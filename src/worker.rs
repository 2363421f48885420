//! The entry point of the engine's own wasm, which `web/site/worker.js` runs.

use wasm_bindgen::prelude::*;

use crate::job::{Answer, Job};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Takes a job as JSON and gives its answer as JSON. The page abandons a search by ending the worker.
#[wasm_bindgen]
#[must_use]
pub fn answer(job: &str) -> String {
    let began = now();
    let answer = serde_json::from_str::<Job>(job).map_or(Answer::Failed, |job| job.run(|| now() - began, || false));
    serde_json::to_string(&answer).unwrap_or_default()
}
