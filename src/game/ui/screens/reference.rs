//! The rules in force, to look up during play.

use super::parts::header;
use crate::game::base::text::Words;
use crate::game::play::Table;
use crate::game::ui::kit::{Diagram, Icon, Item, Labels, Page, PageShape};
use crate::game::ui::navigation::{Nav, Screen};
use crate::learn;
use crate::rules::{Claims, GrandSlam, Position, Rules};
use bevy::prelude::*;

pub fn rules(words: Res<Words>, table: Res<Table>) -> Page {
    let rules = table.position.rules();
    let forms = [(table.hides_counts, "hidden-counts-help"), (table.drawn.is_some(), "party-help")];
    let mut items: Vec<_> =
        forms.into_iter().filter(|form| form.0).map(|(_, key)| Item::Text(words.get(key))).collect();
    items.extend(statement(&words, rules));
    items.push(words.button("about", Icon::Book, Nav::Open(Screen::About(rules.variant()))).into());
    Page { shape: PageShape::Side, header: Some(header(&words, &format!("{}-name", rules.variant()))), items }
}

pub fn statement(words: &Words, rules: Rules) -> Vec<Item> {
    let (variant, switch) = (rules.variant(), |on: bool| if on { "on" } else { "off" });
    let slam = rules.house_rules().grand_slam.unwrap_or(GrandSlam::Nothing);
    let text = |topic: &str| {
        let arguments = [
            ("holes", rules.holes().into()),
            ("seeds", rules.seeds().into()),
            ("majority", (rules.total() / 2 + 1).into()),
            ("tuzdyq", switch(rules.claims == Claims::Tuzdyq).into()),
            ("empty-capture", switch(rules.house_rules().empty_capture.is_some()).into()),
            ("grand-slam", words.get(&format!("slam-{}-help", slam.id())).into()),
        ];
        words.with(&format!("{variant}-{topic}"), arguments)
    };
    let lesson = learn::lesson(variant);
    // An example is from the usual game, and is left out where a house rule would make it untrue.
    let diagram = |index: usize| {
        let (step, captions) = (&lesson.steps[index], ["diagram-before", "diagram-after"].map(|key| words.get(key)));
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
        items.extend([Item::Subhead(words.get(&format!("rules-{topic}"))), Item::Text(text(topic))]);
        items.extend(example.and_then(diagram));
    }
    if rules.has_seeds_in_hand() {
        items.extend(
            ["house", "takasia"]
                .into_iter()
                .flat_map(|topic| [Item::Subhead(words.get(&format!("rules-{topic}"))), Item::Text(text(topic))]),
        );
    }
    items.extend(rules.has_rounds().then(|| Item::Text(words.get("rounds-help"))));
    items.extend([Item::Footnote(text("source")), Item::Footnote(words.get("rules-repetition"))]);
    items
}
