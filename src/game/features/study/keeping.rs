//! Files a study in the library as soon as anything is added to it, and finds it there again.

use bevy::prelude::*;

use super::commands::StudyCommand;
use super::drill::Drill;
use super::state::Study;
use crate::game::base::{FrameSet, Storage, Toast, Toasts, fresh_id};
use crate::record::{self, Record};
use crate::session::Session;
use crate::store::library::slots;
use crate::store::{self, Store};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep.in_set(FrameSet::React));
}

fn keep(
    mut commands: MessageReader<StudyCommand>,
    (mut study, mut storage, mut toasts): (ResMut<Study>, ResMut<Storage>, ResMut<Toasts>),
) {
    let is_asked = commands.read().filter(|&command| *command == StudyCommand::Keep).count() > 0;
    // Tries at a mistake from another day are not worth a place in the library.
    if study.is_edited && (is_asked || study.is_filed() || !study.drill.is_some_and(Drill::is_revision)) {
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

/// The game being played, with whatever notes the library has on it. More notes then join those.
pub fn study_of(session: &Session, store: &mut Store) -> Study {
    let game = session.labelled_record();
    let mut begun = None;
    for slot in slots(session.id()) {
        let filed = match store.load_game(&slot) {
            Ok(Some(entry)) => record::read_one(&entry.record),
            Ok(None) => return begun.unwrap_or_else(|| Study::new(game, slot)),
            Err(_) => break,
        };
        let Ok(mut noted) = filed else { continue };
        let ([own, theirs], filed) = ([&game, &noted].map(|it| it.history(it.end())), Some(noted.to_string()));
        let has_ended = noted.final_position().outcome().is_some();
        if own == theirs && has_ended == session.is_over() {
            return Study::new(noted, slot).filed_as(filed);
        }
        // The notes were made earlier in the game. A finished game has a row of its own, which comes later.
        if own.starts_with(&theirs) && !has_ended && !session.is_over() {
            play_through(&mut noted, &game);
            begun = Some(Study::new(noted, slot).filed_as(filed));
        }
    }
    Study::new(game, fresh_id())
}

fn play_through(noted: &mut Record, game: &Record) {
    let moves = game.main_line().filter_map(|node| game.previous(node));
    let end = moves.fold(Record::ROOT, |at, (_, mv)| noted.play(at, mv).unwrap_or(at));
    noted.end_at(end, None);
}
