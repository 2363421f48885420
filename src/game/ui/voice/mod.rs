//! The game in words, for a screen reader or the browser's own speech.

mod announcer;
mod narration;
mod outline;
mod readings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use announcer::Announcer;
pub use outline::Outline;
#[cfg(not(target_arch = "wasm32"))]
pub use outline::OutlinedControl;
pub use readings::Reading;

pub fn plugin(app: &mut App) {
    app.init_resource::<Outline>()
        .init_resource::<Announcer>()
        .add_systems(EguiPrimaryContextPass, (outline::write, announcer::announce).chain().after(super::draw_overlay));
}

/// Phrases one after another, each ending as a sentence does, so that a voice pauses between them.
fn sentences(phrases: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for phrase in phrases {
        let phrase = phrase.as_ref().trim();
        if !phrase.is_empty() {
            text.extend([if text.is_empty() { "" } else { " " }, phrase]);
            text.push_str(if phrase.ends_with(['.', '!', '?', '…']) { "" } else { "." });
        }
    }
    text
}
