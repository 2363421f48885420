//! The games in SQLite. One thread writes, and all the changes that are waiting share one wait for the disk.

use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use rusqlite::{Connection, ErrorCode};
use rusqlite_migration::{M, Migrations};
use tokio::sync::oneshot;

use super::refusal::Refusal;
use super::room::{Moment, Room};

/// A released step is never changed, only followed by another.
const STEPS: &[M] = &[M::up(
    "CREATE TABLE games (id TEXT PRIMARY KEY, room TEXT NOT NULL) STRICT;
     CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
     INSERT INTO uptime VALUES (0);",
)];

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("another server is using that folder")]
    InUse,
    #[error("its database is from a later version of Otau")]
    Newer,
    #[error(transparent)]
    Folder(#[from] io::Error),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    #[error(transparent)]
    Migration(#[from] rusqlite_migration::Error),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) { Self::InUse } else { Self::Sqlite(error) }
    }
}

enum Write {
    Put {
        id: String,
        room: String,
    },
    Remove(String),
    /// Every transaction stores the time, and this asks for no more.
    Time,
}

type Order = (Write, oneshot::Sender<bool>);

#[derive(Clone, Copy)]
struct Uptime {
    before: Moment,
    started: Instant,
}

impl Uptime {
    fn now(self) -> Moment {
        self.before + self.started.elapsed()
    }
}

pub struct Database {
    orders: mpsc::Sender<Order>,
    uptime: Uptime,
}

impl Database {
    /// Also returns every game, by its id.
    pub fn open(folder: &Path) -> Result<(Self, Vec<(String, Room)>), Error> {
        fs::create_dir_all(folder)?;
        let mut connection = Connection::open(folder.join("games.sqlite"))?;
        connection.busy_timeout(Duration::from_millis(500))?;
        // The games are held in memory too, so a second server on the same file would lose moves.
        connection
            .execute_batch("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
        if connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize > STEPS.len() {
            return Err(Error::Newer);
        }
        Migrations::from_slice(STEPS).to_latest(&mut connection)?;
        let rooms = read_rooms(&connection)?;
        let before: i64 = connection.query_one("SELECT milliseconds FROM uptime", [], |row| row.get(0))?;
        let uptime = Uptime { before: Moment(before.unsigned_abs()), started: Instant::now() };
        let (orders, waiting) = mpsc::channel();
        thread::Builder::new().name("database".into()).spawn(move || write_all(connection, &waiting, uptime))?;
        Ok((Self { orders, uptime }, rooms))
    }

    pub fn now(&self) -> Moment {
        self.uptime.now()
    }

    /// Each of these returns when the disk has the change.
    pub async fn put(&self, id: &str, room: &Room) -> Result<(), Refusal> {
        let room = serde_json::to_string(room).map_err(|_| Refusal::not_stored())?;
        self.write(Write::Put { id: id.to_owned(), room }).await
    }

    pub async fn remove(&self, id: &str) -> Result<(), Refusal> {
        self.write(Write::Remove(id.to_owned())).await
    }

    pub async fn note_time(&self) -> Result<(), Refusal> {
        self.write(Write::Time).await
    }

    async fn write(&self, write: Write) -> Result<(), Refusal> {
        let (answer, is_stored) = oneshot::channel();
        let is_stored = self.orders.send((write, answer)).is_ok() && is_stored.await == Ok(true);
        is_stored.then_some(()).ok_or_else(Refusal::not_stored)
    }
}

/// A game that cannot be read stays in the file, and keeps no other from being played.
fn read_rooms(connection: &Connection) -> rusqlite::Result<Vec<(String, Room)>> {
    let (mut statement, mut rooms) = (connection.prepare("SELECT id, room FROM games")?, Vec::new());
    for row in statement.query_map([], |row| <(String, String)>::try_from(row))? {
        let (id, text) = row?;
        match serde_json::from_str(&text) {
            Ok(room) => rooms.push((id, room)),
            Err(error) => tracing::error!(game = id, column = error.column(), "a stored game cannot be read"),
        }
    }
    Ok(rooms)
}

fn write_all(mut connection: Connection, waiting: &mpsc::Receiver<Order>, uptime: Uptime) {
    while let Ok(first) = waiting.recv() {
        let batch: Vec<_> = [first].into_iter().chain(waiting.try_iter()).collect();
        let stored = commit(&mut connection, &batch, uptime.now());
        if let Err(error) = &stored {
            tracing::error!(%error, "cannot write to the database");
        }
        for (_, answer) in batch {
            _ = answer.send(stored.is_ok());
        }
    }
}

fn commit(connection: &mut Connection, batch: &[Order], now: Moment) -> rusqlite::Result<()> {
    let transaction = connection.transaction()?;
    for (write, _) in batch {
        match write {
            Write::Put { id, room } => transaction
                .execute("INSERT INTO games VALUES (?1, ?2) ON CONFLICT DO UPDATE SET room = ?2", (id, room))?,
            Write::Remove(id) => transaction.execute("DELETE FROM games WHERE id = ?1", [id])?,
            Write::Time => 0,
        };
    }
    transaction.execute("UPDATE uptime SET milliseconds = ?1", [now.0.cast_signed()])?;
    transaction.commit()
}
