//! The list of moves: of the game so far, or of the line that is being studied.

use std::ops::Range;

use crate::game::action::Action;
use crate::game::play::Mode;
use crate::game::study::Command;
use crate::game::ui::icons::Icon;
use crate::game::ui::lists::{Cell, Line};
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::phrases::grade_key;
use crate::game::ui::view::View;
use crate::game::ui::widgets::Button;
use crate::record::{Glyph, NodeId, Record, notate};
use crate::review::Grade;
use crate::rules::Side;

/// A turn's number and each side's move. An extra move starts a row of its own.
pub struct Turn(pub usize, pub [Option<NodeId>; 2]);

pub fn turns(record: &Record, nodes: impl Iterator<Item = NodeId>) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    for (node, (before, _)) in nodes.filter_map(|node| Some((node, record.previous(node)?))) {
        match (record.position(before).side(), turns.last_mut()) {
            (Side::North, Some(Turn(_, [_, north @ None]))) => *north = Some(node),
            (Side::North, last) => {
                let number = last.map_or(1, |last| last.0);
                turns.push(Turn(number, [None, Some(node)]));
            }
            (Side::South, last) => {
                let number = last.map_or(1, |last| last.0 + usize::from(last.1[1].is_some()));
                turns.push(Turn(number, [Some(node), None]));
            }
        }
    }
    turns
}

/// The move that led to a node, in its game's notation.
pub fn written(record: &Record, node: NodeId) -> String {
    record.previous(node).and_then(|(before, mv)| notate(record.position(before), mv).ok()).unwrap_or_default()
}

/// The same, after its number.
pub fn numbered(record: &Record, turns: &[Turn], node: NodeId) -> String {
    let turn = turns.iter().find(|turn| turn.1.contains(&Some(node)));
    let number = turn.map(|turn| format!("{}{} ", turn.0, if turn.1[0] == Some(node) { "." } else { "…" }));
    number.unwrap_or_default() + &written(record, node)
}

pub fn lines(view: &View, turns: &[Turn], shown: Range<usize>) -> Vec<Line> {
    let (record, is_study) = (view.game.record(), view.game.mode() == Mode::Study);
    let cell = |node: NodeId, turn: &Turn| {
        let forks = record.previous(node).is_some_and(|(before, _)| record.continuations(before).len() > 1);
        let marks =
            [(forks, Icon::Branch, "has-variations"), (!record.comment(node).is_empty(), Icon::Speech, "comment")];
        let marks = || marks.into_iter().filter(|mark| mark.0 && is_study);
        let label = numbered(record, std::slice::from_ref(turn), node);
        let grade = view.study.review.as_ref().filter(|_| is_study).and_then(|review| review.grade(record, node));
        let notes = grade.map(grade_key).into_iter().chain(marks().map(|mark| mark.2)).map(|key| view.words.get(key));
        let notes = record.glyph(node).filter(|_| grade.is_none()).map(|it| it.to_string()).into_iter().chain(notes);
        Cell {
            text: written(record, node) + grade.map(Grade::glyph).or(record.glyph(node)).map_or("", Glyph::sign),
            button: is_study.then(|| Button::new(label, None, Action::Study(Command::GoTo(node))).known_as(node)),
            is_current: is_study && node == view.game.at(),
            grade,
            icons: marks().map(|mark| mark.1).collect(),
            notes: notes.collect::<Vec<_>>().join(", "),
        }
    };
    let line = |index: usize| {
        let turn = turns.get(index)?;
        let repeats = index > 0 && turns[index - 1].0 == turn.0;
        let number = if repeats { String::new() } else { format!("{}.", turn.0) };
        Some(Line { number, cells: turn.1.map(|node| node.map(|node| cell(node, turn))) })
    };
    shown.filter_map(line).collect()
}

pub fn page(view: &View) -> Page {
    let record = view.game.record();
    let is_study = view.game.mode() == Mode::Study;
    let turns =
        if is_study { turns(record, view.study.line.iter().copied()) } else { turns(record, record.main_line()) };
    let mut items = vec![match lines(view, &turns, 0..turns.len()) {
        lines if lines.is_empty() => Item::Text(view.words.get("no-moves")),
        lines => Item::Moves(lines, 0),
    }];
    let analyse = view.button("analyse", Icon::Lens, Action::Study(Command::Analyse));
    items.extend((!is_study).then(|| analyse.into()));
    items.push(Item::Buttons(vec![
        view.button("copy-moves", Icon::Copy, Action::CopyMoves).known_as("copy"),
        view.button("export", Icon::Export, Action::Export).known_as("export"),
    ]));
    Page { shape: Shape::Side, header: Some(view.header("moves")), items }
}
