//! A review, as the analysis board's panel tells it.

use super::moves;
use super::moves::Turn;
use super::parts::at_table;
use crate::game::base::text::{Words, grade_key};
use crate::game::features::study::{Study, StudyCommand};
use crate::game::ui::kit::{Button, Graph, Icon, Item, Labels, TallyRow, theme};
use crate::game::ui::words::Narrator;
use crate::record::{NodeId, Record};
use crate::review::summary::NOTICEABLE;
use crate::review::{Grade, Review};
use crate::rules::Side;

fn command(words: &Words, key: &str, icon: Icon, command: StudyCommand) -> Button {
    words.button(key, icon, at_table(command)).known_as(key)
}

pub fn graph(narrator: &Narrator, study: &Study) -> Option<Item> {
    let words = &*narrator.words;
    let (record, review) = (study.record(), study.review.as_ref()?);
    let point = |node, when: usize| {
        Some((review.get(node)?.chances(record, node)[when], review.grade(record, node).filter(|_| when == 1)))
    };
    let start = record.main_line().next().map(|first| point(first, 0));
    let points: Vec<_> = start.into_iter().chain(record.main_line().map(|node| point(node, 1))).collect();
    let current = std::iter::once(Record::ROOT).chain(record.main_line()).position(|node| node == study.at());
    let chances = current.and_then(|current| *points.get(current)?).map(|(south, _)| (100.0 * south).round());
    let value = chances.map(|south| {
        narrator.both_sides(|side| format!("{}%", if side == Side::South { south } else { 100.0 - south }))
    });
    start.map(|_| {
        Item::Graph(Graph {
            label: words.get("graph"),
            value: value.unwrap_or_default(),
            points,
            current,
            seek: |share| StudyCommand::Seek(share).into(),
        })
    })
}

/// How far the review has got, how a second try has gone, or what was wrong with the next move.
pub fn verdict(narrator: &Narrator, study: &Study, turns: &[Turn]) -> Vec<Item> {
    let words = &*narrator.words;
    let (record, Some(review)) = (study.record(), &study.review) else { return Vec::new() };
    if study.is_reviewing {
        let (done, all) = (record.main_line().filter_map(|node| review.get(node)).count(), record.main_line().count());
        return vec![
            Item::Subhead(words.with("reviewing", [("done", done.into()), ("all", all.into())])),
            Item::Progress(done as f32 / all.max(1) as f32),
            command(words, "cancel", Icon::Close, StudyCommand::CancelReview).into(),
        ];
    }
    if let Some(mistake) = study.trial {
        return trial(narrator, study, review, mistake);
    }
    let Some((node, assessment, grade)) = study.mistake_ahead() else { return picked(narrator, study, review) };
    let name = words.verdict_in_turn(record, review, (node, grade), review.losing_move(record));
    vec![
        Item::Subhead(format!("{}{}  ·  {name}", moves::numbered(record, turns, node), grade.glyph())),
        Item::Note(words.explanation(record, node, assessment, &narrator.players()), theme::CREAM),
        Item::Buttons(vec![
            command(words, "retry", Icon::Again, StudyCommand::Retry(node)),
            command(words, "play-better", Icon::Bulb, StudyCommand::Play(assessment.best.best)),
        ]),
    ]
}

fn trial(narrator: &Narrator, study: &Study, review: &Review, mistake: NodeId) -> Vec<Item> {
    let words = &*narrator.words;
    let (record, at) = (study.record(), study.at());
    let give_up = command(words, "show-answer", Icon::Bulb, StudyCommand::Examine(mistake));
    if record.previous(mistake).is_some_and(|(before, _)| before == at) {
        let task = words.with("retry-task", [("move", moves::written(record, mistake).into())]);
        return vec![Item::Subhead(words.get("retry")), Item::Note(task, theme::CREAM), give_up.into()];
    }
    let Some(assessment) = review.get(at) else { return vec![Item::Subhead(words.get("turn-thinking"))] };
    let heading = |key| Item::Subhead(format!("{}  ·  {}", moves::written(record, at), words.get(key)));
    let Some(grade) = assessment.grade(record, at) else {
        let onwards = command(words, "main-line", Icon::Undo, StudyCommand::Rejoin(mistake));
        let praise = [heading("retry-good"), Item::Note(words.get("retry-good-detail"), theme::CREAM)];
        return praise.into_iter().chain(study.drill.is_none().then(|| onwards.into())).collect();
    };
    // Only what the move allowed is told, for what it missed would give the answer away.
    let reason = assessment.reason(record, at).filter(|reason| !reason.is_omission());
    let reason = reason.map(|reason| words.reason(record, at, reason, &narrator.players()));
    vec![
        heading(grade_key(grade)),
        Item::Note(reason.unwrap_or_else(|| words.get("retry-bad-detail")), theme::CREAM),
        Item::Buttons(vec![command(words, "retry", Icon::Again, StudyCommand::Retry(mistake)), give_up]),
    ]
}

/// The way to the other bad moves, and how many each side made.
pub fn summary(narrator: &Narrator, study: &Study) -> Vec<Item> {
    let words = &*narrator.words;
    let (record, Some(review), false) = (study.record(), &study.review, study.is_reviewing) else {
        return Vec::new();
    };
    let here = study.trial.map_or(study.plies(), |mistake| record.back_from(mistake).count() - 2);
    let slips: Vec<_> =
        record.main_line().enumerate().filter(|&(_, node)| review.grade(record, node).is_some()).collect();
    let towards = |key, icon, slip: Option<&(usize, NodeId)>| {
        command(words, key, icon, StudyCommand::Examine(slip.map_or(Record::ROOT, |slip| slip.1)))
            .enabled(slip.is_some())
    };
    let row = |grade| {
        let name = words.get(&format!("{}-count", grade_key(grade)));
        let counts = Side::BOTH.map(|side| review.count(record, side, grade));
        TallyRow { said: format!("{name}: {}", narrator.both_sides(|side| counts[side as usize])), grade, name, counts }
    };
    let story = study.whole_review().map(|_| command(words, "story", Icon::Graph, StudyCommand::ShowStory).into());
    let items = [
        Item::Buttons(vec![
            towards("last-slip", Icon::Left, slips.iter().rfind(|slip| slip.0 < here)),
            towards("next-slip", Icon::Right, slips.iter().find(|slip| slip.0 > here)),
        ]),
        Item::Tally(Grade::ALL.map(row).into()),
    ];
    items.into_iter().chain(story).collect()
}

/// What is to be said of the next move when it is no error: that it was the only one, or why the end screen picked it.
fn picked(narrator: &Narrator, study: &Study, review: &Review) -> Vec<Item> {
    let (words, record) = (&*narrator.words, study.record());
    let next = study.next().and_then(|node| Some((node, review.get(node)?)));
    if let Some((node, assessment)) = next.filter(|(node, assessment)| assessment.is_only_move(record, *node)) {
        let heading = format!("{}!  ·  {}", moves::written(record, node), words.get("only-move"));
        return vec![
            Item::Subhead(heading),
            Item::Note(words.praise(record, node, assessment, &narrator.players()), theme::CREAM),
        ];
    }
    let node = study.picked.filter(|&node| study.next() == Some(node));
    let Some(assessment) = node.and_then(|node| review.get(node)) else { return Vec::new() };
    let (played, best) = (assessment.played.best, assessment.best.best);
    let is_sound = node.is_some_and(|node| assessment.cost(study.record(), node) < NOTICEABLE);
    let (heading, key, mv) =
        if is_sound { ("best-move", "you-chose", played) } else { ("costliest-move", "better-was", best) };
    let choice = narrator.words.with(key, [("text", narrator.move_in_words(mv).into())]);
    let text = format!("{choice} {}", narrator.point_of(mv).unwrap_or_default());
    vec![Item::Subhead(narrator.words.get(heading)), Item::Note(text, theme::CREAM)]
}
