//! The help sheet of keys, on which each can be changed, and of a gamepad's buttons.

use crate::game::action::Action;
use crate::game::input::Keymap;
use crate::game::ui::icons::Icon;
use crate::game::ui::lists::Entry;
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::view::View;
use crate::game::ui::widgets::Button;
use crate::game::ui::{Screen, Shortcut};

pub fn opener(view: &View) -> Item {
    view.button("keys", Icon::Keyboard, Action::Open(Screen::Keys)).into()
}

/// A row's key, as it is printed on an English keyboard.
fn key_name(view: &View, row: usize) -> String {
    match view.keymap.key(row) {
        "Minus" => "−".to_owned(),
        "Equal" => "=".to_owned(),
        key @ ("Space" | "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown") => {
            view.words.get(&format!("cap-{}", key.to_lowercase()))
        }
        key => {
            key.trim_start_matches("Key").trim_start_matches("Digit").replace("Numpad", "Num ").replace("Page", "Page ")
        }
    }
}

pub fn name_of(view: &View, shortcut: Shortcut) -> String {
    Keymap::ROWS.iter().position(|row| row.0 == shortcut).map(|row| key_name(view, row)).unwrap_or_default()
}

fn meaning(view: &View, row: usize) -> String {
    match Keymap::ROWS[row] {
        (Shortcut::Hole(number), ..) => view.words.with("key-hole", [("number", number.into())]),
        (_, name, _) => view.words.get(&format!("key-{name}")),
    }
}

pub fn page(view: &View) -> Page {
    let entry = |row| Entry {
        open: Button::new(meaning(view, row), None, Action::Open(Screen::Bind(row))),
        detail: String::new(),
        result: key_name(view, row),
        is_faulty: false,
        delete: None,
    };
    let is_offered = |&row: &usize| cfg!(target_arch = "wasm32") || Keymap::ROWS[row].0 != Shortcut::Speech;
    let items = vec![
        Item::Footnote(view.words.get("keys-help")),
        Item::Index((0..Keymap::ROWS.len()).filter(is_offered).map(entry).collect()),
        view.button("reset-keys", Icon::Again, Action::ResetKeys).enabled(view.keymap.is_changed_by_player()).into(),
        Item::Subhead(view.words.get("gamepad")),
        Item::Text(view.words.get("gamepad-help")),
    ];
    Page { shape: Shape::Column, header: Some(view.header("keys")), items }
}

pub fn bind(view: &View, row: usize) -> Page {
    let items = vec![
        Item::Headline(meaning(view, row)),
        Item::Lead(view.words.with("bind-detail", [("key", key_name(view, row).into())])),
        view.button("cancel", None, Action::Back).primary().into(),
    ];
    Page { shape: Shape::Dialog, header: None, items }
}
