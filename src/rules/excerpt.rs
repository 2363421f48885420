//! Quoting input in an error message.

use std::fmt::{self, Write};

const LONGEST: usize = 40;

/// Shows the start of a value, with control characters escaped so that they cannot act on a terminal.
pub(crate) struct Excerpt<'a>(pub &'a str);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut chars = self.0.chars();
        for c in chars.by_ref().take(LONGEST) {
            if c.is_control() { write!(f, "{}", c.escape_debug()) } else { f.write_char(c) }?;
        }
        chars.next().map_or(Ok(()), |_| f.write_char('…'))
    }
}
