//! The entry point of the engine's own wasm, which `web/site/worker.js` runs.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::engine::{Endgames, Engine};
use crate::job::{Answer, Job};

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
    static TABLES: RefCell<Option<Endgames>> = RefCell::default();
}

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
    let run = |job: Job| {
        ENGINE
            .with_borrow_mut(|engine| job.run(engine, (|| now() - began, || false), |tables| TABLES.set(Some(tables))))
    };
    serde_json::to_string(&serde_json::from_str(job).map_or(Answer::Failed, run)).unwrap_or_default()
}

/// Adds a little to the endgame tables, between jobs. Returns whether there may be more to add.
#[wasm_bindgen]
#[must_use]
pub fn grow() -> bool {
    TABLES.with_borrow(|tables| tables.as_ref().is_some_and(|tables| tables.grow(|| false)))
}
