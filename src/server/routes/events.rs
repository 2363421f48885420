//! A game as server-sent events. A slow reader skips to the latest, so nothing queues up for it.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::stream;

use super::App;
use super::callers::Caller;
use crate::online::HEARTBEAT_SECONDS;
use crate::server::lobby::Entry;
use crate::server::refusal::Refusal;
use crate::server::room::Seat;

/// The most streams of the maker, the guest and the spectators. One that has died unnoticed counts for a while.
const MOST_STREAMS: [usize; 3] = [16, 16, 200];

/// One stream's place at a game, until it is dropped.
struct Presence {
    entry: Arc<Entry>,
    kind: usize,
}

impl Presence {
    fn take(entry: Arc<Entry>, seat: Option<Seat>) -> Result<Self, Refusal> {
        let (kind, mut has_room) = (seat.map_or(2, |seat| seat as usize), false);
        entry.live.send_if_modified(|live| {
            has_room = live.streams[kind] < MOST_STREAMS[kind];
            live.streams[kind] += usize::from(has_room);
            seat.is_some() && live.streams[kind] == 1
        });
        let full = || Refusal::too_many(format!("this game has {} such streams open already", MOST_STREAMS[kind]));
        has_room.then(|| Self { entry, kind }).ok_or_else(full)
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.entry.live.send_if_modified(|live| {
            live.streams[self.kind] -= 1;
            self.kind < 2 && live.streams[self.kind] == 0
        });
    }
}

pub async fn stream(State(app): State<App>, Caller { entry, seat }: Caller) -> Result<impl IntoResponse, Refusal> {
    let held = (app.limits.admit_stream()?, Presence::take(entry, seat)?);
    let mut changes = held.1.entry.live.subscribe();
    changes.mark_changed();
    let events = stream::unfold((changes, held, app.lobby), move |(mut changes, held, lobby)| async move {
        changes.changed().await.ok()?;
        let live = Some(changes.borrow_and_update().clone()).filter(|live| !live.is_closed)?;
        Some((Event::default().json_data(live.view(seat, lobby.now())), (changes, held, lobby)))
    });
    let events = Sse::new(events).keep_alive(KeepAlive::new().interval(Duration::from_secs(HEARTBEAT_SECONDS)));
    // nginx would otherwise hold events back until its buffer was full.
    Ok(([("x-accel-buffering", "no")], events))
}
