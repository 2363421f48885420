//! Staying in touch with one game: its stream of events, and the player's requests, in order and until each is answered.

use std::collections::VecDeque;
use std::time::Duration;

use super::exchange::{self, Door, Retry};
use super::{Context, Trouble};
use crate::game::base::{NetReply, NetRequest, Toast};
use crate::online::{Act, ActRequest, Code, Destination, Link, MoveRequest, Offered, Proposal, View};
use crate::rules::{BySide, Move, Side};

#[derive(Debug, PartialEq)]
enum Outgoing {
    /// With when it was made.
    Move(MoveRequest, Duration),
    Act(ActRequest),
    Code,
}

#[derive(Debug)]
pub struct Connection {
    door: Door,
    /// The server's latest word, and when it came.
    view: View,
    heard_at: Duration,
    /// There is none once the player has left the table.
    stream: Option<Retry>,
    outbox: VecDeque<Outgoing>,
    sending: Retry,
    /// The short code, and when it expires.
    code: Option<(String, Duration)>,
    /// Whether the table has had this game.
    pub(super) is_shown: bool,
}

impl Connection {
    pub(super) fn new(door: Door, view: View, context: &mut Context) -> Self {
        context.note_view(&door.id, &view);
        let (heard_at, stream, sending) = (context.now(), Some(Retry::default()), Retry::default());
        let outbox = VecDeque::new();
        let mut connection = Self { door, view, heard_at, stream, outbox, sending, code: None, is_shown: false };
        connection.renew_code();
        connection
    }

    /// What remains of it when the player leaves the table: whatever they have done that the server has yet to hear of.
    pub(super) fn left(mut self) -> Option<Self> {
        self.outbox.retain(|outgoing| *outgoing != Outgoing::Code);
        (self.stream, self.sending, self.code) = (None, Retry::default(), None);
        self.has_unsent().then_some(self)
    }

    /// Goes on with what was unsent when the player last left this table.
    pub(super) fn taking_over(mut self, before: Option<Self>) -> Self {
        self.outbox.extend(before.into_iter().flat_map(|before| before.outbox));
        self
    }

    pub(super) fn has_unsent(&self) -> bool {
        !self.outbox.is_empty()
    }

    pub fn id(&self) -> &str {
        &self.door.id
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// With no invitation it is for spectators.
    pub fn link(&self, invitation: Option<String>) -> Link {
        Link { server: self.door.server.clone(), to: Destination { game: self.door.id.clone(), invitation } }
    }

    pub fn code(&self, now: Duration) -> Option<&str> {
        self.code.as_ref().filter(|(_, until)| now < *until).map(|(code, _)| &**code)
    }

    /// Whether the player has made a game that nobody has joined.
    pub fn awaits_guest(&self) -> bool {
        self.view.result.is_none() && self.view.you.is_some_and(|you| !self.view.seated[!you])
    }

    /// One failure is not worth telling of, for the next try mostly works.
    pub fn is_lost(&self) -> bool {
        self.stream.iter().chain([&self.sending]).any(|retry| retry.failures > 1)
    }

    /// The friend's offer that waits for an answer, unless one is on its way.
    pub fn offer_to_answer(&self) -> Option<Proposal> {
        let Offered { by, what, declined } = self.view.offer?;
        let is_answered = self.is_sending(Act::Accept(what)) || self.is_sending(Act::Decline(what));
        (self.view.you == Some(!by) && !declined && !is_answered).then_some(what)
    }

    /// The player's own offer, from when it is made until the game moves on.
    pub fn own_offer(&self) -> Option<Offered> {
        let (by, stored) = (self.view.you?, self.view.offer);
        let unsent = self.outbox.iter().find_map(|outgoing| match outgoing {
            Outgoing::Act(ActRequest { act: Act::Offer(what), .. }) => {
                Some(Offered { by, what: *what, declined: false })
            }
            _ => None,
        });
        unsent.or(stored.filter(|offer| offer.by == by))
    }

    fn is_sending(&self, act: Act) -> bool {
        self.outbox.iter().any(|outgoing| matches!(outgoing, Outgoing::Act(request) if request.act == act))
    }

    /// The player's moves that the server's latest word lacks, with when each was made.
    fn unconfirmed(&self) -> impl Iterator<Item = (&MoveRequest, Duration)> {
        let (view, is_going) = (&self.view, self.view.result.is_none());
        self.outbox.iter().filter_map(move |outgoing| match outgoing {
            Outgoing::Move(request, at) if is_going && request.branch == Some(view.branch) => {
                (request.ply >= view.snapshot.moves.len()).then_some((request, *at))
            }
            _ => None,
        })
    }

    /// The game's moves, as they will be once the server has the player's.
    pub(super) fn moves(&self) -> impl Iterator<Item = &String> {
        self.view.snapshot.moves.iter().chain(self.unconfirmed().map(|(request, _)| &request.mv))
    }

    /// The side whose clock runs, and the time from which it has run down since the server's word.
    fn running(&self) -> Option<(Side, Duration)> {
        let wait = Duration::try_from_secs_f32(self.view.clock_starts_in?.min(60.0)).ok()?;
        Some((self.view.turn?, self.heard_at + wait))
    }

    /// The player's clock stands from the moment that they move.
    pub(super) fn seconds_left(&self, now: Duration) -> Option<BySide<f32>> {
        let mut left = self.view.snapshot.clock?.left;
        if let Some((side, from)) = self.running() {
            let until = self.unconfirmed().next().map_or(now, |(_, at)| at);
            left[side] = (left[side] - until.saturating_sub(from).as_secs_f32()).max(0.0);
        }
        Some(left)
    }

    /// When the second that a clock shows will change.
    fn next_tick(&self, now: Duration) -> Option<Duration> {
        let (side, from) = self.running().filter(|_| self.unconfirmed().next().is_none())?;
        let left = self.seconds_left(now)?[side];
        Some(from.max(now) + Duration::try_from_secs_f32(left.fract()).ok().filter(|_| left > 0.0)?)
    }

    pub(super) fn play(&mut self, mv: Move, now: Duration) {
        let request = MoveRequest { ply: self.moves().count(), mv: mv.to_string(), branch: Some(self.view.branch) };
        self.outbox.push_back(Outgoing::Move(request, now));
    }

    /// Each names what it is about, so that a copy which comes late does nothing. Resigning is right at any ply.
    pub(super) fn act(&mut self, act: Act) {
        let ply = (!matches!(act, Act::Resign | Act::Say(_))).then(|| self.moves().count());
        if self.view.you.is_some() && !self.is_sending(act) {
            self.outbox.push_back(Outgoing::Act(ActRequest { act, ply, branch: Some(self.view.branch) }));
        }
    }

    pub(super) fn renew_code(&mut self) {
        if self.awaits_guest() && !self.outbox.contains(&Outgoing::Code) {
            self.outbox.push_back(Outgoing::Code);
        }
    }

    pub(super) fn resignation(&self) -> NetRequest {
        exchange::post(self.door.call("/acts"), &ActRequest { act: Act::Resign, ply: None, branch: None })
    }

    /// Returns the times at which it must be called again.
    pub(super) fn send(&mut self, context: &mut Context) -> [Option<Duration>; 4] {
        let (door, now) = (&self.door, context.now());
        let listen = || NetRequest::Listen(door.call("/events"));
        context.requests.write_batch(self.stream.as_mut().and_then(|stream| stream.send(now, listen)));
        let request = |outgoing: &Outgoing| match outgoing {
            Outgoing::Move(request, _) => exchange::post(door.call("/moves"), request),
            Outgoing::Act(request) => exchange::post(door.call("/acts"), request),
            Outgoing::Code => exchange::post(door.call("/code"), &()),
        };
        context.requests.write_batch(self.outbox.front().and_then(|next| self.sending.send(now, || request(next))));
        let expiry = self.code.as_ref().map(|&(_, until)| until).filter(|&until| now < until && self.awaits_guest());
        let stream = self.stream.as_ref();
        [
            stream.and_then(Retry::due),
            self.outbox.front().and(self.sending.due()),
            stream.and(self.next_tick(now)),
            expiry,
        ]
    }

    /// An error means that the game cannot go on.
    pub(super) fn hear(&mut self, reply: &NetReply, context: &mut Context) -> Result<(), Trouble> {
        if let Some((status, body)) = self.sending.answer(reply) {
            self.hear_answer(status, body, context);
        }
        let Some(stream) = &mut self.stream else { return Ok(()) };
        if let Some(data) = stream.event(reply) {
            let view: View = serde_json::from_str(data).map_err(|_| Trouble::OtherVersion)?;
            stream.failures = 0;
            if view.revision >= self.view.revision {
                self.take(view, context);
            }
        } else if let Some((status, body)) = stream.answer(reply) {
            if exchange::read::<View>(status, body) == Err(Trouble::Gone) {
                return Err(Trouble::Gone);
            }
            stream.fail(context.now());
        }
        Ok(())
    }

    fn hear_answer(&mut self, status: u16, body: &str, context: &mut Context) {
        let heard = if self.outbox.front() == Some(&Outgoing::Code) {
            exchange::read(status, body).map(|Code { code, expires_in }| {
                let lasts = Duration::try_from_secs_f32(expires_in.min(1e6)).unwrap_or_default();
                self.code = Some((code, context.now() + lasts));
            })
        } else {
            // An answer may have been held up, and then its clocks are older than those of the stream.
            exchange::read(status, body).map(|view: View| {
                if view.revision > self.view.revision {
                    self.take(view, context);
                }
            })
        };
        if let Err(Trouble::Unreachable | Trouble::Busy | Trouble::NotAServer) = heard {
            return self.sending.fail(context.now());
        }
        self.sending = Retry::default();
        if let (Some(Outgoing::Move(..)), Err(_)) = (self.outbox.pop_front(), heard) {
            self.outbox.retain(|later| !matches!(later, Outgoing::Move(..)));
        }
    }

    fn take(&mut self, view: View, context: &mut Context) {
        let name = |side: Side| view.snapshot.names[side].clone();
        if let Some(you) = view.you.filter(|&you| self.awaits_guest() && view.seated[!you]) {
            context.toasts.show(Toast::SatDown(name(!you)));
        }
        if let Some(said) = view.said.filter(|said| said.revision > self.view.revision) {
            context.toasts.show(Toast::Said((view.you != Some(said.by)).then(|| name(said.by)), said.what));
        }
        context.note_view(&self.door.id, &view);
        (self.view, self.heard_at) = (view, context.now());
    }
}
