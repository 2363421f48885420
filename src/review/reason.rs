//! The plain reasons that a move can be bad for.

use crate::rules::Hole;

/// What a move allowed or missed. Each is true of the played line and not of the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The mover now loses by force in this many plies, counting the move.
    AllowedWin(u16),
    /// The mover could have won by force in this many plies.
    MissedWin(u16),
    /// The opponent can now claim this hole.
    AllowedClaim(Hole),
    /// The mover could have claimed this hole.
    MissedClaim(Hole),
    /// The mover claimed this hole, and would have done better to wait.
    HastyClaim(Hole),
    /// The opponent can now take this many seeds, starting from this hole.
    AllowedCapture(Hole, u8),
    /// The mover could have taken this many seeds, starting from this hole.
    MissedCapture(Hole, u8),
    /// The mover should have taken this many seeds from this hole at once, and takes them only later.
    LateCapture(Hole, u8),
    /// The mover should have claimed this hole at once, and claims it only later.
    LateClaim(Hole),
    /// The opponent may now take this many seeds from this hole, and after the better move could not.
    Exposed(Hole, u8),
    /// The mover could have moved again.
    MissedExtraTurn,
    /// The mover will run out of moves, and lose what is left.
    RunsOut,
    /// The mover could have left the opponent with no move.
    MissedStarving,
    /// The mover gets to claim the first hole, and could have had the second.
    PoorClaim(Hole, Hole),
    /// The opponent gets to claim the first hole, and could have been held to the second.
    AllowedBetterClaim(Hole, Hole),
    /// This hole is left open to attack, and some moves on loses this many seeds.
    LeftOpen(Hole, u8),
    /// The mover could have attacked this hole, and some moves on taken this many seeds.
    MissedAttack(Hole, u8),
    /// The mover sowed this hole, whose seeds were enough for a lap, and should have kept it: a *kroo* in Oware.
    BrokeHoard(Hole, u8),
    /// Over the next moves this claimed hole costs the mover this many seeds more, or earns that many fewer.
    Toll(Hole, u8),
    /// The mover is left with this many moves that send no seed across, and could have kept that many.
    SpentReserve(u16, u16),
    /// The opponent gets this many such moves, and could have been held to that many.
    GaveReserve(u16, u16),
    /// In an ending, where seeds count for the row that they lie in, the mover sows this many more of them across.
    GaveSeeds(u8),
}

impl Reason {
    /// Whether it tells of the better move, and not of the one that was played.
    pub(crate) fn is_omission(self) -> bool {
        matches!(
            self,
            Self::MissedWin(_)
                | Self::MissedClaim(_)
                | Self::MissedCapture(..)
                | Self::LateCapture(..)
                | Self::LateClaim(_)
                | Self::MissedExtraTurn
                | Self::MissedStarving
                | Self::PoorClaim(..)
                | Self::MissedAttack(..)
        )
    }

    /// The hole to point at.
    #[must_use]
    pub fn hole(self) -> Option<Hole> {
        match self {
            Self::AllowedClaim(hole)
            | Self::MissedClaim(hole)
            | Self::HastyClaim(hole)
            | Self::PoorClaim(_, hole)
            | Self::AllowedBetterClaim(hole, _)
            | Self::Toll(hole, _)
            | Self::AllowedCapture(hole, _)
            | Self::MissedCapture(hole, _)
            | Self::LateCapture(hole, _)
            | Self::LateClaim(hole)
            | Self::Exposed(hole, _)
            | Self::BrokeHoard(hole, _)
            | Self::LeftOpen(hole, _)
            | Self::MissedAttack(hole, _) => Some(hole),
            _ => None,
        }
    }
}
