//! Choosing an opponent, a side and a game.

use super::choices::Choices;
use super::journey::{Traveller, collection};
use super::parts::{Starter, header};
use super::ratings::beaten;
use super::terms;
use crate::game::base::text::{folded, shortened};
use crate::game::features::recent::Recent;
use crate::game::ui::kit::{Button, Card, Icon, Item, Labels, Page, PageShape};
use crate::game::ui::navigation::{Field, GameSearch, Nav, Screen, TextCommand};
use crate::rules::Variant::{
    self, AdjiBoto, AliGuliMane, Avalanche, Ayo, Ayoayo, Bao, Bestemshe, Congkak, Kalah, Kozdatu, Kujifunza, Mangala,
    NamNam, Oware, Pic, Tihbat, Togyzqumalaq, UmDyar, Yamichki, Zacoc,
};
use crate::session::Setup;
use bevy::prelude::*;

/// Each family's key, and its games.
const FAMILIES: [(&str, &[Variant]); 6] = [
    ("family-steppe", &[Togyzqumalaq, Bestemshe, Kozdatu]),
    ("family-counts", &[Ayo, Oware, AdjiBoto]),
    ("family-stores", &[Kalah, Mangala, Avalanche, Congkak]),
    ("family-four-rows", &[Yamichki, Kujifunza, Bao]),
    ("family-relays", &[Ayoayo, NamNam, AliGuliMane]),
    ("family-small", &[Tihbat, UmDyar, Zacoc, Pic]),
];
pub const FOR_NEWCOMERS: [Variant; 3] = [Kalah, Oware, Bestemshe];
/// These have a text `ID-relatives`, with the names of games that are near them and that Otau lacks.
const WITH_RELATIVES: [Variant; 3] = [Ayoayo, AliGuliMane, Bao];

pub fn page(choices: Choices, traveller: Traveller, search: Res<GameSearch>, recent: Res<Recent>) -> Page {
    let (words, starter) = (&*choices.words, &traveller.starter);
    let mut settings = choices.opponent_or_match();
    settings.extend((choices.settings.opponent.computer || choices.settings.plays_online()).then(|| choices.side()));
    let clock = (terms::clock_text(words, choices.settings.time_control()), Nav::Open(Screen::Terms).into(), false);
    settings.push(words.choice_of("terms", [clock]));
    let sought = &search.0;
    let mut games =
        if sought.is_empty() { families(&choices, starter, &recent) } else { found(&choices, starter, sought) };
    if let Some(Item::Cards(cards)) = games.iter_mut().find(|item| matches!(item, Item::Cards(_))) {
        cards[0].first = true;
    }
    let search = words.button("search", Icon::Lens, TextCommand::Begin(Field::Game, String::new()));
    let search = if sought.is_empty() {
        Item::Tool(search)
    } else {
        let clear = words.button("clear-search", Icon::Close, TextCommand::ClearGameSearch);
        Item::Buttons(vec![Button { label: shortened(sought, 16), ..search }, clear])
    };
    let mut items = vec![Item::Settings(settings)];
    if choices.settings.opponent.computer {
        items.extend(choices.settings.match_me.then(|| Item::Footnote(words.get("match-me-help"))));
        let met = words.button("opponents-met", Icon::Speech, Nav::Open(Screen::Opponents));
        items.extend((!collection::met(&traveller).is_empty()).then(|| met.into()));
    }
    items.extend([search].into_iter().chain(games));
    Page { shape: PageShape::Wide, header: Some(header(words, "choose-game")), items }
}

fn families(choices: &Choices, starter: &Starter, recent: &Recent) -> Vec<Item> {
    let (words, played) = (&*choices.words, recent.games());
    let (key, quick) =
        if played.is_empty() { ("start-here", &FOR_NEWCOMERS[..]) } else { ("last-played", &played[..]) };
    let button = |&game: &Variant| Button::new(words.game_name(game), Icon::Play, card(choices, starter, game).action);
    let mut items = vec![Item::Subhead(words.get(key)), Item::Menu(quick.iter().map(button).collect())];
    for (key, games) in FAMILIES {
        let cards = games.iter().map(|&game| card(choices, starter, game)).collect();
        items.extend([Item::Subhead(words.get(key)), Item::Cards(cards)]);
    }
    items
}

fn found(choices: &Choices, starter: &Starter, sought: &str) -> Vec<Item> {
    let words = &*choices.words;
    let among = |games: &[Variant], topics: &[&str]| {
        let names =
            |game| topics.iter().map(|topic| words.get(&format!("{game}-{topic}"))).collect::<Vec<_>>().join(" ");
        let found = games.iter().filter(|&game| goes_by(&names(game), sought));
        Some(found.map(|&game| card(choices, starter, game)).collect::<Vec<_>>()).filter(|cards| !cards.is_empty())
    };
    match (among(Variant::ALL, &["name", "own-name", "names", "aliases"]), among(&WITH_RELATIVES, &["relatives"])) {
        (Some(cards), _) => vec![Item::Cards(cards)],
        (None, Some(cards)) => vec![Item::Text(words.get("only-a-relative")), Item::Cards(cards)],
        (None, None) => vec![Item::Text(words.get("no-such-game"))],
    }
}

/// Whether each word that is sought begins one of these names.
fn goes_by(names: &str, sought: &str) -> bool {
    let split = |text: &str| {
        folded(text)
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let names = split(names);
    split(sought).iter().all(|word| names.iter().any(|name| name.starts_with(word)))
}

/// It says which forms of play are still chosen, for pressing it starts a game in them.
fn card(choices: &Choices, starter: &Starter, variant: Variant) -> Card {
    let (words, rules) = (&*choices.words, variant.rules());
    let form = choices.settings.form.for_game(rules);
    let forms = terms::form_names(words, form);
    let text = |topic| words.get(&format!("{variant}-{topic}"));
    Card {
        number: variant as u32,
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
