//! Tells a file that is no record at all, whose bytes would otherwise be reported as bad moves.

use std::collections::BTreeSet;

use super::ReadError;
use super::cursor::{Cursor, plain};
use super::quoted;

/// How documents begin, in lower case. The last is Word's and Excel's mark, as Windows-1251 shows it.
const DOCUMENTS: [&str; 7] = ["{\\rtf", "%pdf-", "pk\u{3}\u{4}", "<!doctype", "<html", "<?xml", "рп\u{11}а"];
/// A file is judged by this many characters.
const GLANCE: usize = 2048;
/// Terminals and old editors leave a control character or two in text. Packed data has all of them.
const MOST_CONTROLS: usize = 2;

pub(super) fn fault(text: &str) -> Option<ReadError> {
    let start = text.trim_start().chars().take(GLANCE).collect::<String>().to_lowercase();
    if DOCUMENTS.iter().any(|mark| start.starts_with(mark)) {
        return Some(ReadError::NotText);
    }
    let controls: BTreeSet<_> =
        start.chars().filter_map(plain).filter(|c| c.is_control() && !c.is_whitespace()).collect();
    // Zeros at the very end are only padding.
    let is_sparse = start.trim_end_matches('\0').contains("\0\0\0\0");
    // Our own records start with a tag, and their names and comments may hold anything.
    let is_tagged = || quoted::tag(&mut Cursor { rest: text, line: 1 }).is_some();
    let is_binary = controls.len() > MOST_CONTROLS || is_sparse || start.starts_with("<svg");
    (is_binary && !is_tagged()).then_some(ReadError::Binary)
}
