//! What the people at this screen are called.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::base::frame::FrameSet;
use crate::game::base::storage::{Restore, Storage};
use crate::store::Stored;

const LONGEST_NAME: usize = 40;

pub fn plugin(app: &mut App) {
    let names: Names = app.world_mut().resource_mut::<Storage>().load();
    app.insert_resource(names).add_message::<SetName>().add_systems(Update, rename.in_set(FrameSet::Resolve));
}

/// First the one who plays the computer, then their friend, then the four seats of a team game.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Names(Vec<String>);

impl Stored for Names {
    const NAME: &str = "names";
    const VERSION: u32 = 1;
}

/// Names the person with this place in the [`Names`].
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct SetName(pub usize, pub String);

impl Names {
    pub const FIRST_SEAT: usize = 2;

    /// Empty for someone who has given no name.
    pub fn get(&self, person: usize) -> &str {
        self.0.get(person).map_or("", String::as_str)
    }

    fn set(&mut self, person: usize, name: &str) {
        self.0.resize(self.0.len().max(person + 1), String::new());
        self.0[person] = name.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_NAME).collect();
    }

    fn fill_from(&mut self, other: &Self) {
        for (person, name) in other.0.iter().enumerate() {
            if self.get(person).is_empty() {
                self.set(person, name);
            }
        }
    }
}

fn rename(
    (mut changes, mut restores): (MessageReader<SetName>, MessageReader<Restore>),
    mut names: ResMut<Names>,
    mut storage: ResMut<Storage>,
) {
    for SetName(person, name) in changes.read() {
        storage.update(&mut *names, |names| names.set(*person, name));
    }
    for restore in restores.read() {
        if let Some(backup) = storage.restored(restore) {
            storage.update(&mut *names, |names| names.fill_from(&backup));
        }
    }
}
