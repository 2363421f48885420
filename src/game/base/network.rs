//! What the game asks of the network, which only its host can reach, and what comes back.

use bevy::prelude::*;

use super::inbox::Inbox;

pub fn plugin(app: &mut App) {
    Inbox::<NetReply>::open(app.add_message::<NetRequest>());
}

#[derive(Clone, Debug)]
pub struct Call {
    /// Its replies have the same.
    pub ticket: u32,
    pub url: String,
    pub token: Option<String>,
}

#[derive(Message, Clone, Debug)]
pub enum NetRequest {
    Get(Call),
    /// With its JSON.
    Post(Call, String),
    /// Opens a stream of events, in place of any other.
    Listen(Call),
    StopListening,
}

#[derive(Message, Clone, Debug)]
pub enum NetReply {
    /// The data of one of a stream's events.
    Event { ticket: u32, data: String },
    /// A call or a stream is over. Its status is 0 if no answer came, or if the stream broke off.
    Done { ticket: u32, status: u16, body: String },
}
