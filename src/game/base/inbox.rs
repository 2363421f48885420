//! Brings messages in from outside the frame: from other threads, or from the page.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::redraw::{Redraw, Waker};

#[derive(Resource)]
pub struct Inbox<T: Message> {
    waiting: Arc<Mutex<Vec<T>>>,
    waker: Waker,
}

impl<T: Message> Clone for Inbox<T> {
    fn clone(&self) -> Self {
        Self { waiting: Arc::clone(&self.waiting), waker: self.waker.clone() }
    }
}

impl<T: Message> Inbox<T> {
    pub fn open(app: &mut App) {
        let waker = app.world().resource::<Waker>().clone();
        app.add_message::<T>()
            .insert_resource(Self { waiting: default(), waker })
            .add_systems(PreUpdate, Self::collect);
    }

    /// The message is sent in the next frame, which this asks for.
    pub fn post(&self, message: T) {
        self.post_all([message]);
    }

    /// They are all sent in one frame.
    pub fn post_all(&self, messages: impl IntoIterator<Item = T>) {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner).extend(messages);
        self.waker.wake();
    }

    fn collect(inbox: Res<Self>, mut messages: MessageWriter<T>, mut redraw: ResMut<Redraw>) {
        for message in inbox.waiting.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
            messages.write(message);
            redraw.request();
        }
    }
}
