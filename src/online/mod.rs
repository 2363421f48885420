//! What the game and `otau serve` say to each other, and the links that lead to a game. docs/protocol.md describes it.

mod address;
mod messages;

pub use address::{Destination, Link, Server, code_in, is_name};
pub use messages::{
    Act, ActRequest, Code, Courtesy, Created, Invitation, JoinRequest, MoveRequest, Offered, Proposal, Refusal, Said,
    Seated, Terms, View,
};

/// The most characters in a player's name.
pub const LONGEST_NAME: usize = 40;
/// A short code is the server's own digit, and then random ones.
pub const CODE_DIGITS: usize = 9;
/// A quiet stream of events has a comment this often, by which both ends notice a dead connection.
pub const HEARTBEAT_SECONDS: u64 = 10;
