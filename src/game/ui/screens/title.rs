//! The title screen.

use bevy::prelude::*;

use super::online::lobby;
use super::parts::{open_library, open_picker};
use crate::game::base::text::Words;
use crate::game::features::online::HeldSeats;
use crate::game::play::Game;
use crate::game::ui::kit::{Canvas, Icon, Item, Labels, Page, PageShape};
use crate::game::ui::navigation::{Nav, Screen};

pub fn page(words: Res<Words>, game: Res<Game>, seats: Res<HeldSeats>, canvas: Res<Canvas>) -> Page {
    let open = |key, icon, screen| words.button(key, icon, Nav::Open(screen));
    let journey = open("journey", Icon::Map, Screen::Journey);
    let first = match game.saved() {
        None => vec![journey.primary()],
        // Its end screen has the rematch, and so the series.
        Some(session) if session.is_over() => {
            vec![journey.primary(), words.button("last-game", Icon::Again, Nav::Resume)]
        }
        Some(_) => vec![words.button("continue", Icon::Play, Nav::Resume).primary(), journey],
    };
    let mut items = vec![Item::Logo(words.get("app-name"))];
    items.extend((canvas.screen().y >= 560.0).then(|| Item::Lead(words.get("tagline"))));
    let quit = cfg!(not(target_arch = "wasm32")).then(|| words.button("quit", Icon::Exit, Nav::Quit));
    let mut rows = [
        first,
        lobby::resume(&words, &seats).into_iter().collect(),
        vec![words.button("free-play", Icon::Games, open_picker()), open("online", Icon::Link, Screen::Online)],
        vec![open("daily-game", Icon::Sun, Screen::Daily), open("learn", Icon::Bulb, Screen::Learn)],
        vec![words.button("library", Icon::Shelf, open_library()), open("ratings", Icon::Medal, Screen::Record)],
        vec![open("access", Icon::Person, Screen::Access), open("settings", Icon::Sliders, Screen::Settings)],
        Vec::new(),
    ];
    // Only a tall window has a row to spare for it.
    rows[rows.len() - if canvas.screen().y >= 700.0 { 1 } else { 2 }].extend(quit);
    items.extend(rows.into_iter().filter(|row| !row.is_empty()).map(Item::Buttons));
    Page { shape: PageShape::Side, header: None, items }
}
