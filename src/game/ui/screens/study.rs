//! The analysis board's panel, tools and menu.

use bevy::math::Vec2;

use super::moves::{self, Turn};
use super::{menus, picker, review};
use crate::game::action::Action;
use crate::game::library::Summary;
use crate::game::settings::Settings;
use crate::game::study::{Command, Edit};
use crate::game::typing::Field;
use crate::game::ui::icons::Icon;
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::phrases::{shortened, spelt};
use crate::game::ui::view::View;
use crate::game::ui::widgets::Button;
use crate::game::ui::{Screen, Shortcut, theme};
use crate::record::Record;

const BEST_PLIES: usize = 8;
const LONGEST_COMMENT: usize = 2000;

pub fn tools(view: &View) -> Vec<Button> {
    let (record, at) = (view.game.record(), view.game.at());
    let tool = |key, icon, shortcut, command: Option<Command>| {
        let action = command.map_or(Action::Deselect, Action::Study);
        view.button(key, icon, action).key(shortcut).enabled(command.is_some()).known_as(key)
    };
    let next = view.study.next(&view.game).filter(|_| view.study.trial.is_none());
    let last = view.study.line.last().filter(|&&last| last != at);
    vec![
        tool("to-start", Icon::First, Shortcut::First, (at != Record::ROOT).then_some(Command::GoTo(Record::ROOT))),
        tool("step-back", Icon::Left, Shortcut::Left, record.previous(at).map(|(before, _)| Command::GoTo(before))),
        tool(
            "step-on",
            Icon::Right,
            Shortcut::Right,
            next.and_then(|next| record.previous(next)).map(|(_, mv)| Command::Play(mv)),
        ),
        tool("to-end", Icon::Last, Shortcut::Last, last.map(|&last| Command::GoTo(last))),
        view.button("moves", Icon::List, Action::Open(Screen::Moves)).key(Shortcut::Moves).known_as("moves"),
        view.button("menu", Icon::Menu, Action::Open(Screen::Pause)).known_as("menu"),
    ]
}

/// A tall panel has the graph and the moves at its top, where they hold still. A short one starts with the words.
pub fn panel(view: &View, size: Vec2) -> Vec<Item> {
    let turns = moves::turns(view.game.record(), view.study.line.iter().copied());
    let graph = review::graph(view);
    let mut words = review::verdict(view, &turns);
    if view.study.trial.is_none() {
        words.extend(position(view, &turns, words.is_empty()));
    }
    let mut items = Vec::new();
    if size.y < 480.0 {
        items.extend(words.into_iter().chain(graph));
    } else {
        let count = if graph.is_some() { 3 } else { 6 };
        let current = turns.iter().position(|turn| turn.1.contains(&Some(view.game.at()))).unwrap_or(0);
        let first = current.saturating_sub((count - 1) / 2).min(turns.len().saturating_sub(count));
        items.extend(graph);
        items.extend((!turns.is_empty()).then(|| Item::Moves(moves::lines(view, &turns, first..first + count), count)));
        items.extend(words);
    }
    items.extend(review::summary(view));
    items
}

/// What there is to say about the position on the table, and where the record goes from it.
fn position(view: &View, turns: &[Turn], needs_heading: bool) -> Vec<Item> {
    let (record, at, position) = (view.game.record(), view.game.at(), view.game.position());
    let mut items = Vec::new();
    if needs_heading {
        let heading = if at == Record::ROOT {
            view.words.get(&view.game_key("name"))
        } else {
            moves::numbered(record, turns, at)
        };
        let result = Summary::of(record).result.filter(|_| at == record.end());
        items.push(Item::Subhead(result.map_or(heading.clone(), |result| format!("{heading}  ·  {result}"))));
    }
    items.extend(view.answers_to_press());
    if at == Record::ROOT {
        items.extend(view.study.warnings.iter().map(|warning| Item::Note(view.words.warning(warning), theme::CORAL)));
        let occasion = shortened(&Summary::of(record).occasion.join(" · "), 99);
        items.extend((!occasion.is_empty()).then_some(Item::Note(occasion, theme::MUTED)));
    }
    let comment = shortened(record.comment(at), LONGEST_COMMENT);
    items.extend((!comment.is_empty()).then_some(Item::Note(comment, theme::CREAM)));
    if let Some(outcome) = position.outcome() {
        items.push(Item::Note(view.ending(outcome.reason), theme::MUTED));
    } else if view.settings.values {
        let best = view.study.values(&view.game).first().map(|best| {
            let line = spelt(position, &best.line[..best.line.len().min(BEST_PLIES)]);
            view.words.with("best-line", [("value", view.words.value(best.score).into()), ("line", line.into())])
        });
        items.push(Item::Note(best.unwrap_or_else(|| view.words.get("turn-thinking")), theme::MUTED));
    }
    if record.continuations(at).len() > 1 || record.continuations(at).first().copied() != view.study.next(&view.game) {
        let choice = |&node| {
            let (_, mv) = record.previous(node)?;
            Some(
                Button::new(moves::written(record, node), Icon::Branch, Action::Study(Command::Play(mv)))
                    .known_as((node, 0)),
            )
        };
        let choices: Vec<_> = record.continuations(at).iter().filter_map(choice).collect();
        items.extend(choices.chunks(3).map(|row| Item::Buttons(row.to_vec())));
    }
    let comment = view.button("comment", Icon::Speech, Action::Open(Screen::Write(Field::Comment)));
    let mut buttons = vec![comment.key(Shortcut::Comment).known_as("comment")];
    let on_main_line = |&node: &_| node == Record::ROOT || record.main_line().any(|main| main == node);
    match record.back_from(at).find(on_main_line).filter(|&fork| fork != at) {
        Some(fork) => buttons.push(view.button("main-line", Icon::Undo, Action::Study(Command::Rejoin(fork)))),
        None if view.study.review.is_none() && record.end() != Record::ROOT => {
            buttons.insert(0, view.button("review", Icon::Graph, Action::Study(Command::Review)).primary());
        }
        None => {}
    }
    items.push(Item::Buttons(buttons));
    items
}

pub fn menu(view: &View) -> Page {
    let (record, at) = (view.game.record(), view.game.at());
    let command = |key, icon, command| view.button(key, icon, Action::Study(command));
    let is_variation = at != Record::ROOT && !record.main_line().any(|node| node == at);
    let is_reviewed = view.study.review.is_some() && !view.study.is_reviewing;
    let values = Settings { values: !view.settings.values, ..*view.settings };
    let buttons = [
        Some(command("leave-study", Icon::Home, Command::Leave)),
        (!view.game.is_over()).then(|| view.button("play-on-here", Icon::Play, Action::Open(Screen::PlayOn))),
        Some(view.button("edit-position", Icon::Pencil, Action::Edit(Edit::Begin))),
        is_variation.then(|| command("promote", Icon::Branch, Command::Promote)),
        (at != Record::ROOT).then(|| view.button("prune", Icon::Bin, Action::Open(Screen::Prune))),
        is_reviewed.then(|| command("annotate", Icon::Graph, Command::Annotate)),
        Some(view.button("export", Icon::Export, Action::Export)),
        Some(view.button("copy-moves", Icon::Copy, Action::CopyMoves)),
        Some(view.button("copy-position", Icon::Copy, Action::CopyPosition)),
        (!view.study.is_filed()).then(|| command("keep", Icon::Shelf, Command::Keep)),
        Some(view.button("library", Icon::Shelf, Action::Open(Screen::Library))),
        Some(view.button(if values.values { "show-values" } else { "hide-values" }, Icon::Eye, Action::Set(values))),
        Some(view.button("flip", Icon::Flip, Action::Flip)),
        Some(view.button("rules", Icon::Book, Action::Open(Screen::Rules))),
        Some(view.button("settings", Icon::Sliders, Action::Open(Screen::Settings))),
    ];
    Page {
        shape: Shape::Column,
        header: Some(view.header("analysis")),
        items: vec![Item::Menu(buttons.into_iter().flatten().collect())],
    }
}

pub fn prune(view: &View) -> Page {
    let written = moves::written(view.game.record(), view.game.at());
    let detail = view.words.with("prune-detail", [("move", written.into())]);
    let delete = view.button("delete", None, Action::Study(Command::Delete));
    menus::question(view, view.words.get("prune-question"), detail, "cancel", delete)
}

pub fn play_on(view: &View) -> Page {
    let mut items = vec![Item::Settings(picker::opponent(view))];
    items.extend(view.game.own().is_in_progress().then(|| Item::Footnote(view.words.get("linked-detail"))));
    items.push(view.button("play", Icon::Play, Action::Study(Command::PlayOn)).primary().into());
    Page { shape: Shape::Side, header: Some(view.header("play-on-here")), items }
}
