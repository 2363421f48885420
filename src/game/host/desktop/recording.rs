//! `--record`: keeps a file holding the whole record of the game being played.

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::{fs, io, thread};

use bevy::prelude::*;

use super::files::{free_name, is_stream, write_atomically};
use crate::game::base::{Notice, Notices};
use crate::game::play::Game;

pub struct Recording {
    file: PathBuf,
    /// The game was read from this same file, which may hold more than a record can, and is as yet untouched.
    is_original: bool,
    /// The record as it was last seen.
    last: Option<String>,
    /// For a pipe or a device, the way to the thread that writes it.
    stream: Option<Sender<String>>,
}

impl Recording {
    pub fn new(file: PathBuf, is_original: bool) -> Self {
        let stream = is_stream(&file).then(|| {
            let ((sender, texts), file) = (mpsc::channel::<String>(), file.clone());
            // A reader that is slow, or has yet to come, must not hold up the game.
            thread::spawn(move || {
                for cause in texts.into_iter().filter_map(|text| fs::write(&file, text).err()) {
                    warn!("cannot write {}: {cause}", file.display());
                }
            });
            sender
        });
        Self { file, is_original, last: None, stream }
    }

    pub fn into_system(mut self) -> impl FnMut(Res<Game>, ResMut<Notices>) {
        move |game, mut notices| {
            let Some(text) = game.session().filter(|_| game.is_changed()).map(|it| it.record().to_string()) else {
                return;
            };
            let last = self.last.replace(text.clone());
            if last.map_or(!self.is_original, |last| last != text)
                && let Err(cause) = self.write(text, &mut notices)
            {
                notices.raise(Notice::NotRecorded(format!("{}: {cause}", self.file.display())));
            }
        }
    }

    fn write(&mut self, text: String, notices: &mut Notices) -> io::Result<()> {
        if let Some(stream) = &self.stream {
            return stream.send(text).map_err(io::Error::other);
        }
        if self.is_original {
            let kept = free_name(&self.file, "kept-", 1);
            fs::copy(&self.file, &kept)?;
            notices.raise(Notice::OriginalKept(kept.display().to_string()));
            self.is_original = false;
        }
        write_atomically(&self.file, &text)
    }
}
