//! Opens and closes the screens of online play.

use bevy::prelude::*;

use super::screen::Screen;
use super::stack::{Nav, Screens};
use crate::game::base::Redraw;
use crate::game::features::online::{Approach, Connection, Online, OnlineCommand};
use crate::game::play::GameEvent;

pub fn follow(
    (mut events, mut requests): (MessageReader<GameEvent>, MessageReader<Nav>),
    (online, mut screens): (Res<Online>, ResMut<Screens>),
    (mut commands, mut redraw): (MessageWriter<OnlineCommand>, ResMut<Redraw>),
) {
    for request in requests.read() {
        match request {
            Nav::Open(Screen::Title) => commands.write(OnlineCommand::Leave),
            Nav::Open(Screen::Online) => commands.write(OnlineCommand::Refresh),
            _ => continue,
        };
        redraw.request();
    }
    let connection = online.connection();
    let awaits_guest = connection.is_some_and(Connection::awaits_guest);
    if events.read().any(|event| *event == GameEvent::Began) && awaits_guest {
        screens.open(Screen::Invitation);
    }
    let is_stale = |screen: &Screen| match screen {
        Screen::Approach => online.approach.is_none(),
        Screen::Invitation => !awaits_guest,
        Screen::Answer(what) => connection.and_then(Connection::offer_to_answer) != Some(*what),
        Screen::Courtesies => connection.is_none(),
        _ => false,
    };
    if screens.top().is_some_and(is_stale) {
        screens.close_while(is_stale);
    }
    if online.approach.is_some() && !screens.has(|screen| *screen == Screen::Approach) {
        // With its game gone, the table would be left with the saved one, and its clock running.
        if matches!(online.approach, Some(Approach::Failed(..)))
            && connection.is_none()
            && screens.top().is_none_or(Screen::is_about_table)
        {
            screens.open(Screen::Title);
        }
        screens.close_while(Screen::is_passing);
        screens.open(Screen::Approach);
    }
}
