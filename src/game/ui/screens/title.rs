//! The title screen.

use bevy::prelude::*;

use super::parts::{open_library, open_picker};
use crate::game::base::text::Words;
use crate::game::play::Game;
use crate::game::ui::kit::{Icon, Item, Labels, Page, PageShape};
use crate::game::ui::navigation::{Nav, Screen};

pub fn page(words: Res<Words>, game: Res<Game>) -> Page {
    let mut items = vec![Item::Logo(words.get("app-name")), Item::Lead(words.get("tagline"))];
    if game.is(|session| !session.is_over()) {
        items.push(words.button("continue", Icon::Play, Nav::Resume).primary().into());
        items.push(words.button("new-game", Icon::Games, open_picker()).into());
    } else {
        items.push(words.button("play", Icon::Play, open_picker()).primary().into());
        // Its end screen has the rematch, and so the series.
        items.extend(game.session().map(|_| words.button("last-game", Icon::Again, Nav::Resume).into()));
    }
    let open = |key, icon, screen| words.button(key, icon, Nav::Open(screen));
    items.extend([
        Item::Buttons(vec![
            open("learn", Icon::Bulb, Screen::Learn),
            words.button("library", Icon::Shelf, open_library()),
        ]),
        Item::Buttons(vec![
            open("ratings", Icon::Medal, Screen::Ratings),
            open("settings", Icon::Sliders, Screen::Settings),
        ]),
    ]);
    let quit = cfg!(not(target_arch = "wasm32")).then(|| words.button("quit", Icon::Exit, Nav::Quit));
    items.push(Item::Buttons([open("access", Icon::Person, Screen::Access)].into_iter().chain(quit).collect()));
    Page { shape: PageShape::Side, header: None, items }
}
