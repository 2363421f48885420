//! The rules in force, to look up during play.

use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::view::View;
use crate::rules::Claims;

pub fn rules(view: &View) -> Page {
    let rules = view.board.layout.rules;
    let switch = |on: bool| if on { "on" } else { "off" };
    let text = |topic: &str| {
        let arguments = [
            ("holes", rules.holes().into()),
            ("seeds", rules.seeds().into()),
            ("majority", (rules.total() / 2 + 1).into()),
            ("tuzdyq", switch(rules.claims == Claims::Tuzdyq).into()),
            ("empty-capture", switch(rules.house_rules().empty_capture.is_some()).into()),
        ];
        view.words.with(&view.game_key(topic), arguments)
    };
    let mut items = Vec::new();
    for topic in ["sowing", "taking", "winning"] {
        items.extend([Item::Subhead(view.words.get(&format!("rules-{topic}"))), Item::Text(text(topic))]);
    }
    let form = view.game.terms.form;
    for (_, key) in
        [(form.hidden_counts, "hidden-counts-help"), (form.party, "party-help")].into_iter().filter(|it| it.0)
    {
        items.push(Item::Text(view.words.get(key)));
    }
    items.extend([Item::Footnote(text("source")), Item::Footnote(view.words.get("rules-repetition"))]);
    Page { shape: Shape::Side, header: Some(view.header(&view.game_key("name"))), items }
}
