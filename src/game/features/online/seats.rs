//! The seats that the player holds at online games, which are all that is stored of those games until they end.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Context;
use super::exchange::Door;
use crate::game::base::{FrameSet, NetRequest, Restore, Storage};
use crate::online::{Link, Server, View};
use crate::rules::{Rules, Variant};
use crate::session::Session;
use crate::store::Stored;

/// So many finished games stay listed, for their rematches. The library has them all.
const FINISHED_KEPT: usize = 4;

pub fn plugin(app: &mut App) {
    let seats: HeldSeats = app.world_mut().resource_mut::<Storage>().load();
    app.insert_resource(seats).add_systems(Update, restore.in_set(FrameSet::Resolve));
}

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct HeldSeats {
    /// The one that the player has chosen.
    pub server: Option<Server>,
    /// The one that last changed comes first.
    pub seats: Vec<HeldSeat>,
}

impl Stored for HeldSeats {
    const NAME: &str = "online";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeldSeat {
    pub server: Server,
    pub id: String,
    pub(super) token: String,
    /// Until the second seat has been taken.
    pub invitation: Option<String>,
    game: String,
    /// Empty if they have given no name.
    pub friend: String,
    pub standing: Standing,
}

/// As it was last heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// The player has asked for the seat, and has had no answer.
    Joining,
    Inviting,
    YourMove,
    TheirMove,
    Over,
    Gone,
}

impl HeldSeat {
    pub(super) fn as_maker(Link { server, to }: Link, token: String, game: String) -> Self {
        let (id, invitation, friend) = (to.game, to.invitation, String::new());
        Self { server, id, token, invitation, game, friend, standing: Standing::Inviting }
    }

    pub(super) fn as_guest(link: Link, token: String, view: &View) -> Self {
        Self { standing: Standing::Joining, ..Self::as_maker(link, token, view.snapshot.game.clone()) }
    }

    pub(super) fn door(&self) -> Door {
        Door { server: self.server.clone(), id: self.id.clone(), token: Some(self.token.clone()) }
    }

    pub(super) fn is_joining(&self) -> bool {
        self.standing == Standing::Joining
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.standing, Standing::Over | Standing::Gone)
    }

    pub fn variant(&self) -> Option<Variant> {
        self.game.parse().ok().map(Rules::variant)
    }
}

impl HeldSeats {
    pub fn get(&self, id: &str) -> Option<&HeldSeat> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &HeldSeat> {
        self.seats.iter().filter(|seat| !seat.is_finished())
    }

    fn put_first(&mut self, seat: &HeldSeat) {
        let mut finished = 0;
        self.seats.retain(|other| other.id != seat.id);
        self.seats.insert(0, seat.clone());
        self.seats.retain(|seat| {
            finished += usize::from(seat.is_finished());
            !seat.is_finished() || finished <= FINISHED_KEPT
        });
    }
}

impl Context<'_> {
    pub(super) fn change_seats(&mut self, change: impl Fn(&mut HeldSeats)) {
        self.storage.update(&mut *self.seats, change);
    }

    pub(super) fn hold(&mut self, seat: &HeldSeat) {
        if self.seats.get(&seat.id) != Some(seat) {
            self.change_seats(|seats| seats.put_first(seat));
        }
    }

    pub(super) fn forget(&mut self, id: &str) {
        self.change_seats(|seats| seats.seats.retain(|seat| seat.id != id));
    }

    /// A game that has ended goes to the library.
    pub(super) fn note_view(&mut self, id: &str, view: &View) {
        let Some((old, you)) = self.seats.get(id).cloned().zip(view.you) else { return };
        let standing = match view.turn {
            None => Standing::Over,
            Some(_) if !view.seated[!you] => Standing::Inviting,
            Some(side) if side == you => Standing::YourMove,
            Some(_) => Standing::TheirMove,
        };
        let ended = (standing == Standing::Over && old.standing != standing && !view.snapshot.moves.is_empty())
            .then(|| Session::from_snapshot(&view.snapshot, view.you));
        let file = |session: Session| self.storage.attempt(|store| store.file_game(session.id(), session.record()));
        // While the library fails to take it, it stays unfinished here, and is tried again.
        if ended.flatten().map(file) != Some(None) {
            let invitation = old.invitation.clone().filter(|_| standing == Standing::Inviting);
            self.hold(&HeldSeat { invitation, friend: view.snapshot.names[!you].clone(), standing, ..old });
        }
    }

    pub(super) fn note_gone(&mut self, id: &str) {
        if let Some(old) = self.seats.get(id).cloned() {
            self.hold(&HeldSeat { standing: Standing::Gone, ..old });
        }
    }

    /// Asks after each unfinished game, and returns the tickets with the games' ids.
    pub(super) fn enquire(&mut self) -> Vec<(u32, String)> {
        let ask = |seat: &HeldSeat| {
            let call = seat.door().call("");
            let ticket = call.ticket;
            self.requests.write(NetRequest::Get(call));
            (ticket, seat.id.clone())
        };
        self.seats.unfinished().filter(|seat| !seat.is_joining()).map(ask).collect()
    }
}

fn restore(mut restores: MessageReader<Restore>, mut seats: ResMut<HeldSeats>, mut storage: ResMut<Storage>) {
    for restore in restores.read() {
        let Some(backup): Option<HeldSeats> = storage.restored(restore) else { continue };
        storage.update(&mut *seats, |own| {
            let new: Vec<_> = backup.seats.iter().filter(|seat| own.get(&seat.id).is_none()).cloned().collect();
            own.seats.extend(new);
            own.server = own.server.take().or(backup.server.clone());
        });
    }
}
