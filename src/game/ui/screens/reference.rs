//! Pages to look things up in during play: the rules, and the moves so far.

use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::view::View;
use crate::record::notate;
use crate::rules::{Claims, Side};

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
    items.extend([Item::Footnote(text("source")), Item::Footnote(view.words.get("rules-repetition"))]);
    Page { shape: Shape::Side, header: Some(view.header(&view.game_key("name"))), items }
}

pub fn moves(view: &View) -> Page {
    let record = view.game.record();
    let mut rows = vec![[String::new(), view.name(Side::South), view.name(Side::North)]];
    let mut last_mover = None;
    for (before, mv) in record.main_line().filter_map(|node| record.previous(node)) {
        let position = record.position(before);
        let mover = position.side();
        if last_mover.replace(mover).is_none_or(|last| last == Side::North && mover == Side::South) {
            rows.push([format!("{}.", rows.len()), String::new(), String::new()]);
        }
        if let (Some(row), Ok(written)) = (rows.last_mut(), notate(position, mv)) {
            let cell = &mut row[1 + mover as usize];
            *cell = if cell.is_empty() { written } else { format!("{cell} {written}") };
        }
    }
    let item = if rows.len() > 1 { Item::Moves(rows) } else { Item::Text(view.words.get("no-moves")) };
    Page { shape: Shape::Side, header: Some(view.header("moves")), items: vec![item] }
}
