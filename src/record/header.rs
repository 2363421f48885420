//! The tags that decide a game's rules, start and result.

use std::cmp::Ordering;

use super::cursor::Cursor;
use super::names::rules_named;
use super::verdict::Verdict;
use super::{Agreement, ReadError, Record, position, read_position, tags};
use crate::rules::{Position, Rules, Side, Variant};

pub(super) const RESIGNATION: &str = "resignation";
pub(super) const AGREED_DRAW: &str = "agreed draw";
pub(super) const COUNTED: &str = "stopped and counted";
pub(super) const OUT_OF_TIME: &str = "time forfeit";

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

    /// An empty record under these tags. If they name no game it is the one `asked` for, or what the position and the
    /// first move suggest.
    pub fn start(&self, asked: Option<Rules>, has_letters: bool) -> Result<Record, ReadError> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let named =
            self.get("Variant").map(|(line, name)| rules_named(name).map_err(|cause| ReadError::Rules(line, cause)));
        // Ayo goes by this name too, and of the two only Ayo is written in letters.
        let is_ayo = |rules: &Rules| has_letters && rules.variant() == Variant::Ayoayo;
        let as_ayo = |rules: Rules| Rules::new(Variant::Ayo, rules.house_rules()).unwrap_or(rules);
        let named = named.transpose()?.map(|rules| if is_ayo(&rules) { as_ayo(rules) } else { rules });
        let usual = if has_letters { Variant::Oware } else { Variant::Togyzqumalaq };
        let mut record = Record::new(match (named.or(asked), self.get("FEN")) {
            (Some(rules), Some((line, text))) => {
                read_position(rules, text).map_err(|cause| ReadError::Position(line, cause))?
            }
            (None, Some((line, text))) => position::of_unnamed_game(line, text, has_letters)?,
            (rules, None) => Position::start(rules.unwrap_or(usual.rules())),
        });
        if !self.titles.is_empty() {
            record.set_tag("Title", &self.titles.join(" "));
        }
        for (_, name, value) in self.tags.iter().filter(|(_, name, value)| !tags::is_placeholder(name, value)) {
            record.set_tag(name, value);
        }
        self.comments.iter().for_each(|comment| record.add_comment(Record::ROOT, comment));
        Ok(record)
    }

    /// What the `Result` tag says.
    pub fn result(&self) -> Option<Verdict> {
        Verdict::take(&mut Cursor { rest: self.get("Result")?.1.trim(), line: 1 })
    }

    /// How an unfinished position was settled, by the closing result or else the `Result` tag.
    /// `is_swept` says that the last move counted a sweep.
    pub fn agreement(&self, closing: Option<Verdict>, last: &Position, is_swept: bool) -> Option<Agreement> {
        let results = [closing, self.result()];
        let winner = match results.iter().flatten().find_map(|verdict| verdict.order()) {
            None => return is_swept.then_some(Agreement::StopAndCount),
            Some(Ordering::Equal) => None,
            Some(Ordering::Greater) => Some(Side::South),
            Some(Ordering::Less) => Some(Side::North),
        };
        let count = Verdict::of_stores(&Agreement::StopAndCount.apply(*last).0);
        let is_counted = is_swept || last.rules().has_stores() && results.contains(&Some(count));
        let how = self.get("Termination").map(|(_, how)| how.to_ascii_lowercase());
        let told = match (how.as_deref(), winner) {
            (Some(COUNTED), _) => Some(Agreement::StopAndCount),
            (Some(AGREED_DRAW), _) => Some(Agreement::Draw),
            (Some(RESIGNATION), Some(side)) => Some(Agreement::Resign(!side)),
            (Some(OUT_OF_TIME), _) => Some(Agreement::OutOfTime(winner.map_or(last.side(), |side: Side| !side))),
            _ => is_counted.then_some(Agreement::StopAndCount),
        };
        let agrees = |told: &Agreement| told.apply(*last).0.outcome().is_some_and(|outcome| outcome.winner == winner);
        Some(told.filter(agrees).unwrap_or(Agreement::Recorded(winner)))
    }
}
