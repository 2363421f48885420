//! A plain reason for a bad move, read from the traces of the two lines.

use super::Assessment;
use crate::engine::{Report, Score};
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Ending, Event, Hole, Position};

/// A line is followed this far: the move, the reply, and one more each.
const PLIES: usize = 4;
/// A forced end further off than this explains nothing to a person.
const IN_SIGHT: u16 = 12;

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
}

impl Reason {
    /// Whether it tells of the better move, and not of the one that was played.
    #[cfg(feature = "game")]
    pub(crate) fn is_omission(self) -> bool {
        matches!(self, Self::MissedWin(_) | Self::MissedClaim(_) | Self::MissedCapture(..) | Self::MissedExtraTurn)
    }
}

/// What each side does in the first plies of a line.
#[derive(Default)]
struct Course {
    claimed: BySide<Option<Hole>>,
    /// Each side's largest capture in one move, and of equal ones the first.
    largest: BySide<Option<(u8, Hole)>>,
    taken: BySide<i32>,
    extra_turn: bool,
    ending: Option<Ending>,
}

impl Course {
    fn of(mut position: Position, report: &Report) -> Self {
        let mut course = Self::default();
        for (ply, &mv) in report.line.iter().enumerate() {
            let Ok((next, trace)) = position.play_traced(mv) else { break };
            let (side, mut capture) = (position.side(), None);
            for event in trace.into_iter().filter(|_| ply < PLIES) {
                match event {
                    Event::Capture { hole, count, .. } => capture.get_or_insert((0, hole)).0 += count,
                    Event::Claim(hole) => course.claimed[side] = course.claimed[side].or(Some(hole)),
                    Event::ExtraTurn => course.extra_turn |= ply == 0,
                    _ => {}
                }
            }
            course.taken[side] += capture.map_or(0, |(count, _)| i32::from(count));
            if capture.map(|(count, _)| count) > course.largest[side].map(|(count, _)| count) {
                course.largest[side] = capture;
            }
            (position, course.ending) = (next, next.outcome().map(|outcome| outcome.reason));
        }
        course
    }
}

impl Assessment {
    /// Why the move was worse than the best, where the next few moves show it.
    #[must_use]
    pub fn reason(&self, record: &Record, at: NodeId) -> Option<Reason> {
        let position = *record.position(record.origin(at));
        let (mover, other) = (position.side(), !position.side());
        let (best, played) = (Course::of(position, &self.best), Course::of(position, &self.played));
        let runs_out = |course: &Course| course.ending == Some(Ending::Stuck(mover));
        match (self.best.score, self.played.score) {
            (Score::Win(_), Score::Win(_)) | (Score::Loss(_), _) => return None,
            (_, Score::Loss(plies @ ..=IN_SIGHT)) if !runs_out(&played) => return Some(Reason::AllowedWin(plies)),
            (Score::Win(plies @ ..=IN_SIGHT), _) => return Some(Reason::MissedWin(plies)),
            _ => {}
        }
        let only = |one: Option<Hole>, not: Option<Hole>| one.filter(|_| not.is_none());
        let given = played.taken[other] - best.taken[other];
        let forgone = best.taken[mover] - played.taken[mover];
        let larger = |one: &Course, than: &Course, side| {
            one.largest[side].filter(|&(count, _)| than.largest[side].is_none_or(|(other, _)| count > other))
        };
        // A capture is the reason only if it makes up most of what was lost.
        let least = match (self.best.score, self.played.score) {
            (Score::Lead(best), Score::Lead(played)) => 2.max((best - played) / 150),
            _ => 2,
        };
        let capture = match (given + forgone >= least, given >= forgone) {
            (false, _) => None,
            (true, true) => larger(&played, &best, other).map(|(count, hole)| Reason::AllowedCapture(hole, count)),
            (true, false) => larger(&best, &played, mover).map(|(count, hole)| Reason::MissedCapture(hole, count)),
        };
        let claimed_now = played.claimed[mover].filter(|&hole| record.position(at).is_claimed(hole));
        only(played.claimed[other], best.claimed[other])
            .map(Reason::AllowedClaim)
            .or(only(best.claimed[mover], played.claimed[mover]).map(Reason::MissedClaim))
            .or(capture)
            .or(only(claimed_now, best.claimed[mover]).map(Reason::HastyClaim))
            .or((best.extra_turn && !played.extra_turn).then_some(Reason::MissedExtraTurn))
            .or((runs_out(&played) && !runs_out(&best)).then_some(Reason::RunsOut))
    }
}
