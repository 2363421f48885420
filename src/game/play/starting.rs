//! Every way in which another game takes the place of the one being played.

use bevy::prelude::*;

use super::game::GameMut;
use super::handover::PlayOn;
use super::table::Change;
use crate::game::base::settings::{Names, Settings};
use crate::game::base::{Chance, FrameSet, fresh_id, today};
use crate::rules::{BySide, Side};
use crate::session::{Lineup, Occasion, Player, Relation, Replacing, Seats, Session, Setup};

pub fn plugin(app: &mut App) {
    app.add_message::<NewGame>().add_systems(Update, (open_link, start).chain().in_set(FrameSet::Resolve));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewGame {
    /// Against whoever the settings name, on their clock.
    Start(Setup),
    /// The same game with the sides swapped.
    Rematch,
    FollowLink,
    DeclineLink,
    /// Go on with the game that the library stopped, and lose the old one.
    DiscardOld,
}

fn start(
    (mut requests, mut records): (MessageReader<NewGame>, MessageReader<PlayOn>),
    (settings, names, mut chance): (Res<Settings>, Res<Names>, ResMut<Chance>),
    mut game: GameMut,
) {
    for PlayOn { record, seats } in records.read() {
        game.replace(Session::new(fresh_id(), record.clone(), seats.clone()), Replacing::KeepOld);
    }
    for request in requests.read() {
        let mut occasion = || Occasion { id: fresh_id(), date: today(), seed: chance.seed() };
        match *request {
            NewGame::Start(setup) => {
                game.replace(Session::start(setup, lineup(setup, &settings, &names), occasion()), Replacing::KeepOld);
            }
            NewGame::Rematch => {
                if let Some(next) = game.game.session().map(|last| last.rematch(occasion())) {
                    game.replace(next, Replacing::KeepOld);
                }
            }
            NewGame::FollowLink => follow_link(&mut game),
            NewGame::DeclineLink => {
                game.game.linked = None;
                game.moved(Change::Jumped);
            }
            NewGame::DiscardOld => {
                if let Some(unreplaced) = game.game.unreplaced.take() {
                    game.replace(unreplaced.next, Replacing::DiscardOld);
                }
            }
        }
    }
}

fn lineup(setup: Setup, settings: &Settings, names: &Names) -> Lineup {
    let (opponent, clock) = (settings.opponent, settings.time_control());
    let name = |person| names.get(person).to_owned();
    if setup.form.teams {
        let seats = |side: Side| [0, 1].map(|seat| 2 * side as usize + seat);
        let player =
            |seat: usize| if settings.computer_seats[seat] { Player::Computer(opponent.level) } else { Player::Human };
        return Lineup {
            seats: Seats::pairs(BySide::from_fn(|side| seats(side).map(player))),
            names: BySide::from_fn(|side| seats(side).map(|seat| name(Names::FIRST_SEAT + seat))),
            clock,
        };
    }
    let first = if opponent.computer { opponent.side } else { Side::South };
    Lineup {
        seats: opponent.seats(),
        names: BySide::from_fn(|side| [name(usize::from(side != first)), String::new()]),
        clock,
    }
}

/// A link is followed without a question unless it would cost the player a game or a rating.
fn open_link(mut game: GameMut) {
    let costs = match game.game.waiting_link() {
        None => return,
        Some(Relation::Same) => false,
        Some(Relation::Continuation) => game.game.is(Session::is_rated),
        Some(Relation::Other) => game.game.is(Session::is_in_progress),
    };
    if !costs {
        follow_link(&mut game);
    }
}

fn follow_link(game: &mut GameMut) {
    let Some((relation, linked)) = game.game.waiting_link().zip(game.game.linked.take()) else { return };
    match relation {
        Relation::Same => {}
        Relation::Continuation => game.jump(|session| session.continue_with(&linked)),
        Relation::Other => game.replace(Session::from_link(fresh_id(), linked), Replacing::KeepOld),
    }
}
