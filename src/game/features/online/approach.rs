//! Getting to a table: making a game, following a link or a code, and taking the seat.

use std::time::Duration;

use super::exchange::{self, Door, Retry};
use super::{Connection, Context, HeldSeat, Online};
use crate::game::base::{NetReply, NetRequest, secret};
use crate::online::{
    Created, Destination, Invitation, JoinRequest, Link, Seated, Server, Terms, View, code_in, is_name,
};
use crate::rules::Rules;
use crate::session::{Session, Setup};

/// A request that has gone unanswered so often is given up.
const MOST_TRIES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NoServer,
    Unreachable,
    NotAServer,
    Busy,
    /// The server has no such game, or no such seat at it.
    Gone,
    BadCode,
    BadLink,
    Taken,
    /// The server plays a game, or speaks in a way, that this version does not know.
    OtherVersion,
}

#[derive(Debug)]
pub enum Approach {
    Asking(Step, Retry),
    /// The player is shown the game, before they take its seat.
    Invited(Link, Box<View>, Rules),
    /// With the id of the game, if the player holds a seat at it.
    Failed(Trouble, Option<String>),
}

#[derive(Debug)]
pub enum Step {
    Create(Server, Terms),
    LookUp(Server, String),
    Preview(Link),
    Join(HeldSeat),
    /// The game is fetched once before it is listened to, so that what is wrong can be told.
    Enter(Door),
}

impl Approach {
    fn asking(step: Step) -> Self {
        Self::Asking(step, Retry::default())
    }

    /// Returns when it must next be called.
    pub(super) fn send(&mut self, context: &mut Context) -> Option<Duration> {
        let Self::Asking(step, retry) = self else { return None };
        let request = retry.send(context.now(), || match step {
            Step::Create(server, terms) => exchange::post(exchange::call(server.api("games"), None), terms),
            Step::LookUp(server, code) => {
                exchange::post(exchange::call(server.api(&format!("codes/{code}")), None), &())
            }
            Step::Preview(link) => NetRequest::Get(spectators_door(link).call("")),
            Step::Join(seat) => {
                let (invitation, name) = (seat.invitation.clone().unwrap_or_default(), context.names.get(0).to_owned());
                let request = JoinRequest { invitation, token: Some(seat.token.clone()), name };
                exchange::post(Door { token: None, ..seat.door() }.call("/join"), &request)
            }
            Step::Enter(door) => NetRequest::Get(door.call("")),
        });
        context.requests.write_batch(request);
        retry.due()
    }
}

fn spectators_door(link: &Link) -> Door {
    Door { server: link.server.clone(), id: link.to.game.clone(), token: None }
}

impl Online {
    fn ask_own_server(&mut self, context: &Context, step: impl FnOnce(Server) -> Step) {
        let server = self.server(&context.seats).cloned();
        self.approach = Some(server.map_or(Approach::Failed(Trouble::NoServer, None), |it| Approach::asking(step(it))));
    }

    pub(super) fn invite(&mut self, Setup { rules, form }: Setup, context: &Context) {
        let (side, clock) = (Some(context.settings.opponent.side), context.settings.time_control());
        let terms = Terms { game: rules.to_string(), side, clock, form, name: context.names.get(0).to_owned() };
        self.ask_own_server(context, |server| Step::Create(server, terms));
    }

    pub(super) fn follow(&mut self, text: &str, context: &Context) {
        match (code_in(text), text.parse()) {
            (Some(code), _) => self.ask_own_server(context, |server| Step::LookUp(server, code)),
            (None, Ok(link)) => self.follow_link(link, context),
            (None, Err(_)) => self.approach = Some(Approach::Failed(Trouble::BadLink, None)),
        }
    }

    /// A token goes only to the server that it came from, whichever one a link names.
    fn follow_link(&mut self, link: Link, context: &Context) {
        if !self.resume(&link.to.game, context) {
            let step =
                if link.to.invitation.is_some() { Step::Preview(link) } else { Step::Enter(spectators_door(&link)) };
            self.approach = Some(Approach::asking(step));
        }
    }

    /// Returns whether the player holds a seat at that game.
    pub(super) fn resume(&mut self, id: &str, context: &Context) -> bool {
        let Some(seat) = context.seats.get(id) else { return false };
        let step = if seat.is_joining() { Step::Join(seat.clone()) } else { Step::Enter(seat.door()) };
        self.approach = Some(Approach::asking(step));
        true
    }

    /// The token is stored before it is sent, so that the seat is not lost with the answer.
    pub(super) fn join(&mut self, context: &mut Context) {
        if let Some(Approach::Invited(link, view, _)) = &self.approach {
            let seat = HeldSeat::as_guest(link.clone(), secret(), view);
            context.hold(&seat);
            self.approach = Some(Approach::asking(Step::Join(seat)));
        }
    }

    pub(super) fn watch(&mut self) {
        if let Some(Approach::Invited(link, ..)) = &self.approach {
            self.approach = Some(Approach::asking(Step::Enter(spectators_door(link))));
        }
    }

    pub(super) fn hear_approach(&mut self, reply: &NetReply, context: &mut Context) {
        let Some(Approach::Asking(step, retry)) = &self.approach else { return };
        let Some((status, body)) = retry.answer(reply) else { return };
        let is_last_try = retry.failures + 1 >= MOST_TRIES;
        let held = match step {
            Step::Join(HeldSeat { id, .. }) | Step::Enter(Door { id, token: Some(_), .. }) => Some(id.clone()),
            _ => None,
        };
        let Some(Approach::Asking(step, mut retry)) = self.approach.take() else { return };
        self.approach = match (self.go_on(&step, (status, body), context), &step) {
            (Ok(()), _) => return,
            (Err(Trouble::Unreachable), _) if !is_last_try => {
                retry.fail(context.now());
                Some(Approach::Asking(step, retry))
            }
            (Err(Trouble::Gone), Step::LookUp(..)) => Some(Approach::Failed(Trouble::BadCode, None)),
            (Err(trouble @ (Trouble::Taken | Trouble::BadLink | Trouble::Gone)), Step::Join(seat)) => {
                context.forget(&seat.id);
                Some(Approach::Failed(trouble, None))
            }
            (Err(trouble), _) => Some(Approach::Failed(trouble, held)),
        };
    }

    fn go_on(&mut self, step: &Step, (status, body): (u16, &str), context: &mut Context) -> Result<(), Trouble> {
        let link = |server: &Server, game: String, invitation: String| {
            let is_sound = is_name(&game) && is_name(&invitation);
            let link = Link { server: server.clone(), to: Destination { game, invitation: Some(invitation) } };
            is_sound.then_some(link).ok_or(Trouble::NotAServer)
        };
        let view = || {
            let view: View = exchange::read(status, body)?;
            let session = Session::from_snapshot(&view.snapshot, None).ok_or(Trouble::OtherVersion)?;
            Ok((view, session.position().rules()))
        };
        match step {
            Step::Create(server, terms) => {
                let Created { id, token, invitation, .. } = exchange::read(status, body)?;
                let seat = HeldSeat::as_maker(link(server, id, invitation)?, token, terms.game.clone());
                context.hold(&seat);
                self.approach = Some(Approach::asking(Step::Enter(seat.door())));
            }
            Step::LookUp(server, _) => {
                let Invitation { id, invitation } = exchange::read(status, body)?;
                self.follow_link(link(server, id, invitation)?, context);
            }
            Step::Preview(link) => {
                let (view, rules) = view()?;
                self.approach = Some(Approach::Invited(link.clone(), view.into(), rules));
            }
            Step::Join(seat) => {
                exchange::read::<Seated>(status, body)?;
                self.approach = Some(Approach::asking(Step::Enter(seat.door())));
            }
            Step::Enter(door) => {
                let connection = Connection::new(door.clone(), view()?.0, context);
                self.part();
                let before = self.left.extract_if(.., |left| left.id() == connection.id()).next();
                self.connection = Some(connection.taking_over(before));
            }
        }
        Ok(())
    }
}
