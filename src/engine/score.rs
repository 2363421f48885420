//! What a position is worth.

/// The value of a win on the spot. Each ply of delay takes one off.
pub(super) const WIN: i32 = 30_000;
/// Values beyond this are forced results.
pub(super) const DECIDED: i32 = WIN - 1_000;

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Score {
    /// An estimated lead, in hundredths of a seed.
    Lead(i32),
    /// A forced win in this many plies.
    Win(u16),
    /// A forced loss in this many plies.
    Loss(u16),
}

impl Score {
    pub(super) fn from_value(value: i32) -> Self {
        match value {
            DECIDED.. => Self::Win((WIN - value) as u16),
            _ if value <= -DECIDED => Self::Loss((WIN + value) as u16),
            _ => Self::Lead(value),
        }
    }
}
