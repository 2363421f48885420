//! Adds the games of a file to the library, a few in each frame, and leaves out those that it has already.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use bevy::prelude::*;

use super::collection::{Collection, Source};
use super::{Browse, LibraryEvent, List, ListCommand};
use crate::game::base::{FrameSet, Redraw, Storage, Toast, Toasts, fresh_id};
use crate::store::library::Entry;
use crate::store::{self, Store};

const COMPARED_A_FRAME: usize = 500;
const ADDED_A_FRAME: usize = 50;

pub fn plugin(app: &mut App) {
    app.init_resource::<Adding>().add_systems(Update, (begin, add).chain().in_set(FrameSet::React));
}

#[derive(Resource, Default)]
pub struct Adding(Option<Job>);

#[derive(Default)]
struct Job {
    /// The library's games that have yet to be looked at.
    unseen: Vec<String>,
    /// The hashes of the records that it holds.
    held: HashSet<u64>,
    hasher: RandomState,
    /// They are taken from the end, so that the file's first game is the newest and heads the library's list.
    left: Vec<Source>,
    added: usize,
    known: usize,
}

impl Adding {
    /// How far it has got, from 0 to 1, while games are being added.
    pub fn progress(&self) -> Option<f32> {
        let job = self.0.as_ref()?;
        Some((job.added + job.known) as f32 / (job.added + job.known + job.left.len()).max(1) as f32)
    }
}

impl Job {
    fn step(&mut self, collection: &Collection, store: &mut Store) -> Result<(), store::Error> {
        for id in self.unseen.split_off(self.unseen.len().saturating_sub(COMPARED_A_FRAME)) {
            // A game that cannot be read is no reason to refuse another.
            self.held.extend(store.load_game(&id).ok().flatten().map(|entry| self.hasher.hash_one(entry.record)));
        }
        for _ in 0..if self.unseen.is_empty() { ADDED_A_FRAME } else { 0 } {
            let Some(Ok(study)) = self.left.pop().and_then(|source| collection.read(source)) else { continue };
            let entry = Entry::of(&study.record);
            if self.held.insert(self.hasher.hash_one(&entry.record)) {
                store.file_copy(&fresh_id(), &entry)?;
                self.added += 1;
            } else {
                self.known += 1;
            }
        }
        Ok(())
    }
}

fn begin(
    (mut browses, mut events): (MessageReader<Browse>, MessageReader<LibraryEvent>),
    collection: Res<Collection>,
    (mut adding, mut storage, mut toasts): (ResMut<Adding>, ResMut<Storage>, ResMut<Toasts>),
) {
    // Its games are gone once another file is opened.
    let is_replaced = events.read().filter(|&event| *event == LibraryEvent::Imported).count() > 0;
    if let Some(Job { added, known, .. }) = adding.0.take_if(|_| is_replaced) {
        toasts.show(Toast::Added { added, known });
    }
    if browses.read().filter(|&browse| *browse == Browse(List::Collection, ListCommand::AddAll)).count() > 0 {
        let readable = collection.listing.found().filter(|(_, row)| row.summary.is_ok());
        let left = readable.map(|(_, row)| row.key).collect();
        adding.0 = storage.attempt(|store| store.game_ids()).map(|unseen| Job { unseen, left, ..default() });
    }
}

fn add(
    collection: Res<Collection>,
    (mut adding, mut storage): (ResMut<Adding>, ResMut<Storage>),
    (mut toasts, mut redraw): (ResMut<Toasts>, ResMut<Redraw>),
) {
    let Some(job) = &mut adding.0 else { return };
    redraw.request();
    if storage.attempt(|store| job.step(&collection, store)).is_none() || job.left.is_empty() {
        toasts.show(Toast::Added { added: job.added, known: job.known });
        adding.0 = None;
    }
}
