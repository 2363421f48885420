//! Builds one game from its tokens.

use super::header::Header;
use super::lexer::Token;
use super::mend::{Edit, Met};
use super::moves::Game;
use super::notation::{has_landing_holes, has_letters};
use super::numbering::{Number, Pairing};
use super::scheme::Scheme;
use super::verdict::Verdict;
use super::word::Word;
use super::{ReadError, Reading, Record, Warning};
use crate::rules::{Excerpt, Rules, Side};

pub(super) struct Builder {
    header: Header,
    /// The game to play if no tag names one.
    asked: Option<Rules>,
    scheme: Scheme,
    /// Begun at the first move, which may be what tells the game. After a fault the rest is only passed over.
    game: Option<Result<Game, ReadError>>,
    /// How many tokens the game took in before any fault.
    pub progress: usize,
    pub edit: Option<Edit>,
    /// The main line's moves up to a fault, and the faulty one.
    pub met: Vec<Met>,
    /// The first comment that looks like moves.
    commented_out: Option<Warning>,
    /// The first result that contradicts another.
    contradiction: Option<Warning>,
    /// The first move number that is out of order.
    misnumbered: Option<Warning>,
    pairing: Pairing,
    /// The last token, if that was a number.
    number: Option<u32>,
    /// Moves have been written with dashes between them.
    dashed: bool,
    /// What the `Result` tag says. It is read once, since it may be long.
    tagged: Option<Verdict>,
    closing: Option<Verdict>,
}

impl Builder {
    pub fn new(header: Header, asked: Option<Rules>, scheme: Scheme) -> Self {
        Self {
            tagged: header.result(),
            header,
            asked,
            scheme,
            game: None,
            progress: 0,
            edit: None,
            met: Vec::new(),
            commented_out: None,
            contradiction: None,
            misnumbered: None,
            pairing: Pairing::default(),
            number: None,
            dashed: false,
            closing: None,
        }
    }

    /// The result that has closed the game, if one has.
    pub fn closing(&self) -> Option<Verdict> {
        self.closing
    }

    /// Whether it has had a tag or a move.
    pub fn has_begun(&self) -> bool {
        self.game.is_some() || !self.header.is_empty()
    }

    fn game(&mut self, has_letters: bool) -> &mut Result<Game, ReadError> {
        let start = || self.header.start(self.asked, has_letters);
        self.game.get_or_insert_with(|| Ok(Game::new(start()?, self.scheme, self.edit)))
    }

    fn close(&mut self, line: usize, verdict: Verdict) {
        if [self.closing, self.tagged].iter().flatten().any(|said| said.contradicts(verdict)) {
            self.contradiction.get_or_insert(Warning::TwoResults(line));
        }
        self.closing = self.closing.filter(|&said| said != Verdict::Unfinished).or(Some(verdict));
    }

    fn comment(&mut self, comment: &str) {
        match &mut self.game {
            Some(Ok(game)) => game.comment(comment),
            _ => self.header.comments.push(comment.to_owned()),
        }
    }

    pub fn add(&mut self, line: usize, token: Token) {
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
            Token::CommentedOut(moves) => {
                self.commented_out.get_or_insert_with(|| Warning::CommentedOut(line, Excerpt(&moves).to_string()));
                self.comment(&moves);
            }
            Token::Result(verdict) => self.close(line, verdict),
            token => {
                let is_letter = matches!(&token, Token::Move(word) if word.is_letter());
                if let (Ok(game), Some(number)) = (self.game(is_letter), number) {
                    let position = *game.position();
                    // These games have no extra turns, and no letters to tell the side.
                    if has_landing_holes(position.rules()) && position.outcome().is_none() {
                        self.pairing.start_row(line, number, position.side());
                    }
                }
                if let Token::Dashed(south, north) = &token {
                    if let Some(verdict) = self.as_result(south, north).filter(|_| number.is_none()) {
                        self.close(line, verdict);
                    }
                    self.dashed = true;
                }
                if let (None, Some(Ok(game))) = (self.closing, &mut self.game) {
                    match game.add(line, token) {
                        Ok(()) => self.progress += 1,
                        Err(fault) => (self.met, self.game) = (std::mem::take(&mut game.met), Some(Err(fault))),
                    }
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
        let position = game.position();
        let [south_store, north_store] = Side::BOTH.map(|side| u32::from(position.store(side)));
        let total = u32::from(position.rules().total());
        let decides = south >= south_store
            && north >= north_store
            && south.saturating_add(north) <= total
            && 2 * south.max(north) >= total;
        let is_count = (south, north) == (south_store, north_store)
            || self.tagged == Some(verdict)
            || game.at != Record::ROOT && !self.dashed && (decides || (south, north) == (1, 1))
            || position.outcome().is_some() && decides;
        (has_letters(position.rules()) || is_count).then_some(verdict)
    }

    pub fn finish(mut self) -> Result<Reading, ReadError> {
        self.game(false);
        let game = self.game.unwrap_or(Err(ReadError::NoGame))?;
        let agreement = self.header.agreement(self.closing, game.position(), game.is_swept());
        let mut reading = game.finish(agreement)?;
        let misnumbered = self.misnumbered.or(self.pairing.warning());
        reading.warnings.extend([misnumbered, self.commented_out, self.contradiction].into_iter().flatten());
        Ok(reading)
    }
}
