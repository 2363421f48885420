//! A game being played: its seats, terms, clocks, undo, offers, series, match, whether it is rated, and its link.
//!
//! Nothing here reads a clock, draws a lot of its own or knows of a screen. Time, dates, ids and seeds are passed in.

mod clock;
mod keeper;
pub mod link;
mod offer;
mod pairing;
mod pie;
mod rating;
mod ratings;
mod rounds;
mod saved;
mod seats;
mod setup;
mod sharing;
mod snapshot;
#[cfg(test)]
mod tests;
mod undo;

use serde::{Deserialize, Serialize};

use clock::Clocks;
pub use clock::TimeControl;
pub use keeper::{Keeper, Made, Replacing, Unreplaced};
pub use offer::Offer;
pub use pairing::{Billing, Fixture, Pairing};
pub use rating::Consequence;
use rating::Stakes;
pub use ratings::{GameResult, Ratings, Results, Standing};
pub use rounds::{MatchStanding, SETS};
pub use seats::{Player, Seats, Team};
pub use setup::{Form, Lineup, Occasion, Setup, shuffled};
pub use sharing::Relation;
pub use snapshot::{ClockFace, Snapshot};
use undo::Undone;

use crate::record::{Agreement, NodeId, Record};
use crate::rules::{BySide, Event, IllegalMove, Move, Position, Side, StopReason};

/// Why a session did not do what it was asked. It is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    Illegal(IllegalMove),
    /// The lot fell on another circle.
    NotDrawn,
    /// There is nothing to undo, to redo or to answer, or that cannot be offered.
    NotNow,
}

impl From<IllegalMove> for Refused {
    fn from(why: IllegalMove) -> Self {
        Self::Illegal(why)
    }
}

/// All that is stored of a game besides its record, seats and stakes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of one another")]
struct Terms {
    form: Form,
    /// Decides every lot, so that undoing or reloading cannot draw again.
    lot: u32,
    clocks: Option<Clocks>,
    /// Half points from the earlier games of a run of rematches.
    series: BySide<u32>,
    /// What the people in a team game are called, seat by seat.
    names: BySide<[String; 2]>,
    /// The board is seen from the other side than usual.
    flipped: bool,
    /// The side that plays at another screen, by link.
    away: Option<Side>,
    /// It has ended at least once, and that ending was undone.
    reopened: bool,
    /// It has ended, and the library has yet to take it.
    unfiled: bool,
    pairing: Pairing,
    coached: bool,
    /// The player has had an undo, a hint, analysis or a warning from the coach.
    helped: bool,
    /// The games of its match that came before it.
    earlier_rounds: u32,
    /// The plies after which the players changed sides, by the pie rule.
    swapped_at: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "saved::Saved", into = "saved::Saved")]
pub struct Session {
    /// The same in every run and every copy. The library and the ratings know the game by it.
    id: String,
    /// Its main line is the game as it stands.
    record: Record,
    seats: Seats,
    stakes: Stakes,
    terms: Terms,
    undone: Vec<Undone>,
    offer: Option<Offer>,
    // The rest follows from the record.
    at: NodeId,
    position: Position,
    plies: usize,
    reason_to_stop: Option<StopReason>,
}

impl Session {
    /// A game with no clock that goes on from the end of `record`.
    pub fn new(id: String, record: Record, seats: Seats) -> Self {
        let mut session = Self {
            id,
            position: *record.position(Record::ROOT),
            record,
            seats,
            stakes: Stakes::None,
            terms: Terms::default(),
            undone: Vec::new(),
            offer: None,
            at: Record::ROOT,
            plies: 0,
            reason_to_stop: None,
        };
        session.follow_record();
        session.stakes = Stakes::at_start(&session);
        session
    }

    fn follow_record(&mut self) {
        (self.at, self.position) = (self.record.end(), self.record.final_position());
        self.plies = self.record.back_from(self.at).count() - 1;
        self.reason_to_stop = (!self.is_over()).then(|| self.record.reason_to_stop(self.at)).flatten();
    }

    /// After any change to the record.
    fn advance(&mut self) {
        self.follow_record();
        self.offer = None;
        self.terms.unfiled = self.is_over() && self.plies > 0;
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The record as it should be kept, with the computer named.
    pub fn labelled_record(&self) -> Record {
        let mut record = self.record.clone();
        for side in Side::BOTH {
            if let Some(level) = self.seats.team(side).level() {
                record.set_player(side, &seats::computer_tag(level));
            }
        }
        record
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn plies(&self) -> usize {
        self.plies
    }

    pub fn reason_to_stop(&self) -> Option<StopReason> {
        self.reason_to_stop
    }

    pub fn is_over(&self) -> bool {
        self.position.outcome().is_some()
    }

    /// Whether it has moves, and no result.
    pub fn is_in_progress(&self) -> bool {
        self.plies > 0 && !self.is_over()
    }

    /// Whose seat makes the next move, while there is one to make.
    pub fn player_to_move(&self) -> Option<Player> {
        (!self.is_over()).then(|| self.seats.player_at(&self.record, self.at))
    }

    /// The side that is nearest the player, or on the left when the board is turned.
    pub fn near_side(&self) -> Side {
        let usual = self.seats.lone_human().unwrap_or(Side::South);
        if self.terms.flipped { !usual } else { usual }
    }

    pub fn flip(&mut self) {
        self.terms.flipped ^= true;
    }

    /// Looks at the board from the same edge as in another session.
    pub fn turn_as(&mut self, other: &Self) {
        self.terms.flipped = other.terms.flipped;
    }

    /// Makes the next move, and returns its events.
    pub fn play(&mut self, mv: Move) -> Result<Vec<Event>, Refused> {
        self.position.check(mv)?;
        if self.drawn().is_some_and(|circle| circle.number != mv.hole) {
            return Err(Refused::NotDrawn);
        }
        // Someone who moves here is no longer away.
        self.terms.away.take_if(|away| *away == self.position.side());
        Ok(self.add_move(mv)?)
    }

    fn add_move(&mut self, mv: Move) -> Result<Vec<Event>, IllegalMove> {
        let (mover, trace) = (self.position.side(), self.record.trace(self.at, mv)?);
        // A record from a file may have trial moves after its end.
        self.record.cut_after(self.at);
        self.record.set_agreement(None);
        self.record.play(self.at, mv)?;
        self.undone.clear();
        self.advance();
        if let Some(clocks) = &mut self.terms.clocks {
            clocks.press(self.plies, Some(mover).filter(|&mover| mover != self.position.side()));
        }
        Ok(trace)
    }

    /// Either side may, whoever is to move.
    pub fn resign(&mut self, side: Side) -> Result<Vec<Event>, Refused> {
        self.end(Agreement::Resign(side))
    }

    fn end(&mut self, agreement: Agreement) -> Result<Vec<Event>, Refused> {
        if self.is_over() {
            return Err(IllegalMove::GameOver.into());
        }
        let (_, trace) = agreement.apply(self.position);
        self.record.set_agreement(Some(agreement));
        self.undone.clear();
        self.advance();
        Ok(trace)
    }

    /// Whether another session has the same moves and the same ending.
    pub fn stands_as(&self, other: &Self) -> bool {
        self.record.history(self.at) == other.record.history(other.at)
            && self.record.agreement() == other.record.agreement()
            && self.terms.swapped_at == other.terms.swapped_at
    }
}
