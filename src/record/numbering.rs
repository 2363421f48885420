//! Tells a move's number from a move, where both are digits.

use super::Warning;
use super::cursor::{Cursor, LINE_END, is_blank, is_gap};
use super::verdict::Verdict;
use crate::rules::Side;

/// How many lines and words of a game are looked at to see whether bare digits number it.
const LINES: usize = 4;
const WORDS: usize = 8;
/// A longer line is no row of a sheet, and finding its end again for each game on it would take too long.
const LONGEST_ROW: usize = 200;

/// Where numbers stand that have no full stop after them, as in a spreadsheet's first column.
#[derive(Clone, Copy, PartialEq)]
enum Bare {
    Nowhere,
    /// Holds the number of words in the first row.
    StartingLines(usize),
    BeforePairs,
}

/// The numbering of one game's main line so far.
#[derive(Default)]
pub(super) struct Numbering {
    /// Unknown until the game's first word.
    bare: Option<Bare>,
    last: Option<u32>,
    moves_since: u32,
    moves: u32,
}

/// A number, and the one that should have been there if it is out of order.
pub(super) struct Number {
    pub written: u32,
    pub expected: Option<u32>,
}

impl Numbering {
    pub fn count_move(&mut self) {
        self.moves_since = self.moves_since.saturating_add(1);
        self.moves = self.moves.saturating_add(1);
    }

    pub fn has_moves(&self) -> bool {
        self.moves > 0
    }

    /// Whether the game has got no further than its first pair of moves. An extra turn makes a pair longer.
    pub fn is_in_first_pair(&self) -> bool {
        self.moves <= 2 || self.last == Some(1)
    }

    pub fn has_begun(&self) -> bool {
        self.last.is_some()
    }

    /// From here on each line is one number and its pair of moves.
    pub fn expect_cells(&mut self) {
        self.bare = Some(Bare::StartingLines(3));
    }

    /// Whether the moves are numbered from 1 again here.
    pub fn restarts_at(&self, cursor: Cursor) -> bool {
        (self.last > Some(1) || self.last == Some(1) && self.moves_since >= 2) && self.is_first_at(cursor)
    }

    /// Whether the number of a game's first move stands here.
    pub fn is_first_at(&self, mut cursor: Cursor) -> bool {
        let is_row = self.starts_full_row(cursor);
        cursor.number() == Some(1) && (is_row || cursor.eat(".)").is_some() && cursor.eat(".").is_none())
    }

    /// Whether the number stands here that the game has reached, or the next.
    pub fn goes_on_at(&self, mut cursor: Cursor) -> bool {
        self.last.zip(cursor.number()).is_some_and(|(last, number)| matches!(number.checked_sub(last), Some(0 | 1)))
    }

    /// Whether a line is as wide as the sheet's first row, so that it starts with a number, in order or not.
    fn starts_full_row(&self, cursor: Cursor) -> bool {
        matches!(self.bare, Some(Bare::StartingLines(width)) if width > 2 && words(cursor).len() == width)
            && Verdict::take(&mut { cursor }).is_none()
    }

    /// Reads a number inside a variation, where any order will do.
    pub fn skip_in_variation(cursor: &mut Cursor) -> bool {
        cursor.attempt(|cursor| cursor.number().and_then(|_| dots(cursor))).is_some()
    }

    /// Reads a number of the main line, if one stands here.
    pub fn take(&mut self, cursor: &mut Cursor, starts_line: bool) -> Option<Number> {
        let bare = *self.bare.get_or_insert_with(|| Bare::judge(*cursor));
        let next = self.next();
        let is_row = starts_line && self.starts_full_row(*cursor);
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
                Bare::StartingLines(_) => starts_line,
                Bare::BeforePairs => self.last.is_none() || self.moves_since >= 2,
            };
            let closed = cursor.eat(")").is_some();
            let colon = !fraction && cursor.attempt(|cursor| cursor.eat(":").filter(|_| cursor.ends_word())).is_some();
            let found = (number == next || is_row) && (closed || (placed || colon) && cursor.ends_word());
            found.then(|| _ = cursor.skip_all(|c| is_blank(c) || c == ':' || c == '-')).map(|()| (number, 0))
        })?;
        Some(self.reach(written, dots > 1))
    }

    fn next(&self) -> u32 {
        self.last.map_or(self.moves_since / 2 + 1, |last| last.saturating_add(1))
    }

    /// Takes note of a number, which may stand before the second move of its pair.
    pub fn reach(&mut self, written: u32, is_reply: bool) -> Number {
        let in_order = written == self.next() || Some(written) == self.last || written == 1 && self.last.is_none();
        let expected = (!in_order).then_some(self.next());
        (self.last, self.moves_since) = (Some(written), is_reply.into());
        Number { written, expected }
    }

    /// For text in which bare digits are always a move.
    pub fn without_bare_numbers() -> Self {
        Self { bare: Some(Bare::Nowhere), ..Self::default() }
    }
}

/// Notices a move left out of a sheet of pairs, which start holes alone need not betray.
#[derive(Default)]
pub(super) struct Pairing {
    /// The latest number, and who moved first after it.
    row: Option<(u32, Side)>,
    /// Some sheets number every ply, and have no pairs at all.
    has_pairs: bool,
    odd_row: Option<Warning>,
}

impl Pairing {
    pub fn start_row(&mut self, line: usize, number: u32, mover: Side) {
        match self.row {
            Some((last, _)) if last == number => return,
            Some((_, side)) if side == mover => self.has_pairs = true,
            // North's move is still due under the last number.
            Some((last, Side::South)) => _ = self.odd_row.get_or_insert(Warning::Numbering(line, number, last)),
            _ => {}
        }
        self.row = Some((number, mover));
    }

    pub fn warning(self) -> Option<Warning> {
        self.odd_row.filter(|_| self.has_pairs)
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

/// The first words of a line, with whole numbers spelt plainly.
fn words(cursor: Cursor) -> Vec<String> {
    let line: String = cursor.take_while(|&c| c != LINE_END).take(LONGEST_ROW).collect();
    let is_word = |word: &&str| word.starts_with(char::is_alphanumeric);
    let words = line.split(|c| is_gap(c) || c == ':').filter(is_word).take(WORDS);
    words.map(|word| word.trim_end_matches(".0").trim_end_matches('-').trim_start_matches('0').to_owned()).collect()
}

impl Bare {
    fn judge(mut cursor: Cursor) -> Self {
        let mut lines = Vec::new();
        while lines.len() < LINES && cursor.skip_all(|c| is_gap(c) || c == LINE_END).peek().is_some_and(|c| c != '[') {
            lines.push(words(cursor));
            if lines[0].first().is_none_or(|word| word != "1") {
                return Self::Nowhere;
            }
            if !cursor.by_ref().take(LONGEST_ROW).any(|c| c == LINE_END) {
                break;
            }
        }
        let Some(first) = lines.first() else { return Self::Nowhere };
        // Start holes alone look like numbers, so they need more evidence.
        let is_full = |index: usize| first.get(index).is_some_and(|word| word.parse::<u8>().is_err() || word.len() > 1);
        let numbered = (1..).zip(&lines).take_while(|(number, line)| line.first() == Some(&number.to_string())).count();
        let rows = numbered >= lines.iter().filter(|line| line.len() > 1).count();
        if is_full(1) && is_full(2) && first.get(3).is_some_and(|word| word == "2") {
            Self::BeforePairs
        } else if rows && is_full(1) || first.len() == 3 && numbered > 1 || first.len() > 3 && numbered == LINES {
            Self::StartingLines(first.len())
        } else {
            Self::Nowhere
        }
    }
}
