//! The one versioned store. Each item is JSON: `{"version": 1, "data": …}`.

use bevy::prelude::*;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::{Notice, Notices};

/// Something that is kept between runs.
pub trait Stored: Serialize + DeserializeOwned {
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
    untouchable: Vec<&'static str>,
}

impl Store {
    pub fn new(shelf: impl Shelf + 'static) -> Self {
        Self { shelf: Box::new(shelf), untouchable: Vec::new() }
    }

    pub fn load<T: Stored>(&mut self, notices: &mut Notices) -> Option<T> {
        let set_aside = self.shelf.read(T::NAME).transpose()?.and_then(|bytes| {
            let newer =
                serde_json::from_slice::<Envelope<IgnoredAny>>(&bytes).is_ok_and(|item| item.version > T::VERSION);
            match serde_json::from_slice::<Envelope<T>>(&bytes) {
                Ok(item) if !newer => Ok(Ok(item.data)),
                _ => self.shelf.set_aside(T::NAME).map(|kept_as| Err(Notice::SetAside { newer, kept_as })),
            }
        });
        let loaded = set_aside.unwrap_or_else(|cause| {
            self.untouchable.push(T::NAME);
            Err(Notice::NotLoaded { cause })
        });
        loaded.map_err(|notice| notices.raise(notice)).ok()
    }

    pub fn save<T: Stored>(&mut self, data: &T, notices: &mut Notices) {
        if self.untouchable.contains(&T::NAME) {
            return;
        }
        let text = serde_json::to_string(&Envelope { version: T::VERSION, data }).map_err(|cause| cause.to_string());
        if let Err(cause) = text.and_then(|text| self.shelf.write(T::NAME, &text)) {
            notices.raise(Notice::NotSaved { cause });
        }
    }
}
