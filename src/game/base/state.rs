//! Where the player is. Features set the activity, screens set the pause, and anything may read them.

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;

use super::frame::FrameSet;

pub fn plugin(app: &mut App) {
    // Bevy would wait for the next frame, and the table would show one frame of the activity that was left.
    let apply = |world: &mut World| world.run_schedule(StateTransition);
    let after_resolve = apply.run_if(resource_changed::<NextState<Activity>>).after(FrameSet::Resolve);
    let after_navigate = apply.run_if(resource_changed::<NextState<Pause>>).after(FrameSet::Navigate);
    app.add_plugins(StatesPlugin)
        .init_state::<Activity>()
        .init_state::<Pause>()
        .add_computed_state::<GameIsLive>()
        .add_systems(Update, (after_resolve.before(FrameSet::Navigate), after_navigate.before(FrameSet::Supply)));
}

/// What the table is being used for. Each keeps its own data, so going from one to another loses nothing.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Activity {
    #[default]
    Game,
    Study,
    Editor,
    /// A step of a lesson, or a puzzle.
    Exercise,
}

impl Activity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Game => "table",
            Self::Study => "study",
            Self::Editor => "editor",
            Self::Exercise => "exercise",
        }
    }
}

/// Whether a screen covers the table.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pause {
    #[default]
    Paused,
    Running,
}

/// The game is on the table, and nothing covers it: clocks run, and the computer may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameIsLive;

impl ComputedStates for GameIsLive {
    type SourceStates = (Activity, Pause);

    fn compute(sources: (Activity, Pause)) -> Option<Self> {
        (sources == (Activity::Game, Pause::Running)).then_some(Self)
    }
}
