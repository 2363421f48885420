//! The engine on threads of its own.

use std::num::NonZero;
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::Instant;

use crate::engine::{Endgames, Engine, Options};
use crate::game::base::redraw::Waker;
use crate::job::{Answer, Job};

const MOST_THREADS: usize = 8;

/// Keeps the engine from job to job, with what it has learnt.
pub struct Runner(Arc<Mutex<Engine>>);

/// A job in progress. Its thread holds only a weak reference, so it stops when this is dropped.
pub struct Run(Arc<OnceLock<Answer>>);

impl Runner {
    pub fn new() -> Self {
        let (mut engine, mut options) = (Engine::new(), Options::default());
        // One core is left to draw the table.
        options.threads = (thread::available_parallelism().map_or(1, NonZero::get) - 1).clamp(1, MOST_THREADS);
        engine.set_options(options);
        Self(Arc::new(Mutex::new(engine)))
    }

    pub fn start(&self, job: Job, waker: Waker) -> Run {
        let answer = Arc::new(OnceLock::new());
        let (engine, wanted) = (Arc::clone(&self.0), Arc::downgrade(&answer));
        let think = move || {
            let began = Instant::now();
            let clock = (|| began.elapsed().as_secs_f64() * 1000.0, || wanted.strong_count() == 0);
            let found = engine.lock().map_or(Answer::Failed, |mut engine| job.run(&mut engine, clock, grow));
            if let Some(answer) = wanted.upgrade() {
                answer.get_or_init(|| found);
                waker.wake();
            }
        };
        if thread::Builder::new().name("engine".into()).spawn(think).is_err() {
            answer.get_or_init(|| Answer::Failed);
        }
        Run(answer)
    }
}

fn grow(tables: Endgames) {
    // Without the thread the engine only plays endings less well.
    let _ = thread::Builder::new().name("endgames".into()).spawn(move || while tables.grow(|| false) {});
}

impl Run {
    pub fn poll(&self) -> Option<Answer> {
        self.0.get().cloned()
    }
}
