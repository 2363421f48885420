//! What is kept between runs. Each item is JSON: `{"version": 1, "data": …}`.
//!
//! Several running copies may share one store, so nothing here writes an item without reading it first.

pub mod backup;
pub mod library;
#[cfg(test)]
pub mod memory;
mod patch;
#[cfg(test)]
mod tests;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use patch::patch;

/// Something that is kept between runs.
pub trait Stored: Serialize + DeserializeOwned {
    /// The item's name or, where there are many, their group's.
    const NAME: &str;
    /// Raise this, and migrate the old form, when older programs could no longer read the item.
    const VERSION: u32;
}

/// Where named texts are kept: a folder, or the browser's storage. Errors are the system's own words.
pub trait Backend: Send + Sync {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;
    /// Once this has returned, a crash does not lose the item.
    fn write(&self, name: &str, text: &str) -> Result<(), String>;
    /// Writes an item that a backup holds too, and so may do it more quickly and less safely.
    fn write_copy(&self, name: &str, text: &str) -> Result<(), String>;
    /// Moves an item out of the way without overwriting anything, and says where it went.
    fn set_aside(&self, name: &str) -> Result<String, String>;
    /// What follows `group/` in the names that start so.
    fn list(&self, group: &str) -> Result<Vec<String>, String>;
    fn remove(&self, name: &str) -> Result<(), String>;
    /// Keeps other running copies from locking until it is dropped, where that is needed and can be done.
    fn lock(&self) -> Option<std::fs::File> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    Unreadable(String),
    Unwritable(String),
    /// A later version of Otau wrote the item of this name, and may still be using it.
    Newer(String),
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// Why an item's text gave no item.
enum Flaw {
    Newer,
    Damaged,
}

fn parse<T: Stored>(bytes: &[u8]) -> Result<T, Flaw> {
    match serde_json::from_slice::<Envelope<T>>(bytes) {
        Ok(item) if item.version <= T::VERSION => Ok(item.data),
        _ if serde_json::from_slice::<Envelope<IgnoredAny>>(bytes).is_ok_and(|it| it.version > T::VERSION) => {
            Err(Flaw::Newer)
        }
        _ => Err(Flaw::Damaged),
    }
}

fn to_value(data: &impl Serialize) -> Value {
    serde_json::to_value(data).expect("stored items have only text for keys")
}

/// An item as it is stored.
pub fn text_of<T: Stored>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: T::VERSION, data }).expect("stored items have only text for keys")
}

pub struct Store {
    backend: Box<dyn Backend>,
    /// Where damaged items have been moved to, until the player has been told.
    set_aside: Vec<String>,
    changed_games: Vec<String>,
}

impl Store {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self { backend: Box::new(backend), set_aside: Vec::new(), changed_games: Vec::new() }
    }

    /// To be held from reading an item until it has been replaced. It cannot be taken twice.
    pub fn lock(&self) -> Option<std::fs::File> {
        self.backend.lock()
    }

    pub fn take_set_aside(&mut self) -> Vec<String> {
        std::mem::take(&mut self.set_aside)
    }

    /// A damaged item is set aside, and so is not there.
    pub fn load<T: Stored>(&mut self) -> Result<Option<T>, Error> {
        Ok(self.read(T::NAME)?.map(|(item, _)| item))
    }

    /// The item with its text, by which a later look can tell whether anyone has written it since.
    pub fn load_with_text<T: Stored>(&mut self) -> Result<Option<(T, Vec<u8>)>, Error> {
        self.read(T::NAME)
    }

    /// Writes over an item that has just been loaded under the lock, and returns its text.
    pub fn replace<T: Stored>(&mut self, data: &T) -> Result<Vec<u8>, Error> {
        let text = text_of(data);
        self.backend.write(T::NAME, &text).map_err(Error::Unwritable)?;
        Ok(text.into_bytes())
    }

    /// Changes an item as it is stored now, and returns it. Fields that this version does not know are kept.
    pub fn update<T: Stored + Default>(&mut self, change: impl FnOnce(&mut T)) -> Result<T, Error> {
        let _lock = self.lock();
        let (mut item, text) = self.read::<T>(T::NAME)?.unwrap_or_default();
        let before = to_value(&item);
        change(&mut item);
        let after = to_value(&item);
        if after != before {
            let mut data = serde_json::from_slice(&text).map_or(before.clone(), |it: Envelope<Value>| it.data);
            patch(&mut data, &before, &after);
            let text = to_value(&Envelope { version: T::VERSION, data }).to_string();
            self.backend.write(T::NAME, &text).map_err(Error::Unwritable)?;
        }
        Ok(item)
    }

    /// Stores only what differs between `old` and `new`, and leaves the rest as other copies have set it.
    pub fn save_difference<T: Stored + Default>(&mut self, old: &T, new: &T) -> Result<(), Error> {
        self.update(|stored| apply_difference(stored, old, new)).map(drop)
    }

    fn read<T: Stored>(&mut self, name: &str) -> Result<Option<(T, Vec<u8>)>, Error> {
        let Some(bytes) = self.backend.read(name).map_err(Error::Unreadable)? else { return Ok(None) };
        match parse(&bytes) {
            Ok(item) => Ok(Some((item, bytes))),
            Err(Flaw::Newer) => Err(Error::Newer(name.to_owned())),
            Err(Flaw::Damaged) => {
                self.set_aside.push(self.backend.set_aside(name).map_err(Error::Unreadable)?);
                Ok(None)
            }
        }
    }
}

/// Makes in `target` the changes that lead from `old` to `new`, field by field.
pub fn apply_difference<T: Serialize + DeserializeOwned>(target: &mut T, old: &T, new: &T) {
    let mut value = to_value(target);
    patch(&mut value, &to_value(old), &to_value(new));
    if let Ok(patched) = serde_json::from_value(value) {
        *target = patched;
    }
}
