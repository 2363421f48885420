//! Words for what has gone wrong: with a record, a position or a move.

use super::Words;
use super::phrases::{shortened, side_argument};
use crate::record::{MoveError, ReadError, Warning};
use crate::rules::{Hole, IllegalMove, PositionError, RulesError};

impl Words {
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
            Warning::CommentedOut(line, moves) => self.on_line(*line, self.quoting("warning-commented-out", moves)),
            Warning::TwoResults(line) => self.on_line(*line, self.get("warning-two-results")),
            Warning::Mended(line, mv) => self.on_line(*line, self.quoting("warning-mended", mv)),
            Warning::HoleNumbers(number) => self.with("warning-hole-numbers", [("number", number.into())]),
        }
    }

    pub fn read_error(&self, fault: &ReadError) -> String {
        let (line, text) = match fault {
            ReadError::NoGame => return self.get("fault-no-game"),
            ReadError::NotText => return self.get("fault-not-text"),
            ReadError::Binary => return self.get("fault-binary"),
            ReadError::WhichGame(line, games) => {
                let names: Vec<_> = games.iter().map(|game| self.get(&format!("{game}-name"))).collect();
                (line, self.with("fault-which-game", [("games", names.join(", ").into())]))
            }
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
                let key = if *found < u64::from(*expected) { "position-too-few" } else { "position-total" };
                self.with(key, [("found", found.into()), ("expected", expected.into())])
            }
            PositionError::StoresMissing(count) => self.with("position-stores-missing", [("count", count.into())]),
            PositionError::NoClaims(hole) | PositionError::NoUnplayed(hole) | PositionError::NoBurnt(hole) => {
                at("position-no-marks", hole)
            }
            PositionError::NoHouse(hole) => at("position-house", hole),
            PositionError::NoTakasia(hole) => at("position-takasia", hole),
            PositionError::AllBurnt(_) => self.get("position-all-burnt"),
            PositionError::NoSecondMove => self.get("position-second-move"),
            PositionError::TuzdyqOnLastHole(hole) => at("position-last-hole", hole),
            PositionError::UnplayedTooSmall(hole) => at("position-unplayed", hole),
            PositionError::TwoTuzdyqs(side) => self.with("position-two-tuzdyqs", [side_argument(*side)]),
            PositionError::SameNumber(number) => self.with("position-same-number", [("number", number.into())]),
            PositionError::NoStores => self.get("position-no-stores"),
            PositionError::BothInnerRowsEmpty => self.get("position-inner-rows"),
        }
    }
}

pub fn illegal_key(why: IllegalMove) -> &'static str {
    match why {
        IllegalMove::GameOver => "illegal-game-over",
        IllegalMove::NoSuchHole(_)
        | IllegalMove::NeedsDirection
        | IllegalMove::NeedsNoDirection
        | IllegalMove::NoSafari => "illegal-move",
        IllegalMove::Claimed(_) => "illegal-claimed",
        IllegalMove::Empty(_) => "illegal-empty",
        IllegalMove::LoneSeed(_) => "illegal-lone",
        IllegalMove::UnplayedFirst => "illegal-unplayed-first",
        IllegalMove::MustFeed => "must-feed",
        IllegalMove::WouldStarve => "illegal-starve",
        IllegalMove::Burnt(_) => "illegal-burnt",
        IllegalMove::Endless => "illegal-endless",
        IllegalMove::MustCapture => "illegal-must-capture",
        IllegalMove::InnerRowFirst => "illegal-inner-row-first",
        IllegalMove::WrongKichwa(_) => "illegal-wrong-kichwa",
        IllegalMove::LoneKichwa(_) => "illegal-lone-kichwa",
        IllegalMove::HouseStays => "illegal-house-stays",
        IllegalMove::LoneSeedLast(_) => "illegal-lone-last",
        IllegalMove::Takasia(_) => "illegal-takasia",
    }
}
