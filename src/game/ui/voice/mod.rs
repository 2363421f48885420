//! The screen in words, for a screen reader or the browser's own speech.

mod announcer;
mod outline;

use bevy::prelude::*;

pub use announcer::{Announcer, announce};
#[cfg(not(target_arch = "wasm32"))]
pub use outline::OutlinedControl;
pub use outline::{Outline, write_outline};

use crate::game::base::settings::Readout;

pub fn plugin(app: &mut App) {
    app.init_resource::<Outline>().init_resource::<Announcer>().add_message::<Readout>();
}
