//! The help sheet of keys, on which each can be changed, and of a gamepad's buttons.

use bevy::prelude::*;

use super::parts::header;
use crate::game::base::settings::{Keymap, Remap, Shortcut};
use crate::game::base::text::Words;
use crate::game::ui::kit::{Button, Icon, Item, Labels, ListEntry, Page, PageShape};
use crate::game::ui::navigation::{Nav, Screen};

pub fn opener(words: &Words) -> Item {
    words.button("keys", Icon::Keyboard, Nav::Open(Screen::Keys)).into()
}

/// A row's key, as it is printed on an English keyboard.
fn key_name(words: &Words, keymap: &Keymap, row: usize) -> String {
    match keymap.key(row) {
        "Minus" => "−".to_owned(),
        "Equal" => "=".to_owned(),
        "BracketLeft" => "[".to_owned(),
        "BracketRight" => "]".to_owned(),
        "Semicolon" => ";".to_owned(),
        "Quote" => "'".to_owned(),
        key @ ("Space" | "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown") => {
            words.get(&format!("cap-{}", key.to_lowercase()))
        }
        key => {
            key.trim_start_matches("Key").trim_start_matches("Digit").replace("Numpad", "Num ").replace("Page", "Page ")
        }
    }
}

pub fn name_of(words: &Words, keymap: &Keymap, shortcut: Shortcut) -> String {
    Keymap::ROWS.iter().position(|row| row.0 == shortcut).map(|row| key_name(words, keymap, row)).unwrap_or_default()
}

fn meaning(words: &Words, row: usize) -> String {
    match Keymap::ROWS[row] {
        (Shortcut::Hole(number), ..) => words.with("key-hole", [("number", number.into())]),
        (_, name, _) => words.get(&format!("key-{name}")),
    }
}

pub fn page(words: Res<Words>, keymap: Res<Keymap>) -> Page {
    let entry = |row| ListEntry {
        open: Button::new(meaning(&words, row), None, Nav::Open(Screen::Bind(row))),
        detail: String::new(),
        result: key_name(&words, &keymap, row),
        is_faulty: false,
        delete: None,
    };
    let is_offered = |&row: &usize| cfg!(target_arch = "wasm32") || Keymap::ROWS[row].0 != Shortcut::Speech;
    let items = vec![
        Item::Footnote(words.get("keys-help")),
        Item::Index((0..Keymap::ROWS.len()).filter(is_offered).map(entry).collect()),
        words.button("reset-keys", Icon::Again, Remap::Reset).enabled(keymap.is_changed_by_player()).into(),
        Item::Subhead(words.get("gamepad")),
        Item::Text(words.get("gamepad-help")),
    ];
    Page { shape: PageShape::Column, header: Some(header(&words, "keys")), items }
}

pub fn bind(In(row): In<usize>, words: Res<Words>, keymap: Res<Keymap>) -> Page {
    let items = vec![
        Item::Headline(meaning(&words, row)),
        Item::Lead(words.with("bind-detail", [("key", key_name(&words, &keymap, row).into())])),
        words.button("cancel", None, Nav::Back).primary().into(),
    ];
    Page { shape: PageShape::Dialog, header: None, items }
}
