//! Writes everything that is stored to one file, and merges such a file back in.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::base::{FrameSet, HostReply, HostRequest, Redraw, Restore, Storage, Toast, Toasts};
use crate::store::backup::{Backup, BackupError};
use crate::store::library::Entry;

/// So many games are restored in a frame.
const GAMES_A_FRAME: usize = 200;

pub fn plugin(app: &mut App) {
    app.init_resource::<Restoring>()
        .add_message::<BackupCommand>()
        .add_message::<BackupEvent>()
        .add_systems(Update, (receive, obey, restore_games).chain().in_set(FrameSet::Resolve));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupCommand {
    Save,
    /// Merge in the backup that was last opened.
    Restore,
}

#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum BackupEvent {
    /// A backup has been read, and waits for the player's word.
    Opened {
        date: String,
        games: usize,
    },
    Failed(BackupError),
}

#[derive(Resource, Default)]
struct Restoring {
    opened: Option<Backup>,
    /// The games that are still to be added, while a restore is under way.
    waiting: Option<Vec<(String, Entry)>>,
    added: usize,
}

fn receive(
    mut replies: MessageReader<HostReply>,
    mut restoring: ResMut<Restoring>,
    mut events: MessageWriter<BackupEvent>,
) {
    for reply in replies.read() {
        let HostReply::Backup(text) = reply else { continue };
        events.write(match Backup::read(text) {
            Ok(backup) => {
                let opened = BackupEvent::Opened { date: backup.date.clone(), games: backup.games().count() };
                restoring.opened = Some(backup);
                opened
            }
            Err(error) => BackupEvent::Failed(error),
        });
    }
}

fn obey(
    mut commands: MessageReader<BackupCommand>,
    (mut restoring, mut storage): (ResMut<Restoring>, ResMut<Storage>),
    (mut requests, mut restores): (MessageWriter<HostRequest>, MessageWriter<Restore>),
) {
    for command in commands.read() {
        match command {
            BackupCommand::Save => {
                requests.write_batch(storage.back_up().map(|backup| HostRequest::SaveFile {
                    name: format!("otau-backup-{}.json", backup.date.replace('.', "-")),
                    text: backup.to_text(),
                }));
            }
            BackupCommand::Restore => {
                let Some(backup) = restoring.opened.take() else { continue };
                restoring
                    .waiting
                    .get_or_insert_default()
                    .extend(backup.games().filter_map(|game| storage.checked(game)));
                restores.write(Restore(Arc::new(backup)));
            }
        }
    }
}

fn restore_games(
    (mut restoring, mut storage): (ResMut<Restoring>, ResMut<Storage>),
    (mut toasts, mut redraw): (ResMut<Toasts>, ResMut<Redraw>),
) {
    let Some(mut waiting) = restoring.waiting.take() else { return };
    redraw.request();
    let _lock = storage.store.lock();
    for (id, entry) in waiting.drain(..waiting.len().min(GAMES_A_FRAME)) {
        // The notice has said why, and the rest would fail too.
        let Some(is_new) = storage.attempt(|store| store.file_copy(&id, &entry)) else { return restoring.added = 0 };
        restoring.added += usize::from(is_new);
    }
    if waiting.is_empty() {
        toasts.show(Toast::Restored(std::mem::take(&mut restoring.added)));
    } else {
        restoring.waiting = Some(waiting);
    }
}
