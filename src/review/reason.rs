//! A plain reason for a bad move, read from what happens after it and after the better one.

use super::Assessment;
use super::course::{Course, Gain};
use super::reserve::reserve;
use crate::engine::Score;
use crate::record::{NodeId, Record};
use crate::rules::{Ending, Hole, Move, Position, Side};

/// What happens in so many plies is the move's own doing: the move, the reply, and one more each.
const AT_ONCE: usize = 4;
/// Nothing further off than this explains a move to a person.
const IN_SIGHT: usize = 12;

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
    /// The mover is left with this many fewer moves that send no seed across.
    SpentReserve(u8),
    /// The opponent gets this many more such moves.
    GaveReserve(u8),
    /// In an ending, where seeds count for the row that they lie in, the mover sows this many more of them across.
    GaveSeeds(u8),
}

impl Reason {
    /// Whether it tells of the better move, and not of the one that was played.
    pub(crate) fn is_omission(self) -> bool {
        use Reason::{MissedAttack, MissedCapture, MissedClaim, MissedExtraTurn, MissedStarving, MissedWin, PoorClaim};
        matches!(
            self,
            MissedWin(_)
                | MissedClaim(_)
                | MissedCapture(..)
                | MissedExtraTurn
                | MissedStarving
                | PoorClaim(..)
                | MissedAttack(..)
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
            | Self::BrokeHoard(hole, _)
            | Self::LeftOpen(hole, _)
            | Self::MissedAttack(hole, _) => Some(hole),
            _ => None,
        }
    }
}

/// A reason, and how many plies of its line it takes to see it.
type Found = Option<(Reason, usize)>;

/// A move's line beside the better one's.
struct Contrast {
    position: Position,
    mv: Move,
    mover: Side,
    best: Course,
    played: Course,
    scores: (Score, Score),
}

impl Assessment {
    /// Why the move was worse than the best, where the next moves show it.
    #[must_use]
    pub fn reason(&self, record: &Record, at: NodeId) -> Option<Reason> {
        self.evidence(record, at).map(|(reason, _)| reason)
    }

    /// The reason, with the moves that show it. They start with the better move if it tells of that one.
    #[must_use]
    pub fn evidence(&self, record: &Record, at: NodeId) -> Option<(Reason, &[Move])> {
        let position = *record.position(record.origin(at));
        let [best, played] = [&self.best, &self.played].map(|report| Course::of(position, &report.line));
        let scores = (self.best.score, self.played.score);
        let contrast = Contrast { position, mv: self.played.best, mover: position.side(), best, played, scores };
        let (reason, plies) = contrast.reason().filter(|_| self.best.best != self.played.best)?;
        let line = if reason.is_omission() { &self.best.line } else { &self.played.line };
        Some((reason, &line[..plies.min(line.len())]))
    }
}

impl Contrast {
    /// What is near and large comes before what is far or slight.
    fn reason(&self) -> Found {
        if matches!(self.scores, (Score::Win(_), Score::Win(_)) | (Score::Loss(_), _)) {
            return None;
        }
        let lost = match self.scores {
            (Score::Lead(best), Score::Lead(played)) => (best - played) / 100,
            _ => 0,
        };
        let (most, some) = (2.max(2 * lost / 3), 2.max(lost / 3));
        None.or_else(|| self.forced_end())
            .or_else(|| self.claim(AT_ONCE))
            .or_else(|| self.capture(AT_ONCE, most))
            .or_else(|| self.extra_turn())
            .or_else(|| self.hoard())
            .or_else(|| self.claim(IN_SIGHT))
            .or_else(|| self.capture(IN_SIGHT, most))
            .or_else(|| self.tempo(1))
            .or_else(|| self.poor_claim())
            .or_else(|| self.toll(some))
            .or_else(|| self.capture(IN_SIGHT, some))
            .or_else(|| self.better_claim())
            .or_else(|| self.dry_row(usize::MAX))
            .or_else(|| self.seeds_sent(some))
            .or_else(|| (3..=7).step_by(2).find_map(|plies| self.tempo(plies)))
    }

    fn forced_end(&self) -> Found {
        let near = |plies: u16| usize::from(plies) <= IN_SIGHT;
        self.dry_row(IN_SIGHT).or(match self.scores {
            (_, Score::Loss(plies)) if near(plies) => Some((Reason::AllowedWin(plies), plies.into())),
            (Score::Win(plies), _) if near(plies) => Some((Reason::MissedWin(plies), plies.into())),
            _ => None,
        })
    }

    fn dry_row(&self, sight: usize) -> Found {
        let only = |one: &Course, not: &Course, side| {
            let is_stuck = |course: &Course| course.ending() == Some(Ending::Stuck(side));
            Some(one.plies.len()).filter(|&plies| plies <= sight && is_stuck(one) && !is_stuck(not))
        };
        let runs_out = only(&self.played, &self.best, self.mover).map(|plies| (Reason::RunsOut, plies));
        runs_out.or(only(&self.best, &self.played, !self.mover).map(|plies| (Reason::MissedStarving, plies)))
    }

    /// A claim that one line has within sight, and the other not at all.
    fn claim(&self, sight: usize) -> Found {
        let only = |one: &Course, not: &Course, side| {
            one.claim(side).filter(|gain| gain.plies <= sight && not.claim(side).is_none() && not.covers(gain.plies))
        };
        let allowed = only(&self.played, &self.best, !self.mover).map(|it| (Reason::AllowedClaim(it.hole), it.plies));
        allowed.or(only(&self.best, &self.played, self.mover).map(|it| (Reason::MissedClaim(it.hole), it.plies)))
    }

    /// The holes that a side claims in the played line and in the better one, where they differ.
    fn claims(&self, side: Side) -> Option<(Gain, Gain)> {
        let (played, best) = (self.played.claim(side)?, self.best.claim(side)?);
        (played.hole != best.hole && played.plies.max(best.plies) <= IN_SIGHT).then_some((played, best))
    }

    /// The mover's claim is on the wrong hole, or is made too soon.
    fn poor_claim(&self) -> Found {
        let is_hasty = |gain: &Gain| gain.plies == 1 && self.best.claim(self.mover).is_none_or(|it| it.plies > 1);
        let poor =
            self.claims(self.mover).map(|(played, best)| (Reason::PoorClaim(played.hole, best.hole), best.plies));
        poor.or(self.played.claim(self.mover).filter(is_hasty).map(|gain| (Reason::HastyClaim(gain.hole), 1)))
    }

    fn better_claim(&self) -> Found {
        self.claims(!self.mover)
            .map(|(played, best)| (Reason::AllowedBetterClaim(played.hole, best.hole), played.plies))
    }

    /// The lengths, up to `sight`, at which both lines have had an answer to the mover's last move.
    fn lengths(&self, sight: usize) -> impl Iterator<Item = usize> + Clone {
        (2..=sight).step_by(2).filter(|&plies| self.best.covers(plies) && self.played.covers(plies))
    }

    /// The capture that puts the played line at least `least` seeds behind, where the next moves do not make that good.
    fn capture(&self, sight: usize, least: i32) -> Found {
        let (own, other) = (self.mover, !self.mover);
        let given = |plies| self.played.taken(other, plies) - self.best.taken(other, plies);
        let forgone = |plies| self.best.taken(own, plies) - self.played.taken(own, plies);
        let behind = |plies| given(plies) + forgone(plies);
        let lasts = |plies| self.lengths(plies + 2).all(|later| later <= plies || 2 * behind(later) >= least);
        let plies = self.lengths(sight).find(|&plies| behind(plies) >= least && lasts(plies))?;
        let unmatched = |one: &Course, than: &Course, side| {
            let is_matched =
                |gain: &Gain| than.captures(side, plies).any(|it| it.hole == gain.hole && it.count >= gain.count);
            one.captures(side, plies).filter(|gain| !is_matched(gain)).min_by_key(|gain| std::cmp::Reverse(gain.count))
        };
        if given(plies) >= forgone(plies) {
            let Gain { hole, count, plies } = unmatched(&self.played, &self.best, other)?;
            Some((if plies <= AT_ONCE { Reason::AllowedCapture } else { Reason::LeftOpen }(hole, count), plies))
        } else {
            let Gain { hole, count, plies } = unmatched(&self.best, &self.played, own)?;
            Some((if plies <= AT_ONCE { Reason::MissedCapture } else { Reason::MissedAttack }(hole, count), plies))
        }
    }

    fn extra_turn(&self) -> Found {
        let goes_again = |course: &Course| course.plies.first().is_some_and(|ply| ply.effect.goes_again);
        (goes_again(&self.best) && !goes_again(&self.played)).then_some((Reason::MissedExtraTurn, 1))
    }

    /// The better line must leave the hole standing for a move more at least.
    fn hoard(&self) -> Found {
        let (hole, rules) = (Hole::new(self.mover, self.mv.hole), self.position.rules());
        let count = self.position.count(hole);
        let is_kept = self.best.after(AT_ONCE).is_some_and(|later| later.count(hole) >= count);
        let is_wasted = 2 * self.played.taken(self.mover, 1) < count.into();
        (rules.has_stores() && count >= 2 * rules.holes() && is_kept && is_wasted)
            .then_some((Reason::BrokeHoard(hole, count), 1))
    }

    fn toll(&self, least: i32) -> Found {
        let (own, other) = (self.mover, !self.mover);
        let paid = |plies| self.played.tolls(other, plies) - self.best.tolls(other, plies);
        let forgone = |plies| self.best.tolls(own, plies) - self.played.tolls(own, plies);
        let plies = self.lengths(IN_SIGHT).last().filter(|&plies| paid(plies) + forgone(plies) >= least)?;
        let (row, count) = if paid(plies) >= forgone(plies) { (own, paid(plies)) } else { (other, forgone(plies)) };
        let holes = (1..=self.position.rules().holes()).map(|number| Hole::new(row, number));
        let hole = holes.into_iter().find(|&hole| self.position.is_claimed(hole))?;
        (count >= 2).then_some((Reason::Toll(hole, count as u8), plies))
    }

    /// Half of the seeds have gone, in a game where the last side with a move gets what is left.
    fn is_ending(&self) -> bool {
        let (rules, in_play) = (self.position.rules(), Side::BOTH.map(|side| self.position.row_total(side)));
        rules.rewards_waiting() && in_play[0] + in_play[1] <= rules.total() / 2
    }

    /// The moves in reserve after so many plies of each line.
    fn tempo(&self, plies: usize) -> Found {
        let (best, played) = self.best.after(plies).zip(self.played.after(plies)).filter(|_| self.is_ending())?;
        let more = |one, than, side| i32::from(reserve(one, side)) - i32::from(reserve(than, side));
        let (spent, given) = (more(best, played, self.mover), more(played, best, !self.mover));
        let reason = if spent >= given { Reason::SpentReserve } else { Reason::GaveReserve };
        (spent + given >= 2).then(|| (reason(spent.max(given).min(255) as u8), plies))
    }

    fn seeds_sent(&self, least: i32) -> Found {
        let more = |plies| self.played.sent_across(self.mover, plies) - self.best.sent_across(self.mover, plies);
        let plies = self.lengths(AT_ONCE).find(|&plies| self.is_ending() && 2 * more(plies) >= least.max(3))?;
        Some((Reason::GaveSeeds(more(plies) as u8), plies - 1))
    }
}
