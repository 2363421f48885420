//! A game's menu.

use bevy::prelude::*;

use super::game::{analyse_button, offer_button};
use super::journey::Traveller;
use super::online::table::spectators_link;
use super::parts::{at_table, header, open_picker};
use crate::game::base::text::Words;
use crate::game::features::online::{Connection, Online};
use crate::game::play::{Flip, Game, GameCommand};
use crate::game::ui::kit::{Button, Icon, Item, Labels, Page, PageShape};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::words::Narrator;
use crate::journey::{bout_of, stop_of};
use crate::record::Agreement;
use crate::session::Session;

pub fn pause(narrator: Narrator, game: Res<Game>, online: Res<Online>) -> Page {
    let (words, rules) = (&*narrator.words, narrator.table.position.rules());
    let mut buttons = vec![words.button("resume", Icon::Play, Nav::Resume).primary()];
    if online.connection().is_some_and(Connection::awaits_guest) {
        buttons.push(words.button("invitation", Icon::Link, Nav::Open(Screen::Invitation)));
    } else if let Some(session) = game.session().filter(|session| !session.is_over() && session.seats().people() > 0) {
        buttons.push(offer_button(words, session, Agreement::Draw));
        buttons.extend(rules.has_stores().then(|| offer_button(words, session, Agreement::StopAndCount)));
        buttons.push(words.button("resign", Icon::Flag, Nav::Open(Screen::Resign)));
    }
    buttons.push(words.button("flip", Icon::Flip, at_table(Flip)));
    buttons.extend(online.connection().map(|connection| spectators_link(words, connection)));
    let helpable = game.session().filter(|session| !session.is_over() && session.seats().people() > 0);
    buttons.extend(helpable.filter(|session| session.allows_help()).map(|session| coach_button(words, session)));
    if game.session().is_none_or(|session| session.allows_help() || session.is_over()) {
        buttons.extend(copy_link(words).into_iter().chain([analyse_button(words, &game)]));
    }
    let stop = game.session().and_then(bout_of).map(|(encounter, _)| stop_of(encounter));
    buttons.extend(stop.map(|stop| words.button("journey", Icon::Map, Traveller::to_stop(stop))));
    buttons.extend([
        words.button("new-game", Icon::Games, open_picker()),
        words.button("settings", Icon::Sliders, Nav::Open(Screen::Settings)),
        words.button("to-title", Icon::Home, Nav::Open(Screen::Title)),
    ]);
    let series = game.session().and_then(|session| narrator.series(session));
    Page {
        shape: PageShape::Side,
        header: Some(header(words, &format!("{}-name", rules.variant()))),
        items: series.map(Item::Lead).into_iter().chain(buttons.into_iter().map(Item::from)).collect(),
    }
}

/// Calling the coach ends a game's rating, so that is asked about first.
fn coach_button(words: &Words, session: &Session) -> Button {
    match (session.is_coached(), session.is_rated()) {
        (true, _) => words.button("dismiss-coach", Icon::Speech, at_table(GameCommand::SetCoached(false))),
        (false, true) => words.button("call-coach", Icon::Speech, Nav::Open(Screen::CallCoach)),
        (false, false) => words.button("call-coach", Icon::Speech, at_table(GameCommand::SetCoached(true))),
    }
}

/// Only a page has an address to link to.
pub fn copy_link(words: &Words) -> Option<Button> {
    cfg!(target_arch = "wasm32").then(|| words.button("copy-link", Icon::Link, at_table(GameCommand::CopyLink)))
}
