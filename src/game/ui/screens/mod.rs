//! Each screen, as a function from the view to a page.

mod access;
mod choices;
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

use super::icons::Icon;
use super::page::{Item, Page};
use super::view::View;
use super::widgets::Button;
use super::{Screen, theme};
use crate::game::action::Action;
use crate::game::play::{Mode, Order};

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

    /// A key about the game on the table, such as `oware-name`.
    fn game_key(&self, topic: &str) -> String {
        format!("{}-{topic}", self.board.layout.rules.variant())
    }

    /// Why the last press did nothing, and whether another tap is awaited.
    fn answers_to_press(&self) -> Vec<Item> {
        let refusal = self.remarks.latest().filter(|remark| remark.is_refusal());
        let tap = self.awaits_second_tap().then(|| Item::Note(self.words.get("tap-again"), theme::GOLD));
        refusal.map(|remark| Item::Note(self.remark(remark), theme::CORAL)).into_iter().chain(tap).collect()
    }
}
