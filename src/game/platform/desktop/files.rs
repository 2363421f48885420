//! Writes files without ever leaving one half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Replaces a file so that a crash leaves either the old text or the new.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // A link is followed, and a pipe or device is written as it is, because renaming would replace them.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if path.exists() && !path.is_file() {
        return fs::write(path, text);
    }
    let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(text.as_bytes())?;
        file.sync_data()?;
        fs::rename(&draft, &path)?;
        // The new name must reach the disk too. Some systems cannot open a folder, and do not need this.
        _ = path.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    });
    written.inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Finds out before the game starts, and leaves the file as it was.
pub fn check_writable(file: &Path) -> io::Result<()> {
    let existed = file.symlink_metadata().is_ok();
    fs::OpenOptions::new().append(true).create(true).open(file)?;
    if existed { Ok(()) } else { fs::remove_file(file) }
}
