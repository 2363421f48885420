//! Where a game is, be it in the library or in the opened file.

use std::sync::Arc;

use super::collection::{Collection, Source};
use crate::game::play::OpenStudy;
use crate::record;
use crate::store::Store;

#[derive(Clone)]
pub(super) enum Key {
    Filed(Arc<str>),
    Read(Source),
}

impl Key {
    /// A game that cannot be read gives none. Its list says what is wrong with it.
    pub fn open(&self, collection: &Collection, store: &mut Store) -> Option<OpenStudy> {
        match self {
            Self::Filed(id) => {
                let record = record::read_one(&store.load_game(id).ok()??.record).ok()?;
                Some(OpenStudy { filed_as: Some(id.to_string()), ..record.into() })
            }
            Self::Read(source) => collection.read(*source)?.ok(),
        }
    }
}
