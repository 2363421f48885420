//! A game's menu, and its end screen.

use bevy::prelude::*;

use super::game::{analyse_button, offer_button};
use super::parts::{Starter, at_table, header, open_picker};
use super::ratings::{consequence, promotion};
use crate::game::base::settings::Shortcut;
use crate::game::base::text::Words;
use crate::game::features::study::StudyGame;
use crate::game::play::{Flip, Game, GameCommand, NewGame};
use crate::game::ui::kit::{Button, Icon, Item, Labels, Page, PageShape};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::words::Narrator;
use crate::record::Agreement;
use crate::rules::Position;
use crate::session::Session;

pub fn pause(narrator: Narrator, game: Res<Game>) -> Page {
    let (words, rules) = (&*narrator.words, narrator.table.position.rules());
    let mut buttons = vec![words.button("resume", Icon::Play, Nav::Resume).primary()];
    if let Some(session) = game.session().filter(|session| !session.is_over() && session.seats().people() > 0) {
        buttons.push(offer_button(words, session, Agreement::Draw));
        buttons.extend(rules.has_stores().then(|| offer_button(words, session, Agreement::StopAndCount)));
        buttons.push(words.button("resign", Icon::Flag, Nav::Open(Screen::Resign)));
    }
    buttons.push(words.button("flip", Icon::Flip, at_table(Flip)));
    buttons.extend(copy_link(words));
    buttons.extend([
        analyse_button(words, &game),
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

pub fn end(narrator: Narrator, game: Res<Game>, starter: Starter) -> Page {
    let (words, table) = (&*narrator.words, &narrator.table);
    let position = table.position;
    let mut items = vec![Item::Headline(narrator.verdict())];
    items.extend(position.outcome().map(|outcome| Item::Lead(narrator.ending(outcome.reason))));
    if position.rules().has_stores() {
        items.push(score(&narrator, &position));
    }
    items.extend(game.session().and_then(|session| narrator.series(session)).map(Item::Lead));
    items.extend(game.session().and_then(|session| consequence(words, session, &starter.ratings)));
    let rematch = words.button("rematch", Icon::Again, NewGame::Rematch);
    match game.session().and_then(|session| promotion(&narrator, session, &starter)) {
        Some(next) => items.extend([next.primary(), rematch].map(Item::from)),
        None => items.push(rematch.primary().into()),
    }
    let undo = words.button("undo", Icon::Undo, at_table(GameCommand::Undo)).key(Shortcut::Undo);
    items.extend([
        words.button("review", Icon::Graph, StudyGame { with_review: true }).enabled(table.plies > 0).into(),
        words.button("another-game", Icon::Games, open_picker()).into(),
        Item::Buttons(vec![undo.enabled(game.is(Session::can_undo)), words.button("see-board", Icon::Eye, Nav::Back)]),
    ]);
    items.extend(copy_link(words).map(Item::from));
    Page { shape: PageShape::Side, header: None, items }
}

/// Both stores of a finished position, the near side's first.
pub fn score(narrator: &Narrator, position: &Position) -> Item {
    let near = narrator.table.near_side();
    Item::Score([near, !near].map(|side| (side, narrator.name(side), position.store(side))))
}

/// Only a page has an address to link to.
fn copy_link(words: &Words) -> Option<Button> {
    cfg!(target_arch = "wasm32").then(|| words.button("copy-link", Icon::Link, at_table(GameCommand::CopyLink)))
}
