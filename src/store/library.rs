//! The library. Each game is an item of its own, so that running copies never write over each other.

use serde::{Deserialize, Serialize};

use super::{Backend, Error, Store, Stored, text_of};
use crate::record::{self, Record};
use crate::rules::{BySide, Side, Variant};

/// What a list shows of a game, which spares it from playing the moves through.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Summary {
    pub game: String,
    pub players: BySide<Option<String>>,
    /// The date, event, place and round, as far as they are known.
    pub occasion: Vec<String>,
    /// `1–0`, `0–1` or `½–½`. An unfinished game has none.
    pub result: Option<String>,
    pub plies: usize,
}

impl Summary {
    pub fn of(record: &Record) -> Self {
        let result = record.final_position().outcome().map(|outcome| match outcome.winner {
            Some(Side::South) => "1–0",
            Some(Side::North) => "0–1",
            None => "½–½",
        });
        let occasion = ["Date", "Event", "Title", "Site"].iter().filter_map(|tag| record.tag(tag));
        Self {
            game: record.rules().variant().id().to_owned(),
            players: BySide::from_fn(|side| record.player(side).map(str::to_owned)),
            occasion: occasion.map(str::to_owned).collect(),
            result: result.map(str::to_owned),
            plies: record.main_line().count(),
        }
    }

    pub fn variant(&self) -> Option<Variant> {
        self.game.parse().ok()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub summary: Summary,
    pub record: String,
}

impl Stored for Entry {
    const NAME: &str = "library";
    const VERSION: u32 = 1;
}

impl Entry {
    pub fn of(record: &Record) -> Self {
        Self { summary: Summary::of(record), record: record.to_string() }
    }

    /// Whether `other` has all that this has: its tags, its moves, its result and its notes.
    fn is_within(&self, other: &Self) -> bool {
        if self.record == other.record {
            return true;
        }
        let (Ok(part), Ok(whole)) = (record::read_one(&self.record), record::read_one(&other.record)) else {
            return false;
        };
        let [own, theirs] = [&part, &whole].map(|record| record.history(record.end()));
        let is_bare = part.back_from(part.end()).all(|node| {
            let has_fork = part.continuations(node).len() > usize::from(node != part.end());
            part.comment(node).is_empty() && part.glyph(node).is_none() && !has_fork
        });
        let has_tags = part.tags().all(|(name, _)| part.tag(name).is_none() || part.tag(name) == whole.tag(name));
        let has_ending = part.agreement().is_none() || part.agreement() == whole.agreement() && own == theirs;
        part.to_string() == whole.to_string() || is_bare && has_tags && has_ending && theirs.starts_with(&own)
    }
}

/// An id becomes a file's name, so one from a file is not taken on trust.
pub fn is_plain_id(id: &str) -> bool {
    (1..=100).contains(&id.len()) && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

/// The ids that a game may be under. A version that neither contains an earlier one nor is part of it takes the next.
pub fn slots(id: &str) -> impl Iterator<Item = String> {
    std::iter::once(id.to_owned()).chain((2..u32::MAX).map(move |number| format!("{id}-{number}")))
}

fn name_of(id: &str) -> String {
    format!("{}/{id}", Entry::NAME)
}

type Write = fn(&dyn Backend, &str, &str) -> Result<(), String>;

impl Store {
    /// In order of age, less any that have been set aside.
    pub fn game_ids(&self) -> Result<Vec<String>, Error> {
        let mut ids = self.backend.list(Entry::NAME).map_err(Error::Unreadable)?;
        ids.retain(|id| !id.contains(".kept-"));
        ids.sort_unstable();
        Ok(ids)
    }

    pub fn load_game(&mut self, id: &str) -> Result<Option<Entry>, Error> {
        Ok(self.read(&name_of(id))?.map(|(entry, _)| entry))
    }

    /// The id of each game that this copy has added to the library or changed, in order. The list only grows.
    pub fn changed_games(&self) -> &[String] {
        &self.changed_games
    }

    /// Writes over a game that has just been loaded under the lock.
    pub fn replace_game(&mut self, id: &str, record: &Record) -> Result<(), Error> {
        self.changed_games.push(id.to_owned());
        self.backend.write(&name_of(id), &text_of(&Entry::of(record))).map_err(Error::Unwritable)
    }

    /// Sees that the library has this game, and destroys nothing: another game with the same id stays beside it.
    pub fn file_game(&mut self, id: &str, record: &Record) -> Result<(), Error> {
        self.file(id, &Entry::of(record), |backend, name, text| backend.write(name, text)).map(drop)
    }

    /// The same for a game that a file holds too. Returns whether the library lacked it.
    pub fn file_copy(&mut self, id: &str, entry: &Entry) -> Result<bool, Error> {
        self.file(id, entry, |backend, name, text| backend.write_copy(name, text))
    }

    fn file(&mut self, id: &str, entry: &Entry, write: Write) -> Result<bool, Error> {
        for slot in slots(id) {
            match self.load_game(&slot) {
                Ok(Some(filed)) if entry.is_within(&filed) => return Ok(false),
                Ok(Some(filed)) if filed.is_within(entry) => {}
                Ok(None) => {}
                Ok(Some(_)) | Err(Error::Newer(_)) => continue,
                Err(error) => return Err(error),
            }
            self.changed_games.push(slot.clone());
            return write(&*self.backend, &name_of(&slot), &text_of(entry)).map(|()| true).map_err(Error::Unwritable);
        }
        Err(Error::Unwritable(name_of(id)))
    }

    pub fn remove_game(&mut self, id: &str) -> Result<(), Error> {
        self.backend.remove(&name_of(id)).map_err(Error::Unwritable)
    }
}
