//! The rules of every game, as data over one core.
//!
//! ```
//! use otau::rules::{Position, Rules, Side};
//!
//! let rules: Rules = "togyzqumalaq".parse()?;
//! let (after, _trace) = Position::start(rules).play_traced("7".parse()?)?;
//! assert_eq!(after.store(Side::South), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bao;
mod bare;
mod capture;
#[cfg(any(feature = "game", feature = "server", test))]
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "without Bevy the session uses only part of it"))]
mod draft;
mod effect;
mod ending;
mod event;
mod excerpt;
mod house;
mod legal;
mod moves;
mod parts;
mod place;
mod position;
mod round;
mod setup;
mod sowing;
mod spelling;
mod stopping;
mod track;
mod variant;

pub use ending::{Ending, Outcome};
pub use event::{Event, Refusal};
pub use house::{GrandSlam, HouseRules, RulesError};
pub use legal::IllegalMove;
pub use moves::{Direction, Move, MoveList, ParseMoveError};
pub use parts::Rules;
pub use place::{BySide, Hole, Place, Side};
pub use position::Position;
pub use setup::PositionError;
pub use stopping::StopReason;
pub use variant::Variant;

#[cfg(any(feature = "game", feature = "server", test))]
#[cfg_attr(not(feature = "game"), allow(unused_imports, reason = "the same"))]
pub(crate) use draft::{Draft, Mark};
pub(crate) use effect::Effect;
pub(crate) use event::Observer;
pub(crate) use excerpt::Excerpt;
pub(crate) use parts::{Claims, Notation};
pub(crate) use position::mix;

/// The most holes that a side has in any game.
pub(crate) const MAX_HOLES: usize = 16;
/// The most that house rules may give it.
const LONGEST_ROW: usize = 12;
