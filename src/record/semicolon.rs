//! What a semicolon means: PGN begins a comment with it, while spreadsheets and some people part moves with it.

use super::cursor::{Cursor, LINE_END, is_blank, is_gap};
use super::prose::is_prose;
use super::verdict::Verdict;

/// How far along its line a semicolon is judged.
const GLANCE: usize = 400;

/// What one game's semicolons have shown so far.
#[derive(Default)]
pub(super) struct Semicolons {
    part_moves: bool,
}

impl Semicolons {
    /// Reads a semicolon, and returns its comment if it begins one.
    ///
    /// `stands_apart` says that a space or the start of the line comes before it. A record that parts its moves with
    /// semicolons does so from the start, so only one that `is_early`, by the end of the first pair, can show that.
    pub fn take(&mut self, cursor: &mut Cursor, stands_apart: bool, is_early: bool) -> Option<String> {
        cursor.next();
        let is_tight = !cursor.peek().is_some_and(is_blank);
        let has_more = { *cursor }.take_while(|&c| c != LINE_END).take(GLANCE).any(|c| c == ';');
        let is_set_off = stands_apart && !is_tight && !has_more;
        let mut rest = *cursor;
        let is_separator = if rest.skip_all(is_gap).ends_line() {
            self.part_moves |= is_early && !stands_apart;
            true
        } else if Verdict::take_certain(&mut { rest }).is_some() && !is_set_off {
            true
        } else if is_prose(rest.rest) {
            if self.part_moves { !is_set_off } else { is_early && is_tight && has_more }
        } else {
            self.part_moves |= is_early && !is_set_off;
            self.part_moves
        };
        if is_separator {
            *cursor = rest;
        }
        (!is_separator).then(|| cursor.rest_of_line().trim_start_matches(';').trim().to_owned())
    }
}

/// A row of a sheet, less a comment that is plainly one: a lone semicolon between spaces.
pub(super) fn before_comment(row: &str) -> &str {
    row.split_once(" ; ").filter(|_| row.matches(';').count() == 1).map_or(row, |(before, _)| before)
}
