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

/// A name that no other game has, in this running copy or any other. Later names sort after earlier ones.
pub fn fresh_id() -> String {
    use std::sync::atomic::{AtomicU64, Ordering};
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now = milliseconds_now();
    LAST.fetch_max(now, Ordering::Relaxed);
    format!("{:013}-{:08x}", LAST.fetch_add(1, Ordering::Relaxed), chance())
}
