//! The analysis board's panel and tools.

use bevy::prelude::*;

use super::explorer::Openings;
use super::moves::Turn;
use super::parts::{Body, Presses, asking_if, at_table};
use super::{moves, review, story};
use crate::game::base::settings::Shortcut;
use crate::game::base::text::{Words, shortened, spelt};
use crate::game::features::study::{Missed, Study, StudyCommand};
use crate::game::play::Game;
use crate::game::ui::board::Regions;
use crate::game::ui::kit::{Button, Icon, Item, Labels, theme};
use crate::game::ui::navigation::{Field, Nav, Screen, TextCommand};
use crate::game::ui::words::Narrator;
use crate::record::{NodeId, Record};
use crate::store::library::Summary;

const BEST_PLIES: usize = 8;
const LONGEST_COMMENT: usize = 2000;

/// A tall panel has the graph and the moves at its top, where they hold still. A short one starts with the words.
pub fn dock(
    narrator: Narrator,
    (presses, openings): (Presses, Openings),
    (study, game, regions, missed): (Res<Study>, Res<Game>, Res<Regions>, Res<Missed>),
) -> Body {
    let turns = moves::turns(study.record(), study.line().iter().copied());
    let (graph, is_short) = (review::graph(&narrator, &study), regions.status.height() < 480.0);
    if let Some(review) = study.review.as_ref().filter(|_| study.shows_story) {
        let mut items = story::story(&narrator, &study, review);
        let place = if is_short { items.len() } else { 0 };
        items.splice(place..place, graph);
        items.push(explorer_button(&narrator.words, "explorer", Icon::Book, true).into());
        return Body::Dock { tools: tools(&narrator.words, &study), items, foot: Vec::new() };
    }
    if study.shows_explorer {
        let mut items = vec![heading(&narrator.words, &study, &turns)];
        items.extend(presses.answers(&narrator));
        items.extend(openings.items(&study.position()));
        let mut tools = tools(&narrator.words, &study);
        tools[4] = explorer_button(&narrator.words, "close-explorer", Icon::Close, false);
        return Body::Dock { tools, items, foot: Vec::new() };
    }
    let mut text = review::verdict(&narrator, &study, &turns);
    text.extend(story::drill(&narrator, &study, &missed));
    if study.trial.is_none() {
        text.extend(text.is_empty().then(|| heading(&narrator.words, &study, &turns)));
        text.extend(presses.answers(&narrator));
        text.extend(notes(&narrator.words, &study));
        text.extend(outlook(&narrator, &study, &game));
        text.extend(ways_on(&narrator.words, &study, &game));
    }
    let mut items = Vec::new();
    if is_short {
        items.extend(text.into_iter().chain(graph));
    } else {
        let count = if graph.is_some() { 3 } else { 6 };
        let current = turns.iter().position(|turn| turn.1.contains(&Some(study.at()))).unwrap_or(0);
        let first = current.saturating_sub((count - 1) / 2).min(turns.len().saturating_sub(count));
        items.extend(graph);
        let lines = || moves::study_lines(&narrator.words, &study, &turns, first..first + count);
        items.extend((!turns.is_empty()).then(|| Item::Moves(lines(), count)));
        items.extend(text);
    }
    items.extend(if study.drill.is_none() { review::summary(&narrator, &study) } else { Vec::new() });
    Body::Dock { tools: tools(&narrator.words, &study), items, foot: Vec::new() }
}

fn explorer_button(words: &Words, key: &str, icon: Icon, shows: bool) -> Button {
    words.button(key, icon, at_table(StudyCommand::ShowExplorer(shows))).known_as("explorer")
}

fn tools(words: &Words, study: &Study) -> Vec<Button> {
    let (record, at) = (study.record(), study.at());
    let tool = |key, icon, shortcut, command: Option<StudyCommand>| {
        words.button_if(key, icon, command.map(at_table)).key(shortcut).repeating().known_as(key)
    };
    let next = study.next().filter(|_| study.trial.is_none()).and_then(|next| record.previous(next));
    let last = study.line().last().filter(|&&last| last != at);
    vec![
        tool(
            "to-start",
            Icon::First,
            Shortcut::First,
            (at != Record::ROOT).then_some(StudyCommand::GoTo(Record::ROOT)),
        ),
        tool(
            "step-back",
            Icon::Left,
            Shortcut::Left,
            record.previous(at).map(|(before, _)| StudyCommand::GoTo(before)),
        ),
        tool("step-on", Icon::Right, Shortcut::Right, next.map(|(_, mv)| StudyCommand::Play(mv))),
        tool("to-end", Icon::Last, Shortcut::Last, last.map(|&last| StudyCommand::GoTo(last))),
        words.button("moves", Icon::List, Nav::Open(Screen::Moves)).key(Shortcut::Moves).known_as("moves"),
        words.button("menu", Icon::Menu, Nav::Open(Screen::Pause)).known_as("menu"),
    ]
}

/// The move that the panel is about: a mistake that it explains, or else the last one made.
fn subject(study: &Study) -> NodeId {
    study.mistake_ahead().filter(|_| !study.is_reviewing).map_or(study.at(), |(node, ..)| node)
}

fn heading(words: &Words, study: &Study, turns: &[Turn]) -> Item {
    let (record, at) = (study.record(), study.at());
    let heading =
        if at == Record::ROOT { words.game_name(record.rules().variant()) } else { moves::numbered(record, turns, at) };
    let result = Summary::of(record).result.filter(|_| at == record.end());
    Item::Subhead(result.map_or(heading.clone(), |result| format!("{heading}  ·  {result}")))
}

/// What the record says here.
fn notes(words: &Words, study: &Study) -> Vec<Item> {
    let (record, at) = (study.record(), study.at());
    let mut items = Vec::new();
    if at == Record::ROOT {
        items.extend(study.warnings.iter().map(|warning| Item::Note(words.warning(warning), theme::CORAL)));
        let occasion = shortened(&Summary::of(record).occasion.join(" · "), 99);
        items.extend((!occasion.is_empty()).then_some(Item::Note(occasion, theme::MUTED)));
    }
    let nodes = std::iter::once(subject(study)).chain(Some(at).filter(|&at| at != subject(study)));
    let comments = nodes.map(|node| shortened(record.comment(node), LONGEST_COMMENT));
    items.extend(comments.filter(|comment| !comment.is_empty()).map(|comment| Item::Note(comment, theme::CREAM)));
    items
}

/// How the game has ended here, or the engine's best line.
fn outlook(narrator: &Narrator, study: &Study, game: &Game) -> Vec<Item> {
    let (words, position) = (&*narrator.words, study.position());
    let note = |text| Item::Note(text, theme::MUTED);
    match position.outcome() {
        Some(outcome) => vec![note(narrator.ending(outcome.reason))],
        None if !narrator.settings.values => Vec::new(),
        None if game.is(|session| session.is_helped_by(&position)) => {
            vec![
                note(words.get("values-withheld")),
                words.button("show-values", Icon::Eye, asking_if(true, Nav::Resume)).into(),
            ]
        }
        // The explanation has given the better move already.
        None if subject(study) != study.at() => Vec::new(),
        None => {
            let best = study.values().first().map(|best| {
                let line = spelt(position, &best.line[..best.line.len().min(BEST_PLIES)]);
                words.with("best-line", [("value", words.value(best.score).into()), ("line", line.into())])
            });
            vec![note(best.unwrap_or_else(|| words.get("turn-thinking")))]
        }
    }
}

/// Where the record goes from here, and what can be done with it.
fn ways_on(words: &Words, study: &Study, game: &Game) -> Vec<Item> {
    let (record, at) = (study.record(), study.at());
    let mut items = Vec::new();
    if record.continuations(at).len() > 1 || record.continuations(at).first().copied() != study.next() {
        let choice = |&node| {
            let play = at_table(StudyCommand::Play(record.previous(node)?.1));
            Some(Button::new(moves::written(record, node), Icon::Branch, play).known_as((node, 0)))
        };
        let choices: Vec<_> = record.continuations(at).iter().filter_map(choice).collect();
        items.extend(choices.chunks(3).map(|row| Item::Buttons(row.to_vec())));
    }
    let write = TextCommand::Begin(Field::Comment(subject(study)), record.comment(subject(study)).to_owned());
    let mut buttons = vec![words.button("comment", Icon::Speech, write).key(Shortcut::Comment).known_as("comment")];
    let on_main_line = |&node: &_| node == Record::ROOT || record.main_line().any(|main| main == node);
    match record.back_from(at).find(on_main_line).filter(|&fork| fork != at) {
        Some(fork) => buttons.push(words.button("main-line", Icon::Undo, at_table(StudyCommand::Rejoin(fork)))),
        None if study.review.is_none() && record.end() != Record::ROOT => {
            let review = asking_if(study.review_would_help(game), at_table(StudyCommand::Review));
            buttons.insert(0, words.button("review", Icon::Graph, review).primary());
        }
        None => {}
    }
    items.push(Item::Buttons(buttons));
    items.push(explorer_button(words, "explorer", Icon::Book, true).into());
    items
}
