//! A game that arrives by a link, and the saved game that it may take the place of.

use bevy::prelude::*;

use super::{Change, Match, Player, SavedGame};
use crate::game::Step;
use crate::game::action::Action;
use crate::record::Record;
use crate::rules::BySide;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, settle.run_if(resource_exists::<Displaced>).in_set(Step::Resolve));
}

/// The saved game, while the player has yet to choose. Nothing is saved over it meanwhile.
#[derive(Resource)]
pub struct Displaced(SavedGame);

/// Puts a linked game on the table, for two people. Returns the game that was there, if any of it would be lost.
pub fn follow_link(game: &mut Match, linked: Record) -> Option<Displaced> {
    let [own, theirs] = [game.record(), &linked].map(|record| record.history(record.end()));
    if game.has_begun() && own == theirs && game.record().agreement() == linked.agreement() {
        return None;
    }
    let at_risk = game.is_in_progress() && !theirs.starts_with(&own);
    let displaced = at_risk.then(|| Displaced(SavedGame::of(game)));
    game.begin(linked, BySide::from_fn(|_| Player::Human.into()));
    displaced
}

fn settle(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    displaced: Res<Displaced>,
    mut game: ResMut<Match>,
    mut changes: MessageWriter<Change>,
) {
    for action in actions.read() {
        match action {
            Action::KeepLinked(true) => game.set_changed(),
            Action::KeepLinked(false) => {
                displaced.0.clone().restore(&mut game);
                changes.write(Change::Jumped);
            }
            _ => continue,
        }
        commands.remove_resource::<Displaced>();
    }
}
