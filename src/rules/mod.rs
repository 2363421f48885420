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

mod bare;
mod capture;
#[cfg(any(feature = "game", test))]
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "built without Bevy only for the session's tests"))]
mod draft;
mod effect;
mod ending;
mod event;
mod excerpt;
mod house;
mod legal;
mod moves;
mod place;
mod position;
mod relay;
mod setup;
mod sowing;
mod spelling;
mod stopping;
mod variant;

pub use ending::{Ending, Outcome};
pub use event::{Event, Refusal};
pub use house::{HouseRules, RulesError};
pub use legal::IllegalMove;
pub use moves::{Direction, Move, MoveList, ParseMoveError};
pub use place::{BySide, Hole, Place, Side};
pub use position::Position;
pub use setup::PositionError;
pub use stopping::StopReason;
pub use variant::{Rules, Variant};

#[cfg(any(feature = "game", test))]
pub(crate) use draft::Draft;
pub(crate) use effect::Effect;
pub(crate) use event::Observer;
pub(crate) use excerpt::Excerpt;
pub(crate) use position::mix;
pub(crate) use variant::{Claims, Notation};

/// The most holes a side can have.
pub(crate) const MAX_HOLES: usize = 12;
