//! Keeps the match in the store, and in the file that `--record` names.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::linked::Displaced;
use super::{Match, Stakes, Team};
use crate::game::Step;
use crate::game::platform::{Notice, Notices, Store, Stored, write_atomically};
use crate::record::{self, Record};
use crate::rules::{BySide, Side};

pub fn plugin(app: &mut App) {
    let changed = |game: Res<Match>| game.is_changed() && game.has_begun();
    app.add_systems(Update, save.run_if(changed.and_then(not(resource_exists::<Displaced>))).in_set(Step::React));
}

/// A file to rewrite with the whole record after every change.
#[derive(Resource)]
pub struct RecordFile(pub PathBuf);

/// The revision of a game that the command line opened. Only to look at it does not replace the saved game.
#[derive(Resource)]
pub struct Opened(pub u64);

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(serialize_with = "write_record", deserialize_with = "read_record")]
    record: Record,
    south: Team,
    north: Team,
    #[serde(default)]
    stakes: Stakes,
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
        Self { record: game.record().clone(), south, north, stakes: game.stakes }
    }

    pub fn restore(self, game: &mut Match) {
        game.begin(self.record, BySide::new(self.south, self.north));
        game.stakes = self.stakes;
    }
}

fn save(
    game: Res<Match>,
    (opened, file): (Option<Res<Opened>>, Option<Res<RecordFile>>),
    (mut store, mut notices): (ResMut<Store>, ResMut<Notices>),
) {
    if opened.is_none_or(|opened| opened.0 != game.revision()) {
        store.save(&SavedGame::of(&game), &mut notices);
    }
    if let Some(RecordFile(path)) = file.as_deref()
        && let Err(cause) = write_atomically(path, &game.record().to_string())
    {
        notices.raise(Notice::NotRecorded { cause: format!("{}: {cause}", path.display()) });
    }
}
