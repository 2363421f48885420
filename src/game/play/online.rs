//! An online game at the table. Its server keeps it, so it lies over the saved game and leaves that alone.

use bevy::prelude::*;

use super::game::{GameEvent, GameMut};
use super::table::Change;
use crate::game::base::FrameSet;
use crate::rules::{BySide, Event};
use crate::session::Session;

pub fn plugin(app: &mut App) {
    app.add_message::<ShowOnline>()
        .configure_sets(Update, ShowingOnline.in_set(FrameSet::Exchange))
        .add_systems(Update, show.in_set(ShowingOnline));
}

/// What is sent before this is on the table in the same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShowingOnline;

#[derive(Clone, Debug)]
pub struct OnlineGame {
    pub session: Session,
    pub connected: BySide<bool>,
}

/// How the online game stands. With none, the saved game comes back.
#[derive(Message)]
pub struct ShowOnline(pub Option<OnlineGame>);

fn show(mut news: MessageReader<ShowOnline>, mut game: GameMut) {
    for ShowOnline(next) in news.read() {
        let (old, mut next) = (game.game.online.take(), next.clone());
        let change = match (old, &mut next) {
            (None, None) => None,
            (Some(_), None) => Some(Change::Jumped),
            (Some(OnlineGame { session: old, .. }), Some(OnlineGame { session, .. })) if old.id() == session.id() => {
                session.turn_as(&old);
                let played = step(&old, session).map(|trace| Change::Played { before: old.position(), trace });
                (!session.stands_as(&old)).then(|| played.unwrap_or(Change::Jumped))
            }
            (_, Some(_)) => {
                game.announce(GameEvent::Began);
                Some(Change::Jumped)
            }
        };
        game.game.online = next;
        match change {
            Some(change) => game.moved(change),
            None => game.redraw.request(),
        }
    }
}

/// The events of the one move or ending that leads from one session to the other, if only one does.
fn step(old: &Session, new: &Session) -> Option<Vec<Event>> {
    let record = new.record();
    match record.agreement() {
        Some(agreement) if *record.position(record.end()) == old.position() => Some(agreement.apply(old.position()).1),
        None if new.plies() == old.plies() + 1 => {
            let (from, mv) = record.previous(record.end())?;
            record.trace(from, mv).ok().filter(|_| *record.position(from) == old.position())
        }
        _ => None,
    }
}
