//! All the rooms. A change is stored before anyone sees it, and one room never waits for another.

use std::collections::HashMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::http::StatusCode;
use tokio::sync::watch;

use super::database::{self, Database};
use super::refusal::Refusal;
use super::room::{CODE_LASTS, Made, Moment, Room, Seat};
use super::secrets::{self, Digest};
use crate::online::{Code, Created, Invitation, Terms, View};
use crate::session::Occasion;

/// How often clocks are looked at, and how often the time is stored. A crash gives a player back at most the second.
const GLANCE: Duration = Duration::from_millis(200);
const TIME_STORED_EVERY: Duration = Duration::from_secs(5);

/// A room as those who are connected to it see it.
#[derive(Clone)]
pub struct Live {
    pub room: Arc<Room>,
    /// The open streams of the maker, the guest and the spectators.
    pub streams: [usize; 3],
    /// The room has expired, or the server is stopping.
    pub is_closed: bool,
}

impl Live {
    pub fn view(&self, seat: Option<Seat>, now: Moment) -> View {
        self.room.view(seat, [self.streams[0] > 0, self.streams[1] > 0], now)
    }
}

pub struct Entry {
    pub id: String,
    pub live: watch::Sender<Live>,
    /// Held from reading the room until its change is stored.
    changing: tokio::sync::Mutex<()>,
    /// The room's [`Room::due`], where it can be glanced at.
    due: AtomicU64,
}

impl Entry {
    fn new(id: String, room: Room) -> Arc<Self> {
        let due = room.due().0.into();
        let live = watch::Sender::new(Live { room: room.into(), streams: [0; 3], is_closed: false });
        Arc::new(Self { id, live, changing: ().into(), due })
    }

    pub fn room(&self) -> Arc<Room> {
        Arc::clone(&self.live.borrow().room)
    }
}

#[derive(Default)]
struct Index {
    games: HashMap<String, Arc<Entry>>,
    /// The game that each short code was given to, and when. The room knows whether it still holds.
    codes: HashMap<String, (String, Moment)>,
}

pub struct Lobby {
    database: Database,
    index: Mutex<Index>,
    copy: u8,
    most_games: usize,
    can_store: AtomicBool,
}

pub fn occasion() -> Occasion {
    let now = chrono::Local::now();
    let id = format!("{:013}-{:08x}", now.timestamp_millis(), secrets::seed());
    Occasion { id, date: now.date_naive().to_string().replace('-', "."), seed: secrets::seed() }
}

impl Lobby {
    pub fn open(folder: &Path, copy: u8, most_games: usize) -> Result<Arc<Self>, database::Error> {
        let ((database, rooms), mut index) = (Database::open(folder)?, Index::default());
        for (id, mut room) in rooms {
            room.resume(database.now());
            index.codes.extend(room.code(database.now()).map(|code| (code.code, (id.clone(), database.now()))));
            index.games.insert(id.clone(), Entry::new(id, room));
        }
        Ok(Arc::new(Self { database, index: index.into(), copy, most_games, can_store: true.into() }))
    }

    fn index(&self) -> MutexGuard<'_, Index> {
        self.index.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn now(&self) -> Moment {
        self.database.now()
    }

    pub fn len(&self) -> usize {
        self.index().games.len()
    }

    pub fn can_store(&self) -> bool {
        self.can_store.load(Ordering::Relaxed)
    }

    pub fn find(&self, id: &str) -> Result<Arc<Entry>, Refusal> {
        self.index().games.get(id).cloned().ok_or_else(Refusal::no_game)
    }

    pub async fn create(self: &Arc<Self>, terms: &Terms) -> Result<Created, Refusal> {
        let (id, token, invitation) = (secrets::game_id(self.copy), secrets::token(), secrets::invitation());
        let entry =
            Entry::new(id.clone(), Room::new(terms, Digest::of(&token), invitation.clone(), occasion(), self.now())?);
        {
            let games = &mut self.index().games;
            if games.len() >= self.most_games {
                return Err(Refusal::too_many(format!(
                    "this server is full: its limit of games is {}",
                    self.most_games
                )));
            }
            games.insert(id.clone(), Arc::clone(&entry));
        }
        // Giving it a code is what first stores it.
        let code = self.renew_code(entry).await.inspect_err(|_| _ = self.index().games.remove(&id))?;
        tracing::info!(game = id, "created");
        Ok(Created { id, token, invitation, code })
    }

    pub async fn renew_code(self: &Arc<Self>, entry: Arc<Entry>) -> Result<Code, Refusal> {
        let code = {
            let codes = &mut self.index().codes;
            let unused = std::iter::repeat_with(|| secrets::code(self.copy)).find(|code| !codes.contains_key(code));
            let code = unused.unwrap_or_default();
            codes.insert(code.clone(), (entry.id.clone(), self.now()));
            code
        };
        let renewed = self.change(Arc::clone(&entry), {
            let code = code.clone();
            move |room, now| room.renew_code(code, now)
        });
        let taken = renewed.await.and_then(|live| live.room.code(self.now()).ok_or_else(Refusal::no_game));
        if !taken.as_ref().is_ok_and(|taken| taken.code == code) {
            self.index().codes.remove(&code);
        }
        taken
    }

    pub fn look_up(&self, code: &str) -> Result<Invitation, Refusal> {
        let index = self.index();
        let found = index.codes.get(code).and_then(|(id, _)| {
            let invitation = index.games.get(id)?.room().invitation_for(code, self.now())?.to_owned();
            Some(Invitation { id: id.clone(), invitation })
        });
        found.ok_or_else(|| {
            Refusal::new(StatusCode::NOT_FOUND, "no game has that code; it may have expired or been used")
        })
    }

    /// It runs as a task of its own, so that a client who hangs up cannot leave the disk and the memory apart.
    pub async fn change(
        self: &Arc<Self>,
        entry: Arc<Entry>,
        change: impl FnOnce(&mut Room, Moment) -> Result<Made, Refusal> + Send + 'static,
    ) -> Result<Live, Refusal> {
        let lobby = Arc::clone(self);
        let task = tokio::spawn(async move {
            let _turn = entry.changing.lock().await;
            if entry.live.borrow().is_closed {
                return Err(Refusal::not_stored());
            }
            let (mut room, now) = (Room::clone(&entry.room()), lobby.now());
            if change(&mut room, now)? == Made::Change {
                room.stamp(now);
                lobby.database.put(&entry.id, &room).await?;
                entry.due.store(room.due().0, Ordering::Relaxed);
                entry.live.send_modify(|live| live.room = room.into());
            }
            Ok(entry.live.borrow().clone())
        });
        task.await.unwrap_or_else(|_| Err(Refusal::not_stored()))
    }

    /// Calls the clocks that have run out, and forgets the games and codes that have expired. It never returns.
    pub async fn keep_time(self: &Arc<Self>) {
        let mut time_is_due = self.now();
        loop {
            tokio::time::sleep(GLANCE).await;
            let now = self.now();
            let is_due = |entry: &&Arc<Entry>| entry.due.load(Ordering::Relaxed) <= now.0;
            let due: Vec<_> = self.index().games.values().filter(is_due).cloned().collect();
            futures_util::future::join_all(due.into_iter().map(|entry| self.attend(entry))).await;
            if now >= time_is_due {
                time_is_due = now + TIME_STORED_EVERY;
                self.can_store.store(self.database.note_time().await.is_ok(), Ordering::Relaxed);
                self.index().codes.retain(|_, (_, given)| now < *given + CODE_LASTS + TIME_STORED_EVERY);
            }
        }
    }

    async fn attend(self: &Arc<Self>, entry: Arc<Entry>) {
        _ = self.change(Arc::clone(&entry), |room, now| Ok(room.charge_clock(now))).await;
        let _turn = entry.changing.lock().await;
        if entry.room().has_expired(self.now()) && self.database.remove(&entry.id).await.is_ok() {
            self.index().games.remove(&entry.id);
            entry.live.send_modify(|live| live.is_closed = true);
            tracing::info!(game = entry.id, "expired");
        }
    }

    /// Ends every stream, and stores the time that the clocks have run to.
    pub async fn close(&self) {
        self.index().games.values().for_each(|entry| entry.live.send_modify(|live| live.is_closed = true));
        _ = self.database.note_time().await;
    }
}
