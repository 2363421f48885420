//! The journey: its stops, opponents and encounters, which are data, and how far a player has come.
//!
//! Nothing here knows of a screen. The words are Fluent keys, which `assets/text/journey` gives in each language.

mod character;
mod daily;
mod encounter;
mod goal;
mod remark;
mod route;
#[cfg(test)]
mod tests;
mod tournament;
mod travels;
mod way;

pub use character::{Character, Stroke};
pub use daily::{DailyResult, daily_game};
pub use encounter::{Bout, Challenge, Encounter, Trial};
pub use goal::Goal;
pub use remark::{Line, Remark};
#[cfg(test)]
pub use route::encounter;
pub use route::{Stop, billing, bout_of, character, character_of, stop_of, stops};
pub use tournament::Crosstable;
pub use travels::Travels;
pub use way::Way;
