//! A move in words, from its trace.

use super::naming::Narrator;
use super::readouts::sentences;
use crate::game::base::settings::Narration;
use crate::game::play::{LastMove, Status};
use crate::rules::{Direction, Event, Hole, Move, Place, Position, Side};

/// A longer relay is told as a number of laps.
const LAPS_TOLD: usize = 4;

/// Where the last seed lands, and how many are there when it has.
fn landing(before: &Position, trace: &[Event]) -> Option<(Place, u32)> {
    let last = trace.iter().rposition(|event| matches!(event, Event::Drop(_)))?;
    let Event::Drop(place) = trace[last] else { return None };
    let count = trace[..=last].iter().fold(u32::from(before.count(place)), |count, event| match *event {
        Event::Lift { hole, count: gone } | Event::Capture { hole, count: gone, .. } if place == hole.into() => {
            count.saturating_sub(gone.into())
        }
        Event::Enter(hole) if place == hole.into() => count + 1,
        Event::Capture { to, count: taken, .. } if to == place => count + u32::from(taken),
        Event::Drop(to) if to == place => count + 1,
        _ => count,
    });
    Some((place, count))
}

/// What `taker` gets from a move of `mover`'s.
fn taken(trace: &[Event], mover: Side, taker: Side) -> u32 {
    let own = trace.iter().filter(|event| event.taker(mover) == taker);
    own.filter_map(|event| event.captured()).map(|(_, count)| u32::from(count)).sum()
}

fn way(mv: Move) -> &'static str {
    match mv.direction {
        None => "none",
        Some(Direction::Clockwise) => "clockwise",
        Some(Direction::Anticlockwise) => "anticlockwise",
    }
}

impl Narrator<'_> {
    /// A move of the side that is to move, as part of a sentence: "hole 3", or "circle 3, clockwise".
    pub fn move_in_words(&self, mv: Move) -> String {
        let subject = self.next_mover(self.table.position.side());
        let plain = self.sentence("a-move", &subject, mv.number().into(), [("way", way(mv).into())]);
        if mv.is_safari() { self.words.with("with-safari", [("text", plain.into())]) } else { plain }
    }

    /// The move that led to the position on the table.
    pub fn narration(&self, length: Narration) -> Option<String> {
        let &LastMove { ref before, mv, ref trace, seat } = self.table.last_move.as_ref()?;
        let (side, is_full) = (before.side(), length == Narration::Full);
        let mover = self.mover(side, seat);
        let at = |key, count: u32, place: Place| {
            self.sentence(key, &mover, count, [("place", self.owned_place(place).into())])
        };
        let lifted = Hole::new(side, mv.number());
        let has_entered = matches!(trace[0], Event::Enter(_));
        let opening = if is_full && !self.table.hides(lifted) && !has_entered { "said-sown" } else { "said-played" };
        let mut parts = vec![self.sentence(
            opening,
            &mover,
            before.count(lifted).into(),
            [("move", self.move_in_words(mv).into())],
        )];
        if is_full {
            let laps: Vec<_> = trace
                .iter()
                .filter_map(|event| if let Event::Lift { hole, count } = *event { Some((hole, count)) } else { None })
                .skip(usize::from(!has_entered))
                .collect();
            parts.extend(laps.iter().take(LAPS_TOLD).map(|&(hole, count)| at("said-lap", count.into(), hole.into())));
            parts.extend(
                (laps.len() > LAPS_TOLD).then(|| self.about("said-more-laps", side, (laps.len() - LAPS_TOLD) as u32)),
            );
            parts.extend(self.landing_in_words(before, trace, "said-landing"));
            for owner in [side, !side] {
                let tolls =
                    trace.iter().filter(|event| matches!(event, Event::Toll(hole) if hole.side != owner)).count();
                parts.extend((tolls > 0).then(|| at("said-tolls", tolls as u32, Place::Store(owner))));
            }
        } else if taken(trace, side, side) > 0 {
            parts.push(self.sentence("took", &mover, taken(trace, side, side), []));
        }
        parts.extend(
            Some(taken(trace, side, !side)).filter(|&count| count > 0).map(|count| self.about("took", !side, count)),
        );
        parts.extend(trace.iter().filter_map(|event| match *event {
            Event::Capture { hole, count, .. } | Event::Seize { hole, count }
                if is_full && event.taker(side) == side =>
            {
                Some(at("said-capture", count.into(), hole.into()))
            }
            Event::Takasia(hole) => {
                Some(sentences([self.status(Status::Takasia(hole.side)), at("said-claimed", 0, hole.into())]))
            }
            Event::Claim(hole) => {
                Some(sentences([self.status(Status::Claimed(side)), at("said-claimed", 0, hole.into())]))
            }
            Event::Refused(_, why) => Some(self.status(Status::Refused(why))),
            Event::ExtraTurn => Some(self.status(Status::ExtraTurn(side))),
            Event::Pass(side) => Some(self.status(Status::Passed(side))),
            _ => None,
        }));
        parts.extend(is_full.then(|| self.score_in_words()));
        Some(sentences(parts))
    }

    fn landing_in_words(&self, before: &Position, trace: &[Event], key: &str) -> Option<String> {
        let (place, count) = landing(before, trace)?;
        let is_untold = matches!(place, Place::Hole(hole) if self.table.hides(hole) || before.is_claimed(hole));
        let count = if is_untold { 0 } else { count };
        Some(self.words.with(key, [("place", self.owned_place(place).into()), ("count", count.into())]))
    }

    /// What the preview shows of a move.
    pub fn forecast(&self, mv: Move) -> Option<String> {
        let (position, whole) = (self.table.position, self.table.trace(mv).filter(|_| self.has_preview())?);
        let trace = self.previewed(whole);
        let is_hidden = |event: &Event| matches!(*event, Event::Capture { hole, .. } if self.table.hides(hole));
        let taken = if trace.iter().any(is_hidden) { 0 } else { taken(trace, position.side(), position.side()) };
        let parts = [
            self.landing_in_words(&position, trace, "would-land"),
            (taken > 0).then(|| self.about("would-take", position.side(), taken)),
            trace.iter().any(|event| matches!(event, Event::Claim(_))).then(|| self.words.get("would-claim")),
            trace.contains(&Event::ExtraTurn).then(|| self.words.get("would-move-again")),
            (trace.len() < whole.len()).then(|| self.words.get("would-go-on")),
        ];
        Some(sentences(parts.into_iter().flatten()))
    }
}
