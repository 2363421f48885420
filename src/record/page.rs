//! Move text that wraps between words.

use std::fmt;

/// PGN's lines are shorter than this.
const LINE_WIDTH: usize = 80;

#[derive(Default)]
pub(super) struct Page {
    text: String,
    /// The characters on the last line.
    used: usize,
    bracket_next: bool,
}

impl Page {
    pub fn word(&mut self, word: &str) {
        let bracket = if std::mem::take(&mut self.bracket_next) { "(" } else { "" };
        self.join(" ", &format!("{bracket}{word}"));
    }

    /// Opens a variation.
    pub fn open(&mut self) {
        self.bracket_next = true;
    }

    pub fn close(&mut self) {
        self.join("", ")");
    }

    /// Adds a comment that has been made safe to stand in braces. One that does not fit starts a line.
    pub fn comment(&mut self, comment: &str) {
        if comment.is_empty() {
            return;
        }
        let comment = format!("{{{comment}}}");
        self.make_room(1 + comment.chars().count());
        // A line that began with `[` or `%` would be taken for a tag or skipped, so only words start one.
        let breaks = comment.match_indices(' ').map(|(at, _)| at);
        let mut start = 0;
        for end in breaks.filter(|at| comment[at + 1..].starts_with(char::is_alphanumeric)) {
            self.word(&comment[start..end]);
            start = end + 1;
        }
        self.word(&comment[start..]);
    }

    fn make_room(&mut self, width: usize) {
        if self.used > 0 && self.used + width >= LINE_WIDTH {
            self.text.push('\n');
            self.used = 0;
        }
    }

    fn join(&mut self, gap: &str, word: &str) {
        let width = word.chars().count();
        self.make_room(gap.len() + width);
        let gap = if self.used == 0 { "" } else { gap };
        self.text.extend([gap, word]);
        self.used += gap.len() + width;
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
