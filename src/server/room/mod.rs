//! One game with its two seats, through all its rematches. Time is passed in.

mod acts;
#[cfg(test)]
mod tests;
mod time;

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

pub use time::{CODE_LASTS, Moment};

use super::refusal::Refusal;
use super::secrets::Digest;
use crate::online::{Act, LONGEST_NAME, MoveRequest, Offered, Proposal, Said, Terms, View};
use crate::record::Agreement;
use crate::rules::{BySide, Move, Rules, Side};
use crate::session::{Lineup, Occasion, Refused, Seats, Session, Setup};

/// A game is stopped and counted after this many plies, since every change stores and sends all of it.
const MOST_PLIES: usize = 2000;

/// People keep their seats when they change sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Maker,
    Guest,
}

/// Whether a request that was accepted has anything to store. One that is repeated has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Made {
    Change,
    Nothing,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Room {
    /// It is seen from the maker's edge of the board, which is how their side is known after a swap or a rematch.
    session: Session,
    maker: Digest,
    guest: Option<Digest>,
    invitation: String,
    /// The short code, and when it expires.
    code: Option<(String, Moment)>,
    revision: u64,
    branch: u64,
    offer: Option<Offered>,
    said: Option<Said>,
    /// The offers and courtesies since the last move. Each counts once, so none can be used to pester.
    acts: Vec<(Side, Act)>,
    changed_at: Moment,
    /// The running clock has been charged up to then, or is spared until then.
    charged_to: Moment,
}

fn checked_name(name: &str) -> Result<String, Refusal> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_plain = name.chars().count() <= LONGEST_NAME && !name.contains(char::is_control);
    let reason = || Refusal::unusable(format!("a name is at most {LONGEST_NAME} characters, and has no control codes"));
    is_plain.then_some(name).ok_or_else(reason)
}

impl From<Refused> for Refusal {
    fn from(refused: Refused) -> Self {
        match refused {
            Refused::Illegal(why) => Self::unusable(format!("that move is illegal: {why}")),
            Refused::NotDrawn => Self::unusable("the lot fell on another circle"),
            Refused::NotNow => Self::conflict("that cannot be done now"),
        }
    }
}

impl Room {
    pub fn new(
        terms: &Terms,
        maker: Digest,
        invitation: String,
        occasion: Occasion,
        now: Moment,
    ) -> Result<Self, Refusal> {
        let rules: Rules = terms.game.parse().map_err(|cause| Refusal::unusable(format!("{cause}")))?;
        if terms.form.for_game(rules) != terms.form {
            return Err(Refusal::unusable(format!("{} is not played in that form", rules.variant())));
        }
        if terms.clock.is_some_and(|clock| clock.minutes == 0) {
            return Err(Refusal::unusable("a clock has at least one minute"));
        }
        let lineup = Lineup { seats: Seats::two_people(), names: BySide::default(), clock: terms.clock };
        let mut session = Session::start(Setup { rules, form: terms.form }, lineup, occasion);
        if terms.side == Some(Side::North) {
            session.flip();
        }
        session.name(session.near_side(), &checked_name(&terms.name)?);
        Ok(Self {
            session,
            maker,
            guest: None,
            invitation,
            code: None,
            revision: 0,
            branch: 0,
            offer: None,
            said: None,
            acts: Vec::new(),
            changed_at: now,
            charged_to: now,
        })
    }

    pub fn seat_of(&self, token: &Digest) -> Option<Seat> {
        let guest = (self.guest.as_ref() == Some(token)).then_some(Seat::Guest);
        (self.maker == *token).then_some(Seat::Maker).or(guest)
    }

    fn side_of(&self, seat: Seat) -> Side {
        if seat == Seat::Maker { self.session.near_side() } else { !self.session.near_side() }
    }

    /// Counts a change that is about to be stored.
    pub fn stamp(&mut self, now: Moment) {
        (self.revision, self.changed_at) = (self.revision + 1, now);
    }

    pub fn join(&mut self, invitation: &str, token: Digest, name: &str, now: Moment) -> Result<Made, Refusal> {
        // Digests are compared, so that the time which this takes tells nothing of the invitation.
        if Digest::of(invitation) != Digest::of(&self.invitation) {
            return Err(Refusal::new(StatusCode::FORBIDDEN, "that is not this game's invitation"));
        }
        if self.seat_of(&token) == Some(Seat::Guest) {
            return Ok(Made::Nothing);
        }
        self.check_is_open()?;
        if token == self.maker {
            return Err(Refusal::conflict("that token has the other seat"));
        }
        self.session.name(self.side_of(Seat::Guest), &checked_name(name)?);
        (self.guest, self.code) = (Some(token), None);
        self.spare_clock(now, &[]);
        Ok(Made::Change)
    }

    fn check_is_open(&self) -> Result<(), Refusal> {
        match self.guest {
            Some(_) => Err(Refusal::conflict("someone else has taken the seat")),
            None if self.session.is_over() => Err(Refusal::conflict("the invitation has been withdrawn")),
            None => Ok(()),
        }
    }

    fn check_branch(&self, branch: Option<u64>) -> Result<(), Refusal> {
        let reason = || Refusal::conflict(format!("the game is on branch {} now", self.branch));
        branch.is_none_or(|branch| branch == self.branch).then_some(()).ok_or_else(reason)
    }

    fn check_ply(&self, ply: usize) -> Result<(), Refusal> {
        let plies = self.session.plies();
        (ply == plies).then_some(()).ok_or_else(|| Refusal::conflict(format!("the game is at ply {plies}, not {ply}")))
    }

    fn check_is_going(&self) -> Result<(), Refusal> {
        if self.session.is_over() { Err(Refusal::conflict("the game is over")) } else { Ok(()) }
    }

    fn check_turn(&self, side: Side) -> Result<(), Refusal> {
        self.check_is_going()?;
        (self.session.position().side() == side).then_some(()).ok_or_else(|| Refusal::conflict("it is not your turn"))
    }

    pub fn play(&mut self, seat: Seat, request: &MoveRequest, now: Moment) -> Result<Made, Refusal> {
        let (side, mv) = (self.side_of(seat), request.mv.parse::<Move>());
        self.check_branch(request.branch)?;
        if mv.as_ref().is_ok_and(|&mv| self.session.moves().nth(request.ply) == Some((side, mv))) {
            return Ok(Made::Nothing);
        }
        self.charge_clock(now);
        self.check_ply(request.ply)?;
        self.check_turn(side)?;
        let trace = self.session.play(mv.map_err(|cause| Refusal::unusable(cause.to_string()))?)?;
        self.spare_clock(now, &trace);
        if self.session.plies() >= MOST_PLIES && !self.session.is_over() {
            self.session.agree(Agreement::StopAndCount).or_else(|_| self.session.agree(Agreement::Draw))?;
        }
        // A draw is offered with a move, as often as not. Any other offer is about the position that it was made in.
        let stays = Offered { by: side, what: Proposal::Draw, declined: false };
        self.offer.take_if(|offer| *offer != stays || self.session.is_over());
        self.acts.clear();
        Ok(Made::Change)
    }

    /// `present` says whether the maker and the guest are connected.
    pub fn view(&self, seat: Option<Seat>, present: [bool; 2], now: Moment) -> View {
        let (session, position) = (&self.session, self.session.position());
        let by_side = |values: [bool; 2]| BySide::from_fn(|side| values[usize::from(side != session.near_side())]);
        let is_drawn = |mv: &Move| session.drawn().is_none_or(|circle| circle.number == mv.hole);
        let mut snapshot = session.snapshot();
        if let Some((face, side)) = snapshot.clock.as_mut().zip(self.running_clock()) {
            face.left[side] = (face.left[side] - now.seconds_since(self.charged_to)).max(0.0);
        }
        let word = |winner| match winner {
            Some(Side::South) => "south",
            Some(Side::North) => "north",
            None => "draw",
        };
        View {
            snapshot,
            position: position.to_string(),
            legal: position.legal_moves().filter(is_drawn).map(|mv| mv.to_string()).collect(),
            result: position.outcome().map(|outcome| word(outcome.winner).to_owned()),
            turn: (!session.is_over()).then(|| position.side()),
            you: seat.map(|seat| self.side_of(seat)),
            seated: by_side([true, self.guest.is_some()]),
            connected: by_side(present),
            clock_starts_in: self.running_clock().map(|_| self.charged_to.seconds_since(now)),
            offer: self.offer,
            said: self.said,
            revision: self.revision,
            branch: self.branch,
        }
    }
}
