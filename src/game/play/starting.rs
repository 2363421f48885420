//! Every way in which another game takes the place of the one being played.

use bevy::prelude::*;

use super::game::GameMut;
use super::handover::Begin;
use super::table::Change;
use crate::engine::Strength;
use crate::game::base::settings::{Names, OpponentChoice, Settings};
use crate::game::base::{Chance, FrameSet, fresh_id, today};
use crate::journey::Character;
use crate::rules::{BySide, Side};
use crate::session::{Fixture, Lineup, Occasion, Pairing, Player, Relation, Replacing, Seats, Session, Setup};

pub fn plugin(app: &mut App) {
    app.add_message::<NewGame>().add_systems(Update, (open_link, start).chain().in_set(FrameSet::Resolve));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum NewGame {
    /// Against whoever the settings name, on their clock.
    Start(Setup),
    /// On the side and the clock that the settings name.
    Against(Opposition, Setup),
    /// The next game of a match, or the same game with the sides swapped.
    Rematch,
    RematchAgainst(Opposition),
    FollowLink,
    DeclineLink,
    /// Go on with the game that the library stopped, and lose the old one.
    DiscardOld,
}

/// A computer that is not simply a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opposition {
    /// At the strength that matches the player's rating.
    Matched(Strength),
    Character(&'static Character),
}

impl From<Opposition> for Pairing {
    fn from(opposition: Opposition) -> Self {
        match opposition {
            Opposition::Matched(strength) => {
                Self { fixture: Fixture::Matched, character: None, strength: Some(strength) }
            }
            Opposition::Character(Character { id, strength, .. }) => {
                Self { fixture: Fixture::Free, character: Some(id.clone()), strength: Some(*strength) }
            }
        }
    }
}

fn start(
    (mut requests, mut ready): (MessageReader<NewGame>, MessageReader<Begin>),
    (settings, names, mut chance): (Res<Settings>, Res<Names>, ResMut<Chance>),
    mut game: GameMut,
) {
    for Begin(session) in ready.read() {
        game.replace(session.clone(), Replacing::KeepOld);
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
            NewGame::Against(opposition, setup) => {
                let settings =
                    Settings { opponent: OpponentChoice { computer: true, ..settings.opponent }, ..*settings };
                let next = Session::start(setup, lineup(setup, &settings, &names), occasion());
                game.replace(next.paired(opposition.into()), Replacing::KeepOld);
            }
            NewGame::RematchAgainst(opposition) => {
                if let Some(next) = game.game.session().map(|last| last.rematch(occasion())) {
                    game.replace(next.paired(opposition.into()), Replacing::KeepOld);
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
