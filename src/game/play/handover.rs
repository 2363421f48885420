//! How one feature hands a record to another without knowing it.

use bevy::prelude::*;

use crate::game::base::fresh_id;
use crate::record::{Reading, Record, Warning};
use crate::session::{Seats, Session};

pub fn plugin(app: &mut App) {
    app.add_message::<OpenStudy>().add_message::<Begin>();
}

/// A record to put on the analysis board.
#[derive(Message)]
pub struct OpenStudy {
    pub record: Record,
    pub warnings: Vec<Warning>,
    /// Its id, if it comes from the library.
    pub filed_as: Option<String>,
    /// How far along its main line to start.
    pub plies: usize,
    /// Start with the opening explorer in the panel.
    pub explores: bool,
}

impl From<Record> for OpenStudy {
    fn from(record: Record) -> Self {
        Self { record, warnings: Vec::new(), filed_as: None, plies: 0, explores: false }
    }
}

impl From<Reading> for OpenStudy {
    fn from(Reading { record, warnings }: Reading) -> Self {
        Self { warnings, ..record.into() }
    }
}

/// A game that is ready, to take the place of the one being played.
#[derive(Message)]
pub struct Begin(pub Session);

impl Begin {
    /// Plays on from the end of a record.
    pub fn after(record: Record, seats: Seats) -> Self {
        Self(Session::new(fresh_id(), record, seats))
    }
}
