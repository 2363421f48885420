//! The store as a resource. Its failures become notices.

use std::sync::Arc;

use bevy::prelude::*;

use super::frame::FrameSet;
use super::notice::{Notice, Notices};
use super::system::today;
use crate::store::backup::{Backup, BackupError};
use crate::store::{self, Store, Stored};

pub fn plugin(app: &mut App) {
    app.add_message::<Restore>()
        .add_message::<Revisit>()
        .add_systems(Update, report.after(FrameSet::React).before(FrameSet::Frame));
}

/// The owner of each stored item adds to it what this backup has.
#[derive(Message)]
pub struct Restore(pub Arc<Backup>);

/// The player has come back to this window, perhaps from another running copy.
#[derive(Message)]
pub struct Revisit;

#[derive(Resource)]
pub struct Storage {
    pub store: Store,
    /// The items that have an owner, and so belong in a backup.
    names: Vec<&'static str>,
    untold: Vec<Notice>,
}

impl Storage {
    pub fn new(store: Store) -> Self {
        Self { store, names: Vec::new(), untold: Vec::new() }
    }

    /// For an item's owner to call as the game starts.
    pub fn load<T: Stored + Default>(&mut self) -> T {
        self.include::<T>();
        self.attempt(Store::load).flatten().unwrap_or_default()
    }

    /// Has an item put in every backup.
    pub fn include<T: Stored>(&mut self) {
        self.names.push(T::NAME);
    }

    /// Uses the store, and tells the player if that fails.
    pub fn attempt<T>(&mut self, work: impl FnOnce(&mut Store) -> Result<T, store::Error>) -> Option<T> {
        work(&mut self.store).map_err(|error| self.report(error)).ok()
    }

    pub fn report(&mut self, error: store::Error) {
        self.untold.push(Notice::Store(error));
    }

    /// Changes an item as the store has it, and takes that. If the store fails, only `own` is changed.
    pub fn update<T: Stored + Default>(&mut self, own: &mut T, change: impl Fn(&mut T)) {
        match self.attempt(|store| store.update(&change)) {
            Some(stored) => *own = stored,
            None => change(own),
        }
    }

    pub fn back_up(&mut self) -> Option<Backup> {
        Backup::of(&self.store, &self.names, today()).map_err(|error| self.report(error)).ok()
    }

    /// A part of a backup. The player is told if it cannot be read.
    pub fn checked<T>(&mut self, part: Result<T, BackupError>) -> Option<T> {
        part.map_err(|error| self.untold.push(Notice::Backup(error))).ok()
    }

    pub fn restored<T: Stored>(&mut self, restore: &Restore) -> Option<T> {
        self.checked(restore.0.get()).flatten()
    }
}

fn report(mut storage: ResMut<Storage>, mut notices: ResMut<Notices>) {
    let set_aside = storage.store.take_set_aside().into_iter().map(Notice::SetAside);
    set_aside.chain(storage.untold.drain(..)).for_each(|notice| notices.raise(notice));
}
