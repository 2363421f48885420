//! The one versioned store. Each item is JSON: `{"version": 1, "data": …}`.

use bevy::prelude::*;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::{Notice, Notices};

/// Something that is kept between runs.
pub trait Stored: Serialize + DeserializeOwned {
    /// The item's name or, where there are many, their group's.
    const NAME: &str;
    /// Raise this, and migrate the old form, when older programs could no longer read the item.
    const VERSION: u32;
}

/// Where named texts are kept: a folder, or the browser's storage. Errors are the system's own words.
pub trait Shelf: Send + Sync {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;
    fn write(&self, name: &str, text: &str) -> Result<(), String>;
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

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Resource)]
pub struct Store {
    shelf: Box<dyn Shelf>,
    /// Items that could be neither read nor set aside, and so must not be overwritten.
    untouchable: Vec<String>,
}

impl Store {
    pub fn new(shelf: impl Shelf + 'static) -> Self {
        Self { shelf: Box::new(shelf), untouchable: Vec::new() }
    }

    pub fn lock(&self) -> Option<std::fs::File> {
        self.shelf.lock()
    }

    pub fn load<T: Stored>(&mut self, notices: &mut Notices) -> Option<T> {
        self.read(T::NAME, notices)
    }

    /// Looks first at what is there, which a newer copy of the game may have written since this one started.
    pub fn save<T: Stored>(&mut self, data: &T, notices: &mut Notices) {
        self.load::<T>(notices);
        self.replace(data, notices);
    }

    /// Saves over an item that has just been loaded. Returns whether it could.
    pub fn replace<T: Stored>(&mut self, data: &T, notices: &mut Notices) -> bool {
        self.write(T::NAME, data, notices)
    }

    /// The ids of the items in a group, less any that have been set aside.
    pub fn ids<T: Stored>(&self, notices: &mut Notices) -> Vec<String> {
        let listed = self.shelf.list(T::NAME).map_err(|cause| notices.raise(Notice::NotLoaded { cause }));
        listed.into_iter().flatten().filter(|id| !id.contains(".kept-")).collect()
    }

    pub fn load_one<T: Stored>(&mut self, id: &str, notices: &mut Notices) -> Option<T> {
        self.read(&format!("{}/{id}", T::NAME), notices)
    }

    pub fn save_one<T: Stored>(&mut self, id: &str, data: &T, notices: &mut Notices) -> bool {
        self.write(&format!("{}/{id}", T::NAME), data, notices)
    }

    pub fn remove_one<T: Stored>(&mut self, id: &str, notices: &mut Notices) -> bool {
        let removed = self.shelf.remove(&format!("{}/{id}", T::NAME));
        removed.map_err(|cause| notices.raise(Notice::NotSaved { cause })).is_ok()
    }

    fn read<T: Stored>(&mut self, name: &str, notices: &mut Notices) -> Option<T> {
        let set_aside = self.shelf.read(name).transpose()?.and_then(|bytes| {
            if let Ok(item) = serde_json::from_slice::<Envelope<T>>(&bytes)
                && item.version <= T::VERSION
            {
                return Ok(Ok(item.data));
            }
            let newer =
                serde_json::from_slice::<Envelope<IgnoredAny>>(&bytes).is_ok_and(|item| item.version > T::VERSION);
            self.shelf.set_aside(name).map(|kept_as| Err(Notice::SetAside { newer, kept_as }))
        });
        self.untouchable.retain(|known| known != name);
        let loaded = set_aside.unwrap_or_else(|cause| {
            self.untouchable.push(name.to_owned());
            Err(Notice::NotLoaded { cause })
        });
        loaded.map_err(|notice| notices.raise(notice)).ok()
    }

    fn write<T: Stored>(&mut self, name: &str, data: &T, notices: &mut Notices) -> bool {
        if self.untouchable.iter().any(|known| known == name) {
            return false;
        }
        let text = serde_json::to_string(&Envelope { version: T::VERSION, data }).map_err(|cause| cause.to_string());
        let written = text.and_then(|text| self.shelf.write(name, &text));
        written.map_err(|cause| notices.raise(Notice::NotSaved { cause })).is_ok()
    }
}
