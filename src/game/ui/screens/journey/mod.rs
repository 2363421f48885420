//! The journey's screens, and the daily game's.

pub mod bout;
pub mod collection;
pub mod daily;
pub mod route;
pub mod tournament;
mod traveller;

pub use traveller::Traveller;
