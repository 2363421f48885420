//! The game being played, as a resource; and what the table shows, whoever supplies it.

mod advice;
mod choosing;
mod clock;
mod commands;
mod game;
mod handover;
mod online;
mod starting;
mod status;
mod supply;
mod table;

use bevy::prelude::*;

pub use advice::Advice;
pub use choosing::{Choice, Chosen, Pick};
pub use commands::{ComputerReply, Decision, GameCommand};
pub use game::{Game, GameEvent};
pub use handover::{Begin, OpenStudy};
pub use online::{OnlineGame, ShowOnline, ShowingOnline};
pub use starting::{NewGame, Opposition};
pub use status::{LatestStatus, Status};
pub use supply::Backdrop;
pub use table::{Animating, Change, Flip, LastMove, Marks, Mistake, Rivals, Table, supplies};

pub fn plugin(app: &mut App) {
    app.init_resource::<LatestStatus>().add_plugins((table::plugin, choosing::plugin, handover::plugin)).add_plugins((
        game::plugin,
        commands::plugin,
        starting::plugin,
        clock::plugin,
        online::plugin,
        supply::plugin,
    ));
}
