//! What the coach and the opponents say.

use super::naming::Narrator;
use crate::journey::Line;
use crate::review::coach::{Doubt, Point, Prize, Threat};
use crate::rules::{Hole, Move, Side};
use crate::text::claim_word;

impl Narrator<'_> {
    /// Its text may use `$hole`, `$number`, `$count`, `$claim`, and `$name`, which is the opponent's.
    fn coach_says(&self, key: &str, hole: Option<Hole>, count: u16) -> String {
        let (position, hole) = (self.table.position, hole.unwrap_or(Hole::new(Side::South, 1)));
        let claim = claim_word(&position);
        let more = [("hole", self.owned_place(hole).into()), ("number", hole.number.into()), ("claim", claim.into())];
        self.sentence(key, &self.next_mover(!position.side()), count.into(), more)
    }

    fn about_prize(&self, topic: &str, prize: Prize) -> String {
        match prize {
            Prize::Capture(hole, count) => self.coach_says(&format!("{topic}-capture"), Some(hole), count.into()),
            Prize::Claim(hole) => self.coach_says(&format!("{topic}-claim"), Some(hole), 0),
            Prize::Game => self.coach_says(&format!("{topic}-win"), None, 0),
        }
    }

    pub fn threat(&self, threat: Threat) -> String {
        match threat.prize {
            Prize::Game => self.coach_says("threat-win", Some(threat.from), 0),
            prize => self.about_prize("threat", prize),
        }
    }

    pub fn doubt(&self, doubt: Doubt) -> String {
        let why = match doubt {
            Doubt::Allows(prize) => self.about_prize("doubt", prize),
            Doubt::Misses(prize) => self.about_prize("missed", prize),
            Doubt::HastyClaim(hole) => self.coach_says("doubt-hasty", Some(hole), 0),
            Doubt::MissesExtraTurn => self.words.get("missed-extra-turn"),
            Doubt::RunsOut => self.words.get("doubt-runs-out"),
        };
        self.words.with("are-you-sure", [("text", why.into())])
    }

    /// Why a hint's move is good.
    pub fn point_of(&self, mv: Move) -> Option<String> {
        let position = self.table.position;
        position.check(mv).ok()?;
        Some(match Point::of(&position, mv) {
            Point::Takes(prize) => self.about_prize("point-takes", prize),
            Point::Prevents(prize) => self.about_prize("point-prevents", prize),
            Point::Threatens(prize) => self.about_prize("point-threatens", prize),
            Point::Only => self.words.get("point-only"),
            Point::GoesAgain => self.words.get("point-again"),
            Point::Safe => self.words.get("point-safe"),
            Point::Later => self.words.get("point-later"),
        })
    }

    /// Nothing, if opponents have been silenced.
    pub fn remark(&self, line: Line) -> Option<String> {
        let style = line.speaker.style.filter(|_| self.settings.table_talk)?;
        let text = self.words.with(&line.key(), [("style", style.id().into()), ("take", (line.meetings % 3).into())]);
        Some(self.words.with("quoted", [("text", text.into())]))
    }
}
