//! The four seats of a team game.

use super::choices::Choices;
use crate::game::base::settings::{Names, SetSettings};
use crate::game::ui::kit::{Item, Setting, Values};
use crate::rules::Side;

pub fn seats(choices: &Choices, names: &Names) -> Vec<Item> {
    let words = &*choices.words;
    let mut items = Vec::new();
    for (seat, &is_computer) in choices.settings.computer_seats.iter().enumerate() {
        items.extend((seat % 2 == 0).then(|| Item::Subhead(words.side(Side::BOTH[seat / 2]))));
        let option = |(key, computer)| {
            let mut settings = *choices.settings;
            settings.computer_seats[seat] = computer;
            (words.get(key), SetSettings(settings).into(), computer == is_computer)
        };
        let label = words.with("player-number", [("number", (seat + 1).into())]);
        let values = Values::Few([("seat-person", false), ("opponent-computer", true)].map(option).into());
        items.push(Item::Settings(vec![Setting { label, values }]));
        items.extend((!is_computer).then(|| choices.name(names, Names::FIRST_SEAT + seat)));
    }
    items.extend(choices.settings.computer_seats.contains(&true).then(|| Item::Settings(vec![choices.level()])));
    items
}
