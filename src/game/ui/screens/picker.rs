//! Choosing an opponent, a side and a game.

use super::choices::Choices;
use super::journey::{Traveller, collection};
use super::parts::{Starter, header};
use super::ratings::beaten;
use super::terms;
use crate::game::base::text::{Words, folded, shortened};
use crate::game::ui::kit::{Button, Card, Icon, Item, Labels, Page, PageShape};
use crate::game::ui::navigation::{Field, GameSearch, Nav, Screen, TextCommand};
use crate::rules::Variant;
use crate::session::Setup;
use bevy::prelude::*;

pub fn page(choices: Choices, traveller: Traveller, search: Res<GameSearch>) -> Page {
    let (words, starter) = (&*choices.words, &traveller.starter);
    let mut settings = choices.opponent_or_match();
    settings.extend(choices.settings.opponent.computer.then(|| choices.side()));
    let clock = (terms::summary(&choices), Nav::Open(Screen::Terms).into(), false);
    settings.push(words.choice_of("terms", [clock]));
    let sought = &search.0;
    let found = (0..).zip(Variant::ALL).filter(|(_, variant)| goes_by(words, **variant, sought));
    let mut cards: Vec<_> = found.map(|(number, &variant)| card(&choices, starter, number, variant)).collect();
    if let Some(card) = cards.first_mut() {
        card.first = true;
    }
    let search = words.button("search", Icon::Lens, TextCommand::Begin(Field::Game, String::new()));
    let search = if sought.is_empty() {
        Item::Tool(search)
    } else {
        let clear = words.button("clear-search", Icon::Close, TextCommand::ClearGameSearch);
        Item::Buttons(vec![Button { label: shortened(sought, 16), ..search }, clear])
    };
    let games = if cards.is_empty() { Item::Text(words.get("no-such-game")) } else { Item::Cards(cards) };
    let mut items = vec![Item::Settings(settings)];
    if choices.settings.opponent.computer {
        items.extend(choices.settings.match_me.then(|| Item::Footnote(words.get("match-me-help"))));
        let met = words.button("opponents-met", Icon::Speech, Nav::Open(Screen::Opponents));
        items.extend((!collection::met(&traveller).is_empty()).then(|| met.into()));
    }
    items.extend([search, games]);
    Page { shape: PageShape::Wide, header: Some(header(words, "choose-game")), items }
}

/// Whether each word that is sought begins one of the game's names, in any language.
fn goes_by(words: &Words, variant: Variant, sought: &str) -> bool {
    let split = |text: &str| {
        folded(text)
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let names =
        || split(&["name", "own-name", "names", "aliases"].map(|key| words.get(&format!("{variant}-{key}"))).join(" "));
    split(sought).iter().all(|word| names().iter().any(|name| name.starts_with(word)))
}

/// It says which forms of play are still chosen, for pressing it starts a game in them.
fn card(choices: &Choices, starter: &Starter, number: u32, variant: Variant) -> Card {
    let (words, rules) = (&*choices.words, variant.rules());
    let form = choices.settings.form.for_game(rules);
    let forms = [
        ("teams", form.teams),
        ("party", form.party),
        ("shuffled", form.shuffled),
        ("hidden-counts", form.hidden_counts),
    ];
    let forms: Vec<_> = forms.into_iter().filter(|(_, is_on)| *is_on).map(|(key, _)| words.get(key)).collect();
    let text = |topic| words.get(&format!("{variant}-{topic}"));
    Card {
        number,
        name: text("name"),
        own_name: text("own-name"),
        home: text("home"),
        how: if forms.is_empty() { text("how") } else { forms.join(" · ") },
        length: text("length"),
        action: starter.choose(Setup { rules, form }),
        about: Button::new(
            words.with("about-game", [("game", text("name").into())]),
            Icon::Book,
            Nav::Open(Screen::About(variant)),
        ),
        house: Button::new(
            words.with("house-rules-of", [("game", text("name").into())]),
            Icon::Sliders,
            Nav::Open(Screen::House(Setup { rules, form })),
        ),
        beaten: starter.ratings.standing(variant).map(beaten),
        first: false,
    }
}
