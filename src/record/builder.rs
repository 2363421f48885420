//! Builds one game from its tokens.

use super::error::MAX_NESTING;
use super::header::Header;
use super::lexer::Token;
use super::notation::{has_landing_holes, has_letters, interpret};
use super::numbering::{Number, Pairing};
use super::verdict::Verdict;
use super::word::Word;
use super::{NodeId, ReadError, Reading, Record, Warning};
use crate::rules::{Rules, Side};

pub(super) struct Builder {
    header: Header,
    /// Begun at the first move, which may be what tells the game. After a fault the rest is only passed over.
    game: Option<Result<Game, ReadError>>,
    /// The first move number that is out of order.
    misnumbered: Option<Warning>,
    pairing: Pairing,
    /// The last token, if that was a number.
    number: Option<u32>,
    /// Moves have been written with dashes between them.
    dashed: bool,
    closing: Option<Verdict>,
}

struct Game {
    reading: Reading,
    at: NodeId,
    /// For each open variation: its line, and the node to go back to.
    open: Vec<(usize, NodeId)>,
    /// Comments at the head of a variation wait for its first move.
    waiting: Option<Vec<String>>,
}

impl Builder {
    pub fn new(header: Header) -> Self {
        Self {
            header,
            game: None,
            misnumbered: None,
            pairing: Pairing::default(),
            number: None,
            dashed: false,
            closing: None,
        }
    }

    pub fn is_closed(&self) -> bool {
        self.closing.is_some()
    }

    fn game(&mut self, assumed: Rules) -> &mut Result<Game, ReadError> {
        self.game.get_or_insert_with(|| {
            let reading = Reading { record: self.header.start(assumed)?, warnings: Vec::new() };
            Ok(Game { reading, at: Record::ROOT, open: Vec::new(), waiting: None })
        })
    }

    pub fn comment(&mut self, comment: &str) {
        match &mut self.game {
            Some(Ok(game)) => game.comment(comment),
            _ => self.header.comments.push(comment.to_owned()),
        }
    }

    /// `assumed` is the game to play if no tag names one.
    pub fn add(&mut self, line: usize, assumed: Rules, token: Token) {
        let written = if let Token::Number(number) = &token { Some(number.written) } else { None };
        let number = std::mem::replace(&mut self.number, written);
        match token {
            // A set-up position may start from any number.
            Token::Number(_) if self.game.is_none() && self.header.get("FEN").is_some() => {}
            Token::Number(Number { written, expected }) => {
                let warning = expected.map(|expected| Warning::Numbering(line, written, expected));
                self.misnumbered = self.misnumbered.take().or(warning);
            }
            Token::Comment(comment) => self.comment(&comment),
            Token::Result(verdict) => self.closing = Some(verdict),
            token => {
                if let (Ok(game), Some(number)) = (self.game(assumed), number) {
                    let position = *game.reading.record.position(game.at);
                    // These games have no extra turns, and no letters to tell the side.
                    if has_landing_holes(position.rules()) && position.outcome().is_none() {
                        self.pairing.start_row(line, number, position.side());
                    }
                }
                if let Token::Dashed(south, north) = &token {
                    self.closing = self.as_result(south, north).filter(|_| number.is_none());
                    self.dashed = true;
                }
                if let (None, Some(Ok(game))) = (self.closing, &mut self.game)
                    && let Err(fault) = game.add(line, token)
                {
                    self.game = Some(Err(fault));
                }
            }
        }
    }

    /// The result that two numbers give, if they are a count of seeds and not moves.
    fn as_result(&self, south: &Word, north: &Word) -> Option<Verdict> {
        let count = |word: &Word| word.text.parse::<u32>().ok().filter(|_| word.total.is_none());
        let (south, north) = (count(south)?, count(north)?);
        let verdict = Verdict::of_count(south, north);
        let Some(Ok(game)) = &self.game else { return (!self.dashed).then_some(verdict) };
        let position = game.reading.record.position(game.at);
        let [south_store, north_store] = Side::BOTH.map(|side| u32::from(position.store(side)));
        let total = u32::from(position.rules().total());
        let decides = south >= south_store
            && north >= north_store
            && south.saturating_add(north) <= total
            && 2 * south.max(north) >= total;
        let is_count = (south, north) == (south_store, north_store)
            || self.header.result_is(south, north)
            || game.at != Record::ROOT && !self.dashed && (decides || (south, north) == (1, 1))
            || position.outcome().is_some() && decides;
        (has_letters(position.rules()) || is_count).then_some(verdict)
    }

    pub fn finish(mut self, assumed: Rules) -> Result<Reading, ReadError> {
        self.game(assumed);
        let Game { mut reading, open, at, .. } = self.game.unwrap_or(Err(ReadError::NoGame))?;
        if let Some(&(line, _)) = open.last() {
            return Err(ReadError::Unclosed(line, '('));
        }
        let last = *reading.record.position(at);
        reading.record.end_at(at, self.header.agreement(self.closing, &last).filter(|_| last.outcome().is_none()));
        reading.warnings.extend(self.misnumbered.or(self.pairing.warning()));
        Ok(reading)
    }
}

impl Game {
    fn add(&mut self, line: usize, token: Token) -> Result<(), ReadError> {
        let misplaced = |bracket: &str| ReadError::Misplaced(line, bracket.to_owned());
        match token {
            Token::Move(word) => self.play(line, &word)?,
            Token::Dashed(start, landing)
                if start.text.len() == 1 && has_landing_holes(self.reading.record.rules()) =>
            {
                self.play(line, &Word { text: start.text + &landing.text, ..landing })?;
            }
            Token::Dashed(first, second) => self.play(line, &first).and_then(|()| self.play(line, &second))?,
            Token::Glyph(glyph) if self.waiting.is_none() => self.reading.record.set_glyph(self.at, Some(glyph)),
            Token::OpenVariation if self.open.len() == MAX_NESTING => return Err(ReadError::TooDeep(line)),
            Token::OpenVariation => {
                let (before, _) = self.reading.record.previous(self.at).ok_or_else(|| misplaced("("))?;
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
        const LONGEST_QUOTED: usize = 40;
        let Reading { record, warnings } = &mut self.reading;
        let written = || {
            let text: String = word.text.chars().take(LONGEST_QUOTED).flat_map(char::escape_debug).collect();
            word.total.map_or(text.clone(), |total| format!("{text}({total})"))
        };
        if record.position(self.at).outcome().is_some() {
            if warnings.is_empty() {
                warnings.push(Warning::PlayedOn(line, written()));
            }
            return Ok(());
        }
        self.at = interpret(record.position(self.at), &word.text, word.total)
            .and_then(|mv| Ok(record.play(self.at, mv)?))
            .map_err(|cause| ReadError::Move(line, written(), cause))?;
        record.set_glyph(self.at, word.glyph.or(record.glyph(self.at)));
        self.release_waiting();
        Ok(())
    }

    fn release_waiting(&mut self) {
        self.waiting.take().into_iter().flatten().for_each(|comment| self.comment(&comment));
    }

    fn comment(&mut self, comment: &str) {
        match &mut self.waiting {
            Some(waiting) => waiting.push(comment.to_owned()),
            None => self.reading.record.add_comment(self.at, comment),
        }
    }
}
