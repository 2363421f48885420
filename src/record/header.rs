//! The tags that decide a game's rules, start and result.

use super::lexer::Verdict;
use super::{Agreement, ReadError, Record};
use crate::rules::{Position, Rules, RulesError, Variant};

pub(super) const RESIGNATION: &str = "resignation";
pub(super) const AGREED_DRAW: &str = "agreed draw";
pub(super) const COUNTED: &str = "stopped and counted";

/// Other programs' names for the games, in lower case with letters only.
const ALIASES: [(&str, Variant); 7] = [
    ("togyzkumalak", Variant::Togyzqumalaq),
    ("toguzkumalak", Variant::Togyzqumalaq),
    ("toguzkorgool", Variant::Togyzqumalaq),
    ("owareabapa", Variant::Oware),
    ("abapa", Variant::Oware),
    ("hefari", Variant::Zacoc),
    ("piç", Variant::Pic),
];

/// Whether the writer makes this tag from the game itself.
pub(super) fn is_derived(name: &str, value: &str) -> bool {
    ["Variant", "FEN", "SetUp", "Result"].iter().any(|derived| derived.eq_ignore_ascii_case(name))
        || name.eq_ignore_ascii_case("Termination") && [RESIGNATION, AGREED_DRAW, COUNTED].contains(&value)
}

#[derive(Default)]
pub(super) struct Header<'a> {
    /// Each with its line.
    pub tags: Vec<(usize, &'a str, String)>,
}

impl Header<'_> {
    pub fn get(&self, name: &str) -> Option<(usize, &str)> {
        let found = self.tags.iter().find(|(_, known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(line, _, value)| (*line, value.as_str()))
    }

    /// An empty record under these tags. `rules` serves when they name no game.
    pub fn start(&self, rules: Rules) -> Result<Record, ReadError> {
        let rules = match self.get("Variant") {
            Some((line, name)) => rules_named(name).map_err(|cause| ReadError::Rules(line, cause))?,
            None => rules,
        };
        let mut record = Record::new(match self.get("FEN") {
            Some((line, text)) => Position::parse(rules, text).map_err(|cause| ReadError::Position(line, cause))?,
            None => Position::start(rules),
        });
        for (_, name, value) in &self.tags {
            record.set_tag(name, value);
        }
        Ok(record)
    }

    /// How an unfinished position was settled, by the closing result or else the `Result` tag.
    pub fn agreement(&self, closing: Option<Verdict>) -> Option<Agreement> {
        let tagged = || Verdict::take(self.get("Result")?.1.trim()).map(|(verdict, _)| verdict);
        let verdict = closing.filter(|&verdict| verdict != Verdict::Unfinished).or_else(tagged)?;
        Some(match (verdict, self.get("Termination").map(|(_, how)| how)) {
            (Verdict::Unfinished, _) => return None,
            (_, Some(COUNTED)) => Agreement::StopAndCount,
            (Verdict::Drawn, Some(AGREED_DRAW)) => Agreement::Draw,
            (Verdict::Won(side), Some(RESIGNATION)) => Agreement::Resign(!side),
            (Verdict::Drawn, _) => Agreement::Recorded(None),
            (Verdict::Won(side), _) => Agreement::Recorded(Some(side)),
        })
    }
}

fn rules_named(name: &str) -> Result<Rules, RulesError> {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    name.parse().or_else(|cause| {
        let ids = Variant::ALL.iter().map(|&variant| (variant.id(), variant));
        let known = ids.chain(ALIASES).find(|(alias, _)| letters(alias) == letters(name));
        known.map(|(_, variant)| variant.rules()).ok_or(cause)
    })
}
