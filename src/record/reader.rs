//! Reads games one at a time, so that a bad game costs only itself.

use super::builder::Builder;
use super::cursor::{Cursor, is_gap};
use super::header::Header;
use super::lexer::{Lexer, Token};
use super::mend::{Edit, Met};
use super::scheme::Scheme;
use super::{ReadError, Record, Warning, binary};
use crate::rules::Rules;

/// Bounds the search for a repeated tag.
const MAX_TAGS: usize = 1000;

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
/// and as Togyzqumalaq if not. A set-up position that fits only one game tells it too.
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
    let foreign = is_first.then(|| binary::fault(text)).flatten();
    let Some(Attempt { game, next, .. }) = foreign.is_none().then(|| in_any_scheme(cursor, rules)).flatten() else {
        *bookmark = Bookmark { offset: text.len(), lines_before: 1 };
        return is_first.then(|| Err(foreign.unwrap_or(ReadError::NoGame)));
    };
    *bookmark = Bookmark { offset: text.len() - next.rest.len(), lines_before: next.line - 1 };
    Some(game)
}

/// The game at `bookmark` with a change, the moves that were met up to any fault, and the bytes of its text.
pub(super) fn read_edited(
    text: &str,
    rules: Option<Rules>,
    bookmark: Bookmark,
    edit: Option<Edit>,
) -> Option<(Result<Reading, ReadError>, Vec<Met>, usize)> {
    let cursor = Cursor { rest: text.get(bookmark.offset..)?, line: bookmark.lines_before + 1 };
    let attempt = Tokens { lexer: Lexer::new(cursor), before: cursor }.game(rules, Scheme::Usual, edit)?;
    Some((attempt.game, attempt.met, cursor.rest.len() - attempt.next.rest.len()))
}

/// One reading of a game's text.
struct Attempt<'a> {
    game: Result<Reading, ReadError>,
    met: Vec<Met>,
    /// How far it got before any fault.
    progress: usize,
    /// Where the next game starts.
    next: Cursor<'a>,
}

/// Reads a game with its holes numbered in whichever way fits all its moves. Failing that, the fault is that of the way
/// that fits the most.
fn in_any_scheme(cursor: Cursor<'_>, rules: Option<Rules>) -> Option<Attempt<'_>> {
    let attempt = |scheme| Tokens { lexer: Lexer::new(cursor), before: cursor }.game(rules, scheme, None);
    let mut best = attempt(Scheme::Usual)?;
    if !matches!(&best.game, Err(ReadError::Move(_, mv, _)) if mv.starts_with(|c: char| c.is_ascii_digit())) {
        return Some(best);
    }
    for scheme in Scheme::UNUSUAL {
        let other = attempt(scheme)?;
        match &mut best.game {
            // Only the two ways round the board can both fit.
            Ok(reading) if other.game.is_ok() => {
                reading.warnings.push(Warning::HoleNumbers(reading.record.rules().holes() + 2));
            }
            Err(_) if other.game.is_ok() || other.progress > best.progress => best = other,
            _ => {}
        }
    }
    Some(best)
}

struct Tokens<'a> {
    lexer: Lexer<'a>,
    /// Where the latest token starts. The next game starts there if the token is not this game's.
    before: Cursor<'a>,
}

impl<'a> Tokens<'a> {
    fn next(&mut self) -> Option<(usize, Token)> {
        self.before = self.lexer.next_game();
        self.lexer.next()
    }

    fn game(mut self, rules: Option<Rules>, scheme: Scheme, edit: Option<Edit>) -> Option<Attempt<'a>> {
        let (header, first) = self.header();
        if header.is_empty() && first.is_none() {
            return None;
        }
        let mut builder = Builder::new(header, rules, scheme);
        builder.edit = edit;
        let read = self.moves(&mut builder, first);
        let (progress, met) = (builder.progress, std::mem::take(&mut builder.met));
        Some(Attempt { progress, met, game: read.and_then(|()| builder.finish()), next: self.before })
    }

    /// Reads to the result and what stands beside it, or to the start of the next game.
    fn moves(&mut self, builder: &mut Builder, mut next: Option<(usize, Token)>) -> Result<(), ReadError> {
        let mut start = self.lexer.cursor;
        while let Some((line, token)) = next.filter(|(_, token)| !starts_game(token)) {
            builder.add(line, token);
            if builder.closing().is_some() && self.lexer.has_cells_left() {
                let result = start.rest.strip_suffix(self.lexer.cursor.rest).unwrap_or_default();
                self.before = self.lexer.next_game();
                return Err(ReadError::Misplaced(line, result.trim_matches(is_gap).to_owned()));
            }
            if builder.closing().is_some() {
                self.epilogue(builder);
                break;
            }
            start = self.lexer.cursor;
            next = self.next();
        }
        Ok(())
    }

    fn epilogue(&mut self, builder: &mut Builder) {
        loop {
            let said = builder.closing().filter(|_| builder.has_begun());
            let Some(token) = said.and_then(|said| self.lexer.echo(said)).or_else(|| self.lexer.remark()) else {
                break;
            };
            builder.add(self.lexer.cursor.line, token);
        }
        self.before = self.lexer.next_game();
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
