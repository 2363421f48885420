//! What the table shows of the game.

use bevy::prelude::*;

use super::game::Game;
use super::table::{Change, Table, supplies};
use crate::game::base::{Activity, FrameSet};
use crate::journey::{Challenge, bout_of, character_of};
use crate::rules::{Move, Position, Variant};
use crate::session::{Player, Session};

pub fn plugin(app: &mut App) {
    let is_due = supplies::<Game>(Activity::Game).or_eager(supplies::<Backdrop>(Activity::Game));
    app.init_resource::<Backdrop>().add_systems(Update, supply.run_if(is_due).in_set(FrameSet::Supply));
}

/// A position that a page wants behind it. The game waits, unseen and unchanged.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct Backdrop(pub Option<Position>);

fn supply(game: Res<Game>, backdrop: Res<Backdrop>, mut table: ResMut<Table>, mut changes: MessageWriter<Change>) {
    changes.write_batch((backdrop.is_changed() && !backdrop.is_added()).then_some(Change::Jumped));
    if let Some(position) = backdrop.0 {
        return Table { keeps_own_board: true, ..Table::at_rest(position) }.show(&mut table);
    }
    let linked = game.linked.clone().map(|record| Session::from_link(String::new(), record));
    let before_any_game = || Table::at_rest(Position::start(Variant::Togyzqumalaq.rules()));
    let connected = game.online.as_ref().map(|online| online.connected).unwrap_or_default();
    Table { connected, ..linked.as_ref().or(game.session()).map_or_else(before_any_game, view_of) }.show(&mut table);
}

fn view_of(session: &Session) -> Table {
    let (record, drawn) = (session.record(), session.drawn());
    let is_open = session.player_to_move() == Some(Player::Human);
    let may_play = |mv: Move| is_open && drawn.is_none_or(|circle| circle.number == mv.hole);
    Table {
        position: session.position(),
        drawn,
        hides_counts: session.form().hidden_counts,
        hides_preview: bout_of(session).is_some_and(|(_, bout)| bout.challenge == Some(Challenge::Blind)),
        keeps_own_board: bout_of(session).is_some(),
        character: character_of(session),
        seat_names: session.seat_names().clone(),
        is_between_people: session.seats().is_between_people(),
        clocks: session.seconds_left(),
        home: session.near_side(),
        ..Table::of(record, record.end(), session.seats().clone(), may_play)
    }
}
