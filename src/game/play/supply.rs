//! What the table shows of the game.

use bevy::prelude::*;

use super::game::Game;
use super::table::{Table, supplies};
use crate::game::base::{Activity, FrameSet};
use crate::rules::{Move, Position, Variant};
use crate::session::{Player, Session};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, supply.run_if(supplies::<Game>(Activity::Game)).in_set(FrameSet::Supply));
}

fn supply(game: Res<Game>, mut table: ResMut<Table>) {
    let linked = game.linked.clone().map(|record| Session::from_link(String::new(), record));
    let before_any_game = || Table::at_rest(Position::start(Variant::Togyzqumalaq.rules()));
    linked.as_ref().or(game.session()).map_or_else(before_any_game, view_of).show(&mut table);
}

fn view_of(session: &Session) -> Table {
    let (record, drawn) = (session.record(), session.drawn());
    let is_open = session.player_to_move() == Some(Player::Human);
    let may_play = |mv: Move| is_open && drawn.is_none_or(|circle| circle.number == mv.hole);
    Table {
        position: session.position(),
        drawn,
        hides_counts: session.form().hidden_counts,
        seat_names: session.seat_names().clone(),
        is_between_people: session.seats().is_between_people(),
        clocks: session.seconds_left(),
        home: session.near_side(),
        ..Table::of(record, record.end(), session.seats().clone(), may_play)
    }
}
