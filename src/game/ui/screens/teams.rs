//! The four seats of a team game.

use super::picker;
use crate::game::action::Action;
use crate::game::settings::Names;
use crate::game::ui::page::Item;
use crate::game::ui::view::View;
use crate::game::ui::widgets::{Setting, Values};
use crate::rules::Side;

pub fn seats(view: &View) -> Vec<Item> {
    let mut items = Vec::new();
    for (seat, &is_computer) in view.settings.computer_seats.iter().enumerate() {
        items.extend((seat % 2 == 0).then(|| Item::Subhead(view.words.side(Side::BOTH[seat / 2]))));
        let option = |(key, computer)| {
            let mut settings = *view.settings;
            settings.computer_seats[seat] = computer;
            (view.words.get(key), Action::Set(settings), computer == is_computer)
        };
        let label = view.words.with("player-number", [("number", (seat + 1).into())]);
        let values = Values::Few([("seat-person", false), ("opponent-computer", true)].map(option).into());
        items.push(Item::Settings(vec![Setting { label, values }]));
        items.extend((!is_computer).then(|| super::terms::name_button(view, Names::FIRST_SEAT + seat)));
    }
    items.extend(view.settings.computer_seats.contains(&true).then(|| Item::Settings(vec![picker::level(view)])));
    items
}
