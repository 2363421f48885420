//! The tags that decide a game's rules, start and result.

use super::cursor::{Cursor, plainly};
use super::verdict::Verdict;
use super::{Agreement, ReadError, Record};
use crate::rules::{Position, Rules, RulesError, Side, Variant};

pub(super) const RESIGNATION: &str = "resignation";
pub(super) const AGREED_DRAW: &str = "agreed draw";
pub(super) const COUNTED: &str = "stopped and counted";
pub(super) const OUT_OF_TIME: &str = "time forfeit";

/// Other programs' names for the games, in lower case with letters only.
const ALIASES: [(&str, Variant); 14] = [
    ("togyzkumalak", Variant::Togyzqumalaq),
    ("toguzkumalak", Variant::Togyzqumalaq),
    ("toguzkorgool", Variant::Togyzqumalaq),
    ("togyzkumalaq", Variant::Togyzqumalaq),
    ("тоғызқұмалақ", Variant::Togyzqumalaq),
    ("тогызкумалак", Variant::Togyzqumalaq),
    ("тогузкоргоол", Variant::Togyzqumalaq),
    ("бестемше", Variant::Bestemshe),
    ("ямички", Variant::Yamichki),
    ("ayò", Variant::Ayo),
    ("owareabapa", Variant::Oware),
    ("abapa", Variant::Oware),
    ("hefari", Variant::Zacoc),
    ("piç", Variant::Pic),
];

/// Whether the writer makes this tag from the game itself.
pub(super) fn is_derived(name: &str, value: &str) -> bool {
    ["Variant", "FEN", "SetUp", "Result"].iter().any(|derived| derived.eq_ignore_ascii_case(name))
        || name.eq_ignore_ascii_case("Termination")
            && [RESIGNATION, AGREED_DRAW, COUNTED, OUT_OF_TIME].iter().any(|how| how.eq_ignore_ascii_case(value))
}

#[derive(Default)]
pub(super) struct Header {
    /// Each with its line.
    pub tags: Vec<(usize, String, String)>,
    pub titles: Vec<String>,
    pub comments: Vec<String>,
    pub fault: Option<ReadError>,
}

impl Header {
    pub fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.fault.is_none()
    }

    pub fn get(&self, name: &str) -> Option<(usize, &str)> {
        let found = self.tags.iter().find(|(_, known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(line, _, value)| (*line, value.as_str()))
    }

    /// An empty record under these tags. `rules` serves when they name no game.
    pub fn start(&self, rules: Rules) -> Result<Record, ReadError> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let rules = match self.get("Variant") {
            Some((line, name)) => rules_named(name).map_err(|cause| ReadError::Rules(line, cause))?,
            None => rules,
        };
        let mut record = Record::new(match self.get("FEN") {
            Some((line, text)) => {
                super::read_position(rules, text).map_err(|cause| ReadError::Position(line, cause))?
            }
            None => Position::start(rules),
        });
        if !self.titles.is_empty() {
            record.set_tag("Title", &self.titles.join(" "));
        }
        for (_, name, value) in &self.tags {
            record.set_tag(name, value);
        }
        self.comments.iter().for_each(|comment| record.add_comment(Record::ROOT, comment));
        Ok(record)
    }

    pub fn result_is(&self, south: u32, north: u32) -> bool {
        self.get("Result").is_some_and(|(_, result)| plainly(result).replace(' ', "") == format!("{south}-{north}"))
    }

    /// How an unfinished position was settled, by the closing result or else the `Result` tag.
    pub fn agreement(&self, closing: Option<Verdict>, last: &Position) -> Option<Agreement> {
        let tagged = || Verdict::take(&mut Cursor { rest: self.get("Result")?.1.trim(), line: 1 });
        let winner = match closing.filter(|&verdict| verdict != Verdict::Unfinished).or_else(tagged)? {
            Verdict::Unfinished => return None,
            Verdict::Drawn => None,
            Verdict::Won(side) => Some(side),
        };
        let how = self.get("Termination").map(|(_, how)| how.to_ascii_lowercase());
        let told = match (how.as_deref(), winner) {
            (Some(COUNTED), _) => Some(Agreement::StopAndCount),
            (Some(AGREED_DRAW), _) => Some(Agreement::Draw),
            (Some(RESIGNATION), Some(side)) => Some(Agreement::Resign(!side)),
            (Some(OUT_OF_TIME), _) => Some(Agreement::OutOfTime(winner.map_or(last.side(), |side: Side| !side))),
            _ => None,
        };
        let agrees = |told: &Agreement| told.apply(*last).0.outcome().is_some_and(|outcome| outcome.winner == winner);
        Some(told.filter(agrees).unwrap_or(Agreement::Recorded(winner)))
    }
}

fn rules_named(name: &str) -> Result<Rules, RulesError> {
    let letters = |text: &str| plainly(&text.to_lowercase()).replace(|c: char| !c.is_alphanumeric(), "");
    name.parse().or_else(|cause| {
        let (game, house) = name.split_at(name.find(',').unwrap_or(name.len()));
        let ids = Variant::ALL.iter().map(|&variant| (variant.id(), variant));
        let (_, variant) = ids.chain(ALIASES).find(|(alias, _)| letters(alias) == letters(game)).ok_or(cause)?;
        format!("{variant}{}", plainly(house).to_lowercase()).parse()
    })
}
