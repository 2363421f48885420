//! Reads games one at a time, so that a bad game costs only itself.

use super::builder::Builder;
use super::cursor::{Cursor, is_gap};
use super::header::Header;
use super::lexer::{Lexer, Token};
use super::{ReadError, Record, Warning};
use crate::rules::{Rules, Variant};

/// Bounds the search for a repeated tag.
const MAX_TAGS: usize = 1000;
/// How files of other kinds begin.
const DOCUMENTS: [&str; 4] = ["{\\rtf", "%PDF-", "PK\u{3}\u{4}", "РП\u{11}а"];

/// A game that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The game.
    pub record: Record,
    /// What was odd about it.
    pub warnings: Vec<Warning>,
}

/// Where a game starts in a text. The default is the first game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    offset: usize,
    lines_before: usize,
}

impl Bookmark {
    /// The bytes of text before it.
    #[must_use]
    pub fn offset(self) -> usize {
        self.offset
    }
}

/// Reads each game in `text`. Text with no game yields one [`ReadError::NoGame`].
///
/// A game with no `Variant` tag is played under `rules`; failing those, as Oware if its moves are letters
/// and as Togyzqumalaq if not.
pub fn read(text: &str, rules: Option<Rules>) -> impl Iterator<Item = Result<Reading, ReadError>> {
    let mut bookmark = Bookmark::default();
    std::iter::from_fn(move || read_next(text, rules, &mut bookmark))
}

/// Reads the first game in `text`.
///
/// # Errors
/// If there is none, or it is faulty.
pub fn read_one(text: &str) -> Result<Record, ReadError> {
    read(text, None).next().unwrap_or(Err(ReadError::NoGame)).map(|reading| reading.record)
}

/// One step of [`read`]: reads the game at `bookmark`, and moves that on to the next.
pub fn read_next(text: &str, rules: Option<Rules>, bookmark: &mut Bookmark) -> Option<Result<Reading, ReadError>> {
    let is_first = *bookmark == Bookmark::default();
    let cursor = Cursor { rest: text.get(bookmark.offset..)?, line: bookmark.lines_before + 1 };
    let mut tokens = Tokens { lexer: Lexer::new(cursor), before: cursor };
    let is_document = is_first && DOCUMENTS.iter().any(|start| text.starts_with(start));
    let Some(game) = (!is_document).then(|| tokens.game(rules)).flatten() else {
        *bookmark = Bookmark { offset: text.len(), lines_before: 1 };
        return is_first.then_some(Err(if is_document { ReadError::NotText } else { ReadError::NoGame }));
    };
    *bookmark = Bookmark { offset: text.len() - tokens.before.rest.len(), lines_before: tokens.before.line - 1 };
    Some(game)
}

struct Tokens<'a> {
    lexer: Lexer<'a>,
    /// Where the latest token starts. The next game starts there if the token is not this game's.
    before: Cursor<'a>,
}

impl Tokens<'_> {
    fn next(&mut self) -> Option<(usize, Token)> {
        self.before = self.lexer.next_game();
        self.lexer.next()
    }

    fn game(&mut self, rules: Option<Rules>) -> Option<Result<Reading, ReadError>> {
        let (header, mut next) = self.header();
        if header.is_empty() && next.is_none() {
            return None;
        }
        let mut builder = Builder::new(header);
        let assumed = |token: &Token| {
            let letters = matches!(token, Token::Move(word) if is_letter_move(&word.text));
            rules.unwrap_or(if letters { Variant::Oware } else { Variant::Togyzqumalaq }.rules())
        };
        let mut start = self.lexer.cursor;
        while let Some((line, token)) = next.filter(|(_, token)| !starts_game(token)) {
            builder.add(line, assumed(&token), token);
            if builder.is_closed() && self.lexer.has_cells_left() {
                let result = start.rest.strip_suffix(self.lexer.cursor.rest).unwrap_or_default();
                return Some(Err(ReadError::Misplaced(line, result.trim_matches(is_gap).to_owned())));
            }
            if builder.is_closed() {
                std::iter::from_fn(|| self.lexer.remark()).for_each(|remark| builder.comment(&remark));
                self.before = self.lexer.next_game();
                break;
            }
            start = self.lexer.cursor;
            next = self.next();
        }
        Some(builder.finish(assumed(&Token::Restart)))
    }

    /// Reads up to the first move, or up to a tag seen before: that starts the game after one with no moves.
    fn header(&mut self) -> (Header, Option<(usize, Token)>) {
        let mut header = Header::default();
        loop {
            match self.next() {
                Some((line, Token::Tag(name, value)))
                    if header.get(&name).is_none() && header.tags.len() < MAX_TAGS =>
                {
                    header.tags.push((line, name, value));
                }
                Some((_, Token::Title(title))) => header.titles.push(title),
                Some((_, Token::Comment(comment))) => header.comments.push(comment),
                Some((_, Token::Fault(fault @ ReadError::Tag(_)))) => _ = header.fault.get_or_insert(fault),
                other => return (header, other),
            }
        }
    }
}

fn starts_game(token: &Token) -> bool {
    matches!(token, Token::Tag(..) | Token::Restart | Token::Fault(ReadError::Tag(_)))
}

fn is_letter_move(word: &str) -> bool {
    matches!(word.as_bytes(), [letter] | [letter, b'+', ..] if letter.is_ascii_alphabetic())
}
