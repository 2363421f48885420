//! Tags and comments: the parts of a record whose text is kept as it was written.

use std::cell::Cell;

use super::cursor::{Cursor, LINE_END, is_blank, is_gap, plain};

/// Reads `[Name "value"]`, however its quotes have been curled, doubled by a spreadsheet or left out.
pub(super) fn tag(cursor: &mut Cursor) -> Option<(String, String)> {
    let name = opening(cursor)?;
    let value = cursor
        .attempt(doubled)
        .or_else(|| cursor.attempt(|cursor| between(cursor, |c| c == '"')))
        .or_else(|| cursor.attempt(|cursor| between(cursor, |c| matches!(plain(c), Some('"' | '\'')))))
        .or_else(|| bare(cursor))?;
    Some((name, value))
}

/// Reads a tag as far as its value, and returns its name.
fn opening(cursor: &mut Cursor) -> Option<String> {
    cursor.eat("[")?;
    cursor.skip_all(is_blank);
    let name: String = std::iter::from_fn(|| cursor.attempt(|at| at.raw().filter(|&c| is_in_name(c)))).collect();
    cursor.skip_all(|c| is_blank(c) || ",;:=".contains(c));
    Some(name).filter(|name| !name.is_empty())
}

/// Whether a value has missed its closing quote: the line ends here, or another tag opens with such a quote.
fn overruns(mut cursor: Cursor, is_quote: fn(char) -> bool) -> bool {
    { cursor }.raw() == Some(LINE_END)
        || opening(&mut cursor).is_some() && cursor.raw().is_some_and(is_quote) && close(&mut cursor).is_none()
}

pub(super) fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn close(cursor: &mut Cursor) -> Option<char> {
    cursor.skip_all(is_blank).eat("]")
}

fn between(cursor: &mut Cursor, is_quote: fn(char) -> bool) -> Option<String> {
    cursor.raw().filter(|&c| is_quote(c))?;
    let ends = |cursor: &mut Cursor| cursor.raw().filter(|&c| is_quote(c)).and_then(|_| close(cursor));
    unescape(cursor, ends, |cursor| overruns(cursor, is_quote))
}

fn doubled(cursor: &mut Cursor) -> Option<String> {
    let pair = |cursor: &mut Cursor| cursor.rest.strip_prefix("\"\"").map(|rest| cursor.rest = rest);
    pair(cursor).filter(|()| close(&mut { *cursor }).is_none())?;
    let ends = |cursor: &mut Cursor| pair(cursor).and_then(|()| close(cursor));
    let value = unescape(cursor, ends, |cursor| overruns(cursor, |c| c == '"'))?;
    Some(value.replace("\"\"", "\""))
}

fn bare(cursor: &mut Cursor) -> Option<String> {
    let value = unescape(cursor, |cursor| cursor.eat("]"), |cursor| matches!(cursor.peek(), Some('"' | LINE_END)))?;
    Some(value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// Reads `{a comment}`. If it is never closed, the cursor is left at the next game or the end.
pub(super) fn comment(cursor: &mut Cursor) -> Option<String> {
    cursor.next();
    let ends = |cursor: &mut Cursor| cursor.raw().filter(|&c| plain(c) == Some('}'));
    // A tag at the start of a line is the next game, which a missing brace must not swallow. It is part of the comment
    // if the next brace closes that.
    let is_closed = Cell::new(false);
    let next_game = |mut cursor: Cursor| {
        if is_closed.get() || cursor.raw() != Some(LINE_END) || tag_at(*cursor.skip_all(is_gap)).is_none() {
            return false;
        }
        is_closed.set(cursor.find(|c| "{}".contains(*c)) == Some('}'));
        !is_closed.get()
    };
    unescape(cursor, ends, next_game)
}

/// Only a tag with quotes is sure to be one, and not an aside in brackets.
fn tag_at(mut cursor: Cursor) -> Option<char> {
    opening(&mut cursor).and_then(|_| cursor.eat("\"'"))
}

/// The text before what `ends` reads, less its backslash escapes and line wrapping. There is none if `fails` holds first.
fn unescape(
    cursor: &mut Cursor,
    ends: impl Fn(&mut Cursor) -> Option<char>,
    fails: impl Fn(Cursor) -> bool,
) -> Option<String> {
    let (mut text, mut last) = (String::new(), ' ');
    while cursor.attempt(&ends).is_none() {
        if fails(*cursor) {
            return None;
        }
        let c = cursor.raw()?;
        text.push(match c {
            '\\' => cursor.attempt(escaped).unwrap_or(c),
            // A blank line parts paragraphs, and is kept.
            LINE_END if last != LINE_END && { *cursor }.raw() != Some(LINE_END) => ' ',
            _ => c,
        });
        last = c;
    }
    Some(text)
}

fn escaped(cursor: &mut Cursor) -> Option<char> {
    match cursor.raw()? {
        'n' => Some('\n'),
        'r' => Some('\r'),
        'u' => {
            let (digits, rest) = cursor.rest.split_at_checked(4)?;
            cursor.rest = rest;
            char::from_u32(u32::from_str_radix(digits, 16).ok()?).filter(|&c| plain(c) == Some(LINE_END))
        }
        c => matches!(plain(c), Some('\\' | '"' | '}')).then_some(c),
    }
}

/// Makes text safe to stand before `closer`.
pub(super) fn escape(text: &str, closer: char) -> String {
    let safe = |c: char| match (c, plain(c)) {
        ('\n', _) => "\\n".to_owned(),
        ('\r', _) => "\\r".to_owned(),
        (_, Some(LINE_END)) => format!("\\u{:04x}", u32::from(c)),
        ('\\', _) | (_, Some('}')) if c == '\\' || closer == '}' => format!("\\{c}"),
        _ if c == closer => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().map(safe).collect()
}
