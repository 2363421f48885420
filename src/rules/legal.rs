//! Which moves are legal, and why the others are not.

use super::variant::Duty;
use super::{Hole, Move, MoveList, Position};

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The row is not that long.
    #[error("there is no hole {0}")]
    NoSuchHole(u8),
    /// A Yamichki move has no direction.
    #[error("a move needs a direction, `a` or `c`")]
    NeedsDirection,
    /// A move in another game has one.
    #[error("a move in this game has no direction")]
    NeedsNoDirection,
    /// The opponent owns the hole.
    #[error("{0} is claimed by the other side")]
    Claimed(Hole),
    /// There is nothing to lift.
    #[error("{0} is empty")]
    Empty(Hole),
    /// In this game a lone seed stays where it is.
    #[error("{0} holds a lone seed, which cannot move")]
    LoneSeed(Hole),
    /// Another hole has not been played yet.
    #[error("a hole that has not been played yet must go first")]
    UnplayedFirst,
    /// The move does not reach the opponent's empty row.
    #[error("the opponent has no seeds and must be given some")]
    MustFeed,
    /// The move takes all of the opponent's seeds while another would not.
    #[error("it would leave the opponent no seeds")]
    WouldStarve,
}

impl Position {
    /// Every move that can be played. A finished game has none.
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        let holes = if self.outcome.is_some() { 0 } else { self.playable_holes() };
        MoveList::new(holes, self.rules.has_directions())
    }

    /// Checks a move without playing it.
    ///
    /// # Errors
    /// The rule that forbids the move.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        let hole = Hole::new(self.side, mv.hole);
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        let slot = self.slot(hole).ok_or(IllegalMove::NoSuchHole(mv.hole))?;
        match (self.rules.has_directions(), mv.direction) {
            (true, None) => return Err(IllegalMove::NeedsDirection),
            (false, Some(_)) => return Err(IllegalMove::NeedsNoDirection),
            _ if self.playable_holes() >> (mv.hole - 1) & 1 == 1 => return Ok(()),
            _ => {}
        }
        Err(match (self.ring[slot], self.rules.duty) {
            (0, _) if self.is_claimed(hole) => IllegalMove::Claimed(hole),
            (0, _) => IllegalMove::Empty(hole),
            (1, Duty::NoLoneSeed | Duty::UnplayedFirst) => IllegalMove::LoneSeed(hole),
            (_, Duty::UnplayedFirst) => IllegalMove::UnplayedFirst,
            (count, _) if !self.reaches_opponent(mv.hole, count) => IllegalMove::MustFeed,
            _ => IllegalMove::WouldStarve,
        })
    }

    /// Whether the other row is empty and the side to move is bound to sow into it.
    #[must_use]
    pub fn must_feed(&self) -> bool {
        // In Ayo nothing binds a side whose only moves that reach the row would also take all that they sow there.
        let reaches = |mv: Move| self.reaches_opponent(mv.hole, self.count(Hole::new(self.side, mv.hole)));
        matches!(self.rules.duty, Duty::Feed | Duty::LeaveASeed)
            && self.row_total(!self.side) == 0
            && self
                .legal_moves()
                .any(|mv| reaches(mv) && (self.rules.duty == Duty::Feed || self.leaves_a_seed(mv.hole)))
    }

    /// Bit `k` is set if the side to move may play hole `k + 1`.
    pub(crate) fn playable_holes(&self) -> u16 {
        match self.rules.duty {
            Duty::Feed if self.row_total(!self.side) == 0 => {
                self.holes_where(|number, count| self.reaches_opponent(number, count))
            }
            Duty::Free | Duty::Feed => self.holes_where(|_, count| count > 0),
            Duty::NoLoneSeed => self.holes_where(|_, count| count > 1),
            Duty::UnplayedFirst => match self.row_bits(self.unplayed, self.side) {
                0 => self.holes_where(|_, count| count > 1),
                unplayed => self.holes_where(|_, count| count > 1) & unplayed,
            },
            Duty::LeaveASeed => match self.holes_where(|number, count| count > 0 && self.leaves_a_seed(number)) {
                0 => self.holes_where(|_, count| count > 0),
                merciful => merciful,
            },
        }
    }

    fn holes_where(&self, test: impl Fn(u8, u8) -> bool) -> u16 {
        let row = (0u8..).zip(self.row(self.side));
        row.fold(0, |holes, (index, &count)| holes | u16::from(test(index + 1, count)) << index)
    }

    fn reaches_opponent(&self, number: u8, count: u8) -> bool {
        count > self.rules.holes - number
    }

    fn leaves_a_seed(&self, number: u8) -> bool {
        // A hole of four or more cannot be taken, so most positions need no trial.
        if self.row(!self.side).iter().any(|&count| count > 3) {
            return true;
        }
        let mut trial = *self;
        trial.sow(number, &mut ());
        trial.row_total(!self.side) > 0
    }
}
