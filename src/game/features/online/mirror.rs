//! Between the connection and the table: what the player does goes one way, and how the game stands the other.

use bevy::prelude::*;

use super::{Approach, Connection, Context, Online, Trouble};
use crate::game::base::{Activity, NetRequest};
use crate::game::play::{Animating, Chosen, Game, GameCommand, OnlineGame, ShowOnline};
use crate::online::{Act, Proposal};
use crate::record::Agreement;
use crate::rules::{BySide, Side};
use crate::session::{ClockFace, Session, Snapshot};

/// A table that is further behind than this jumps to the present, and does not show each move.
const MOST_TO_CATCH_UP: usize = 6;

pub fn take_moves(
    (mut moves, mut commands): (MessageReader<Chosen>, MessageReader<GameCommand>),
    (mut online, game, time): (ResMut<Online>, Res<Game>, Res<Time<Real>>),
) {
    let (moves, commands): (Vec<_>, Vec<_>) = (moves.read().collect(), commands.read().collect());
    let is_due = moves.len() + commands.len() > 0 && game.is_online();
    let Some(session) = game.session().filter(|_| is_due) else { return };
    let Some(connection) = &mut online.connection else { return };
    for mv in moves.iter().filter_map(|chosen| chosen.made_in(Activity::Game, session.position())) {
        if connection.moves().count() == session.plies() {
            connection.play(mv, time.elapsed());
        }
    }
    for command in commands {
        connection.act(match command {
            GameCommand::Undo => Act::Offer(Proposal::TakeBack),
            GameCommand::Offer(Agreement::StopAndCount) => Act::Offer(Proposal::Count),
            GameCommand::Offer(_) => Act::Offer(Proposal::Draw),
            GameCommand::Resign(_) => Act::Resign,
            GameCommand::Swap => Act::Swap,
            _ => continue,
        });
    }
}

/// What the table last had, with the clocks in the whole seconds that it shows.
#[derive(PartialEq)]
pub struct Shown(Snapshot, u64, [bool; 2]);

pub fn show(
    (mut online, game, animating): (ResMut<Online>, Res<Game>, Res<Animating>),
    mut context: Context,
    mut last: Local<Option<Shown>>,
) {
    let Some(connection) = online.connection.as_ref() else { return *last = None };
    if connection.is_shown && !game.is_online() {
        // A game on this device has taken its place.
        context.requests.write(NetRequest::StopListening);
        return online.part();
    }
    let (view, left) = (connection.view(), connection.seconds_left(context.now()));
    let is_same = |shown: &&Shown| connection.is_shown && shown.1 == view.branch;
    let mut snapshot = next_step(connection, last.as_ref().filter(is_same).map(|shown| &shown.0), animating.0);
    let whole = |left: BySide<f32>| BySide::from_fn(|side| left[side].ceil());
    snapshot.clock = snapshot.clock.zip(left).map(|(face, left)| ClockFace { left: whole(left), ..face });
    // What the server last said of the others may no longer hold.
    let connected = if connection.is_lost() { default() } else { view.connected };
    let next = Shown(snapshot, view.branch, Side::BOTH.map(|side| connected[side]));
    if connection.is_shown && last.as_ref() == Some(&next) {
        return;
    }
    if let Some(session) = Session::from_snapshot(&next.0, view.you) {
        context.shown.write(ShowOnline(Some(OnlineGame { session, connected })));
        online.connection.iter_mut().for_each(|connection| connection.is_shown = true);
        *last = Some(next);
    } else {
        online.leave(&mut context);
        online.approach = Some(Approach::Failed(Trouble::OtherVersion, None));
    }
}

/// The friend's moves, and then an ending, each wait until the one before has been shown. The player's own never do.
fn next_step(connection: &Connection, shown: Option<&Snapshot>, is_animating: bool) -> Snapshot {
    let mut next = Snapshot { moves: connection.moves().cloned().collect(), ..connection.view().snapshot.clone() };
    let Some(shown) = shown.filter(|shown| next.moves.starts_with(&shown.moves)) else { return next };
    let (had, is_own) = (shown.moves.len(), shown.moves.len() >= connection.view().snapshot.moves.len());
    match next.moves.len() - had {
        0 if is_animating => next.end.clone_from(&shown.end),
        1..=MOST_TO_CATCH_UP => {
            next.moves.truncate(had + usize::from(is_own || !is_animating));
            next.end = None;
        }
        _ => {}
    }
    next
}
