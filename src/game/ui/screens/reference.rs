//! The rules in force, to look up during play.

use crate::game::action::Action;
use crate::game::ui::Screen;
use crate::game::ui::diagram::Diagram;
use crate::game::ui::icons::Icon;
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::view::View;
use crate::learn;
use crate::rules::{Claims, Position, Rules};

pub fn rules(view: &View) -> Page {
    let (rules, form) = (view.board.layout.rules, view.game.terms.form);
    let forms = [(form.hidden_counts, "hidden-counts-help"), (form.party, "party-help")];
    let mut items: Vec<_> =
        forms.into_iter().filter(|form| form.0).map(|(_, key)| Item::Text(view.words.get(key))).collect();
    items.extend(statement(view, rules));
    items.push(view.button("about", Icon::Book, Action::Open(Screen::About(rules.variant()))).into());
    Page { shape: Shape::Side, header: Some(view.header(&view.game_key("name"))), items }
}

pub fn statement(view: &View, rules: Rules) -> Vec<Item> {
    let (variant, switch) = (rules.variant(), |on: bool| if on { "on" } else { "off" });
    let text = |topic: &str| {
        let arguments = [
            ("holes", rules.holes().into()),
            ("seeds", rules.seeds().into()),
            ("majority", (rules.total() / 2 + 1).into()),
            ("tuzdyq", switch(rules.claims == Claims::Tuzdyq).into()),
            ("empty-capture", switch(rules.house_rules().empty_capture.is_some()).into()),
        ];
        view.words.with(&format!("{variant}-{topic}"), arguments)
    };
    let lesson = learn::lesson(variant);
    // An example is from the usual game, and is left out where a house rule would make it untrue.
    let diagram = |index: usize| {
        let (step, captions) =
            (&lesson.steps[index], ["diagram-before", "diagram-after"].map(|key| view.words.get(key)));
        let trace = |position: Position| position.play_traced(step.answer()).ok().map(|(_, trace)| trace);
        let before = Position::parse(rules, &step.position.to_string()).ok()?;
        (trace(before) == trace(step.position)).then_some(Item::Diagram(Diagram {
            before,
            mv: step.answer(),
            captions,
        }))
    };
    let examples = [Some(lesson.diagrams.sowing), Some(lesson.diagrams.taking), lesson.diagrams.winning];
    let mut items = Vec::new();
    for (topic, example) in ["sowing", "taking", "winning"].into_iter().zip(examples) {
        items.extend([Item::Subhead(view.words.get(&format!("rules-{topic}"))), Item::Text(text(topic))]);
        items.extend(example.and_then(diagram));
    }
    items.extend([Item::Footnote(text("source")), Item::Footnote(view.words.get("rules-repetition"))]);
    items
}
