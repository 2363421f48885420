//! The Bevy app, in layers that import only downwards. `docs/architecture.md` has the map.

mod audio;
mod base;
mod board;
mod features;
mod host;
mod input;
mod launch;
mod play;
mod render;
#[cfg(feature = "studio")]
pub mod studio;
#[cfg(test)]
mod tests;
mod ui;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {
    base::Document,
    base::settings::{ForRun, Languages, Quality, Scanning},
    host::desktop,
    launch::Launch,
};
