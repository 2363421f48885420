//! What the game asks of the system around it, and what comes back: files, the clipboard and typed text.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::{Pace, Waker};
use crate::game::Step;
use crate::game::library::Document;

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.add_message::<Errand>()
        .add_message::<Arrival>()
        .insert_resource(Inbox { waiting: default(), waker })
        .add_systems(Update, collect.in_set(Step::Input));
}

#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    ChooseFile,
    SaveFile { name: String, text: String },
    Copy(String),
    Paste,
}

#[derive(Message, Clone, Debug)]
pub enum Arrival {
    Document(Document),
    Copied,
    /// Under this name.
    Saved(String),
    Failed(Mishap),
}

/// The texts are the system's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mishap {
    Unreadable(String),
    TooLarge,
    NotPasted,
    #[cfg(target_arch = "wasm32")]
    NotCopied,
    #[cfg(not(target_arch = "wasm32"))]
    NotExported(String),
    #[cfg(not(target_arch = "wasm32"))]
    NoDialog,
}

/// Takes arrivals from outside the frame.
#[derive(Resource, Clone)]
pub struct Inbox {
    waiting: Arc<Mutex<Vec<Arrival>>>,
    waker: Waker,
}

impl Inbox {
    pub fn post(&self, arrival: Arrival) {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner).push(arrival);
        self.waker.wake();
    }
}

fn collect(inbox: Res<Inbox>, mut arrivals: MessageWriter<Arrival>, mut pace: ResMut<Pace>) {
    for arrival in inbox.waiting.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        arrivals.write(arrival);
        pace.keep_drawing();
    }
}
