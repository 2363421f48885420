//! Which screens are open. They follow what the features report, and pause whatever lies under them.

mod following;
mod online;
mod screen;
mod stack;
mod typing;

use bevy::prelude::*;

pub use screen::{Aid, Failure, Field, Screen};
pub use stack::{Nav, Screens};
pub use typing::{GameSearch, Keystroke, TextCommand, Typing, TypingError};

use crate::game::base::{Activity, FrameSet};

pub fn plugin(app: &mut App) {
    let steps = (stack::navigate, typing::obey, typing::spell, following::follow_activity, following::follow_game);
    let more = (
        online::follow,
        following::follow_library,
        following::follow_files,
        following::follow_exercise,
        following::follow_trial,
        following::tell_layers_below,
        following::tell_library,
    );
    app.init_resource::<Screens>()
        .init_resource::<Typing>()
        .init_resource::<GameSearch>()
        .add_message::<Nav>()
        .add_message::<TextCommand>()
        .add_message::<Keystroke>()
        .add_systems(Update, typing::accept.in_set(FrameSet::Prepare))
        .add_systems(Update, (steps.chain(), more.chain()).chain().in_set(FrameSet::Navigate))
        .add_systems(Update, following::announce_end.run_if(in_state(Activity::Game)).in_set(FrameSet::React));
}
