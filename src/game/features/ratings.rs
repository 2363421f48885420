//! Counts each rated game as it ends.

use bevy::prelude::*;

use crate::game::base::{FrameSet, Restore, Storage, is_eventful};
use crate::game::play::Game;
use crate::session::Ratings;

pub fn plugin(app: &mut App) {
    let ratings = app.world_mut().resource_mut::<Storage>().load();
    app.insert_resource(PlayerRatings(ratings)).add_systems(
        Update,
        (restore, count.run_if(is_eventful.and_then(resource_changed::<Game>))).chain().in_set(FrameSet::React),
    );
}

#[derive(Resource, Deref)]
pub struct PlayerRatings(Ratings);

fn count(game: Res<Game>, mut ratings: ResMut<PlayerRatings>, mut storage: ResMut<Storage>) {
    if let Some(session) = game.session() {
        storage.attempt(|store| ratings.0.count(session, store));
    }
}

fn restore(mut restores: MessageReader<Restore>, mut ratings: ResMut<PlayerRatings>, mut storage: ResMut<Storage>) {
    for restore in restores.read() {
        if let Some(backup) = storage.restored(restore) {
            storage.attempt(|store| ratings.0.restore(&backup, store));
        }
    }
}
