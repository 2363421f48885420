//! A person choosing a move: a hole, and in Yamichki then a direction.

use bevy::prelude::*;

use super::{Decision, Deed, Match, Remark, Remarks};
use crate::game::Step;
use crate::game::action::Action;
use crate::game::settings::Settings;
use crate::game::sowing::Sowing;
use crate::game::ui::Screens;
use crate::rules::{Hole, IllegalMove, Move};

pub fn plugin(app: &mut App) {
    app.init_resource::<Choice>()
        .add_systems(Update, choose.in_set(Step::Decide))
        .add_systems(Update, forget.run_if(resource_changed::<Match>).in_set(Step::Lay))
        .add_systems(Update, draw_lot.in_set(Step::React));
}

/// What is marked on the board towards the next move.
#[derive(Resource, Default)]
pub struct Choice {
    /// The circle that waits for a direction.
    pub circle: Option<Hole>,
    /// The move that waits to be confirmed.
    pub pending: Option<Move>,
    pub hint: Option<Move>,
}

impl Choice {
    /// Whether buttons on the board wait for an answer.
    pub fn is_asking(&self) -> bool {
        self.circle.is_some() || self.pending.is_some()
    }
}

fn forget(mut choice: ResMut<Choice>) {
    *choice = Choice::default();
}

fn draw_lot(game: Res<Match>, sowing: Res<Sowing>, mut choice: ResMut<Choice>) {
    if game.awaits_human() && !sowing.is_playing() {
        choice.circle = game.drawn().or(choice.circle);
    }
}

fn choose(
    mut actions: MessageReader<Action>,
    (game, screens, settings): (Res<Match>, Res<Screens>, Res<Settings>),
    mut choice: ResMut<Choice>,
    mut remarks: ResMut<Remarks>,
    mut decisions: MessageWriter<Decision>,
) {
    let (position, revision) = (game.position(), game.revision());
    for action in actions.read() {
        let (hole, direction) = match (*action, choice.circle) {
            (Action::Agree(agreement), _) => {
                decisions.write(Decision { revision, deed: Deed::End(agreement) });
                continue;
            }
            _ if screens.top().is_some() => continue,
            (Action::Deselect, _) => {
                (choice.circle, choice.pending) = (None, None);
                continue;
            }
            (Action::Confirm, _) => {
                decisions.write_batch(choice.pending.map(|mv| Decision { revision, deed: Deed::Move(mv) }));
                continue;
            }
            (Action::Hole(hole), _) => (hole, None),
            (Action::Direction(direction), Some(circle)) => (circle, Some(direction)),
            _ => continue,
        };
        let mv = Move { hole: hole.number, direction };
        // A circle is checked with some direction before the player is asked for one.
        let trial = Move { direction: direction.or(position.legal_moves().find_map(|legal| legal.direction)), ..mv };
        match position.check(trial) {
            Err(IllegalMove::GameOver) => remarks.say(Remark::Illegal(IllegalMove::GameOver)),
            _ if !game.awaits_human() => remarks.say(Remark::NotYourTurn),
            _ if hole.side != position.side() => remarks.say(Remark::NotYourRow(position.side())),
            _ if game.drawn().is_some_and(|drawn| drawn != hole) => remarks.say(Remark::NotDrawn),
            Err(cause) => remarks.say(Remark::Illegal(cause)),
            Ok(()) if trial == mv && settings.access.confirm => choice.pending = Some(mv),
            Ok(()) if trial == mv => _ = decisions.write(Decision { revision, deed: Deed::Move(mv) }),
            Ok(()) => (choice.circle, choice.pending) = (Some(hole), None),
        }
    }
}
