//! A game that is played by passing its link back and forth.

use super::{Refused, Seats, Session, link};
use crate::record::Record;
use crate::rules::Side;

/// What a linked game is to the one being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Same,
    /// The same game, further on.
    Continuation,
    Other,
}

impl Session {
    /// Someone else's game, for two people. Its reader sits at the side that is to move.
    pub fn from_link(id: String, record: Record) -> Self {
        let mut session = Self::new(id, record, Seats::two_people());
        if !session.is_over() {
            let reader = session.position.side();
            (session.terms.flipped, session.terms.away) = (reader == Side::North, Some(!reader));
        }
        session
    }

    /// The link's fragment. Between people, it is taken to be going to the one who is to move.
    pub fn share(&mut self) -> String {
        if self.seats.is_between_people() && !self.is_over() {
            self.terms.away.get_or_insert(self.position.side());
        }
        link::write(&self.record)
    }

    pub fn relation_of(&self, linked: &Record) -> Relation {
        let (own, theirs) = (self.record.history(self.at), linked.history(linked.end()));
        // Every game goes on from its start, so one with no moves is known only if its link has been sent.
        let is_recognisable = self.plies > 0 || self.terms.away.is_some();
        if own == theirs && self.record.agreement() == linked.agreement() {
            Relation::Same
        } else if is_recognisable && !self.is_over() && theirs.starts_with(&own) {
            Relation::Continuation
        } else {
            Relation::Other
        }
    }

    /// Adds the moves of a [`Relation::Continuation`], and keeps the names, clocks, seats and terms.
    pub fn continue_with(&mut self, linked: &Record) -> Result<(), Refused> {
        if self.relation_of(linked) != Relation::Continuation {
            return Err(Refused::NotNow);
        }
        // Anyone can write a link, and so choose the computer's moves.
        self.take_help();
        for (_, mv) in linked.main_line().skip(self.plies).filter_map(|node| linked.previous(node)) {
            self.add_move(mv)?;
        }
        if let Some(agreement) = linked.agreement() {
            self.end(agreement)?;
        } else if self.seats.is_between_people() && !self.is_over() {
            self.terms.away = Some(!self.position.side());
        }
        Ok(())
    }
}
