//! What differs between the desktop and the browser, and what keeps either from wasting power.

mod description;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod errand;
mod inbox;
mod notice;
mod pace;
mod store;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod window;

use bevy::prelude::*;

use description::Description;
#[cfg(not(target_arch = "wasm32"))]
use desktop::{chance, set_alarm};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{milliseconds_now, today};
pub use errand::{Arrival, Errand, Mishap};
pub use inbox::Inbox;
pub use notice::{Notice, Notices};
pub use pace::{Alarm, Pace, Waker};
pub use store::{Shelf, Store, Stored};
#[cfg(target_arch = "wasm32")]
use web::{chance, set_alarm};
#[cfg(target_arch = "wasm32")]
pub use web::{milliseconds_now, today};

pub fn plugin(app: &mut App) {
    app.add_plugins((pace::plugin, notice::plugin, errand::plugin));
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
        std::fs::rename(&draft, &path)?;
        // The new name must reach the disk too. Some systems cannot open a folder, and do not need this.
        _ = path.parent().map(|folder| std::fs::File::open(folder)?.sync_all());
        Ok(())
    });
    written.inspect_err(|_| _ = std::fs::remove_file(&draft))
}

/// A name that no other game has, in this running copy or any other. Later names sort after earlier ones.
pub fn fresh_id() -> String {
    use std::sync::atomic::{AtomicU64, Ordering};
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now = milliseconds_now();
    LAST.fetch_max(now, Ordering::Relaxed);
    format!("{:013}-{:08x}", LAST.fetch_add(1, Ordering::Relaxed), chance())
}
