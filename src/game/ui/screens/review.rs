//! A review, as the analysis board's panel tells it.

use super::moves::{self, Turn};
use crate::game::action::Action;
use crate::game::study::Command;
use crate::game::ui::graph::{Graph, TallyRow};
use crate::game::ui::icons::Icon;
use crate::game::ui::page::Item;
use crate::game::ui::phrases::grade_key;
use crate::game::ui::theme;
use crate::game::ui::view::View;
use crate::game::ui::widgets::Button;
use crate::record::{NodeId, Record};
use crate::review::{Grade, Review};
use crate::rules::Side;

fn command(view: &View, key: &str, icon: Icon, command: Command) -> Button {
    view.button(key, icon, Action::Study(command)).known_as(key)
}

pub fn graph(view: &View) -> Option<Item> {
    let (record, review) = (view.game.record(), view.study.review.as_ref()?);
    let point = |node, when: usize| {
        Some((review.get(node)?.chances(record, node)[when], review.grade(record, node).filter(|_| when == 1)))
    };
    let start = record.main_line().next().map(|first| point(first, 0));
    let points: Vec<_> = start.into_iter().chain(record.main_line().map(|node| point(node, 1))).collect();
    let current = std::iter::once(Record::ROOT).chain(record.main_line()).position(|node| node == view.game.at());
    let chances = current.and_then(|current| *points.get(current)?).map(|(south, _)| (100.0 * south).round());
    let value = chances
        .map(|south| view.both_sides(|side| format!("{}%", if side == Side::South { south } else { 100.0 - south })));
    start.map(|_| {
        Item::Graph(Graph { label: view.words.get("graph"), value: value.unwrap_or_default(), points, current })
    })
}

/// How far the review has got, how a second try has gone, or what was wrong with the next move.
pub fn verdict(view: &View, turns: &[Turn]) -> Vec<Item> {
    let (record, Some(review)) = (view.game.record(), &view.study.review) else { return Vec::new() };
    if view.study.is_reviewing {
        let (done, all) = (record.main_line().filter_map(|node| review.get(node)).count(), record.main_line().count());
        return vec![
            Item::Subhead(view.words.with("reviewing", [("done", done.into()), ("all", all.into())])),
            Item::Progress(done as f32 / all.max(1) as f32),
            command(view, "cancel", Icon::Close, Command::CancelReview).into(),
        ];
    }
    if let Some(mistake) = view.study.trial {
        return trial(view, review, mistake);
    }
    let Some((node, assessment, grade)) = view.mistake_ahead() else { return Vec::new() };
    let name = view.words.get(if review.losing_move(record) == Some(node) { "losing-move" } else { grade_key(grade) });
    vec![
        Item::Subhead(format!("{}{}  ·  {name}", moves::numbered(record, turns, node), grade.glyph())),
        Item::Note(view.words.explanation(record, node, assessment, |hole| view.owned_place(hole)), theme::CREAM),
        Item::Buttons(vec![
            command(view, "retry", Icon::Again, Command::Retry(node)),
            command(view, "play-better", Icon::Bulb, Command::Play(assessment.best.best)),
        ]),
    ]
}

fn trial(view: &View, review: &Review, mistake: NodeId) -> Vec<Item> {
    let (record, at) = (view.game.record(), view.game.at());
    let give_up = command(view, "show-answer", Icon::Bulb, Command::Examine(mistake));
    if record.previous(mistake).is_some_and(|(before, _)| before == at) {
        let task = view.words.with("retry-task", [("move", moves::written(record, mistake).into())]);
        return vec![Item::Subhead(view.words.get("retry")), Item::Note(task, theme::CREAM), give_up.into()];
    }
    let Some(assessment) = review.get(at) else { return vec![Item::Subhead(view.words.get("turn-thinking"))] };
    let heading = |key| Item::Subhead(format!("{}  ·  {}", moves::written(record, at), view.words.get(key)));
    let Some(grade) = assessment.grade(record, at) else {
        let onwards = command(view, "main-line", Icon::Undo, Command::Rejoin(mistake));
        return vec![
            heading("retry-good"),
            Item::Note(view.words.get("retry-good-detail"), theme::CREAM),
            onwards.into(),
        ];
    };
    // Only what the move allowed is told, for what it missed would give the answer away.
    let reason = view
        .words
        .reason(record, at, assessment, |hole| view.owned_place(hole))
        .filter(|_| assessment.reason(record, at).is_some_and(|it| !it.is_omission()));
    vec![
        heading(grade_key(grade)),
        Item::Note(reason.unwrap_or_else(|| view.words.get("retry-bad-detail")), theme::CREAM),
        Item::Buttons(vec![command(view, "retry", Icon::Again, Command::Retry(mistake)), give_up]),
    ]
}

/// The way to the other bad moves, and how many each side made.
pub fn summary(view: &View) -> Vec<Item> {
    let (record, Some(review), false) = (view.game.record(), &view.study.review, view.study.is_reviewing) else {
        return Vec::new();
    };
    let here = view.study.trial.map_or(view.game.plies(), |mistake| record.back_from(mistake).count() - 2);
    let slips: Vec<_> =
        record.main_line().enumerate().filter(|&(_, node)| review.grade(record, node).is_some()).collect();
    let towards = |key, icon, slip: Option<&(usize, NodeId)>| {
        command(view, key, icon, Command::Examine(slip.map_or(Record::ROOT, |slip| slip.1))).enabled(slip.is_some())
    };
    let row = |grade| {
        let name = view.words.get(&format!("{}-count", grade_key(grade)));
        let counts = Side::BOTH.map(|side| review.count(record, side, grade));
        TallyRow { said: format!("{name}: {}", view.both_sides(|side| counts[side as usize])), grade, name, counts }
    };
    vec![
        Item::Buttons(vec![
            towards("last-slip", Icon::Left, slips.iter().rfind(|slip| slip.0 < here)),
            towards("next-slip", Icon::Right, slips.iter().find(|slip| slip.0 > here)),
        ]),
        Item::Tally(Grade::ALL.map(row).into()),
    ]
}
