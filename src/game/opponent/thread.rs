//! The engine on a thread of its own.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use crate::game::platform::Waker;
use crate::job::{Answer, Job};

/// A job in progress. The thread holds only a weak reference, so it stops when this is dropped.
pub struct Thinking(Arc<OnceLock<Answer>>);

impl Thinking {
    pub fn start(job: Job, waker: Waker) -> Self {
        let answer = Arc::new(OnceLock::new());
        let wanted = Arc::downgrade(&answer);
        let think = move || {
            let began = Instant::now();
            let found = job.run(|| began.elapsed().as_secs_f64() * 1000.0, || wanted.strong_count() == 0);
            if let Some(answer) = wanted.upgrade() {
                answer.get_or_init(|| found);
                waker.wake();
            }
        };
        if std::thread::Builder::new().name("engine".into()).spawn(think).is_err() {
            answer.get_or_init(|| Answer::Failed);
        }
        Self(answer)
    }

    pub fn poll(&self) -> Option<Answer> {
        self.0.get().cloned()
    }
}
