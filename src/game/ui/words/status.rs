//! Words for the status line, and for how a game stands.

use super::naming::Narrator;
use crate::game::base::text::illegal_key;
use crate::game::play::Status;
use crate::rules::{Claims, Ending, Refusal, Side};
use crate::session::{MatchStanding, SETS, Session};

/// Half points as points: `½`, `2` or `2½`.
pub fn points(halves: u32) -> String {
    match halves {
        1 => "½".to_owned(),
        halves => format!("{}{}", halves / 2, if halves % 2 == 1 { "½" } else { "" }),
    }
}

impl Narrator<'_> {
    /// The points of a match or a run of rematches, the near side's first.
    pub fn series(&self, session: &Session) -> Option<String> {
        let key = match session.round() {
            Some(_) if session.position().rules().has_rounds() => "round-of-match",
            Some(_) => "set-of-match",
            None => Some("series").filter(|_| session.is_rematch())?,
        };
        let (near, halves) = (self.table.near_side(), session.series());
        let points = |side| points(halves[side]);
        let arguments =
            [("near", self.name(near)), ("far", self.name(!near)), ("score", [near, !near].map(points).join("–"))];
        let numbers = [("number", session.round().unwrap_or(0).into()), ("all", SETS.into())];
        Some(self.words.with(key, arguments.map(|(key, text)| (key, text.into())).into_iter().chain(numbers)))
    }

    /// Who has won the match, once that is decided.
    pub fn match_verdict(&self, session: &Session) -> Option<String> {
        let MatchStanding::Decided(winner) = session.match_standing()? else { return None };
        Some(winner.map_or_else(|| self.words.get("match-drawn"), |winner| self.about("match-won", winner, 0)))
    }

    pub fn clock(&self, side: Side) -> Option<String> {
        let left = self.table.clocks?[side].ceil() as u32;
        Some(format!("{}:{:02}", left / 60, left % 60))
    }

    /// Who has won.
    pub fn verdict(&self) -> String {
        match self.table.position.outcome().and_then(|outcome| outcome.winner) {
            Some(winner) if self.table.seats.has_teams() => {
                let names = [("first", 0), ("second", 1)].map(|(key, seat)| (key, self.seat_name(winner, seat).into()));
                self.words.with("partners-win", names)
            }
            Some(winner) => self.about("result-win", winner, 0),
            None => self.words.get("result-draw"),
        }
    }

    /// Why the game ended.
    pub fn ending(&self, reason: Ending) -> String {
        let position = self.table.position;
        let winner = position.outcome().and_then(|outcome| outcome.winner).unwrap_or(position.side());
        let (key, side) = match reason {
            Ending::Majority => ("ending-majority", winner),
            Ending::Stuck(side) if !position.rules().has_stores() => ("ending-stuck-loses", side),
            Ending::Stuck(side) => ("ending-stuck", side),
            Ending::BothStuck => ("ending-both-stuck", winner),
            Ending::EmptyRow(side) if position.rules().empty_row_takes_rest() => ("ending-empty-row-takes", side),
            Ending::EmptyRow(side) => ("ending-empty-row", side),
            Ending::EmptyInnerRow(side) => ("ending-inner-row", side),
            Ending::Repetition if position.rules().has_stores() => ("ending-repetition-counted", winner),
            Ending::Repetition => ("ending-repetition", winner),
            Ending::Counted => ("ending-counted", winner),
            Ending::DrawAgreed => ("ending-draw-agreed", winner),
            Ending::Resigned(side) => ("ending-resigned", side),
            Ending::OutOfTime(side) if position.outcome().is_some_and(|outcome| outcome.winner.is_none()) => {
                ("ending-out-of-time-drawn", side)
            }
            Ending::OutOfTime(side) => ("ending-out-of-time", side),
            Ending::TooFewSeeds if position.rules().has_rounds() => ("ending-one-seed", winner),
            Ending::TooFewSeeds => ("ending-last-four", winner),
            Ending::Recorded => ("ending-recorded", winner),
        };
        self.about(key, side, position.rules().total().into())
    }

    pub fn status(&self, status: Status) -> String {
        let acting = self.table.acting_side();
        let (key, side) = match status {
            Status::Took(side, count) => return self.about("took", side, count),
            Status::Sweeping(reason) => return self.ending(reason),
            Status::Claimed(side) if self.table.position.rules().claims == Claims::Tuzdyq => ("made-tuzdyq", side),
            Status::Claimed(side) => ("claimed-heap", side),
            Status::Takasia(side) => ("takasia", side),
            Status::ExtraTurn(side) if !self.table.position.rules().sows_stores() => ("second-move", side),
            Status::ExtraTurn(side) => ("extra-turn", side),
            Status::Passed(side) => ("passed", side),
            Status::MustFeed(side) => ("must-feed", side),
            Status::NotYourRow(side) => ("not-your-row", side),
            Status::NotDrawn => ("not-drawn", acting),
            Status::OtherPad => ("other-pad", acting),
            Status::NotYourTurn => ("not-your-turn", acting),
            Status::Declined => ("offer-declined", acting),

            Status::Refused(why) => (refusal_key(why), acting),
            Status::Illegal(why) => (illegal_key(why), acting),
        };
        self.about(key, side, 0)
    }
}

fn refusal_key(why: Refusal) -> &'static str {
    match why {
        Refusal::SecondTuzdyq => "refused-second-tuzdyq",
        Refusal::LastHole => "refused-last-hole",
        Refusal::SameNumber => "refused-same-number",
        Refusal::GrandSlam => "refused-grand-slam",
        Refusal::FirstMove => "refused-first-move",
        Refusal::House => "refused-house",
        Refusal::Takasia => "refused-takasia",
    }
}
