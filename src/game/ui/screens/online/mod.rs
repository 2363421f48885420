//! The screens of online play.

pub mod approach;
pub mod invitation;
pub mod lobby;
pub mod table;
