//! A toast: word that something has been done. It goes at the player's next action, or by itself.

use std::time::Duration;

use bevy::prelude::*;

use super::action::Acted;
use super::frame::FrameSet;
use super::redraw::{Alarm, Waker};
use super::request::HostReply;
use crate::online::Courtesy;

/// Long enough for a slow reader.
const SHOWN_FOR: Duration = Duration::from_secs(8);

pub fn plugin(app: &mut App) {
    app.init_resource::<Toasts>().add_systems(Update, tend.in_set(FrameSet::Prepare));
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Toast {
    Copied,
    /// Under this name.
    Saved(String),
    Kept,
    Unrated,
    /// A lost game is being played again from its turning point.
    TakenUp,
    /// Another running copy had played on, and this one has caught up.
    Overtaken,
    /// The friend of this name, which may be empty, has taken their seat.
    SatDown(String),
    /// By the player of this name, or with none by the one at this screen.
    Said(Option<String>, Courtesy),
    /// So many games were new to the library.
    Restored(usize),
    /// So many of a file's games were put in the library, and so many were there already.
    Added {
        added: usize,
        known: usize,
    },
    /// The link is in the address bar, and perhaps on the clipboard too.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a page has an address to link to"))]
    Linked {
        copied: bool,
    },
}

#[derive(Resource, Default)]
pub struct Toasts {
    current: Option<Toast>,
    /// When it goes. That is counted from the first frame after it came.
    until: Option<Duration>,
}

impl Toasts {
    pub fn show(&mut self, toast: Toast) {
        *self = Self { current: Some(toast), until: None };
    }

    pub fn current(&self) -> Option<&Toast> {
        self.current.as_ref()
    }
}

fn tend(
    (mut acts, mut replies): (MessageReader<Acted>, MessageReader<HostReply>),
    (time, waker): (Res<Time<Real>>, Res<Waker>),
    mut toasts: ResMut<Toasts>,
    mut alarm: Local<Alarm>,
) {
    if acts.read().count() > 0 || toasts.until.is_some_and(|until| time.elapsed() >= until) {
        *toasts = Toasts::default();
    }
    for reply in replies.read() {
        match reply {
            HostReply::Copied => toasts.show(Toast::Copied),
            HostReply::Saved(name) => toasts.show(Toast::Saved(name.clone())),
            _ => {}
        }
    }
    if toasts.current.is_some() {
        let until = *toasts.until.get_or_insert(time.elapsed() + SHOWN_FOR);
        alarm.ring_within(until.saturating_sub(time.elapsed()).as_secs_f32(), &time, &waker);
    }
}
