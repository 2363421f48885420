//! The text of one move, with the marks that people put round it.

use super::cursor::{Cursor, LINE_END, is_blank, is_gap};
use super::numbering::skip_fraction;
use super::{Glyph, signs};
use crate::rules::Excerpt;

/// A move in plain characters, and the total in brackets and the signs after it.
pub(super) struct Word {
    pub text: String,
    pub total: Option<u32>,
    pub glyph: Option<Glyph>,
}

impl Word {
    /// What a scribe puts for a move that could not be read.
    pub fn illegible() -> Self {
        Self { text: "??".to_owned(), total: None, glyph: None }
    }

    /// Whether it is written as Oware's moves are.
    pub fn is_letter(&self) -> bool {
        matches!(self.text.as_bytes(), [letter] | [letter, b'+', ..] if letter.is_ascii_alphabetic())
    }

    /// As a message shows it.
    pub fn quoted(&self) -> String {
        let text = Excerpt(&self.text);
        self.total.map_or_else(|| text.to_string(), |total| format!("{text}({total})"))
    }
}

/// Reads a move with all that belongs to it. It reads at least one character.
pub(super) fn word(cursor: &mut Cursor) -> Word {
    let mut text: String = cursor.next().into_iter().collect();
    let is_part = |c| !is_gap(c) && !"\n(){}[]-:/.…+=".contains(c);
    while let Some(c) =
        cursor.attempt(|cursor| cursor.next().filter(|&c| is_part(c) && !signs::ends_move(&text, c, *cursor)))
    {
        text.push(c);
    }
    skip_fraction(cursor);
    // `1/2` is half a result, and not two moves.
    if text == "1"
        && cursor.attempt(|cursor| cursor.eat("/").and(cursor.eat("2")).filter(|_| cursor.ends_word())).is_some()
    {
        text += "/2";
    }
    let mut tuzdyq = |cursor: &mut Cursor| {
        let mark = |cursor: &mut Cursor| skip_to_mark(cursor, is_gap).eat("xX").filter(|_| cursor.ends_word());
        text.extend(cursor.attempt(mark));
    };
    tuzdyq(cursor);
    let total = total(cursor);
    tuzdyq(cursor);
    // After a direction a plus is Bao's safari, and what follows it is the next move.
    if matches!(text.as_bytes(), [.., b'0'..=b'9', b'a' | b'A' | b'c' | b'C']) {
        let is_alone = |cursor: &Cursor| !cursor.peek().is_some_and(|c| signs::is_stroke(c) || c.is_ascii_digit());
        text.extend(cursor.attempt(|cursor| cursor.eat("+").filter(|_| is_alone(cursor))));
    }
    let gain = cursor.attempt(|cursor| {
        Some(()).filter(|()| !text.ends_with('+'))?;
        cursor.skip_all(is_blank).eat("+").filter(|_| !cursor.peek().is_some_and(signs::is_stroke))?;
        Some(cursor.skip_all(is_blank).number())
    });
    let signs = text.split_off(text.trim_end_matches(['!', '?']).len()) + &cursor.gather(|c| c == '!' || c == '?');
    let text = gain.map_or(text.clone(), |gain| format!("{text}+{}", gain.map(|n| n.to_string()).unwrap_or_default()));
    // A dash straight after a move with a mark parts it from the next.
    let is_marked = total.is_some() || text.parse::<u32>().is_err();
    cursor.attempt(|cursor| cursor.eat("-").filter(|_| is_marked && !cursor.peek().is_some_and(signs::is_stroke)));
    Word { text, total, glyph: Glyph::of_signs(&signs) }
}

/// Goes to where a move's mark could stand: in the next cell perhaps, but not in a comment.
fn skip_to_mark<'c, 'a>(cursor: &'c mut Cursor<'a>, is_passed: fn(char) -> bool) -> &'c mut Cursor<'a> {
    while !cursor.rest.starts_with("; ") && cursor.eat_if(is_passed).is_some() {}
    cursor
}

/// Reads `(12)` or `[12]`.
pub(super) fn total(cursor: &mut Cursor) -> Option<u32> {
    cursor.attempt(|cursor| {
        skip_to_mark(cursor, |c| is_gap(c) || c == LINE_END).eat("([")?;
        let total = cursor.skip_all(is_blank).number()?;
        cursor.skip_all(is_blank).eat(")]").map(|_| total)
    })
}
