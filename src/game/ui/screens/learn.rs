//! The way in to each game: its story, its lesson and its puzzles.

use super::parts::{Starter, header};
use super::picker::FOR_NEWCOMERS;
use super::reference;
use crate::game::base::text::Words;
use crate::game::base::{Action, milliseconds_now};
use crate::game::features::lessons::{Learn, Progress, Task, Tries};
use crate::game::features::study::{DrillCommand, Missed};
use crate::game::ui::kit::{Button, Icon, Item, Labels, ListEntry, Page, PageShape, theme};
use crate::game::ui::navigation::{Nav, Screen};
use crate::learn;
use crate::rules::Variant;
use crate::session::Setup;
use bevy::prelude::*;

pub fn lesson_tasks(variant: Variant) -> impl Iterator<Item = Task> + Clone {
    (0..learn::lesson(variant).steps.len()).map(move |index| Task::Step(variant, index))
}

pub fn puzzle_tasks(variant: Variant) -> impl Iterator<Item = Task> + Clone {
    (0..learn::puzzles(variant).len()).map(move |index| Task::Puzzle(variant, index))
}

fn begin(task: Task) -> Action {
    Learn::Begin(task, None).into()
}

/// A lesson that was left goes on after its last step that was done, and then goes back for any that were skipped.
fn resumed(progress: &Progress, variant: Variant) -> Option<usize> {
    let done: Vec<_> = lesson_tasks(variant).map(|task| progress.is_done(&task)).collect();
    let after = done.iter().rposition(|&is_done| is_done)? + 1;
    (after..done.len()).chain(0..after).find(|&index| !done[index])
}

fn lesson_button(words: &Words, progress: &Progress, variant: Variant, setup: Option<Setup>) -> Button {
    let step = resumed(progress, variant);
    let label =
        step.map_or(words.get("take-lesson"), |step| words.with("resume-lesson", [("step", (step + 1).into())]));
    Button::new(label, Icon::Bulb, Learn::Begin(Task::Step(variant, step.unwrap_or(0)), setup)).primary()
}

fn solved(words: &Words, progress: &Progress, variant: Variant) -> String {
    let solved = puzzle_tasks(variant).filter(|task| progress.is_done(task)).count();
    words.with("puzzles-solved", [("solved", solved.into()), ("all", learn::puzzles(variant).len().into())])
}

pub fn page(words: Res<Words>, progress: Res<Progress>, missed: Res<Missed>) -> Page {
    let entry = |title, detail, action: Action, is_done: bool| ListEntry {
        open: Button::new(title, None, action),
        detail,
        result: if is_done { words.get("done") } else { String::new() },
        is_faulty: false,
        delete: None,
    };
    let lesson = |&variant: &Variant| {
        let (done, all) =
            (lesson_tasks(variant).filter(|task| progress.is_done(task)).count(), lesson_tasks(variant).count());
        let is_done = done == all;
        let detail = if done == 0 || is_done {
            words.with("lesson-steps", [("count", all.into())])
        } else {
            words.with("lesson-steps-done", [("done", done.into()), ("all", all.into())])
        };
        entry(words.game_name(variant), detail, Nav::Open(Screen::About(variant)).into(), is_done)
    };
    let set = |&variant: &Variant| {
        let title = format!("{}: {}", words.get("puzzles"), words.game_name(variant));
        entry(title, solved(&words, &progress, variant), Nav::Open(Screen::Puzzles(variant)).into(), false)
    };
    // It is the same for everyone, from midnight to midnight in UTC.
    let (game, index) = learn::daily((milliseconds_now() / 86_400_000) as u32);
    let daily = Task::Puzzle(game, index);
    let daily = entry(words.get("daily-puzzle"), words.game_name(game), begin(daily.clone()), progress.is_done(&daily));
    let revision = Some(missed.due().count()).filter(|&count| count > 0).map(|count| {
        let detail = words.with("revise-detail", [("count", count.into())]);
        entry(words.get("revise"), detail, DrillCommand::Revise.into(), false)
    });
    let others = Variant::ALL.iter().filter(|game| !FOR_NEWCOMERS.contains(game));
    let items = vec![
        Item::Subhead(words.get("start-here")),
        Item::Entries(FOR_NEWCOMERS.iter().map(lesson).collect()),
        Item::Subhead(words.get("puzzles")),
        Item::Entries(revision.into_iter().chain([daily]).chain(learn::PUZZLE_GAMES.iter().map(set)).collect()),
        Item::Subhead(words.get("more-lessons")),
        Item::Entries(others.map(lesson).collect()),
    ];
    Page { shape: PageShape::Column, header: Some(header(&words, "learn")), items }
}

pub fn about(In(variant): In<Variant>, words: Res<Words>, starter: Starter) -> Page {
    let progress = &starter.progress;
    let text = |topic| words.get(&format!("{variant}-{topic}"));
    let mut buttons = vec![lesson_button(&words, progress, variant, None)];
    buttons.extend(
        puzzle_tasks(variant).next().map(|_| words.button("puzzles", Icon::Medal, Nav::Open(Screen::Puzzles(variant)))),
    );
    buttons.push(words.button("play", Icon::Play, starter.start(variant.rules().into())));
    let mut items = vec![
        Item::Subhead(text("names")),
        Item::Note(text("home"), theme::MUTED),
        Item::Menu(buttons),
        Item::Text(text("story")),
    ];
    items.extend(reference::statement(&words, variant.rules()));
    Page { shape: PageShape::Column, header: Some(header(&words, &format!("{variant}-name"))), items }
}

pub fn puzzles(In(variant): In<Variant>, words: Res<Words>, progress: Res<Progress>, tries: Res<Tries>) -> Page {
    let tile = |(number, task): (usize, Task)| {
        let label = words.with("puzzle-number", [("number", number.into())]);
        (Button::new(label, None, begin(task.clone())), progress.is_done(&task))
    };
    let next = tries.next(variant, &progress, None);
    let mut items = vec![
        Item::Subhead(words.with("puzzle-rating", [("rating", tries.rating(variant).into())])),
        Item::Note(solved(&words, &progress, variant), theme::MUTED),
    ];
    items.extend(next.map(|task| words.button("next-puzzle", Icon::Play, begin(task)).primary().into()));
    items.push(Item::Tiles((1..).zip(puzzle_tasks(variant)).map(tile).collect()));
    Page { shape: PageShape::Column, header: Some(header(&words, &format!("{variant}-name"))), items }
}

pub fn offer(In(setup): In<Setup>, words: Res<Words>, starter: Starter) -> Page {
    let variant = setup.rules.variant();
    let mut items = vec![
        Item::Headline(words.with("lesson-offer", [("game", words.game_name(variant).into())])),
        Item::Lead(words.get("lesson-offer-detail")),
    ];
    let known = learn::lesson(variant).relative.filter(|&relative| starter.progress.was_offered(relative));
    let relative = known.map(|relative| words.game_name(relative));
    items.extend(relative.map(|game| Item::Lead(words.with("lesson-relative", [("game", game.into())]))));
    items.push(lesson_button(&words, &starter.progress, variant, Some(setup)).into());
    items.push(words.button("skip-lesson", Icon::Play, starter.start(setup)).into());
    Page { shape: PageShape::Dialog, header: None, items }
}
