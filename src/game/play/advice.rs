//! What the coach has to say about the position on the table.

use bevy::prelude::*;

use crate::review::coach::{Doubt, Threat};
use crate::rules::Move;

/// It is empty unless a coached player is to move.
#[derive(Resource, Default, PartialEq)]
pub struct Advice {
    pub threat: Option<Threat>,
    /// The moves that must be confirmed, each with why.
    pub doubts: Vec<(Move, Doubt)>,
    pub best: Option<Move>,
}

impl Advice {
    pub fn doubt(&self, mv: Move) -> Option<Doubt> {
        self.doubts.iter().find(|(doubted, _)| *doubted == mv).map(|&(_, doubt)| doubt)
    }
}
