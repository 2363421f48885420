//! The engine, off the frame: on a thread, or in a Web Worker.

#[cfg(not(target_arch = "wasm32"))]
mod thread;
#[cfg(target_arch = "wasm32")]
mod worker;

use std::sync::Arc;

use bevy::prelude::*;
#[cfg(not(target_arch = "wasm32"))]
use thread::{Run, Runner};
#[cfg(target_arch = "wasm32")]
use worker::{Run, Runner};

use super::redraw::Waker;
use crate::job::{Answer, Job, Question};
use crate::record::{NodeId, Record};

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Thinker { runner: Runner::new(), waker, busy: Arc::default() });
}

#[derive(Resource)]
pub struct Thinker {
    runner: Runner,
    waker: Waker,
    /// Each [`Thinking`] holds a share of it.
    busy: Arc<()>,
}

/// A question that has been put. Dropping it stops the search.
pub struct Thinking {
    run: Run,
    _busy: Arc<()>,
}

impl Thinker {
    /// Puts a question about the position at a node. The answer wakes the game.
    pub fn ask(&self, record: &Record, at: NodeId, question: Question) -> Thinking {
        let job = Job { record: record.line_to(at).to_string(), question };
        Thinking { run: self.runner.start(job, self.waker.clone()), _busy: Arc::clone(&self.busy) }
    }

    /// Whether any question has yet to be answered and acted on.
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.busy) > 1
    }
}

impl Thinking {
    pub fn poll(&self) -> Option<Answer> {
        self.run.poll()
    }
}
