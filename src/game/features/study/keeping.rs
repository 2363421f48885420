//! Files a study in the library as soon as anything is added to it.

use bevy::prelude::*;

use super::commands::StudyCommand;
use super::state::Study;
use crate::game::base::{FrameSet, Storage, Toast, Toasts, fresh_id};
use crate::record;
use crate::store::{self, Store};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep.in_set(FrameSet::React));
}

fn keep(
    mut commands: MessageReader<StudyCommand>,
    (mut study, mut storage, mut toasts): (ResMut<Study>, ResMut<Storage>, ResMut<Toasts>),
) {
    let is_asked = commands.read().filter(|&command| *command == StudyCommand::Keep).count() > 0;
    if study.is_edited {
        study.is_edited = false;
        if storage.attempt(|store| file(&mut study, store)).is_some() && is_asked {
            toasts.show(Toast::Kept);
        }
    }
}

fn file(study: &mut Study, store: &mut Store) -> Result<(), store::Error> {
    let _lock = store.lock();
    // If another running copy has changed the game meanwhile, both versions are kept.
    let as_written_now = |text: String| record::read_one(&text).map_or(text, |read| read.to_string());
    let stored = store.load_game(&study.id)?.map(|entry| as_written_now(entry.record));
    if stored.is_some() && stored != study.filed {
        study.id = fresh_id();
    }
    store.replace_game(&study.id, study.record())?;
    study.filed = Some(study.record().to_string());
    Ok(())
}
