//! Words for data that needs nothing from the table: places, moves, and a review's findings.

use fluent_bundle::FluentValue;

use super::Words;
use crate::engine::{Level, Score};
use crate::journey::Character;
use crate::record::{NodeId, Record, notate};
use crate::review::{Assessment, Grade, Reason};
use crate::rules::{Claims, Hole, Move, Place, Position, Side, Variant};

pub fn shortened(text: &str, most: usize) -> String {
    let plain = text.chars().map(|c| if c.is_control() && (c != '\n' || most < 100) { ' ' } else { c });
    if text.chars().nth(most).is_some() { plain.take(most - 1).chain(['…']).collect() } else { plain.collect() }
}

pub fn grade_key(grade: Grade) -> &'static str {
    match grade {
        Grade::Inaccuracy => "inaccuracy",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    }
}

/// Moves in the game's own notation.
pub fn spelt(mut position: Position, line: &[Move]) -> String {
    let spell = |&mv: &Move| {
        let text = notate(&position, mv).ok()?;
        position = position.play_traced(mv).ok()?.0;
        Some(text)
    };
    line.iter().map_while(spell).collect::<Vec<_>>().join(" ")
}

pub(super) fn side_argument(side: Side) -> (&'static str, FluentValue<'static>) {
    ("side", if side == Side::South { "south" } else { "north" }.into())
}

impl Words {
    pub fn game_name(&self, variant: Variant) -> String {
        self.get(&format!("{variant}-name"))
    }

    pub fn character_name(&self, character: &Character) -> String {
        self.get(&format!("{}-name", character.id))
    }

    pub fn rank(&self, level: Level) -> String {
        self.get(&format!("level-{level}"))
    }

    pub fn place(&self, place: Place) -> String {
        match place {
            Place::Hole(hole) => self.hole(hole),
            Place::Store(Side::South) => self.get("store-south"),
            Place::Store(Side::North) => self.get("store-north"),
        }
    }

    pub fn side(&self, side: Side) -> String {
        self.get(if side == Side::South { "name-south" } else { "name-north" })
    }

    pub fn hole(&self, hole: Hole) -> String {
        self.with("hole-of-side", [side_argument(hole.side), ("number", hole.number.into())])
    }

    /// Short enough to stand on a cup.
    pub fn value(&self, score: Score) -> String {
        match score {
            Score::Lead(lead) if lead.abs() >= 995 => format!("{:+.0}", f64::from(lead) / 100.0).replace('-', "−"),
            Score::Lead(-4..=4) => "0".to_owned(),
            Score::Lead(lead) => format!("{:+.1}", f64::from(lead) / 100.0).replace('-', "−"),
            Score::Win(plies) => self.with("value-win", [("plies", plies.into())]),
            Score::Loss(plies) => self.with("value-loss", [("plies", plies.into())]),
        }
    }

    /// `name` says what a hole is called: a record knows only South and North, where the table may say "your".
    pub fn reason(
        &self,
        record: &Record,
        at: NodeId,
        assessment: &Assessment,
        name: impl Fn(Hole) -> String,
    ) -> Option<String> {
        let (key, hole, count) = match assessment.reason(record, at)? {
            Reason::AllowedWin(plies) => ("reason-allowed-win", None, plies - 1),
            Reason::MissedWin(plies) => ("reason-missed-win", None, plies),
            Reason::AllowedClaim(hole) => ("reason-allowed-claim", Some(hole), 0),
            Reason::MissedClaim(hole) => ("reason-missed-claim", Some(hole), 0),
            Reason::HastyClaim(hole) => ("reason-hasty-claim", Some(hole), 0),
            Reason::AllowedCapture(hole, count) => ("reason-allowed-capture", Some(hole), count.into()),
            Reason::MissedCapture(hole, count) => ("reason-missed-capture", Some(hole), count.into()),
            Reason::MissedExtraTurn => ("reason-missed-extra-turn", None, 0),
            Reason::RunsOut => ("reason-runs-out", None, 0),
        };
        let hole = hole.unwrap_or(Hole::new(Side::South, 1));
        let claim = if record.rules().claims == Claims::Tuzdyq { "tuzdyq" } else { "heap" };
        let arguments = [
            ("hole", name(hole).into()),
            ("number", hole.number.into()),
            ("count", count.into()),
            ("claim", claim.into()),
        ];
        Some(self.with(key, arguments))
    }

    /// Why a move was bad, what it cost, and what was better.
    pub fn explanation(
        &self,
        record: &Record,
        at: NodeId,
        assessment: &Assessment,
        name: impl Fn(Hole) -> String,
    ) -> String {
        let position = record.position(record.origin(at));
        let [before, after] =
            [&assessment.best, &assessment.played].map(|it| (100.0 * it.score.chances(position)).round());
        let better = spelt(*position, &[assessment.best.best]);
        let cost =
            self.with("chances-fell", [("before", before.into()), ("after", after.into()), ("move", better.into())]);
        self.reason(record, at, assessment, name).map_or(cost.clone(), |reason| format!("{reason} {cost}"))
    }
}
