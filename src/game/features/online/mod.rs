//! Playing a friend through a server. None is contacted until the player asks for something that needs one.
//!
//! `approach` gets the player to a table, `connection` keeps them there, and `seats` remembers where they sit.

mod approach;
mod connection;
mod exchange;
mod mirror;
mod seats;

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use approach::{Approach, Trouble};
pub use connection::Connection;
pub use seats::{HeldSeat, HeldSeats, Standing};

use crate::game::base::settings::{Names, Settings};
use crate::game::base::{Alarm, FrameSet, HostReply, NetReply, NetRequest, Redraw, Storage, Toasts, Waker};
use crate::game::play::{ShowOnline, ShowingOnline};
use crate::online::{Act, Server};
use crate::rules::Rules;
use crate::session::Setup;

pub fn plugin(app: &mut App) {
    let steps = (obey, hear, mirror::take_moves, mirror::show, send).chain();
    app.init_resource::<Online>()
        .add_message::<OnlineCommand>()
        .add_plugins(seats::plugin)
        .add_systems(Update, steps.in_set(FrameSet::Exchange).before(ShowingOnline));
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum OnlineCommand {
    /// On the side and the clock that the settings name.
    Invite(Setup),
    /// A link or a short code.
    Follow(String),
    /// Take the seat, or only watch, at the game that the player has been invited to.
    Join,
    Watch,
    /// Go back to the game with this id.
    Resume(String),
    /// Stop trying to get to a table.
    Cancel,
    /// Get up from the table. The seat stays the player's.
    Leave,
    /// Give up the seat at the game with this id, for good.
    Forget(String),
    /// End a game that nobody has joined.
    Withdraw,
    Act(Act),
    RenewCode,
    /// Ask how each unfinished game stands.
    Refresh,
    /// With none, go back to the one that the game came from.
    UseServer(Option<Server>),
}

#[derive(Resource, Default)]
pub struct Online {
    /// The server that this page came from, or that the command line named.
    pub home: Option<Server>,
    pub approach: Option<Approach>,
    connection: Option<Connection>,
    /// Those of tables that the player has left, until all that they did there has been sent.
    left: Vec<Connection>,
    /// The tickets of the questions about listed games, with each game's id.
    enquiries: Vec<(u32, String)>,
}

impl Online {
    pub fn with_home(home: Option<Server>) -> Self {
        Self { home, ..default() }
    }

    /// Where new games are made, and short codes are looked up.
    pub fn server<'a>(&'a self, seats: &'a HeldSeats) -> Option<&'a Server> {
        seats.server.as_ref().or(self.home.as_ref())
    }

    /// The game of an invitation that waits for the player's answer.
    pub fn invited_to(&self) -> Option<Rules> {
        if let Some(Approach::Invited(.., rules)) = self.approach { Some(rules) } else { None }
    }

    /// The connection of the game at the table.
    pub fn connection(&self) -> Option<&Connection> {
        self.connection.as_ref()
    }
}

/// What every step may need.
#[derive(SystemParam)]
struct Context<'w> {
    seats: ResMut<'w, HeldSeats>,
    storage: ResMut<'w, Storage>,
    toasts: ResMut<'w, Toasts>,
    settings: Res<'w, Settings>,
    names: Res<'w, Names>,
    time: Res<'w, Time<Real>>,
    requests: MessageWriter<'w, NetRequest>,
    shown: MessageWriter<'w, ShowOnline>,
}

impl Context<'_> {
    fn now(&self) -> Duration {
        self.time.elapsed()
    }
}

fn obey(
    (mut commands, mut brought): (MessageReader<OnlineCommand>, MessageReader<HostReply>),
    mut online: ResMut<Online>,
    mut context: Context,
) {
    let invitation = |reply: &HostReply| match reply {
        HostReply::Invitation(text) => Some(OnlineCommand::Follow(text.clone())),
        _ => None,
    };
    for command in commands.read().cloned().chain(brought.read().filter_map(invitation)) {
        let (online, context) = (&mut *online, &mut context);
        match command {
            OnlineCommand::Invite(setup) => online.invite(setup, context),
            OnlineCommand::Follow(text) => online.follow(&text, context),
            OnlineCommand::Join => online.join(context),
            OnlineCommand::Watch => online.watch(),
            OnlineCommand::Resume(id) => _ = online.resume(&id, context),
            OnlineCommand::Cancel => online.approach = None,
            OnlineCommand::Leave => online.leave(context),
            OnlineCommand::Forget(id) => {
                online.approach = None;
                online.left.retain(|connection| connection.id() != id);
                context.forget(&id);
            }
            OnlineCommand::Withdraw => online.withdraw(context),
            OnlineCommand::Act(act) => online.connection.iter_mut().for_each(|connection| connection.act(act)),
            OnlineCommand::RenewCode => online.connection.iter_mut().for_each(Connection::renew_code),
            OnlineCommand::Refresh => online.enquiries = context.enquire(),
            OnlineCommand::UseServer(server) => context.change_seats(|seats| seats.server.clone_from(&server)),
        }
    }
}

impl Online {
    fn leave(&mut self, context: &mut Context) {
        if self.connection.is_some() {
            self.part();
            context.requests.write(NetRequest::StopListening);
            context.shown.write(ShowOnline(None));
        }
    }

    fn part(&mut self) {
        self.left.extend(self.connection.take().and_then(Connection::left));
    }

    /// If the server does not get this, the invitation expires by itself.
    fn withdraw(&mut self, context: &mut Context) {
        if let Some(connection) = self.connection.as_ref().filter(|connection| connection.awaits_guest()) {
            context.requests.write(connection.resignation());
            context.forget(connection.id());
            self.leave(context);
        }
    }
}

fn hear(mut replies: MessageReader<NetReply>, mut online: ResMut<Online>, mut context: Context) {
    for reply in replies.read() {
        online.hear_approach(reply, &mut context);
        online.left.retain_mut(|connection| connection.hear(reply, &mut context).is_ok() && connection.has_unsent());
        if let Some(Err(trouble)) = online.connection.as_mut().map(|connection| connection.hear(reply, &mut context)) {
            let id = online.connection.as_ref().map(|connection| connection.id().to_owned());
            online.leave(&mut context);
            online.approach = Some(Approach::Failed(trouble, id.filter(|id| context.seats.get(id).is_some())));
        }
        if let NetReply::Done { ticket, status, body } = reply
            && let Some((_, id)) = online.enquiries.iter().find(|(asked, _)| asked == ticket)
        {
            match exchange::read(*status, body) {
                Ok(view) => context.note_view(id, &view),
                Err(Trouble::Gone) => context.note_gone(id),
                Err(_) => {}
            }
        }
    }
}

/// Sends whatever is due, and asks for a frame when more will be.
fn send(
    mut online: ResMut<Online>,
    mut context: Context,
    (waker, mut redraw): (Res<Waker>, ResMut<Redraw>),
    mut alarm: Local<Alarm>,
) {
    if online.is_changed() {
        redraw.request();
    }
    let (Online { approach, connection, left, .. }, now) = (online.bypass_change_detection(), context.now());
    let approach = approach.as_mut().and_then(|approach| approach.send(&mut context));
    let due = connection.iter_mut().chain(left).flat_map(|connection| connection.send(&mut context)).chain([approach]);
    if let Some(due) = due.flatten().min() {
        alarm.ring_within(due.saturating_sub(now).as_secs_f32(), &context.time, &waker);
    }
}
