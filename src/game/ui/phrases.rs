//! Words for data that needs nothing from the table: faults in records, a review's findings, and moves.

use fluent_bundle::FluentValue;

use super::status::illegal_key;
use crate::engine::Score;
use crate::game::library::{Tiding, Trouble};
use crate::game::platform::Mishap;
use crate::game::text::Words;
use crate::record::{MoveError, NodeId, ReadError, Record, Warning, notate};
use crate::review::{Assessment, Grade, Reason};
use crate::rules::{Claims, Hole, Move, Position, PositionError, RulesError, Side};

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

fn side_argument(side: Side) -> (&'static str, FluentValue<'static>) {
    ("side", if side == Side::South { "south" } else { "north" }.into())
}

impl Words {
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

    pub fn reason(&self, record: &Record, at: NodeId, assessment: &Assessment) -> Option<String> {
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
            ("hole", self.hole(hole).into()),
            ("number", hole.number.into()),
            ("count", count.into()),
            ("claim", claim.into()),
        ];
        Some(self.with(key, arguments))
    }

    /// Why a move was bad, what it cost, and what was better.
    pub fn explanation(&self, record: &Record, at: NodeId, assessment: &Assessment) -> String {
        let position = record.position(record.origin(at));
        let [before, after] =
            [&assessment.best, &assessment.played].map(|it| (100.0 * it.score.chances(position)).round());
        let better = spelt(*position, &[assessment.best.best]);
        let cost =
            self.with("chances-fell", [("before", before.into()), ("after", after.into()), ("move", better.into())]);
        self.reason(record, at, assessment).map_or(cost.clone(), |reason| format!("{reason} {cost}"))
    }

    pub fn tiding(&self, tiding: &Tiding) -> String {
        match tiding {
            Tiding::Copied => self.get("copied"),
            Tiding::Kept => self.get("kept"),
            Tiding::Saved(name) => self.with("saved-as", [("detail", name.into())]),
        }
    }

    pub fn trouble(&self, trouble: &Trouble) -> String {
        let (key, detail) = match trouble {
            Trouble::Record(fault) | Trouble::Stored(fault) => return self.read_error(fault),
            Trouble::Position(fault) => return self.position_error(fault),
            Trouble::System(Mishap::Unreadable(cause)) => ("mishap-unreadable", cause.as_str()),
            Trouble::System(Mishap::TooLarge) => ("mishap-too-large", ""),
            Trouble::System(Mishap::NotPasted) => ("mishap-not-pasted", ""),
            #[cfg(target_arch = "wasm32")]
            Trouble::System(Mishap::NotCopied) => ("mishap-not-copied", ""),
            #[cfg(not(target_arch = "wasm32"))]
            Trouble::System(Mishap::NotExported(cause)) => ("mishap-not-exported", cause.as_str()),
            #[cfg(not(target_arch = "wasm32"))]
            Trouble::System(Mishap::NoDialog) => ("mishap-no-dialog", ""),
        };
        self.with(key, [("detail", detail.into())])
    }

    fn quoting(&self, key: &str, text: &str) -> String {
        self.with(key, [("text", shortened(text, 40).into())])
    }

    fn on_line(&self, line: usize, text: String) -> String {
        self.with("on-line", [("line", line.into()), ("text", text.into())])
    }

    pub fn warning(&self, warning: &Warning) -> String {
        match warning {
            Warning::PlayedOn(line, mv) => self.on_line(*line, self.quoting("warning-played-on", mv)),
            Warning::Numbering(line, found, expected) => self.on_line(
                *line,
                self.with("warning-numbering", [("found", found.into()), ("expected", expected.into())]),
            ),
        }
    }

    pub fn read_error(&self, fault: &ReadError) -> String {
        let (line, text) = match fault {
            ReadError::NoGame => return self.get("fault-no-game"),
            ReadError::NotText => return self.get("fault-not-text"),
            ReadError::Rules(line, fault) => (line, self.rules_error(fault)),
            ReadError::Position(line, fault) => (line, self.position_error(fault)),
            ReadError::Move(line, mv, fault) => {
                (line, format!("{} {}", self.quoting("fault-move", mv), self.move_error(fault)))
            }
            ReadError::Tag(line) => (line, self.get("fault-tag")),
            ReadError::Unclosed(line, bracket) => (line, self.quoting("fault-unclosed", &bracket.to_string())),
            ReadError::Misplaced(line, text) => (line, self.quoting("fault-misplaced", text)),
            ReadError::TooDeep(line) => (line, self.get("fault-too-deep")),
        };
        self.on_line(*line, text)
    }

    fn move_error(&self, fault: &MoveError) -> String {
        let (key, count, right) = match fault {
            MoveError::Illegal(why) => return self.with(illegal_key(*why), [("piece", "seed".into())]),
            MoveError::WrongSide(side) => return self.with("fault-wrong-side", [side_argument(*side)]),
            MoveError::Unreadable(example) => ("fault-unreadable", 0, example),
            MoveError::Landing(right) => ("fault-landing", 0, right),
            MoveError::NoTuzdyq(right) => ("fault-no-tuzdyq", 0, right),
            MoveError::Total(total, right) => ("fault-total", *total, right),
            MoveError::Gain(gain, right) => ("fault-gain", *gain, right),
        };
        self.with(key, [("count", count.into()), ("move", right.into())])
    }

    fn rules_error(&self, fault: &RulesError) -> String {
        match fault {
            RulesError::UnknownGame(name) => self.quoting("fault-unknown-game", name),
            RulesError::UnknownOption(name) | RulesError::Repeated(name) | RulesError::BadValue(name, _) => {
                self.quoting("fault-house-rule", name)
            }
            RulesError::NotForGame(_, name) => self.quoting("fault-house-rule", name),
            RulesError::Holes(_) | RulesError::NoSeeds | RulesError::TooManySeeds(_) => self.get("fault-board-size"),
        }
    }

    pub fn position_error(&self, fault: &PositionError) -> String {
        let at = |key, hole: &Hole| self.with(key, [("hole", self.hole(*hole).into())]);
        match fault {
            PositionError::Shape => self.get("position-shape"),
            PositionError::Count(text) => self.quoting("position-count", text),
            PositionError::SideToMove(text) => self.quoting("position-side", text),
            PositionError::RowLength { side, found, expected } => self
                .with("position-row", [side_argument(*side), ("found", found.into()), ("expected", expected.into())]),
            PositionError::Total { found, expected } => {
                self.with("position-total", [("found", found.into()), ("expected", expected.into())])
            }
            PositionError::NoClaims(hole) | PositionError::NoUnplayed(hole) => at("position-no-marks", hole),
            PositionError::TuzdyqOnLastHole(hole) => at("position-last-hole", hole),
            PositionError::UnplayedTooSmall(hole) => at("position-unplayed", hole),
            PositionError::TwoTuzdyqs(side) => self.with("position-two-tuzdyqs", [side_argument(*side)]),
            PositionError::SameNumber(number) => self.with("position-same-number", [("number", number.into())]),
            PositionError::NoStores => self.get("position-no-stores"),
            PositionError::BothInnerRowsEmpty => self.get("position-inner-rows"),
        }
    }
}
