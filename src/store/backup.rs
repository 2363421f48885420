//! The whole store as one file: `{"otau-backup": 1, "date": …, "items": {NAME: ITEM, …}}`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::library::{Entry, is_plain_id};
use super::{Error, Flaw, Store, Stored, parse};

const VERSION: u32 = 1;
const MARK: &str = "\"otau-backup\"";

#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    #[serde(rename = "otau-backup")]
    version: u32,
    /// As a record's `Date` tag has it.
    pub date: String,
    /// Each as it is stored, so that a version which does not know an item still carries it.
    items: BTreeMap<String, Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    /// It is cut short, or has been edited.
    Damaged,
    Newer,
}

impl From<Flaw> for BackupError {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Newer => Self::Newer,
            Flaw::Damaged => Self::Damaged,
        }
    }
}

impl Backup {
    /// The items with these names, and the library.
    pub fn of(store: &Store, names: &[&str], date: String) -> Result<Self, Error> {
        let games = store.game_ids()?.into_iter().map(|id| format!("{}/{id}", Entry::NAME));
        let mut items = BTreeMap::new();
        for name in names.iter().map(|&name| name.to_owned()).chain(games) {
            let bytes = store.backend.read(&name).map_err(Error::Unreadable)?;
            items.extend(bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).map(|item| (name, item)));
        }
        Ok(Self { version: VERSION, date, items })
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("its keys are text")
    }

    /// Whether a text is meant as a backup, however damaged it is. A record can start with a brace too.
    pub fn is_meant_by(text: &str) -> bool {
        text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(MARK))
    }

    pub fn read(text: &str) -> Result<Self, BackupError> {
        #[derive(Deserialize)]
        struct Head {
            #[serde(rename = "otau-backup")]
            version: u32,
        }
        match serde_json::from_str::<Head>(text) {
            Ok(head) if head.version > VERSION => Err(BackupError::Newer),
            Ok(_) => serde_json::from_str(text).map_err(|_| BackupError::Damaged),
            Err(_) if Self::is_meant_by(text) => Err(BackupError::Damaged),
            Err(_) => Err(BackupError::NotABackup),
        }
    }

    pub fn get<T: Stored>(&self) -> Result<Option<T>, BackupError> {
        self.items.get(T::NAME).map(open).transpose()
    }

    /// The library's games, each with its id.
    pub fn games(&self) -> impl Iterator<Item = Result<(String, Entry), BackupError>> {
        self.items.iter().filter_map(|(name, item)| {
            let id = name.strip_prefix(Entry::NAME)?.strip_prefix('/')?;
            // A game's file may have been renamed by hand.
            let plain = id.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
            let id = if is_plain_id(&plain) { plain } else { "restored".to_owned() };
            Some(open(item).map(|entry| (id, entry)))
        })
    }
}

fn open<T: Stored>(item: &Value) -> Result<T, BackupError> {
    Ok(parse(item.to_string().as_bytes())?)
}
