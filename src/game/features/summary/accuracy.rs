//! How accurately the player has played each game against the computer.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::base::{FrameSet, Restore, Storage};
use crate::journey::bout_of;
use crate::review::summary::Summary;
use crate::rules::Variant;
use crate::session::Session;
use crate::store::Stored;

pub fn plugin(app: &mut App) {
    let accuracies: Accuracies = app.world_mut().resource_mut::<Storage>().load();
    app.insert_resource(accuracies).add_systems(Update, restore.in_set(FrameSet::React));
}

/// Percentages, by the name of the rules and then by the game's id, which sorts by age.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Accuracies(BTreeMap<String, BTreeMap<String, u8>>);

impl Stored for Accuracies {
    const NAME: &str = "accuracy";
    const VERSION: u32 = 1;
}

impl Accuracies {
    /// Oldest first.
    pub fn of(&self, variant: Variant) -> Vec<i32> {
        self.0.get(variant.id()).into_iter().flat_map(BTreeMap::values).map(|&percent| percent.into()).collect()
    }

    /// A challenge of a few moves says little about the player.
    pub(super) fn note(&mut self, session: &Session, summary: &Summary, storage: &mut Storage) {
        let is_telling = bout_of(session).is_none_or(|(_, bout)| bout.challenge.is_none());
        let side = session.seats().lone_human().filter(|_| is_telling && !session.seats().has_teams());
        if let Some(percent) = side.and_then(|side| summary.review.accuracy(session.record(), side)) {
            let game = session.position().rules().variant().id().to_owned();
            self.add(Self([(game, [(session.id().to_owned(), percent)].into())].into()), storage);
        }
    }

    fn add(&mut self, mut gained: Self, storage: &mut Storage) {
        gained.absorb(self);
        storage.update(self, |stored| stored.absorb(&gained));
    }

    fn absorb(&mut self, other: &Self) {
        for (game, percentages) in &other.0 {
            self.0.entry(game.clone()).or_default().extend(percentages.clone());
        }
    }
}

fn restore(mut restores: MessageReader<Restore>, mut accuracies: ResMut<Accuracies>, mut storage: ResMut<Storage>) {
    for restore in restores.read() {
        if let Some(backup) = storage.restored(restore) {
            accuracies.add(backup, &mut storage);
        }
    }
}
