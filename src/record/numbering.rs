//! Tells a move's number from a move, where both are digits.

use super::cursor::{Cursor, LINE_END, is_blank, is_gap};

/// How many lines and words of a game are looked at to see whether bare digits number it.
const LINES: usize = 4;
const WORDS: usize = 8;

/// Where numbers stand that have no full stop after them, as in a spreadsheet's first column.
#[derive(Clone, Copy, PartialEq)]
enum Bare {
    Nowhere,
    StartingLines,
    BeforePairs,
}

/// The numbering of one game's main line so far.
#[derive(Default)]
pub(super) struct Numbering {
    /// Unknown until the game's first word.
    bare: Option<Bare>,
    last: Option<u32>,
    moves_since: u32,
}

/// A number, and the one that should have been there if it is out of order.
pub(super) struct Number {
    pub written: u32,
    pub expected: Option<u32>,
}

impl Numbering {
    pub fn count_move(&mut self) {
        self.moves_since = self.moves_since.saturating_add(1);
    }

    /// Whether the moves are numbered from 1 again here.
    pub fn restarts_at(&self, mut cursor: Cursor) -> bool {
        self.last > Some(1) && cursor.number() == Some(1) && cursor.eat(".)").is_some() && cursor.eat(".").is_none()
    }

    /// Reads a number inside a variation, where any order will do.
    pub fn skip_in_variation(cursor: &mut Cursor) -> bool {
        cursor.attempt(|cursor| cursor.number().and_then(|_| dots(cursor))).is_some()
    }

    /// Reads a number of the main line, if one stands here.
    pub fn take(&mut self, cursor: &mut Cursor, starts_line: bool) -> Option<Number> {
        let bare = *self.bare.get_or_insert_with(|| Bare::judge(*cursor));
        let next = self.last.map_or(self.moves_since / 2 + 1, |last| last.saturating_add(1));
        let in_order = |number| number == next || Some(number) == self.last || number == 1;
        let (written, dots) = cursor.attempt(|cursor| {
            let signed = cursor.eat("#№").map(|_| _ = cursor.skip_all(is_blank)).is_some();
            let number = cursor.number()?;
            let fraction = skip_fraction(cursor);
            if let Some(dots) = dots(cursor) {
                // A full stop after the last move of a line ends a sentence.
                let is_move = !starts_line && cursor.ends_line() && (number != next || self.moves_since < 2);
                return (!is_move).then_some((number, dots));
            }
            let placed = match bare {
                Bare::Nowhere => signed,
                Bare::StartingLines => starts_line,
                Bare::BeforePairs => self.last.is_none() || self.moves_since >= 2,
            };
            let closed = cursor.eat(")").is_some();
            let colon = !fraction && cursor.attempt(|cursor| cursor.eat(":").filter(|_| cursor.ends_word())).is_some();
            let found = number == next && (closed || (placed || colon) && cursor.ends_word());
            found.then(|| _ = cursor.skip_all(|c| is_blank(c) || c == ':' || c == '-')).map(|()| (number, 0))
        })?;
        let expected = (!in_order(written)).then_some(next);
        (self.last, self.moves_since) = (Some(written), u32::from(dots > 1));
        Some(Number { written, expected })
    }
}

/// Reads the full stop or the ellipsis after a number, and counts its dots.
fn dots(cursor: &mut Cursor) -> Option<usize> {
    cursor.attempt(|cursor| {
        let dots = cursor.skip_all(is_blank).gather(|c| c == '.' || c == '…');
        (!dots.is_empty()).then_some(dots.len())
    })
}

/// Reads the `.0` that a spreadsheet puts after a whole number.
pub(super) fn skip_fraction(cursor: &mut Cursor) -> bool {
    let noughts = |cursor: &mut Cursor| {
        cursor.eat(".").and_then(|_| cursor.eat("0"))?;
        cursor.skip_all(|c| c == '0').peek().is_none_or(|c| is_gap(c) || c == LINE_END).then_some(())
    };
    cursor.attempt(noughts).is_some()
}

impl Bare {
    fn judge(mut cursor: Cursor) -> Self {
        let mut lines = Vec::new();
        while lines.len() < LINES && cursor.skip_all(|c| is_gap(c) || c == LINE_END).peek().is_some_and(|c| c != '[') {
            let line: String = cursor.take_while(|&c| c != LINE_END).take(20 * WORDS).collect();
            let is_word = |word: &&str| word.starts_with(char::is_alphanumeric);
            let words = line.split(|c| is_gap(c) || c == ':').filter(is_word).take(WORDS);
            lines.push(words.map(|word| word.trim_end_matches(".0").to_owned()).collect::<Vec<_>>());
            if lines[0].first().is_none_or(|word| word != "1") {
                return Self::Nowhere;
            }
            cursor.rest_of_line();
        }
        let Some(first) = lines.first() else { return Self::Nowhere };
        // Start holes alone look like numbers, so they need more evidence.
        let is_full = |index: usize| first.get(index).is_some_and(|word| word.parse::<u8>().is_err() || word.len() > 1);
        let numbered = (1..).zip(&lines).take_while(|(number, line)| line.first() == Some(&number.to_string())).count();
        let rows = numbered >= lines.iter().filter(|line| line.len() > 1).count();
        if is_full(1) && is_full(2) && first.get(3).is_some_and(|word| word == "2") {
            Self::BeforePairs
        } else if rows && (is_full(1) || first.len() == 3 && numbered > 1 || first.len() > 3 && numbered == LINES) {
            Self::StartingLines
        } else {
            Self::Nowhere
        }
    }
}
