//! Each screen, as a function from the view to a page.

mod access;
mod editor;
mod exercise;
mod keys;
mod ladder;
mod learn;
mod library;
mod menus;
mod moves;
mod picker;
mod reference;
mod review;
mod settings;
mod study;
mod teams;
mod terms;
mod writing;

use bevy::math::Vec2;

use super::Screen;
use super::icons::Icon;
use super::page::{Item, Page};
use super::view::View;
use super::widgets::{Button, Setting, Values};
use crate::game::action::Action;
use crate::game::play::{Mode, Order};
use crate::game::settings::Settings;

const ON_OR_OFF: [(&str, bool); 2] = [("on", true), ("off", false)];

pub fn page(screen: Screen, view: &View) -> Page {
    match screen {
        Screen::Title => menus::title(view),
        Screen::Picker => picker::page(view),
        Screen::Settings => settings::page(view),
        Screen::Pause if view.game.mode() == Mode::Study => study::menu(view),
        Screen::Pause => menus::pause(view),
        Screen::Rules => reference::rules(view),
        Screen::Moves => moves::page(view),
        Screen::End => menus::end(view),
        Screen::Linked => menus::linked(view),
        Screen::Ladder => ladder::page(view),
        Screen::Leave(order) => menus::leave(view, Action::Start(order)),
        Screen::Confirm(agreement) => menus::confirm(view, agreement),
        Screen::Learn => learn::page(view),
        Screen::About(variant) => learn::about(view, variant),
        Screen::Puzzles(variant) => learn::puzzles(view, variant),
        Screen::Offer(order) => learn::offer(view, order),
        Screen::Terms => terms::page(view),
        Screen::House(order) => terms::house_rules(view, order),
        Screen::Library => library::page(view),
        Screen::Collection => library::collection(view),
        Screen::Discard(row) => library::discard(view, row),
        Screen::Trouble => library::trouble(view),
        Screen::Prune => study::prune(view),
        Screen::PlayOn => study::play_on(view),
        Screen::Write(field) => writing::page(view, field),
        Screen::Access => access::page(view),
        Screen::Invite(aid) => access::invite(view, aid),
        Screen::Keys => keys::page(view),
        Screen::Bind(row) => keys::bind(view, row),
    }
}

/// What the panel beside the board holds, and its tools. A game has no panel.
pub fn dock(view: &View, size: Vec2) -> Option<(Vec<Item>, Vec<Button>)> {
    match view.game.mode() {
        Mode::Game => None,
        Mode::Exercise { .. } => {
            view.exercise.task.map(|task| (exercise::panel(view, task, size), exercise::tools(view, task)))
        }
        Mode::Study => Some((study::panel(view, size), study::tools(view))),
        Mode::Editor(draft) => Some((editor::panel(view, draft), editor::tools(view, draft))),
    }
}

impl View<'_, '_> {
    fn header(&self, key: &str) -> (String, Button) {
        (self.words.get(key), self.button("back", Icon::Left, Action::Back))
    }

    /// Starts a game, asking first if that would lose one.
    fn start(&self, order: Order) -> Action {
        if self.game.own().is_in_progress() { Action::Open(Screen::Leave(order)) } else { Action::Start(order) }
    }

    /// The same, but first offers the lesson of a game that is new to the player.
    fn choose(&self, order: Order) -> Action {
        let variant = order.rules.variant();
        let is_known = self.progress.was_offered(variant) || self.ladder.standing(variant).is_some();
        if is_known { self.start(order) } else { Action::Open(Screen::Offer(order)) }
    }

    /// A choice between a few actions, each with its name and whether it is the one in force.
    fn choice_of(&self, key: &str, values: impl IntoIterator<Item = (String, Action, bool)>) -> Setting {
        Setting { label: self.words.get(key), values: Values::Few(values.into_iter().collect()) }
    }

    /// A value between buttons that make it less and more, where it can be.
    fn steps(&self, label: String, shown: String, icons: [Icon; 2], [less, more]: [Option<Action>; 2]) -> Setting {
        let step = |key, icon, action: Option<Action>| {
            self.button(key, icon, action.unwrap_or(Action::Back)).enabled(action.is_some())
        };
        Setting {
            label,
            values: Values::Steps { shown, less: step("less", icons[0], less), more: step("more", icons[1], more) },
        }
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
        self.choice_of(key, values.iter().map(option))
    }

    /// A setting that steps to a lesser or a greater value, where there is one.
    fn stepped<T>(
        &self,
        key: &str,
        field: fn(&mut Settings) -> &mut T,
        shown: String,
        values: [Option<T>; 2],
    ) -> Setting {
        let actions = values.map(|value| value.map(|value| Action::Set(self.setting_to(field, value))));
        self.steps(self.words.get(key), shown, [Icon::Left, Icon::Right], actions)
    }

    /// A setting that steps along a rising list of values.
    fn along(
        &self,
        key: &str,
        field: fn(&mut Settings) -> &mut u8,
        stops: &[u8],
        shown: impl Fn(u8) -> String,
    ) -> Setting {
        let now = *field(&mut self.settings.clone());
        let neighbours = [stops.iter().rfind(|&&stop| stop < now), stops.iter().find(|&&stop| stop > now)];
        self.stepped(key, field, shown(now), neighbours.map(Option::<&u8>::copied))
    }
}
