//! Writes files without ever leaving one half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Whether it is a pipe or a device, which may keep a writer waiting and cannot be replaced.
pub fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Replaces a file so that a crash leaves either the old text or the new. It keeps its permissions.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    write(path, text, true)
}

/// The same without waiting for the disk, for a text that could be had again.
pub fn write_unsynced(path: &Path, text: &str) -> io::Result<()> {
    write(path, text, false)
}

fn write(path: &Path, text: &str, syncs: bool) -> io::Result<()> {
    if is_stream(path) {
        return fs::write(path, text);
    }
    // Renaming would replace a link, and not what it leads to.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
    let written = File::create(&draft).and_then(|mut file| {
        if let Ok(old) = path.metadata() {
            // Some file systems have no permissions to set.
            _ = file.set_permissions(old.permissions());
        }
        file.write_all(text.as_bytes())?;
        if syncs {
            file.sync_data()?;
        }
        fs::rename(&draft, &path)?;
        // The new name must reach the disk too. Some systems cannot open a folder, and do not need this.
        _ = path.parent().filter(|_| syncs).map(|folder| File::open(folder)?.sync_all());
        Ok(())
    });
    written.inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Finds out before the game starts, and leaves the file as it was. Opening a pipe would wait for its reader.
pub fn check_writable(file: &Path) -> io::Result<()> {
    if is_stream(file) {
        return Ok(());
    }
    let existed = file.symlink_metadata().is_ok();
    fs::OpenOptions::new().append(true).create(true).open(file)?;
    if existed { Ok(()) } else { fs::remove_file(file) }
}

/// The first of `name.LABEL1.ext`, `name.LABEL2.ext` and so on that nothing has.
pub fn free_name(file: &Path, label: &str, first: u32) -> PathBuf {
    let extension = file.extension().unwrap_or_default();
    let numbered =
        (first..u32::MAX).map(|number| file.with_extension(format!("{label}{number}")).with_added_extension(extension));
    numbered.into_iter().find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}
