//! Lines of prose after a game has begun: a note on it, or the heading of the next.

use super::cursor::{Cursor, LINE_END, is_gap};
use super::numbering::Numbering;
use super::prose::{is_prose, is_sentence};
use super::verdict::Verdict;
use super::{position, table};

pub(super) enum Aside {
    Note(String),
    /// It belongs to the next game, and has not been read.
    Heading,
    /// It may be damaged moves, or part two games that have no numbers. Holds the length of the text after it.
    Unclear(usize),
}

fn is_aside(cursor: Cursor) -> bool {
    is_prose(cursor.rest)
        && Verdict::take_certain(&mut { cursor }).is_none()
        && position::take(&mut { cursor }).is_none()
}

/// Judges the prose that starts here by what comes after it.
pub(super) fn take(cursor: &mut Cursor, follows_blank: bool, numbering: &Numbering) -> Option<Aside> {
    let (mut next, mut lines) = (*cursor, Vec::new());
    // The lines of the first paragraph, and where it ends.
    let (mut paragraph, mut end) = (None, next);
    // The last line may be the top row of a table.
    let (mut last_start, mut before_last) = (None, next);
    while is_aside(next) {
        (last_start, before_last) = (Some(next), end);
        lines.push(next.rest_of_line().trim_end_matches(is_gap));
        end = next;
        if next.skip_all(|c| is_gap(c) || c == LINE_END).line > end.line + 1 {
            paragraph.get_or_insert((lines.len(), end));
        }
    }
    let ends_in_table = last_start.is_some_and(|mut start| table::take(&mut start).is_some());
    if ends_in_table && numbering.has_moves() {
        return Some(Aside::Heading);
    } else if ends_in_table {
        lines.pop();
        end = before_last;
    }
    lines.first()?;
    let mut note = |(count, end): (usize, _)| {
        let note = lines[..count].iter().all(|line| is_sentence(line)).then(|| lines[..count].join(" "))?;
        *cursor = end;
        Some(Aside::Note(note))
    };
    let starts_game =
        next.peek() == Some('[') || position::take(&mut { next }).is_some() || numbering.is_first_at(next);
    let aside = if !numbering.has_moves() {
        note((lines.len(), end))
    } else if starts_game && follows_blank {
        Some(Aside::Heading)
    } else if starts_game {
        paragraph.map_or_else(|| is_sentence(lines[0]).then_some(Aside::Heading), note)
    } else if next.peek().is_none() || Verdict::take(&mut { next }).is_some() || numbering.goes_on_at(next) {
        note((lines.len(), end))
    } else {
        None
    };
    Some(aside.unwrap_or(Aside::Unclear(next.rest.len())))
}
