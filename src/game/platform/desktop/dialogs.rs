//! Runs errands on the desktop: file dialogs, dropped files and the clipboard.

use std::path::Path;
use std::thread;

use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy_egui::EguiClipboard;
use rfd::AsyncFileDialog;

use super::files::write_atomically;
use crate::game::library::Document;
use crate::game::platform::{Arrival, Errand, Inbox, Mishap};
use crate::record::FileError;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (run_errands, take_dropped_files));
}

fn run_errands(mut errands: MessageReader<Errand>, mut clipboard: ResMut<EguiClipboard>, inbox: Res<Inbox>) {
    for errand in errands.read().cloned() {
        match errand {
            Errand::Copy(text) => {
                clipboard.set_text(&text);
                inbox.post(Arrival::Copied);
            }
            Errand::Paste => inbox.post(match clipboard.get_text().filter(|text| !text.is_empty()) {
                Some(text) => Arrival::Document(Document { name: None, text, rules: None }),
                None => Arrival::Failed(Mishap::NotPasted),
            }),
            Errand::ChooseFile if has_dialogs() => {
                aside(&inbox, || Some(read(block_on(AsyncFileDialog::new().pick_file())?.path())));
            }
            Errand::SaveFile { name, text } if has_dialogs() => aside(&inbox, move || {
                Some(write(block_on(AsyncFileDialog::new().set_file_name(name).save_file())?.path(), &text))
            }),
            Errand::ChooseFile => inbox.post(Arrival::Failed(Mishap::NoDialog)),
            Errand::SaveFile { name, text } => inbox.post(write_unasked(&name, &text)),
        }
    }
}

fn take_dropped_files(mut drops: MessageReader<FileDragAndDrop>, inbox: Res<Inbox>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            aside(&inbox, move || Some(read(&path_buf)));
        }
    }
}

/// Does slow work off the frame.
fn aside(inbox: &Inbox, work: impl FnOnce() -> Option<Arrival> + Send + 'static) {
    let reply = inbox.clone();
    if let Err(cause) = thread::Builder::new().spawn(move || work().map(|arrival| reply.post(arrival))) {
        inbox.post(Arrival::Failed(Mishap::Unreadable(cause.to_string())));
    }
}

/// On Linux a dialog is another program's, and a missing one looks just like a cancelled one.
fn has_dialogs() -> bool {
    let found = |variable: &str, usual: &str, file: &str| {
        let folders = std::env::var_os(variable).unwrap_or(usual.into());
        std::env::split_paths(&folders).any(|folder| folder.join(file).exists())
    };
    !cfg!(target_os = "linux")
        || found("PATH", "", "zenity")
        || found(
            "XDG_DATA_DIRS",
            "/usr/local/share:/usr/share",
            "dbus-1/services/org.freedesktop.portal.Desktop.service",
        )
        || Path::new("/.flatpak-info").exists()
}

fn read(file: &Path) -> Arrival {
    match Document::from_file(file, None) {
        Ok(document) => Arrival::Document(document),
        Err(FileError::TooLarge(_)) => Arrival::Failed(Mishap::TooLarge),
        Err(FileError::Unreadable(_, cause)) => {
            Arrival::Failed(Mishap::Unreadable(format!("{}: {cause}", file.display())))
        }
    }
}

fn write(file: &Path, text: &str) -> Arrival {
    match write_atomically(file, text) {
        Ok(()) => Arrival::Saved(file.display().to_string()),
        Err(cause) => Arrival::Failed(Mishap::NotExported(format!("{}: {cause}", file.display()))),
    }
}

/// With no dialog, a file goes where a browser would put it, under a name that is free.
fn write_unasked(name: &str, text: &str) -> Arrival {
    let folder = dirs::download_dir().or_else(dirs::home_dir).unwrap_or_default();
    let numbered = (2..u32::MAX).map(|number| folder.join(name).with_extension(format!("{number}.pgn")));
    let free = std::iter::once(folder.join(name)).chain(numbered).find(|file| file.symlink_metadata().is_err());
    write(&free.unwrap_or_default(), text)
}
