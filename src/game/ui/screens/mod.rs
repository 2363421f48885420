//! Each screen, as a function from the view to a page.

mod ladder;
mod menus;
mod picker;
mod reference;
mod settings;

use super::Screen;
use super::icons::Icon;
use super::page::Page;
use super::view::View;
use super::widgets::{Button, Setting, Values};
use crate::engine::Level;
use crate::game::action::Action;
use crate::game::settings::Settings;
use crate::rules::Rules;

pub fn page(screen: Screen, view: &View) -> Page {
    match screen {
        Screen::Title => menus::title(view),
        Screen::Picker => picker::page(view),
        Screen::Settings => settings::page(view),
        Screen::Pause => menus::pause(view),
        Screen::Rules => reference::rules(view),
        Screen::Moves => reference::moves(view),
        Screen::End => menus::end(view),
        Screen::Linked => menus::linked(view),
        Screen::Ladder => ladder::page(view),
        Screen::Leave(rules, level) => menus::leave(view, Action::Start(rules, level)),
        Screen::Confirm(agreement) => menus::confirm(view, agreement),
    }
}

impl View<'_, '_> {
    fn header(&self, key: &str) -> (String, Button) {
        (self.words.get(key), self.button("back", Icon::Left, Action::Back))
    }

    /// Starts a game, asking first if that would lose one.
    fn start(&self, rules: Rules, level: Option<Level>) -> Action {
        if self.game.is_in_progress() { Action::Open(Screen::Leave(rules, level)) } else { Action::Start(rules, level) }
    }

    /// A key about the game on the table, such as `oware-name`.
    fn game_key(&self, topic: &str) -> String {
        format!("{}-{topic}", self.board.layout.rules.variant())
    }

    fn setting_to<T>(&self, field: fn(&mut Settings) -> &mut T, value: T) -> Settings {
        let mut settings = *self.settings;
        *field(&mut settings) = value;
        settings
    }

    /// A setting with a few values, each with the key of its name.
    fn one_of<T: Copy>(&self, key: &str, field: fn(&mut Settings) -> &mut T, values: &[(&str, T)]) -> Setting {
        let option = |&(name, value): &(&str, T)| {
            let settings = self.setting_to(field, value);
            (self.words.get(name), Action::Set(settings), settings == *self.settings)
        };
        Setting { label: self.words.get(key), values: Values::Few(values.iter().map(option).collect()) }
    }

    /// A setting that steps to a lesser or a greater value, where there is one.
    fn stepped<T>(
        &self,
        key: &str,
        field: fn(&mut Settings) -> &mut T,
        shown: String,
        [less, more]: [Option<T>; 2],
    ) -> Setting {
        let step = |name, icon, value: Option<T>| {
            let settings = value.map(|value| self.setting_to(field, value));
            self.button(name, icon, Action::Set(settings.unwrap_or(*self.settings))).enabled(settings.is_some())
        };
        let (less, more) = (step("less", Icon::Left, less), step("more", Icon::Right, more));
        Setting { label: self.words.get(key), values: Values::Steps { shown, less, more } }
    }
}
