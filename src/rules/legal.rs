//! Which moves are legal, and why the others are not.

use super::parts::Duty;
use super::sowing::Finish;
use super::{GrandSlam, Hole, Move, MoveList, Position};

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
    /// A move in Yamichki or Bao has no direction.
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
    /// The hole is out of play for this round.
    #[error("{0} is burnt")]
    Burnt(Hole),
    /// The relay has not ended after a thousand laps.
    #[error("the relay would never end")]
    Endless,
    /// In Bao, another move captures and this one does not.
    #[error("a capture must be made when there is one")]
    MustCapture,
    /// In Bao, this move must start from the inner row.
    #[error("the move must start from the inner row")]
    InnerRowFirst,
    /// In Bao, seeds that are captured near an end of the row are sown from that end.
    #[error("seeds that are captured at {0} are sown from that end of the row")]
    WrongKichwa(Hole),
    /// In Bao, the last inner hole with seeds is at an end, and would be sown into the outer row.
    #[error("{0} is the only inner hole with seeds, so it must be sown along the inner row")]
    LoneKichwa(Hole),
    /// In Bao, a working house is played only to capture, or when no other inner hole has seeds.
    #[error("the house may be played only to capture, or when no other inner hole has seeds")]
    HouseStays,
    /// In Bao, once the house is gone, a lone seed is played only when no inner hole has more.
    #[error("{0} holds a lone seed, and a hole with more must go first")]
    LoneSeedLast(Hole),
    /// In Bao, the hole is under a takasia.
    #[error("{0} is under a takasia, and cannot be played this turn")]
    Takasia(Hole),
    /// The move is marked `+`, and has no house to go on from.
    #[error("the move does not capture and then stop in the house, so it has no safari")]
    NoSafari,
}

impl Position {
    /// Every move that can be played. A finished game has none.
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        match self.outcome {
            Some(_) => MoveList::default(),
            None if self.rules.is_bao() => MoveList::of_directed(self.bao_moves()),
            None if self.rules.has_directions() => MoveList::both_ways(self.playable_holes()),
            None => MoveList::of_holes(self.playable_holes()),
        }
    }

    /// Whether the side to move has any move, which is quicker to learn than what they all are.
    pub(super) fn has_move(&self) -> bool {
        if self.rules.is_bao() {
            self.bao_moves().next().is_some()
        } else if self.rules.has_endless_relays() {
            (1..=self.rules.holes).any(|number| self.check_relay(number).is_ok())
        } else {
            self.playable_holes() != 0
        }
    }

    /// Checks a move without playing it.
    ///
    /// # Errors
    /// The rule that forbids the move.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        let hole = Hole::new(self.side, mv.number());
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        let slot = self.slot(hole).ok_or(IllegalMove::NoSuchHole(hole.number))?;
        match (self.rules.has_directions(), mv.direction) {
            (true, None) => return Err(IllegalMove::NeedsDirection),
            (false, Some(_)) => return Err(IllegalMove::NeedsNoDirection),
            _ if self.rules.is_bao() => return self.check_bao(mv),
            _ if mv.is_safari() => return Err(IllegalMove::NoSafari),
            _ if self.is_burnt(hole) => return Err(IllegalMove::Burnt(hole)),
            _ if self.rules.has_endless_relays() => return self.check_relay(mv.hole),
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

    /// What a relay does can be learnt only by playing it.
    fn check_relay(&self, number: u8) -> Result<(), IllegalMove> {
        let mut trial = *self;
        if self.ring[self.own_slot(number)] == 0 {
            Err(IllegalMove::Empty(Hole::new(self.side, number)))
        } else if trial.sow(Move::new(number), &mut ()) == Finish::Endless {
            Err(IllegalMove::Endless)
        } else if self.rules.duty == Duty::Feed && self.row_total(!self.side) == 0 && trial.row_total(!self.side) == 0 {
            Err(IllegalMove::MustFeed)
        } else {
            Ok(())
        }
    }

    /// Whether the other row is empty and the side to move is bound to sow into it.
    #[must_use]
    pub fn must_feed(&self) -> bool {
        // In Ayo nothing binds a side whose only moves that reach the row would also take all that they sow there.
        let reaches = |mv: Move| self.reaches_opponent(mv.hole, self.count(Hole::new(self.side, mv.hole)));
        matches!(self.rules.duty, Duty::Feed | Duty::LeaveASeed)
            && self.row_total(!self.side) == 0
            && self.legal_moves().any(|mv| self.rules.duty == Duty::Feed || reaches(mv) && self.leaves_a_seed(mv.hole))
    }

    /// Bit `k` is set if the side to move may play hole `k + 1`.
    fn playable_holes(&self) -> u16 {
        let merciful = || self.holes_where(|number, count| count > 0 && self.leaves_a_seed(number));
        let feeding = || match self.row_total(!self.side) {
            0 => self.holes_where(|number, count| self.reaches_opponent(number, count)),
            _ => self.holes_where(|_, count| count > 0),
        };
        match self.rules.duty {
            _ if self.rules.has_endless_relays() => self.holes_where(|number, _| self.check_relay(number).is_ok()),
            Duty::Feed => match self.rules.grand_slam {
                GrandSlam::Barred => merciful(),
                GrandSlam::Forced => Some(merciful()).filter(|&holes| holes != 0).unwrap_or_else(feeding),
                _ => feeding(),
            },
            Duty::Free => self.holes_where(|_, count| count > 0),
            Duty::NoLoneSeed => self.holes_where(|_, count| count > 1),
            Duty::UnplayedFirst => match self.row_bits(self.unplayed, self.side) {
                0 => self.holes_where(|_, count| count > 1),
                unplayed => self.holes_where(|_, count| count > 1) & unplayed,
            },
            Duty::LeaveASeed => match merciful() {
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
        trial.sow(Move::new(number), &mut ());
        trial.row_total(!self.side) > 0
    }
}
