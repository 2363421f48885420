//! Splits one game's text into tokens, each with its line.

use super::ReadError;
use super::cursor::{Cursor, LINE_END, is_blank, is_gap};
use super::numbering::{Number, Numbering, skip_fraction};
use super::prose::{is_letter_run, is_prose};
use super::quoted;
use super::verdict::Verdict;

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
    OpenVariation,
    CloseVariation,
    Result(Verdict),
    /// The moves of another game begin here, with no tags before them.
    Restart,
    Fault(ReadError),
}

/// A move in plain characters, and the total in brackets after it.
pub(super) struct Word {
    pub text: String,
    pub total: Option<u32>,
}

pub(super) struct Lexer<'a> {
    pub cursor: Cursor<'a>,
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
            begun: false,
            last_line: 0,
            judged_line: 0,
            variations: 0,
            numbering: Numbering::default(),
            run: 0,
        }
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
        if first == '[' {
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
        if self.variations > 0 && Numbering::skip_in_variation(&mut self.cursor) {
            return None;
        }
        let number = (self.variations == 0).then(|| self.numbering.take(&mut self.cursor, starts_line));
        match number.flatten() {
            Some(number) => Some(Token::Number(number)),
            None if "(){}]".contains(first) => Some(self.bracket()),
            None => self.moves(),
        }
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
            _ => Word { text: self.cursor.next().into_iter().collect(), total: None },
        };
        if first.text.is_empty() || first.text.starts_with('$') {
            return None;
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

/// Reads a move with all that belongs to it. It reads at least one character.
fn word(cursor: &mut Cursor) -> Word {
    let mut text: String = cursor.next().into_iter().collect();
    text += &cursor.gather(|c| !is_gap(c) && !"\n(){}[]-:/.…+".contains(c));
    skip_fraction(cursor);
    // `1/2` is half a result, and not two moves.
    if text == "1"
        && cursor.attempt(|cursor| cursor.eat("/").and(cursor.eat("2")).filter(|_| cursor.ends_word())).is_some()
    {
        text += "/2";
    }
    let mut tuzdyq = |cursor: &mut Cursor| {
        let mark = |cursor: &mut Cursor| cursor.skip_all(is_gap).eat("xX").filter(|_| cursor.ends_word());
        text.extend(cursor.attempt(mark));
    };
    tuzdyq(cursor);
    let total = total(cursor);
    tuzdyq(cursor);
    let gain = cursor.attempt(|cursor| cursor.skip_all(is_blank).eat("+").map(|_| cursor.skip_all(is_blank).number()));
    let text = text.trim_end_matches(['!', '?']).to_owned();
    let text = gain.map_or(text.clone(), |gain| format!("{text}+{}", gain.map(|n| n.to_string()).unwrap_or_default()));
    cursor.skip_all(|c| c == '!' || c == '?');
    // A dash straight after a move with a mark parts it from the next.
    cursor.attempt(|cursor| cursor.eat("-").filter(|_| total.is_some() || text.parse::<u32>().is_err()));
    Word { text, total }
}

/// Reads `(12)` or `[12]`.
fn total(cursor: &mut Cursor) -> Option<u32> {
    cursor.attempt(|cursor| {
        cursor.skip_all(|c| is_gap(c) || c == LINE_END).eat("([")?;
        let total = cursor.skip_all(is_blank).number()?;
        cursor.skip_all(is_blank).eat(")]").map(|_| total)
    })
}

impl Iterator for Lexer<'_> {
    type Item = (usize, Token);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let first = self.cursor.skip_all(|c| is_gap(c) || c == LINE_END).peek()?;
            let line = self.cursor.line;
            if let Some(token) = self.token(first, line - self.last_line) {
                self.last_line = self.cursor.line;
                return Some((line, token));
            }
        }
    }
}
