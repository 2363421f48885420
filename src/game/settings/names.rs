//! What the people at this screen are called.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::platform::Stored;

/// First the one who plays the computer, then their friend, then the four seats of a team game.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Names(Vec<String>);

impl Stored for Names {
    const NAME: &str = "names";
    const VERSION: u32 = 1;
}

impl Names {
    pub const FIRST_SEAT: usize = 2;

    /// Empty for someone who has given no name.
    pub fn get(&self, person: usize) -> &str {
        self.0.get(person).map_or("", String::as_str)
    }

    pub fn set(&mut self, person: usize, name: String) {
        self.0.resize(self.0.len().max(person + 1), String::new());
        self.0[person] = name;
    }
}
