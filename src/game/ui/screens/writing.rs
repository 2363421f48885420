//! The page for typing: a text box, or letters to press for someone who may have no keys.

use bevy::prelude::*;

use super::parts::question;
use crate::game::base::text::Words;
use crate::game::ui::kit::{Button, Item, Labels, Page, PageShape, theme};
use crate::game::ui::navigation::{Field, Keystroke, Screens, TextCommand, Typing};
use crate::game::ui::words::typing_error;

/// Moves and the names of games are written in these in every language.
const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
const SIGNS: &str = "0123456789.,-?!()/:";
/// Only the end of a longer text is shown while it is spelt.
const SHOWN: usize = 120;

pub fn page(In(field): In<Field>, words: Res<Words>, typing: Res<Typing>, screens: Res<Screens>) -> Page {
    let mut items = vec![Item::Subhead(words.get(field.title()))];
    items.extend(typing_error(&words, &typing, &screens).map(|error| Item::Note(error, theme::CORAL)));
    let accept = Button { primary: !typing.is_spelt, ..words.button("accept", None, TextCommand::Accept) };
    let answers = Item::Buttons(vec![words.button("cancel", None, TextCommand::Cancel), accept]);
    if typing.is_spelt {
        let text = &typing.text;
        let start = text.char_indices().nth_back(SHOWN).map_or(0, |(index, _)| index);
        let shown = if field.is_long() { Item::Text } else { Item::Headline };
        items.extend([
            shown(format!("{}_", &text[start..])),
            letters(&words, &typing),
            editing(&words, &typing),
            answers,
        ]);
    } else {
        items.push(Item::TextBox(if field.is_long() { 8 } else { 1 }));
        items.extend(field.is_long().then(|| Item::Footnote(words.get("accept-help"))));
        items.push(answers);
    }
    Page { shape: PageShape::Dialog, header: None, items }
}

pub fn unwritten(words: Res<Words>) -> Page {
    let discard = words.button("unwritten-discard", None, TextCommand::Discard);
    question(&words, words.get("unwritten-question"), words.get("unwritten-detail"), "unwritten-keep", discard)
}

fn letters(words: &Words, typing: &Typing) -> Item {
    let own = words.get("alphabet");
    let alphabet = own.chars().chain(LATIN.chars().filter(|&letter| !own.contains(letter))).chain(SIGNS.chars());
    let button = |letter: char| {
        let letter = letter.to_uppercase().next().filter(|_| typing.capitals).unwrap_or(letter);
        Button::new(letter.to_string(), None, Keystroke::Letter(letter))
    };
    Item::Letters(alphabet.map(button).collect())
}

fn editing(words: &Words, typing: &Typing) -> Item {
    let button = |key, stroke| words.button(key, None, stroke);
    Item::Buttons(vec![
        button("capital", Keystroke::Shift),
        button("space", Keystroke::Letter(' ')),
        button("erase", Keystroke::Erase).enabled(!typing.text.is_empty()),
    ])
}
