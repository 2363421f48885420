//! Turn resolution: the only place where actions change the match, always through the rules.

mod choosing;
mod clocks;
mod ladder;
mod linked;
mod order;
mod parking;
mod remark;
mod saving;
mod seats;
mod state;

use bevy::prelude::*;

pub use choosing::Choice;
pub use clocks::{Clocks, TimeControl};
pub use ladder::{Ladder, Results, Stakes, Standing};
pub use linked::follow_link;
pub use order::{Form, Order};
use order::{Terms, labelled};
pub use remark::{Remark, Remarks};
pub use saving::{Opened, SavedGame};
pub use seats::{Player, Team};
pub use state::{Match, Mode};

use super::Step;
use super::action::Action;
use super::opponent::Opponent;
use super::settings::{Names, Settings};
use super::sowing::Sowing;
use crate::record::Agreement;
use crate::rules::{Event, Move, Position, Side};

pub fn plugin(app: &mut App) {
    app.add_message::<Change>()
        .add_message::<Decision>()
        .add_plugins((choosing::plugin, clocks::plugin, ladder::plugin, linked::plugin, remark::plugin, saving::plugin))
        .add_systems(Startup, |mut changes: MessageWriter<Change>| _ = changes.write(Change::Jumped))
        .add_systems(Update, (resolve_decisions, obey_actions).chain().in_set(Step::Resolve));
}

/// A move or an agreement, made about one revision of the match.
#[derive(Message, Clone, Copy, Debug)]
pub struct Decision {
    pub revision: u64,
    pub deed: Deed,
}

/// One thing that can be decided, and undone.
#[derive(Clone, Copy, Debug)]
pub enum Deed {
    Move(Move),
    End(Agreement),
}

/// What the table has to catch up with.
#[derive(Message, Debug)]
pub enum Change {
    /// A move or an agreement, to be shown from `before`.
    Played { before: Position, trace: Vec<Event>, mover: Side },
    /// The player wants to see no more of the move being shown.
    Skipped,
    /// The match is somewhere else altogether.
    Jumped,
}

fn resolve_decisions(
    mut decisions: MessageReader<Decision>,
    mut game: ResMut<Match>,
    mut changes: MessageWriter<Change>,
) {
    for decision in decisions.read() {
        if decision.revision != game.revision() || game.is_over() {
            continue;
        }
        let before = game.position();
        let trace = match decision.deed {
            Deed::Move(mv) => game.play(mv),
            Deed::End(agreement) => Ok(game.agree(agreement)),
        };
        if let Ok(trace) = trace {
            changes.write(Change::Played { before, trace, mover: before.side() });
        }
    }
}

fn obey_actions(
    mut actions: MessageReader<Action>,
    (settings, names, sowing): (Res<Settings>, Res<Names>, Res<Sowing>),
    (mut game, mut opponent): (ResMut<Match>, ResMut<Opponent>),
    mut changes: MessageWriter<Change>,
) {
    for action in actions.read() {
        match *action {
            Action::Start(order) => game.begin_order(order, &settings, &names, opponent.seed()),
            Action::Rematch => game.begin_rematch(opponent.seed()),
            Action::Undo if game.can_undo() => game.undo(),
            Action::Redo if game.can_redo() => game.redo(),
            Action::Skip if sowing.is_playing() => {
                changes.write(Change::Skipped);
                continue;
            }
            _ => continue,
        }
        changes.write(Change::Jumped);
    }
}
