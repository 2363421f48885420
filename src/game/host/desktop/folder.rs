//! The store as a folder of JSON files.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::files::{free_name, write_atomically, write_unsynced};
use crate::store::Backend;

pub struct Folder(pub PathBuf);

impl Folder {
    fn file(&self, name: &str) -> PathBuf {
        self.0.join(name).with_added_extension("json")
    }

    fn blame(&self, cause: &io::Error) -> String {
        format!("{}: {cause}", self.0.display())
    }

    fn write_with(&self, write: fn(&Path, &str) -> io::Result<()>, name: &str, text: &str) -> Result<(), String> {
        let file = self.file(name);
        let folder = file.parent().unwrap_or(&self.0);
        let written = fs::create_dir_all(folder).and_then(|()| write(&file, text));
        written.map_err(|cause| format!("{}: {cause}", folder.display()))
    }

    /// What is not there is no trouble.
    fn unless_missing<T>(&self, done: io::Result<T>) -> Result<Option<T>, String> {
        match done {
            Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            done => done.map(Some).map_err(|cause| self.blame(&cause)),
        }
    }
}

impl Backend for Folder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.unless_missing(fs::read(self.file(name)))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.write_with(write_atomically, name, text)
    }

    fn write_copy(&self, name: &str, text: &str) -> Result<(), String> {
        self.write_with(write_unsynced, name, text)
    }

    fn set_aside(&self, name: &str) -> Result<String, String> {
        let kept = free_name(&self.file(name), "kept-", 1);
        fs::rename(self.file(name), &kept).map_err(|cause| self.blame(&cause))?;
        Ok(kept.display().to_string())
    }

    fn list(&self, group: &str) -> Result<Vec<String>, String> {
        let files = self.unless_missing(fs::read_dir(self.0.join(group)))?.into_iter().flatten().flatten();
        Ok(files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".json")?.to_owned())).collect())
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.unless_missing(fs::remove_file(self.file(name))).map(drop)
    }

    fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.0).ok()?;
        let file = File::create(self.0.join("lock")).ok()?;
        // A copy that has been suspended with the lock must not freeze this one.
        let waited = || std::thread::sleep(std::time::Duration::from_millis(5));
        (0..100).any(|_| file.try_lock().inspect_err(|_| waited()).is_ok()).then_some(file)
    }
}
