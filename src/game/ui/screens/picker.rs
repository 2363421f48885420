//! Choosing an opponent, a side and a game.

use super::ladder::beaten;
use crate::engine::Level;
use crate::game::ui::cards::Card;
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::view::View;
use crate::rules::{Side, Variant};

pub fn page(view: &View) -> Page {
    let opponent = view.settings.opponent;
    let kinds = [("opponent-computer", true), ("opponent-friend", false)];
    let mut settings = vec![view.one_of("opponent", |settings| &mut settings.opponent.computer, &kinds)];
    if opponent.computer {
        let number = u8::from(opponent.level);
        let shown =
            view.words.with("level-with-rank", [("level", number.into()), ("rank", view.rank(opponent.level).into())]);
        let neighbours = [number - 1, number + 1].map(|number| Level::try_from(number).ok());
        settings.push(view.stepped("level", |settings| &mut settings.opponent.level, shown, neighbours));
        let sides = [("side-first", Side::South), ("side-second", Side::North)];
        settings.push(view.one_of("side", |settings| &mut settings.opponent.side, &sides));
    }
    let cards = (0..).zip(Variant::ALL).map(|(number, &variant)| card(view, number, variant)).collect();
    Page {
        shape: Shape::Wide,
        header: Some(view.header("choose-game")),
        items: vec![Item::Settings(settings), Item::Cards(cards)],
    }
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
        action: view.start(variant.rules(), None),
        beaten: view.ladder.standing(variant).map(beaten),
        first: number == 0,
    }
}
