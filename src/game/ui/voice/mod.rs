//! The screen in words, for a screen reader or the browser's own speech.

mod announcer;
mod outline;

use bevy::prelude::*;

pub use announcer::{Announcer, announce};
pub use outline::{Outline, OutlinedControl, write_outline};

use crate::game::base::settings::Readout;

pub fn plugin(app: &mut App) {
    app.init_resource::<Outline>().init_resource::<Announcer>().add_message::<Readout>();
}
