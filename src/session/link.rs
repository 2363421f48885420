//! A game as the fragment of a link: `game=oware&plies=3&moves=2-5-1`.
//!
//! `from` holds a set-up position, with `_` for its spaces, and `end` an agreement. The count of plies
//! comes before the moves, so that a link cut short is noticed and not taken for a shorter game.

use crate::record::{Agreement, LinkError, Record};
use crate::rules::{Position, Side};

/// A link must not end in a plus, which a messenger may leave out of it.
const SAFARI: &str = "s";
const ENDS: [(&str, Agreement); 9] = [
    ("south-resigned", Agreement::Resign(Side::South)),
    ("north-resigned", Agreement::Resign(Side::North)),
    ("south-out-of-time", Agreement::OutOfTime(Side::South)),
    ("north-out-of-time", Agreement::OutOfTime(Side::North)),
    ("draw", Agreement::Draw),
    ("counted", Agreement::StopAndCount),
    ("1-0", Agreement::Recorded(Some(Side::South))),
    ("0-1", Agreement::Recorded(Some(Side::North))),
    ("even", Agreement::Recorded(None)),
];

pub(super) fn end_of(record: &Record) -> Option<&'static str> {
    ENDS.iter().find(|(_, end)| Some(*end) == record.agreement()).map(|&(name, _)| name)
}

pub(super) fn end_named(name: &str) -> Option<Agreement> {
    ENDS.iter().find(|(known, _)| *known == name).map(|&(_, end)| end)
}

pub fn write(record: &Record) -> String {
    let start = *record.position(Record::ROOT);
    let moves: Vec<_> = record
        .main_line()
        .filter_map(|node| record.previous(node))
        .map(|(_, mv)| mv.to_string().replace('+', SAFARI))
        .collect();
    let from =
        (start != Position::start(record.rules())).then(|| format!("from={}", start.to_string().replace(' ', "_")));
    let end = end_of(record).map(|name| format!("end={name}"));
    let parts = [
        Some(format!("game={}", record.rules())),
        from,
        end,
        Some(format!("plies={}&moves={}", moves.len(), moves.join("-"))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("&")
}

pub fn read(fragment: &str) -> Result<Record, LinkError> {
    // A messenger may take the space or the punctuation after a link for part of it. No link ends in either.
    let fragment = fragment.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '=').trim_start();
    let part = |name: &str| fragment.split('&').find_map(|part| part.strip_prefix(name)?.strip_prefix('='));
    let moves: Vec<_> = part("moves").ok_or(LinkError::Incomplete)?.split_terminator('-').collect();
    if part("plies").and_then(|plies| plies.parse().ok()) != Some(moves.len()) {
        return Err(LinkError::Incomplete);
    }
    let rules = part("game").and_then(|game| game.parse().ok()).ok_or(LinkError::Game)?;
    let mut record = Record::new(match part("from") {
        Some(text) => Position::parse(rules, &text.replace('_', " ")).map_err(|_| LinkError::Position)?,
        None => Position::start(rules),
    });
    let mut at = Record::ROOT;
    for (number, mv) in (1..).zip(moves) {
        at = mv
            .replace(SAFARI, "+")
            .parse()
            .ok()
            .and_then(|mv| record.play(at, mv).ok())
            .ok_or(LinkError::Move(number))?;
    }
    if let Some(end) = part("end").filter(|_| record.position(at).outcome().is_none()) {
        record.set_agreement(Some(end_named(end).ok_or(LinkError::Incomplete)?));
    }
    Ok(record)
}
