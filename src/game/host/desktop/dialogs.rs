//! Carries out requests on the desktop: file dialogs, dropped files and the clipboard.

use std::path::{Path, PathBuf};
use std::thread;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::EguiClipboard;
use rfd::AsyncFileDialog;

use super::files::{free_name, write_atomically};
use crate::game::base::text::Words;
use crate::game::base::{Document, HostError, HostReply, HostRequest, Inbox, TakesDrops};
use crate::record::{self, FileError};

const RECORDS: [&str; 7] = ["pgn", "ogn", "tgk", "txt", "csv", "tsv", "html"];

pub fn plugin(app: &mut App) {
    // winit takes Wayland whenever one of these is set, and hears of no dropped file there.
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = cfg!(target_os = "linux") && ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set);
    app.insert_resource(TakesDrops(!is_wayland)).add_systems(PostUpdate, (carry_out_requests, take_dropped_files));
}

fn carry_out_requests(
    (mut requests, _main_thread): (MessageReader<HostRequest>, NonSendMarker),
    (words, drops, inbox): (Res<Words>, Res<TakesDrops>, Res<Inbox<HostReply>>),
    mut clipboard: ResMut<EguiClipboard>,
) {
    for request in requests.read().cloned() {
        match request {
            HostRequest::Copy(text) => {
                clipboard.set_text(&text);
                inbox.post(HostReply::Copied);
            }
            HostRequest::Paste => inbox.post(match clipboard.get_text().filter(|text| !text.is_empty()) {
                Some(text) => HostReply::brought(Document { name: None, text, rules: None }),
                None => HostReply::Failed(HostError::NotPasted),
            }),
            HostRequest::ChooseFile if has_dialogs() => {
                let dialog = opening(&words, "files-of-records", &RECORDS);
                aside(&inbox, || block_on(dialog.pick_file()).map(|file| read(file.path(), HostReply::brought)));
            }
            HostRequest::ChooseBackup if has_dialogs() => {
                let (dialog, reply) =
                    (opening(&words, "files-of-backups", &["json"]), |it: Document| HostReply::Backup(it.text));
                aside(&inbox, move || block_on(dialog.pick_file()).map(|file| read(file.path(), reply)));
            }
            HostRequest::SaveFile { name, text } if has_dialogs() => {
                // Windows puts the filter's extension on a name that is typed without one.
                let extension = name.rsplit('.').next().unwrap_or_default();
                let kind = words.get(match extension {
                    "json" => "files-of-backups",
                    "html" => "files-of-pages",
                    _ => "files-of-records",
                });
                let dialog = dialog().add_filter(kind, &[extension]).set_file_name(&name);
                aside(&inbox, move || block_on(dialog.save_file()).map(|file| write(file.path(), &text)));
            }
            HostRequest::ShareLink(_) => {}
            HostRequest::ChooseFile | HostRequest::ChooseBackup => {
                inbox.post(HostReply::Failed(HostError::NoDialog { takes_drops: drops.0 }));
            }
            HostRequest::SaveFile { name, text } => inbox.post(write_unasked(&name, &text)),
        }
    }
}

/// On Windows a dialog with no parent can open behind the game.
fn dialog() -> AsyncFileDialog {
    WINIT_WINDOWS.with_borrow(|all| match all.windows.values().next().filter(|_| cfg!(windows)) {
        Some(window) => AsyncFileDialog::new().set_parent(&**window),
        None => AsyncFileDialog::new(),
    })
}

/// A file may have any name. macOS merges the filters into one, which would bar the others.
fn opening(words: &Words, kind: &str, extensions: &[&str]) -> AsyncFileDialog {
    if cfg!(target_os = "macos") {
        return dialog();
    }
    dialog().add_filter(words.get(kind), extensions).add_filter(words.get("files-of-any-kind"), &["*"])
}

/// Files that are dropped together open together, so together they may be no larger than one.
fn take_dropped_files(mut drops: MessageReader<FileDragAndDrop>, inbox: Res<Inbox<HostReply>>) {
    let path =
        |drop: &_| if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop { Some(path_buf.clone()) } else { None };
    let files: Vec<PathBuf> = drops.read().filter_map(path).collect();
    if !files.is_empty() {
        aside(&inbox, move || {
            if files.iter().filter_map(|file| Some(file.metadata().ok()?.len())).sum::<u64>() > record::MAX_BYTES {
                return vec![HostReply::Failed(HostError::TooLarge)];
            }
            files.iter().map(|file| read(file, HostReply::brought)).collect()
        });
    }
}

/// Does slow work off the frame.
fn aside<T: IntoIterator<Item = HostReply>>(inbox: &Inbox<HostReply>, work: impl FnOnce() -> T + Send + 'static) {
    let replies = inbox.clone();
    if let Err(cause) = thread::Builder::new().spawn(move || replies.post_all(work())) {
        inbox.post(HostReply::Failed(HostError::Unreadable(cause.to_string())));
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

fn read(file: &Path, reply: fn(Document) -> HostReply) -> HostReply {
    match Document::from_file(file, None) {
        Ok(document) => reply(document),
        Err(FileError::TooLarge(_)) => HostReply::Failed(HostError::TooLarge),
        Err(FileError::Unreadable(_, cause)) => {
            HostReply::Failed(HostError::Unreadable(format!("{}: {cause}", file.display())))
        }
    }
}

fn write(file: &Path, text: &str) -> HostReply {
    match write_atomically(file, text) {
        Ok(()) => HostReply::Saved(file.display().to_string()),
        Err(cause) => HostReply::Failed(HostError::NotExported(format!("{}: {cause}", file.display()))),
    }
}

/// With no dialog, a file goes where a browser would put it, under a name that is free.
fn write_unasked(name: &str, text: &str) -> HostReply {
    let file = dirs::download_dir().or_else(dirs::home_dir).unwrap_or_default().join(name);
    write(&if file.symlink_metadata().is_ok() { free_name(&file, "", 2) } else { file }, text)
}
