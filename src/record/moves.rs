//! Plays the moves and variations of a game that is being read.

use std::collections::HashMap;

use super::error::MAX_NESTING;
use super::lexer::Token;
use super::mend::{Edit, Met};
use super::notation::has_landing_holes;
use super::scheme::Scheme;
use super::word::Word;
use super::written::interpret;
use super::{Agreement, NodeId, ReadError, Reading, Record, Warning};
use crate::rules::{IllegalMove, Position};

pub(super) struct Game {
    record: Record,
    scheme: Scheme,
    pub at: NodeId,
    /// For each open variation: its line, and the node to go back to.
    open: Vec<(usize, NodeId)>,
    /// Comments at the head of a variation wait for its first move.
    waiting: Option<Vec<String>>,
    /// The moves that counted a final sweep, each with what is wrong with it if play goes on.
    swept: HashMap<NodeId, ReadError>,
    played_on: Option<Warning>,
    /// A change to make on the way, and the main line's moves that have been met, a faulty one too.
    edit: Option<Edit>,
    pub met: Vec<Met>,
}

impl Game {
    pub fn new(record: Record, scheme: Scheme, edit: Option<Edit>) -> Self {
        Self {
            record,
            scheme,
            at: Record::ROOT,
            open: Vec::new(),
            waiting: None,
            swept: HashMap::new(),
            played_on: None,
            edit,
            met: Vec::new(),
        }
    }

    pub fn position(&self) -> &Position {
        self.record.position(self.at)
    }

    /// Whether the last move counted a final sweep.
    pub fn is_swept(&self) -> bool {
        self.swept.contains_key(&self.at)
    }

    pub fn add(&mut self, line: usize, token: Token) -> Result<(), ReadError> {
        let misplaced = |bracket: &str| ReadError::Misplaced(line, bracket.to_owned());
        match token {
            Token::Move(word) => self.play(line, &word)?,
            Token::Dashed(start, landing) if start.text.len() == 1 && has_landing_holes(self.record.rules()) => {
                self.play(line, &Word { text: start.text + &landing.text, ..landing })?;
            }
            Token::Dashed(first, second) => self.play(line, &first).and_then(|()| self.play(line, &second))?,
            Token::Glyph(glyph) if self.waiting.is_none() => self.record.set_glyph(self.at, Some(glyph)),
            Token::OpenVariation if self.open.len() == MAX_NESTING => return Err(ReadError::TooDeep(line)),
            Token::OpenVariation => {
                let (before, _) = self.record.previous(self.at).ok_or_else(|| misplaced("("))?;
                self.open.push((line, self.at));
                self.at = before;
                self.waiting.get_or_insert_default();
            }
            Token::CloseVariation => {
                self.at = self.open.pop().ok_or_else(|| misplaced(")"))?.1;
                self.release_waiting();
            }
            Token::Fault(fault) => return Err(fault),
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, line: usize, word: &Word) -> Result<(), ReadError> {
        if self.open.is_empty() && self.position().outcome().is_none() {
            self.met.push(Met { line, text: word.quoted(), position: *self.position() });
            if let Some(edit) = self.edit.filter(|edit| edit.ply + 1 == self.met.len()) {
                let fault = |cause: IllegalMove| ReadError::Move(line, word.quoted(), cause.into());
                self.at = self.record.play(self.at, edit.mv).map_err(fault)?;
                if !edit.is_insertion {
                    return Ok(());
                }
            }
        }
        if self.position().outcome().is_some() {
            self.played_on.get_or_insert_with(|| Warning::PlayedOn(line, word.quoted()));
            return Ok(());
        }
        if let Some(miscount) = self.swept.remove(&self.at) {
            return Err(miscount);
        }
        let fault = |cause| ReadError::Move(line, word.quoted(), cause);
        let (mv, miscount) = interpret(&self.record, self.at, word, self.scheme).map_err(fault)?;
        self.at = self.record.play(self.at, mv).map_err(|cause| fault(cause.into()))?;
        self.swept.extend(miscount.map(|cause| (self.at, fault(cause))));
        self.record.set_glyph(self.at, word.glyph.or(self.record.glyph(self.at)));
        self.release_waiting();
        Ok(())
    }

    fn release_waiting(&mut self) {
        self.waiting.take().into_iter().flatten().for_each(|comment| self.comment(&comment));
    }

    pub fn comment(&mut self, comment: &str) {
        match &mut self.waiting {
            Some(waiting) => waiting.push(comment.to_owned()),
            None => self.record.add_comment(self.at, comment),
        }
    }

    /// The agreement counts only if the rules have not ended the game.
    pub fn finish(mut self, agreement: Option<Agreement>) -> Result<Reading, ReadError> {
        if let Some(&(line, _)) = self.open.last() {
            return Err(ReadError::Unclosed(line, '('));
        }
        self.record.end_at(self.at, agreement.filter(|_| self.position().outcome().is_none()));
        Ok(Reading { record: self.record, warnings: self.played_on.into_iter().collect() })
    }
}
