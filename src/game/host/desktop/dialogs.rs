//! Carries out requests on the desktop: file dialogs, dropped files and the clipboard.

use std::path::Path;
use std::thread;

use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy_egui::EguiClipboard;
use rfd::AsyncFileDialog;

use super::files::{free_name, write_atomically};
use crate::game::base::{Document, HostError, HostReply, HostRequest, Inbox};
use crate::record::FileError;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (carry_out_requests, take_dropped_files));
}

fn carry_out_requests(
    mut requests: MessageReader<HostRequest>,
    mut clipboard: ResMut<EguiClipboard>,
    inbox: Res<Inbox<HostReply>>,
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
                aside(&inbox, || Some(read(block_on(AsyncFileDialog::new().pick_file())?.path(), HostReply::brought)));
            }
            HostRequest::ChooseBackup if has_dialogs() => aside(&inbox, || {
                let file = block_on(AsyncFileDialog::new().add_filter("JSON", &["json"]).pick_file())?;
                Some(read(file.path(), |document| HostReply::Backup(document.text)))
            }),
            HostRequest::SaveFile { name, text } if has_dialogs() => aside(&inbox, move || {
                Some(write(block_on(AsyncFileDialog::new().set_file_name(name).save_file())?.path(), &text))
            }),
            HostRequest::ShareLink(_) => {}
            HostRequest::ChooseFile | HostRequest::ChooseBackup => inbox.post(HostReply::Failed(HostError::NoDialog)),
            HostRequest::SaveFile { name, text } => inbox.post(write_unasked(&name, &text)),
        }
    }
}

fn take_dropped_files(mut drops: MessageReader<FileDragAndDrop>, inbox: Res<Inbox<HostReply>>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            aside(&inbox, move || Some(read(&path_buf, HostReply::brought)));
        }
    }
}

/// Does slow work off the frame.
fn aside(inbox: &Inbox<HostReply>, work: impl FnOnce() -> Option<HostReply> + Send + 'static) {
    let replies = inbox.clone();
    if let Err(cause) = thread::Builder::new().spawn(move || work().map(|reply| replies.post(reply))) {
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
