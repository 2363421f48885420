//! Words the line under the board.

use super::faults::illegal_key;
use super::view::View;
use super::widgets::Button;
use crate::game::play::Remark;
use crate::record::Agreement;
use crate::rules::{Claims, Ending, Refusal, StopReason};

pub struct Status {
    pub text: String,
    pub is_refusal: bool,
    /// It asks or answers the player whose turn it is, and is nothing to the other.
    pub is_for_mover: bool,
    pub button: Option<Button>,
}

impl From<String> for Status {
    fn from(text: String) -> Self {
        Self { text, is_refusal: false, is_for_mover: false, button: None }
    }
}

impl View<'_, '_> {
    pub fn awaits_second_tap(&self) -> bool {
        self.previewed.0.is_some() && self.game.awaits_human()
    }

    pub fn status(&self) -> Option<Status> {
        let plain = |text| Some(Status::from(text));
        let prompt =
            |key| Some(Status { is_for_mover: true, ..self.about(key, self.game.position().side(), 0).into() });
        let at_rest = !self.sowing.is_playing();
        let remark = self.remarks.latest();
        match (remark, self.game.reason_to_stop()) {
            _ if self.awaits_second_tap() => prompt("tap-again"),
            (Some(Remark::NotDrawn), _) => prompt("not-drawn"),
            _ if self.choice.pending.is_some() => prompt("confirm-prompt"),
            _ if self.choice.circle.is_some() && self.game.drawn().is_some() => prompt("lot-drawn"),
            _ if self.choice.circle.is_some() => prompt("choose-direction"),
            _ if self.opponent.is_finding_hint() => prompt("finding-hint"),
            (Some(remark), _) if remark.is_refusal() || matches!(remark, Remark::Linked { .. }) => {
                Some(Status { is_refusal: remark.is_refusal(), ..self.remark(remark).into() })
            }
            _ if self.choice.hint.is_some() => prompt("hint-shown"),
            (_, Some(reason)) if at_rest && self.game.awaits_human() => Some(self.proposal(remark, reason)),
            _ if at_rest && self.game.is_over() => {
                let button = self.button("see-result", None, crate::game::action::Action::Open(super::Screen::End));
                Some(Status { button: Some(button), ..self.verdict().into() })
            }
            (Some(remark), _) => plain(self.remark(remark)),
            (None, _) if !self.game.is_rematch() && self.game.awaits_human() && self.game.plies() < 2 && at_rest => {
                prompt("first-move-prompt")
            }
            (None, _) => self.series().filter(|_| self.game.plies() < 4).and_then(plain),
        }
    }

    fn proposal(&self, remark: Option<Remark>, reason: StopReason) -> Status {
        let key = match reason {
            StopReason::Repeated => "propose-repeated",
            StopReason::Majority => "propose-majority",
            StopReason::NoCapturePossible => "propose-no-capture",
        };
        let agreement = if self.board.layout.rules.has_stores() { Agreement::StopAndCount } else { Agreement::Draw };
        // A capture can be seen, but a pass or a refusal still needs its words.
        let said = remark.filter(|remark| !matches!(remark, Remark::Took(..))).map(|remark| self.remark(remark));
        let text = said.unwrap_or_else(|| self.words.get(key));
        Status { button: Some(Button { icon: None, ..self.offer(agreement) }), ..text.into() }
    }

    /// Who has won.
    pub fn verdict(&self) -> String {
        match self.game.position().outcome().and_then(|outcome| outcome.winner) {
            Some(winner) => self.about("result-win", winner, 0),
            None => self.words.get("result-draw"),
        }
    }

    /// Why the game ended.
    pub fn ending(&self, reason: Ending) -> String {
        let position = self.game.position();
        let winner = position.outcome().and_then(|outcome| outcome.winner).unwrap_or(position.side());
        let (key, side) = match reason {
            Ending::Majority => ("ending-majority", winner),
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
            Ending::Recorded => ("ending-recorded", winner),
        };
        self.about(key, side, position.rules().total().into())
    }

    pub fn remark(&self, remark: Remark) -> String {
        let acting = self.game.acting_side();
        let (key, side) = match remark {
            Remark::Took(side, count) => return self.about("took", side, count),
            Remark::Sweeping(reason) => return self.ending(reason),
            Remark::Claimed(side) if self.board.layout.rules.claims == Claims::Tuzdyq => ("made-tuzdyq", side),
            Remark::Claimed(side) => ("claimed-heap", side),
            Remark::ExtraTurn(side) => ("extra-turn", side),
            Remark::Passed(side) => ("passed", side),
            Remark::MustFeed(side) => ("must-feed", side),
            Remark::NotYourRow(side) => ("not-your-row", side),
            Remark::NotDrawn => ("not-drawn", acting),
            Remark::OtherPad => ("other-pad", acting),
            Remark::NotYourTurn => ("not-your-turn", acting),
            Remark::Declined(_) => ("offer-declined", acting),
            Remark::Linked { copied } => (if copied { "link-copied" } else { "link-in-address-bar" }, acting),
            Remark::Refused(why) => (refusal_key(why), acting),
            Remark::Illegal(why) => (illegal_key(why), acting),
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
    }
}
