//! Choosing an opponent, a side and a game.

use super::ladder::beaten;
use crate::engine::Level;
use crate::game::action::Action;
use crate::game::ui::Screen;
use crate::game::ui::cards::Card;
use crate::game::ui::icons::Icon;
use crate::game::ui::page::{Item, Page, Shape};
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
    let cards = (0..).zip(Variant::ALL).map(|(number, &variant)| card(view, number, variant)).collect();
    Page {
        shape: Shape::Wide,
        header: Some(view.header("choose-game")),
        items: vec![Item::Settings(settings), Item::Cards(cards)],
    }
}

pub fn opponent(view: &View) -> Vec<Setting> {
    let opponent = view.settings.opponent;
    let kinds = [("opponent-computer", true), ("opponent-friend", false)];
    let mut settings = vec![view.one_of("opponent", |settings| &mut settings.opponent.computer, &kinds)];
    if opponent.computer {
        let number = u8::from(opponent.level);
        let shown =
            view.words.with("level-with-rank", [("level", number.into()), ("rank", view.rank(opponent.level).into())]);
        let neighbours = [number - 1, number + 1].map(|number| Level::try_from(number).ok());
        settings.push(view.stepped("level", |settings| &mut settings.opponent.level, shown, neighbours));
    }
    settings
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
        action: view.start(variant.rules().into()),
        house: Button::new(
            view.words.with("house-rules-of", [("game", text("name").into())]),
            Icon::Sliders,
            Action::Open(Screen::House(variant.rules().into())),
        ),
        beaten: view.ladder.standing(variant).map(beaten),
        first: number == 0,
    }
}
