//! Choosing an opponent, a side and a game.

use super::ladder::beaten;
use crate::engine::Level;
use crate::game::action::Action;
use crate::game::typing::Field;
use crate::game::ui::Screen;
use crate::game::ui::cards::Card;
use crate::game::ui::icons::Icon;
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::phrases::shortened;
use crate::game::ui::view::View;
use crate::game::ui::widgets::{Button, Setting};
use crate::rules::{Side, Variant};

pub fn page(view: &View) -> Page {
    let mut settings = opponent(view);
    if view.settings.opponent.computer {
        let sides = [("side-first", Side::South), ("side-second", Side::North)];
        settings.push(view.one_of("side", |settings| &mut settings.opponent.side, &sides));
    }
    let terms = (super::terms::summary(view), Action::Open(Screen::Terms), false);
    settings.push(view.choice_of("terms", [terms]));
    let sought = &view.typing.game_sought;
    let found = (0..).zip(Variant::ALL).filter(|(_, variant)| goes_by(view, **variant, sought));
    let mut cards: Vec<_> = found.map(|(number, &variant)| card(view, number, variant)).collect();
    if let Some(card) = cards.first_mut() {
        card.first = true;
    }
    let search = view.button("search", Icon::Lens, Action::Open(Screen::Write(Field::Game)));
    let search = if sought.is_empty() {
        Item::Tool(search)
    } else {
        let clear = view.button("clear-search", Icon::Close, Action::ForgetGameSearch);
        Item::Buttons(vec![Button { label: shortened(sought, 16), ..search }, clear])
    };
    let games = if cards.is_empty() { Item::Text(view.words.get("no-such-game")) } else { Item::Cards(cards) };
    Page {
        shape: Shape::Wide,
        header: Some(view.header("choose-game")),
        items: vec![Item::Settings(settings), search, games],
    }
}

/// Whether each word that is sought begins one of the game's names, in any language.
fn goes_by(view: &View, variant: Variant, sought: &str) -> bool {
    let words = |text: &str| {
        let plain = text.to_lowercase().replace(['\u{300}', '\u{301}', '\u{323}'], "");
        plain
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let names = || {
        words(
            &["name", "own-name", "names", "aliases"].map(|key| view.words.get(&format!("{variant}-{key}"))).join(" "),
        )
    };
    words(sought).iter().all(|word| names().iter().any(|name| name.starts_with(word)))
}

pub fn opponent(view: &View) -> Vec<Setting> {
    let opponent = view.settings.opponent;
    let kinds = [("opponent-computer", true), ("opponent-friend", false)];
    let mut settings = vec![view.one_of("opponent", |settings| &mut settings.opponent.computer, &kinds)];
    settings.extend(opponent.computer.then(|| level(view)));
    settings
}

pub fn level(view: &View) -> Setting {
    let level = view.settings.opponent.level;
    let number = u8::from(level);
    let shown = view.words.with("level-with-rank", [("level", number.into()), ("rank", view.rank(level).into())]);
    let neighbours = [number - 1, number + 1].map(|number| Level::try_from(number).ok());
    view.stepped("level", |settings| &mut settings.opponent.level, shown, neighbours)
}

fn card(view: &View, number: u32, variant: Variant) -> Card {
    let text = |topic| view.words.get(&format!("{variant}-{topic}"));
    Card {
        number,
        name: text("name"),
        own_name: text("own-name"),
        home: text("home"),
        how: text("how"),
        length: text("length"),
        action: view.choose(variant.rules().into()),
        about: Button::new(
            view.words.with("about-game", [("game", text("name").into())]),
            Icon::Book,
            Action::Open(Screen::About(variant)),
        ),
        house: Button::new(
            view.words.with("house-rules-of", [("game", text("name").into())]),
            Icon::Sliders,
            Action::Open(Screen::House(variant.rules().into())),
        ),
        beaten: view.ladder.standing(variant).map(beaten),
        first: false,
    }
}
