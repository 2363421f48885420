//! Finds the reason for a bad move, in what happens after it and after the better one.

use super::course::{Course, Gain};
use super::reserve::reserve;
use super::threat::{Prize, Threat};
use super::{Assessment, Reason};
use crate::engine::Score;
use crate::record::{NodeId, Record};
use crate::rules::{Ending, Hole, Move, Position, Side};

/// What happens in so many plies is the move's own doing: the move, the reply, and one more each.
const AT_ONCE: usize = 4;
/// Nothing further off than this explains a move to a person.
const IN_SIGHT: usize = 12;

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
            .or_else(|| self.poor_claim())
            .or_else(|| self.late_claim())
            .or_else(|| self.capture_in_hand(some))
            .or_else(|| self.capture(AT_ONCE, some))
            .or_else(|| self.tempo(1).filter(|_| self.is_ending()))
            .or_else(|| self.toll(some))
            .or_else(|| self.capture(IN_SIGHT, some))
            .or_else(|| self.better_claim())
            .or_else(|| self.dry_row(usize::MAX))
            .or_else(|| self.seeds_sent(some))
            .or_else(|| (1..=7).step_by(2).find_map(|plies| self.tempo(plies)))
            .or_else(|| self.exposed(some))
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
            let is_stuck =
                |course: &Course| course.ending() == Some(Ending::Stuck(side)) && self.position.rules().has_stores();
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

    fn late_claim(&self) -> Found {
        let (played, best) = (self.played.claim(self.mover)?, self.best.claim(self.mover)?);
        (played.hole == best.hole && best.plies == 1 && played.plies > 1).then_some((Reason::LateClaim(best.hole), 1))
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

    /// The better move itself takes at least `least` more than the one that was played.
    fn capture_in_hand(&self, least: i32) -> Found {
        let is_enough = |gain: &Gain| i32::from(gain.count) - self.played.taken(self.mover, 1) >= least;
        let Gain { hole, count, .. } = self.best.captures(self.mover, 1).find(is_enough)?;
        let comes = self.played.captures(self.mover, AT_ONCE + 1).any(|it| it.hole == hole && it.count >= count);
        Some((if comes { Reason::LateCapture } else { Reason::MissedCapture }(hole, count), 1))
    }

    /// The threat need not be carried out: having to reckon with it is the cost.
    fn exposed(&self, least: i32) -> Found {
        let prize = |course: &Course| match Threat::by(!self.mover, course.after(1)?)?.prize {
            Prize::Capture(hole, count) => Some((hole, count)),
            Prize::Claim(_) | Prize::Game => None,
        };
        let (hole, count) = prize(&self.played)?;
        let more = i32::from(count) - prize(&self.best).map_or(0, |(_, less)| less.into());
        (more >= least).then_some((Reason::Exposed(hole, count), 1))
    }

    fn extra_turn(&self) -> Found {
        let goes_again = |course: &Course| course.plies.first().is_some_and(|ply| ply.effect.goes_again);
        (goes_again(&self.best) && !goes_again(&self.played)).then_some((Reason::MissedExtraTurn, 1))
    }

    /// The better line must leave the hole standing for a move more at least.
    fn hoard(&self) -> Found {
        let (hole, rules) = (Hole::new(self.mover, self.mv.number()), self.position.rules());
        let count = self.position.count(hole);
        let is_kept = self.best.after(AT_ONCE).is_some_and(|later| later.count(hole) >= count);
        let is_wasted = 2 * self.played.taken(self.mover, 1) < count.into();
        (!rules.has_relays() && count >= 2 * rules.holes() && is_kept && is_wasted)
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

    /// So many sixths of the seeds have gone, in a game where the last side with a move gets what is left.
    fn has_thinned(&self, sixths: u8) -> bool {
        let (rules, in_play) = (self.position.rules(), Side::BOTH.map(|side| self.position.row_total(side)));
        rules.rewards_waiting()
            && 6 * u16::from(rules.total() - in_play[0] - in_play[1]) >= u16::from(sixths) * u16::from(rules.total())
    }

    fn is_ending(&self) -> bool {
        self.has_thinned(3)
    }

    /// The moves in reserve after so many plies of each line. They begin to count as the ending comes near.
    fn tempo(&self, plies: usize) -> Found {
        let (best, played) = self.best.after(plies).zip(self.played.after(plies)).filter(|_| self.has_thinned(2))?;
        let [own, other] = [self.mover, !self.mover].map(|side| (reserve(played, side), reserve(best, side)));
        let (spent, given) = (i32::from(own.1) - i32::from(own.0), i32::from(other.0) - i32::from(other.1));
        let reason =
            if spent >= given { Reason::SpentReserve(own.0, own.1) } else { Reason::GaveReserve(other.0, other.1) };
        (spent + given >= 2).then_some((reason, plies))
    }

    fn seeds_sent(&self, least: i32) -> Found {
        let more = |plies| self.played.sent_across(self.mover, plies) - self.best.sent_across(self.mover, plies);
        let plies = self.lengths(AT_ONCE).find(|&plies| self.is_ending() && 2 * more(plies) >= least.max(3))?;
        Some((Reason::GaveSeeds(more(plies) as u8), plies - 1))
    }
}
