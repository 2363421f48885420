//! Builds games from tokens, one at a time, so that a bad game costs only itself.

use std::iter::Peekable;

use super::error::MAX_NESTING;
use super::header::Header;
use super::lexer::{Lexer, Token, Verdict};
use super::notation::interpret;
use super::{NodeId, ReadError, Record, Warning};
use crate::rules::{Rules, Variant};

/// A game that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The game.
    pub record: Record,
    /// What was odd about it.
    pub warnings: Vec<Warning>,
}

/// Reads each game in `text`. Text with no game yields one [`ReadError::NoGame`].
///
/// A game with no `Variant` tag is played under `rules`; failing those, as Oware if its moves are letters
/// and as Togyzqumalaq if not.
pub fn read(text: &str, rules: Option<Rules>) -> impl Iterator<Item = Result<Reading, ReadError>> {
    let mut reader = Reader { tokens: Lexer::new(text).peekable(), rules };
    let first = reader.game().unwrap_or(Err(ReadError::NoGame));
    std::iter::once(first).chain(std::iter::from_fn(move || reader.game()))
}

/// Reads the first game in `text`.
///
/// # Errors
/// If there is none, or it is faulty.
pub fn read_one(text: &str) -> Result<Record, ReadError> {
    read(text, None).next().unwrap_or(Err(ReadError::NoGame)).map(|reading| reading.record)
}

struct Reader<'a> {
    tokens: Peekable<Lexer<'a>>,
    rules: Option<Rules>,
}

impl<'a> Reader<'a> {
    fn game(&mut self) -> Option<Result<Reading, ReadError>> {
        let mut comments = Vec::new();
        let (header, fault) = self.header(&mut comments);
        let first = self.tokens.peek().map(|(_, token)| token);
        if header.tags.is_empty() && fault.is_none() && first.is_none() {
            return None;
        }
        let letters = matches!(first, Some(Token::Move(word, _)) if is_letter_move(word));
        let guess = if letters { Variant::Oware } else { Variant::Togyzqumalaq };
        let start = fault.map_or_else(|| header.start(self.rules.unwrap_or(guess.rules())), Err);
        let mut builder = start.map(|record| Builder::new(record, &comments.join(" ")));
        let mut closing = None;
        while let Some((line, token)) = self.tokens.next_if(|(_, token)| !starts_game(token)) {
            if let Token::Result(verdict) = token {
                closing = Some((line, verdict));
                break;
            }
            builder = builder.and_then(|mut builder| builder.add(line, token).map(|()| builder));
        }
        // PlayOK explains a result in a comment beside it.
        let beside = |(line, token): &(usize, Token)| {
            matches!(token, Token::Comment(_)) && closing.is_some_and(|(closed, _)| closed == *line)
        };
        while let Some((line, token)) = self.tokens.next_if(beside) {
            builder = builder.and_then(|mut builder| builder.add(line, token).map(|()| builder));
        }
        Some(builder.and_then(|builder| builder.finish(&header, closing.map(|(_, verdict)| verdict))))
    }

    /// Reads tags up to the first move, or up to a tag seen before: that starts the game after one with no moves.
    fn header(&mut self, comments: &mut Vec<String>) -> (Header<'a>, Option<ReadError>) {
        let (mut header, mut fault) = (Header::default(), None);
        while let Some((line, token)) = self.tokens.next_if(|(_, token)| match token {
            Token::Tag(name, _) => header.get(name).is_none() && header.tags.len() < MAX_TAGS,
            other => starts_game(other) || matches!(other, Token::Comment(_)),
        }) {
            match token {
                Token::Tag(name, value) => header.tags.push((line, name, value)),
                Token::Comment(comment) => comments.push(comment),
                _ => fault = fault.or(Some(ReadError::Tag(line))),
            }
        }
        (header, fault)
    }
}

/// Bounds the search for a repeated tag.
const MAX_TAGS: usize = 1000;

fn starts_game(token: &Token) -> bool {
    matches!(token, Token::Tag(..) | Token::Fault(ReadError::Tag(_)))
}

fn is_letter_move(word: &str) -> bool {
    matches!(word.as_bytes(), [letter] | [letter, b'+', ..] if letter.is_ascii_alphabetic())
}

struct Builder {
    reading: Reading,
    at: NodeId,
    /// For each open variation: its line, and the node to go back to.
    open: Vec<(usize, NodeId)>,
    /// Comments at the head of a variation wait for its first move.
    waiting: Option<String>,
}

impl Builder {
    fn new(mut record: Record, comment: &str) -> Self {
        record.set_comment(Record::ROOT, comment);
        Self { reading: Reading { record, warnings: Vec::new() }, at: Record::ROOT, open: Vec::new(), waiting: None }
    }

    fn add(&mut self, line: usize, token: Token) -> Result<(), ReadError> {
        let misplaced = |bracket: &str| ReadError::Misplaced(line, bracket.to_owned());
        match token {
            Token::Move(word, total) => self.play(line, word, total)?,
            Token::Comment(comment) => match &mut self.waiting {
                Some(waiting) => *waiting = format!("{waiting} {comment}"),
                None => self.annotate(&comment),
            },
            Token::OpenVariation if self.open.len() == MAX_NESTING => return Err(ReadError::TooDeep(line)),
            Token::OpenVariation => {
                let (before, _) = self.reading.record.previous(self.at).ok_or_else(|| misplaced("("))?;
                self.open.push((line, self.at));
                (self.at, self.waiting) = (before, Some(String::new()));
            }
            Token::CloseVariation => {
                self.at = self.open.pop().ok_or_else(|| misplaced(")"))?.1;
                self.release_waiting();
            }
            Token::Fault(fault) => return Err(fault),
            Token::Tag(..) | Token::Result(_) => {}
        }
        Ok(())
    }

    fn play(&mut self, line: usize, word: &str, total: Option<u32>) -> Result<(), ReadError> {
        let Reading { record, warnings } = &mut self.reading;
        let written = || total.map_or_else(|| word.to_owned(), |total| format!("{word}({total})"));
        if record.position(self.at).outcome().is_some() {
            if warnings.is_empty() {
                warnings.push(Warning::PlayedOn(line, written()));
            }
            return Ok(());
        }
        self.at = interpret(record.position(self.at), word, total)
            .and_then(|mv| Ok(record.play(self.at, mv)?))
            .map_err(|cause| ReadError::Move(line, written(), cause))?;
        self.release_waiting();
        Ok(())
    }

    fn release_waiting(&mut self) {
        if let Some(waiting) = self.waiting.take() {
            self.annotate(&waiting);
        }
    }

    fn annotate(&mut self, comment: &str) {
        let record = &mut self.reading.record;
        record.set_comment(self.at, &format!("{} {}", record.comment(self.at), comment.trim()));
    }

    fn finish(mut self, header: &Header, closing: Option<Verdict>) -> Result<Reading, ReadError> {
        if let Some(&(line, _)) = self.open.last() {
            return Err(ReadError::Unclosed(line, '('));
        }
        let record = &mut self.reading.record;
        if record.final_position().outcome().is_none() {
            record.set_agreement(header.agreement(closing));
        }
        Ok(self.reading)
    }
}
