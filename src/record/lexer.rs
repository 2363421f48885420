//! Splits one game's text into tokens, each with its line.

use std::collections::VecDeque;

use super::cursor::{Cursor, LINE_END, is_blank, is_gap};
use super::numbering::{Number, Numbering};
use super::prose::{is_letter_run, is_prose};
use super::verdict::Verdict;
use super::word::{Word, total, word};
use super::{Glyph, ReadError, columns, quoted};

/// What score sheets put before a result.
const RESULT_LABELS: [&str; 8] = ["result", "score", "результат", "счёт", "счет", "итог", "нәтиже", "есеп"];

pub(super) enum Token {
    Title(String),
    Tag(String, String),
    Comment(String),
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
    /// The next line of moves is the game's first, or follows a sheet, and so may be the top row of one.
    may_start_sheet: bool,
    /// A tag or a move has been seen, so a line can no longer be a title.
    begun: bool,
    /// The line of the last token.
    last_line: usize,
    /// The last line that was tried as a title.
    judged_line: usize,
    variations: usize,
    numbering: Numbering,
    /// How many more letters of a run to yield one at a time.
    run: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(cursor: Cursor<'a>) -> Self {
        Self {
            cursor,
            cells: VecDeque::new(),
            may_start_sheet: true,
            begun: false,
            last_line: 0,
            judged_line: 0,
            variations: 0,
            numbering: Numbering::default(),
            run: 0,
        }
    }

    /// Where another game would start.
    pub fn next_game(&self) -> Cursor<'a> {
        self.cells.back().copied().unwrap_or(self.cursor)
    }

    pub fn has_cells_left(&self) -> bool {
        self.cells.len() > 1
    }

    /// What stands beside a result, such as PlayOK's reason for it.
    pub fn remark(&mut self) -> Option<String> {
        self.cursor.attempt(|cursor| match cursor.skip_all(|c| is_gap(c) || c == '.').peek()? {
            '{' => quoted::comment(cursor),
            _ if is_prose(cursor.rest) => Some(cursor.rest_of_line().trim().to_owned()),
            _ => None,
        })
    }

    /// `None` for what carries nothing.
    fn token(&mut self, first: char, lines_passed: usize) -> Option<Token> {
        let (line, starts_line) = (self.cursor.line, lines_passed > 0);
        let is_new_line = std::mem::replace(&mut self.judged_line, line) != line;
        if !self.begun && starts_line && is_new_line && is_prose(self.cursor.rest) {
            let cells = self.cursor.rest_of_line().trim_matches(|c| is_gap(c) && c != '\'');
            return Some(Token::Title(cells.to_owned()));
        }
        if first == '{' {
            let unclosed = Token::Fault(ReadError::Unclosed(line, '{'));
            return Some(quoted::comment(&mut self.cursor).map_or(unclosed, Token::Comment));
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
        if let Some(verdict) = Verdict::take_certain(&mut self.cursor).or_else(|| self.cursor.attempt(labelled)) {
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
        if first.text.is_empty() || first.text.starts_with('$') {
            return first.text.strip_prefix('$').and_then(Glyph::of_number).map(Token::Glyph);
        }
        let second = self.cursor.attempt(|cursor| {
            first.text.parse::<u32>().ok().filter(|_| first.total.is_none())?;
            cursor.skip_all(is_blank).eat("-:")?;
            cursor.skip_all(is_blank).peek().filter(char::is_ascii_digit)?;
            Some(word(cursor))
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
        c => "-=_:/.…".contains(c).then_some(()),
    }
}

/// Reads `Result: 25-19`.
fn labelled(cursor: &mut Cursor) -> Option<Verdict> {
    let letter = || cursor.attempt(|cursor| cursor.raw().filter(|c| c.is_alphabetic()));
    let label: String = std::iter::from_fn(letter).take(12).flat_map(char::to_lowercase).collect();
    RESULT_LABELS.contains(&label.as_str()).then_some(())?;
    Verdict::take(cursor.skip_all(|c| is_gap(c) || c == ':' || c == '-'))
}

impl Iterator for Lexer<'_> {
    type Item = (usize, Token);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Some(first) = self.cursor.skip_all(|c| is_gap(c) || c == LINE_END).peek() else {
                self.next_cell()?;
                continue;
            };
            let line = self.cursor.line;
            if let Some(token) = self.token(first, line - self.last_line) {
                self.last_line = self.cursor.line;
                return Some((line, token));
            }
        }
    }
}
