//! Splits one game's text into tokens, each with its line.

mod epilogue;
mod lines;

use std::collections::VecDeque;

use super::cursor::{Cursor, LINE_END, is_blank, is_gap};
use super::numbering::{Number, Numbering};
use super::prose::{is_letter_run, is_moves};
use super::semicolon::Semicolons;
use super::verdict::Verdict;
use super::word::{Word, total, word};
use super::{Glyph, ReadError, columns, position, quoted, signs};

pub(super) enum Token {
    Title(String),
    Tag(String, String),
    Comment(String),
    /// A comment after a semicolon that may have been meant as moves.
    CommentedOut(String),
    Number(Number),
    Move(Word),
    /// Digits either side of a dash: a count of seeds, two moves, or one move's two holes.
    Dashed(Word, Word),
    /// One that stands after its move, as `$2`.
    Glyph(Glyph),
    OpenVariation,
    CloseVariation,
    Result(Verdict),
    /// The moves of another game begin here, with no tags before them.
    Restart,
    Fault(ReadError),
}

pub(super) struct Lexer<'a> {
    pub cursor: Cursor<'a>,
    /// While a cell of a sheet in columns is read: the cells to come, and last the text after the sheet.
    cells: VecDeque<Cursor<'a>>,
    /// What is left of a line or a table that has been read whole.
    queued: VecDeque<(usize, Token)>,
    /// The next line of moves is the game's first, or follows a sheet, and so may be the top row of one.
    may_start_sheet: bool,
    /// A tag or a move has been seen, so a line can no longer be a title.
    begun: bool,
    /// The line of the last token.
    last_line: usize,
    /// The last line that was tried as a position or as prose.
    judged_line: usize,
    /// Prose has been judged up to where this much text is left, and need not be again.
    unjudged: usize,
    semicolons: Semicolons,
    /// The last line that was tried as the top of a table.
    tabled_line: usize,
    variations: usize,
    numbering: Numbering,
    /// How many more letters of a run to yield one at a time.
    run: usize,
    /// The last token was a move's number, so a sign now stands for the move and does not judge it.
    follows_number: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(cursor: Cursor<'a>) -> Self {
        Self {
            cursor,
            cells: VecDeque::new(),
            queued: VecDeque::new(),
            may_start_sheet: true,
            begun: false,
            last_line: 0,
            judged_line: 0,
            unjudged: usize::MAX,
            semicolons: Semicolons::default(),
            tabled_line: 0,
            variations: 0,
            numbering: Numbering::default(),
            run: 0,
            follows_number: false,
        }
    }

    /// Where another game would start.
    pub fn next_game(&self) -> Cursor<'a> {
        self.cells.back().copied().unwrap_or(self.cursor)
    }

    pub fn has_cells_left(&self) -> bool {
        self.cells.len() > 1 || self.queued.iter().any(|(_, token)| matches!(token, Token::Move(_) | Token::Dashed(..)))
    }

    /// Stops at a semicolon, which may be no gap. Returns whether the last thing passed was a space.
    fn skip_gaps(&mut self, also: impl Fn(char) -> bool) -> bool {
        std::iter::from_fn(|| self.cursor.eat_if(|c| is_gap(c) && c != ';' || also(c)))
            .last()
            .is_some_and(char::is_whitespace)
    }

    fn semicolon(&mut self, stands_apart: bool) -> Option<Token> {
        let comment = self.semicolons.take(&mut self.cursor, stands_apart, self.numbering.is_in_first_pair())?;
        Some(if self.begun && is_moves(&comment) { Token::CommentedOut(comment) } else { Token::Comment(comment) })
    }

    /// `None` for what carries nothing.
    fn token(&mut self, first: char, lines_passed: usize) -> Option<Token> {
        let (line, starts_line) = (self.cursor.line, lines_passed > 0);
        if std::mem::replace(&mut self.judged_line, line) != line && starts_line {
            if first == '%' {
                self.cursor.rest_of_line();
                self.last_line += 1;
                return None;
            } else if !self.numbering.has_moves() && position::skip_usual_start(&mut self.cursor).is_some() {
                return None;
            } else if let Some(token) = self.line_start(lines_passed > 1) {
                return Some(token);
            }
        }
        if first == '{' {
            let unclosed = Token::Fault(ReadError::Unclosed(line, '{'));
            return Some(quoted::comment(&mut self.cursor).map_or(unclosed, Token::Comment));
        }
        if self.numbering.has_moves()
            && let Some(sign) = signs::take(&mut self.cursor)
        {
            return Some(Token::Comment(sign));
        }
        if self.cursor.attempt(|cursor| ornament(cursor, starts_line)).is_some() {
            return None;
        }
        self.begun = true;
        if first == '[' && self.cells.is_empty() {
            let tag = self.cursor.attempt(quoted::tag).map(|(name, value)| Token::Tag(name, value));
            return tag
                .or_else(|| Some(Token::Fault(ReadError::Tag(line))).inspect(|_| _ = self.cursor.rest_of_line()));
        }
        if lines_passed > 1 && self.variations == 0 && self.numbering.restarts_at(self.cursor) {
            return Some(Token::Restart);
        }
        if let Some(verdict) = Verdict::take_certain(&mut self.cursor) {
            return Some(Token::Result(verdict));
        }
        if std::mem::take(&mut self.may_start_sheet)
            && self.variations == 0
            && let Some(cells) = columns::cells(self.cursor, !self.numbering.has_begun())
        {
            self.cells = cells;
            self.numbering.expect_cells();
            self.next_cell();
            return None;
        }
        if self.variations > 0 && Numbering::skip_in_variation(&mut self.cursor) {
            return None;
        }
        let number = (self.variations == 0).then(|| self.numbering.take(&mut self.cursor, starts_line));
        match number.flatten() {
            Some(number) => Some(Token::Number(number)),
            None if "(){}[]".contains(first) => Some(self.bracket()),
            None => self.moves(),
        }
    }

    /// Each cell is read as a line of its own.
    fn next_cell(&mut self) -> Option<()> {
        self.cursor = self.cells.pop_front()?;
        (self.last_line, self.may_start_sheet) = (self.cursor.line - 1, self.cells.is_empty());
        Some(())
    }

    fn bracket(&mut self) -> Token {
        let misplaced = |text| Token::Fault(ReadError::Misplaced(self.cursor.line, text));
        if let Some(total) = total(&mut { self.cursor }) {
            let fault = misplaced(format!("({total})"));
            self.cursor.skip_all(|c| c != ')' && c != ']').next();
            return fault;
        }
        let fault = misplaced(self.cursor.peek().into_iter().collect());
        match self.cursor.next() {
            Some('(') => {
                self.variations += 1;
                Token::OpenVariation
            }
            Some(')') if self.variations > 0 => {
                self.variations -= 1;
                Token::CloseVariation
            }
            _ => fault,
        }
    }

    fn moves(&mut self) -> Option<Token> {
        if self.run == 0 && self.cursor.peek().is_some_and(|c| c.is_ascii_alphabetic()) {
            let letters = { self.cursor }.gather(char::is_alphanumeric);
            self.run = if is_letter_run(&letters) { letters.len() } else { 0 };
        }
        self.run = self.run.saturating_sub(1);
        let first = match self.run {
            0 => word(&mut self.cursor),
            _ => Word { text: self.cursor.next().into_iter().collect(), total: None, glyph: None },
        };
        let first = if first.text.is_empty() && self.follows_number { Word::illegible() } else { first };
        if first.text.is_empty() || first.text.starts_with('$') {
            return first.text.strip_prefix('$').and_then(Glyph::of_number).map(Token::Glyph);
        }
        let second = self.cursor.attempt(|cursor| {
            first.text.parse::<u32>().ok().filter(|_| first.total.is_none())?;
            cursor.skip_all(is_blank).eat("-:")?;
            cursor.skip_all(is_blank).peek().filter(char::is_ascii_digit)?;
            let second = word(cursor);
            // In `43-65-22` the second dash parts two moves as well. In `4-3-6` it might not.
            cursor.attempt(|cursor| cursor.eat("-").filter(|_| first.text.len() > 1 && !cursor.ends_word()));
            Some(second)
        });
        if self.variations == 0 {
            self.numbering.count_move();
            second.iter().filter(|_| first.text.len() > 1).for_each(|_| self.numbering.count_move());
        }
        Some(match second {
            Some(second) => Token::Dashed(first, second),
            None => Token::Move(first),
        })
    }
}

/// Reads a rule, a bullet, or a mark between two moves.
fn ornament(cursor: &mut Cursor, starts_line: bool) -> Option<()> {
    match cursor.next()? {
        '*' => (starts_line && cursor.eat(" \t").is_some() && !cursor.ends_line() && cursor.peek() != Some('{'))
            .then_some(()),
        // A spreadsheet takes a total in a cell of its own for a negative number, which is no move.
        '-' if !starts_line && cursor.peek().is_some_and(|c| c.is_ascii_digit()) => None,
        // The corner of a table that is drawn in text.
        '+' => cursor.skip_all(signs::is_stroke).ends_line().then_some(()).filter(|()| starts_line),
        c => "-=_:/.…".contains(c).then_some(()),
    }
}

impl Iterator for Lexer<'_> {
    type Item = (usize, Token);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(token) = self.queued.pop_front() {
                return Some(token);
            }
            let start = self.cursor;
            let follows_space = self.skip_gaps(|c| c == LINE_END);
            let Some(first) = self.cursor.peek() else {
                self.next_cell()?;
                continue;
            };
            let line = self.cursor.line;
            let lines_passed = line - self.last_line;
            if lines_passed > 0 && self.table(start) {
                continue;
            }
            let token = if first == ';' {
                self.semicolon(follows_space || lines_passed > 0)
            } else {
                self.token(first, lines_passed)
            };
            if let Some(token) = token {
                (self.last_line, self.follows_number) = (self.cursor.line, matches!(token, Token::Number(_)));
                return Some((line, token));
            }
        }
    }
}
