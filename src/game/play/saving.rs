//! Keeps the match in the store.
//!
//! There is one saved game. Whatever it is about to replace goes to the library, be it this copy's last game or
//! another running copy's.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::linked::Displaced;
use super::{Change, Match, Mode, Stakes, Team, Terms, labelled};
use crate::game::Step;
use crate::game::library::Archive;
use crate::game::platform::{Stored, fresh_id};
use crate::record::{self, Record};
use crate::rules::{BySide, Side};

pub fn plugin(app: &mut App) {
    let changed = |game: Res<Match>| game.is_changed() && game.own().has_begun();
    app.add_systems(Update, save.run_if(changed.and_then(not(resource_exists::<Displaced>))).in_set(Step::React));
}

/// The id of a game that the command line opened. Only to look at it does not replace the saved game.
#[derive(Resource)]
pub struct Opened(pub String);

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(serialize_with = "write_record", deserialize_with = "read_record")]
    record: Record,
    south: Team,
    north: Team,
    #[serde(default)]
    stakes: Stakes,
    #[serde(default)]
    terms: Terms,
    #[serde(default = "fresh_id")]
    id: String,
}

impl Stored for SavedGame {
    const NAME: &str = "game";
    const VERSION: u32 = 1;
}

fn write_record<S: serde::Serializer>(record: &Record, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(record)
}

fn read_record<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
    record::read_one(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

impl SavedGame {
    pub fn of(game: &Match) -> Self {
        let [south, north] = Side::BOTH.map(|side| game.teams()[side].clone());
        let (record, terms, id) = (game.record().clone(), game.terms.clone(), game.id.clone());
        Self { record, south, north, stakes: game.stakes, terms, id }
    }

    /// The game goes on under a new id, for another copy may be playing on from the same point.
    pub fn restore(self, game: &mut Match) {
        game.begin(self.record, BySide::new(self.south, self.north));
        (game.stakes, game.terms) = (self.stakes, self.terms);
        // A finished game cannot change under its id, and the library knows it by that.
        if game.is_over() && is_plain_name(&self.id) {
            game.id = self.id;
        }
    }

    /// Whether it has moves that are in neither the library nor `next`.
    fn would_be_lost_to(&self, next: &Self) -> bool {
        let [own, theirs] = [self, next].map(|game| game.record.history(game.record.end()));
        self.id != next.id
            && own.len() > 1
            && self.record.final_position().outcome().is_none()
            && !theirs.starts_with(&own)
    }

    fn file(self, archive: &mut Archive) {
        let id = Some(self.id).filter(|id| is_plain_name(id)).unwrap_or_else(fresh_id);
        archive.file(&id, &labelled(self.record, &BySide::new(self.south, self.north)));
    }
}

/// An id becomes a file's name, so one from a file is not taken on trust.
fn is_plain_name(id: &str) -> bool {
    !id.is_empty() && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

fn save(
    mut commands: Commands,
    table: Res<Match>,
    mut changes: MessageReader<Change>,
    opened: Option<Res<Opened>>,
    mut archive: Archive,
    mut last_saved: Local<(String, u64, Stakes)>,
) {
    let game = table.own();
    let has_moved = changes.read().filter(|change| matches!(change, Change::Played { .. })).count() > 0;
    let state = (game.id.clone(), game.revision(), game.stakes);
    // A game that waits behind a study has not changed.
    if std::mem::replace(&mut *last_saved, state.clone()) == state && table.mode() != Mode::Game {
        return;
    }
    if opened.is_none_or(|opened| opened.0 != game.id) || has_moved && table.mode() == Mode::Game {
        commands.remove_resource::<Opened>();
        let (_lock, saved) = (archive.store.lock(), SavedGame::of(game));
        let replaced = archive.store.load::<SavedGame>(&mut archive.notices);
        if let Some(replaced) = replaced.filter(|replaced| replaced.would_be_lost_to(&saved)) {
            replaced.file(&mut archive);
        }
        if has_moved && table.mode() == Mode::Game && game.is_over() && game.plies() > 0 {
            saved.clone().file(&mut archive);
        }
        archive.store.replace(&saved, &mut archive.notices);
    }
}
