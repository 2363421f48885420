//! The list of moves: of the game so far, or of the line that is being studied.

use std::ops::Range;

use bevy::prelude::*;

use super::game::analyse_button;
use super::parts::{at_table, header};
use crate::game::base::Action;
use crate::game::base::text::{Words, grade_key};
use crate::game::features::study::{Study, StudyCommand};
use crate::game::play::{Game, GameCommand};
use crate::game::ui::kit::{Button, Cell, Icon, Item, Labels, Line, Page, PageShape};
pub use crate::record::turns::{Turn, numbered, turns, written};
use crate::record::{Glyph, NodeId, Record};
use crate::review::Grade;
use crate::session::Session;

fn lines(turns: &[Turn], shown: Range<usize>, cell: impl Fn(NodeId, &Turn) -> Cell) -> Vec<Line> {
    let line = |index: usize| {
        let turn = turns.get(index)?;
        let repeats = index > 0 && turns[index - 1].0 == turn.0;
        let number = if repeats { String::new() } else { format!("{}.", turn.0) };
        Some(Line { number, cells: turn.1.map(|node| node.map(|node| cell(node, turn))) })
    };
    shown.filter_map(line).collect()
}

fn plain_cell(record: &Record, node: NodeId) -> Cell {
    let text = written(record, node) + record.glyph(node).map_or("", Glyph::sign);
    Cell { text, button: None, is_current: false, grade: None, icons: Vec::new(), notes: String::new() }
}

pub fn study_lines(words: &Words, study: &Study, turns: &[Turn], shown: Range<usize>) -> Vec<Line> {
    let record = study.record();
    lines(turns, shown, |node, turn| {
        let forks = record.previous(node).is_some_and(|(before, _)| record.continuations(before).len() > 1);
        let marks =
            [(forks, Icon::Branch, "has-variations"), (!record.comment(node).is_empty(), Icon::Speech, "comment")];
        let marks = || marks.into_iter().filter(|mark| mark.0);
        let label = numbered(record, std::slice::from_ref(turn), node);
        let grade = study.review.as_ref().and_then(|review| review.grade(record, node));
        let notes = grade.map(grade_key).into_iter().chain(marks().map(|mark| mark.2)).map(|key| words.get(key));
        let notes = record.glyph(node).filter(|_| grade.is_none()).map(|it| it.to_string()).into_iter().chain(notes);
        Cell {
            text: written(record, node) + grade.map(Grade::glyph).or(record.glyph(node)).map_or("", Glyph::sign),
            button: Some(Button::new(label, None, at_table(StudyCommand::GoTo(node))).known_as(node)),
            is_current: node == study.at(),
            grade,
            icons: marks().map(|mark| mark.1).collect(),
            notes: notes.collect::<Vec<_>>().join(", "),
        }
    })
}

pub fn of_game(words: Res<Words>, game: Res<Game>) -> Page {
    let lines = game.session().map(Session::record).map(|record| {
        let turns = turns(record, record.main_line());
        lines(&turns, 0..turns.len(), |node, _| plain_cell(record, node))
    });
    page(
        &words,
        lines.unwrap_or_default(),
        Some(analyse_button(&words, &game)),
        [GameCommand::CopyMoves, GameCommand::Export],
    )
}

pub fn of_study(words: Res<Words>, study: Res<Study>) -> Page {
    let turns = turns(study.record(), study.line().iter().copied());
    page(
        &words,
        study_lines(&words, &study, &turns, 0..turns.len()),
        None,
        [StudyCommand::CopyMoves, StudyCommand::Export],
    )
}

fn page(words: &Words, lines: Vec<Line>, more: Option<Button>, [copy, export]: [impl Into<Action>; 2]) -> Page {
    let mut items = vec![if lines.is_empty() { Item::Text(words.get("no-moves")) } else { Item::Moves(lines, 0) }];
    items.extend(more.map(Item::from));
    items.push(Item::Buttons(vec![
        words.button("copy-moves", Icon::Copy, copy).known_as("copy"),
        words.button("export", Icon::Export, export).known_as("export"),
    ]));
    Page { shape: PageShape::Side, header: Some(header(words, "moves")), items }
}
