//! Splits a record's text into tokens, each with its line.

use super::ReadError;
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Tag(&'a str, String),
    Comment(String),
    /// A move, with the total in brackets after it.
    Move(&'a str, Option<u32>),
    OpenVariation,
    CloseVariation,
    Result(Verdict),
    Fault(ReadError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Unfinished,
    Drawn,
    Won(Side),
}

impl Verdict {
    /// Reads `*`, `1-0`, `1/2-1/2`, `0,5 - 0,5` or a seed count from the front of `text`, and returns the rest.
    pub fn take(text: &str) -> Option<(Self, &str)> {
        fn points(text: &str) -> Option<(f32, &str)> {
            if let Some(rest) = ["1/2", "½", "0,5", "0.5"].iter().find_map(|half| text.strip_prefix(half)) {
                return Some((0.5, rest));
            }
            let (digits, rest) = split_digits(text);
            Some((digits.parse().ok()?, rest))
        }
        if let Some(rest) = text.strip_prefix('*') {
            return Some((Self::Unfinished, rest));
        }
        let (south, rest) = points(text)?;
        let rest = rest.trim_start_matches(is_blank).strip_prefix(['-', '–', '—', '−', ':'])?;
        let (north, rest) = points(rest.trim_start_matches(is_blank))?;
        let verdict = match south.total_cmp(&north) {
            std::cmp::Ordering::Greater => Self::Won(Side::South),
            std::cmp::Ordering::Less => Self::Won(Side::North),
            std::cmp::Ordering::Equal => Self::Drawn,
        };
        Some((verdict, rest))
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() && c != '\n' && c != '\r'
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}')
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

/// What follows `12.` or `12...` at the front of `text`.
fn after_move_number(text: &str) -> Option<&str> {
    let (_, rest) = split_digits(text);
    rest.starts_with(['.', '…']).then(|| rest.trim_start_matches(['.', '…']))
}

/// Reads `(12)` from the front of `text`, and returns the rest.
fn take_total(text: &str) -> Option<(u32, &str)> {
    let inside = text.trim_start().strip_prefix('(')?.trim_start_matches(is_blank);
    let (digits, rest) = split_digits(inside);
    Some((digits.parse().ok()?, rest.trim_start_matches(is_blank).strip_prefix(')')?))
}

/// Whether a word is Oware moves run together, as in `FfBeBc`.
fn is_letter_run(word: &str) -> bool {
    let letters = word.as_bytes();
    letters.iter().all(|letter| matches!(letter, b'A'..=b'F' | b'a'..=b'f'))
        && letters.windows(2).all(|pair| pair[0].is_ascii_uppercase() != pair[1].is_ascii_uppercase())
}

/// Whether a line before a game is a title: at least half of its words could not be moves.
fn is_prose(line: &str) -> bool {
    let could_be_move = |word: &&str| match split_digits(word).0.len() {
        0 => is_letter_run(word) || word.chars().nth(1).is_some_and(|c| c.is_ascii_digit() || c == '+'),
        digits => digits <= 2 && word.chars().filter(|c| c.is_alphabetic()).count() <= 1,
    };
    let moves_part = line.split(['{', '[']).next().unwrap_or_default();
    let words = || moves_part.split(is_gap).filter(|word| word.contains(char::is_alphanumeric));
    !line.starts_with(['[', '{', '*'])
        && !line.starts_with("1.")
        && 2 * words().filter(could_be_move).count() <= words().count()
}

pub(super) struct Lexer<'a> {
    rest: &'a str,
    line: usize,
    /// No tag or move of the next game has been seen, so a line may be a title.
    between_games: bool,
    /// How many more letters of a run to yield one at a time.
    run: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, between_games: true, run: 0 }
    }

    /// Moves on to `rest`, which must be a tail of the text.
    fn skip_to(&mut self, rest: &'a str) {
        let skipped = &self.rest[..self.rest.len() - rest.len()];
        self.line += skipped.matches(['\n', '\r']).count() - skipped.matches("\r\n").count();
        self.rest = rest;
    }

    fn split_line(&self) -> (&'a str, &'a str) {
        self.rest.split_at(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()))
    }

    fn tag(&mut self) -> Token<'a> {
        let parsed = (|| {
            let inside = self.rest[1..].trim_start_matches(is_blank);
            let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_')?);
            let quoted = rest.trim_start_matches(is_blank).strip_prefix('"').filter(|_| !name.is_empty())?;
            let ends = |text: &str| text.starts_with('"') && text[1..].trim_start_matches(is_blank).starts_with(']');
            let (value, rest) = unescape_until(quoted, |text| ends(text) || text.starts_with(['\n', '\r']));
            ends(rest).then(|| (Token::Tag(name, value), &rest[1..].trim_start_matches(is_blank)[1..]))
        })();
        let (token, rest) = parsed.unwrap_or_else(|| (Token::Fault(ReadError::Tag(self.line)), self.split_line().1));
        self.skip_to(rest);
        token
    }

    fn comment(&mut self) -> Token<'a> {
        // A tag at the start of a line is the next game, which a missing brace must not swallow.
        let next_game = |text: &str| text.strip_prefix("\n[").is_some_and(|tag| tag.starts_with(char::is_alphabetic));
        let (comment, rest) = unescape_until(&self.rest[1..], |text| text.starts_with('}') || next_game(text));
        let (token, rest) = match rest.strip_prefix('}') {
            Some(rest) => (Token::Comment(comment), rest),
            None => (Token::Fault(ReadError::Unclosed(self.line, '{')), rest),
        };
        self.skip_to(rest);
        token
    }

    /// `None` for words that carry nothing: a move number, a glyph, the `Result` before a result.
    fn word(&mut self) -> Option<Token<'a>> {
        if let Some((verdict, rest)) = Verdict::take(self.rest) {
            self.skip_to(rest);
            return Some(Token::Result(verdict));
        }
        if let Some(rest) = after_move_number(self.rest) {
            self.skip_to(rest);
            return None;
        }
        if self.run == 0 {
            let end = self.rest.find(|c| is_gap(c) || "(){}[".contains(c)).unwrap_or(self.rest.len());
            let (word, rest) = self.rest.split_at(end);
            if word.len() < 2 || !is_letter_run(word) {
                let (total, rest) = take_total(rest).map_or((None, rest), |(total, rest)| (Some(total), rest));
                self.skip_to(rest);
                let word = word.trim_end_matches(['!', '?']);
                let label = word.trim_end_matches(':').eq_ignore_ascii_case("result");
                return (!word.is_empty() && !word.starts_with('$') && !label).then_some(Token::Move(word, total));
            }
            self.run = word.len();
        }
        self.run -= 1;
        let (letter, rest) = self.rest.split_at(1);
        self.rest = rest;
        Some(Token::Move(letter, None))
    }

    fn bracket(&mut self) -> Token<'a> {
        let (token, rest) = match (take_total(self.rest), self.rest.split_at(1)) {
            (Some((total, rest)), _) => (Token::Fault(ReadError::Misplaced(self.line, format!("({total})"))), rest),
            (None, ("(", rest)) => (Token::OpenVariation, rest),
            (None, (")", rest)) => (Token::CloseVariation, rest),
            (None, (other, rest)) => (Token::Fault(ReadError::Misplaced(self.line, other.to_owned())), rest),
        };
        self.skip_to(rest);
        token
    }
}

/// The text up to where `ends` first holds, less its backslash escapes, and the rest from there.
fn unescape_until(mut text: &str, ends: impl Fn(&str) -> bool) -> (String, &str) {
    let mut plain = String::new();
    while let Some(first) = text.chars().next().filter(|_| !ends(text)) {
        text = &text[first.len_utf8()..];
        let escaped = match (first, text.chars().next()) {
            ('\\', Some('n')) => Some('\n'),
            ('\\', Some('r')) => Some('\r'),
            ('\\', Some(c @ ('\\' | '"' | '}'))) => Some(c),
            _ => None,
        };
        text = &text[usize::from(escaped.is_some())..];
        plain.push(escaped.unwrap_or(first));
    }
    (plain, text)
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let before = self.line;
            self.skip_to(self.rest.trim_start_matches(is_gap));
            let (line, first) = (self.line, self.rest.chars().next()?);
            if self.between_games && (line > before || line == 1) && !matches!(first, '[' | '{') {
                let (text, rest) = self.split_line();
                if is_prose(text) {
                    self.skip_to(rest);
                    continue;
                }
            }
            let token = match first {
                '[' => Some(self.tag()),
                '{' => Some(self.comment()),
                '(' | ')' | '}' => Some(self.bracket()),
                _ => self.word(),
            };
            if !matches!(token, Some(Token::Comment(_))) {
                self.between_games = matches!(token, Some(Token::Result(_)));
            }
            if let Some(token) = token {
                return Some((line, token));
            }
        }
    }
}
