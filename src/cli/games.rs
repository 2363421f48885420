//! The games in a file, for the commands that go through them.

use std::iter::from_fn;

use crate::record::{self, Bookmark, Mend, ReadError, Reading};
use crate::rules::Rules;

/// A game that cannot be read, and where to look for its slip.
pub(super) struct Fault<'a> {
    pub error: ReadError,
    place: (&'a str, Option<Rules>, Bookmark),
}

impl Fault<'_> {
    /// Says what is wrong on standard error, and which changes of one move would make the game fit.
    pub fn complain(&self) {
        super::complain("error", &self.error);
        let (text, rules, bookmark) = self.place;
        for Mend { written, instead, .. } in record::mends(text, rules, bookmark) {
            let change =
                written.map_or_else(|| "is put in".to_owned(), |written| format!("is written for `{written}`"));
            super::complain("hint", &format!("the whole game fits if `{instead}` {change}"));
        }
    }
}

/// Each game with its number, from 1. Its warnings go to standard error.
pub(super) fn each(text: &str, rules: Option<Rules>) -> impl Iterator<Item = (usize, Result<Reading, Fault<'_>>)> {
    let mut next = Bookmark::default();
    (1..).zip(from_fn(move || {
        let place = (text, rules, next);
        let game = record::read_next(text, rules, &mut next)?;
        game.iter().flat_map(|reading| &reading.warnings).for_each(|warning| super::complain("warning", warning));
        Some(game.map_err(|error| Fault { error, place }))
    }))
}
