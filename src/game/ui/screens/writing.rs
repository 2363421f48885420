//! The page for typing: a text box, or letters to press for someone who may have no keys.

use crate::game::action::Action;
use crate::game::typing::{Field, Stroke};
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::view::View;
use crate::game::ui::widgets::Button;

/// Moves and the names of games are written in these in every language.
const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
const SIGNS: &str = "0123456789.,-?!()/";
/// Only the end of a longer text is shown while it is spelt.
const SHOWN: usize = 120;

pub fn page(view: &View, field: Field) -> Page {
    let mut items = vec![Item::Subhead(view.words.get(field.title()))];
    let accept = Button { primary: !view.typing.is_spelt, ..view.button("accept", None, Action::Accept) };
    let answers = Item::Buttons(vec![view.button("cancel", None, Action::Back), accept]);
    if view.typing.is_spelt {
        let text = &view.typing.text;
        let start = text.char_indices().nth_back(SHOWN).map_or(0, |(index, _)| index);
        let shown = if field.is_long() { Item::Text } else { Item::Headline };
        items.extend([shown(format!("{}_", &text[start..])), letters(view), editing(view), answers]);
    } else {
        items.push(Item::TextBox(if field.is_long() { 8 } else { 1 }));
        items.extend(field.is_long().then(|| Item::Footnote(view.words.get("accept-help"))));
        items.push(answers);
    }
    Page { shape: Shape::Dialog, header: None, items }
}

fn letters(view: &View) -> Item {
    let own = view.words.get("alphabet");
    let alphabet = own.chars().chain(LATIN.chars().filter(|&letter| !own.contains(letter))).chain(SIGNS.chars());
    let button = |letter: char| {
        let letter = letter.to_uppercase().next().filter(|_| view.typing.capitals).unwrap_or(letter);
        Button::new(letter.to_string(), None, Action::Type(Stroke::Letter(letter)))
    };
    Item::Letters(alphabet.map(button).collect())
}

fn editing(view: &View) -> Item {
    let button = |key, stroke| view.button(key, None, Action::Type(stroke));
    Item::Buttons(vec![
        button("capital", Stroke::Shift),
        button("space", Stroke::Letter(' ')),
        button("erase", Stroke::Erase).enabled(!view.typing.text.is_empty()),
    ])
}
