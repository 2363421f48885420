//! The games that were last begun, for the picker.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::base::{FrameSet, Storage};
use crate::game::play::{Game, GameEvent};
use crate::rules::Variant;
use crate::store::Stored;

const KEPT: usize = 3;

pub fn plugin(app: &mut App) {
    let recent: Recent = app.world_mut().resource_mut::<Storage>().load();
    app.insert_resource(recent).add_systems(Update, note.in_set(FrameSet::React));
}

/// Their ids, the latest first.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Recent(Vec<String>);

impl Stored for Recent {
    const NAME: &str = "recent";
    const VERSION: u32 = 1;
}

impl Recent {
    pub fn games(&self) -> Vec<Variant> {
        self.0.iter().filter_map(|id| id.parse().ok()).take(KEPT).collect()
    }
}

fn note(
    mut events: MessageReader<GameEvent>,
    game: Res<Game>,
    mut recent: ResMut<Recent>,
    mut storage: ResMut<Storage>,
) {
    let has_begun = events.read().last() == Some(&GameEvent::Began);
    let begun = game.session().filter(|_| has_begun).map(|session| session.position().rules().variant());
    if let Some(game) = begun.filter(|game| recent.games().first() != Some(game)) {
        storage.update(&mut *recent, |Recent(ids)| {
            ids.retain(|id| id != game.id());
            ids.insert(0, game.id().to_owned());
            ids.truncate(KEPT);
        });
    }
}
