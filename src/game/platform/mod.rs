//! What differs between the desktop and the browser, and what keeps either from wasting power.

mod description;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod notice;
mod pace;
mod store;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod window;

use bevy::prelude::*;

use description::Description;
pub use notice::{Notice, Notices};
pub use pace::{Pace, Waker};
pub use store::{Shelf, Store, Stored};

pub fn plugin(app: &mut App) {
    app.add_plugins((pace::plugin, notice::plugin));
}

/// Replaces a file so that a crash leaves either the old text or the new.
pub fn write_atomically(path: &std::path::Path, text: &str) -> std::io::Result<()> {
    use std::io::Write;
    // A link is followed, and a pipe or device is written as it is, because renaming would replace them.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if path.exists() && !path.is_file() {
        return std::fs::write(path, text);
    }
    let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
    let written = std::fs::File::create(&draft).and_then(|mut file| {
        file.write_all(text.as_bytes())?;
        file.sync_data()?;
        std::fs::rename(&draft, path)
    });
    written.inspect_err(|_| _ = std::fs::remove_file(&draft))
}
