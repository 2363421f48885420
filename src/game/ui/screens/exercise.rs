//! The panel and tools of a lesson's step or a puzzle.

use bevy::prelude::*;

use super::journey::Traveller;
use super::learn::{lesson_tasks, puzzle_tasks};
use super::parts::{Body, Presses};
use crate::game::base::settings::Shortcut;
use crate::game::features::lessons::{Exercise, Learn, Phase, Progress, Task};
use crate::game::play::Animating;
use crate::game::ui::board::Regions;
use crate::game::ui::kit::{Button, Icon, Item, Labels, theme};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::words::Narrator;
use crate::journey::stop_of;
use crate::learn::task::Content;

pub fn dock(
    narrator: Narrator,
    (presses, traveller): (Presses, Traveller),
    (exercise, animating, regions): (Res<Exercise>, Res<Animating>, Res<Regions>),
) -> Body {
    let (words, task, progress) = (&*narrator.words, exercise.task, &*traveller.starter.progress);
    let text = |text| if regions.is_tight { Item::Note(text, theme::CREAM) } else { Item::Text(text) };
    let [heading, asked, done] = texts(&traveller, &exercise);
    let (mut items, mut button) = (Vec::new(), None);
    let mut foot = Vec::new();
    // A verdict waits until its move has been seen.
    match if animating.0 { &Phase::Asking } else { &exercise.phase } {
        Phase::Asking | Phase::Replying(_) => {
            items.push(text(asked));
            items.extend(about_puzzle(&narrator, task));
            foot = asides(&narrator, &presses);
        }
        Phase::Wrong(key, count) => {
            items.push(text(words.with(key, [("count", count.unwrap_or(0).into())])));
            button = Some(words.button("try-again", Icon::Again, exercise.begin(task)));
        }
        Phase::Done => {
            items.push(text(done));
            items.extend(closing(&narrator, &exercise, progress));
            button = onwards(&traveller, &exercise);
        }
    }
    // With very large text, each line of the panel is taken from the board.
    if !regions.is_cramped {
        items.insert(0, Item::Subhead(heading));
    }
    foot.extend(button.map(|button| button.primary().into()));
    Body::Dock { tools: tools(&narrator, &exercise, &traveller), items, foot }
}

/// The tasks that this one is among, and its index there.
fn course(exercise: &Exercise) -> (Vec<Task>, usize) {
    let tasks: Vec<_> = match (exercise.encounter, exercise.task) {
        (Some(encounter), _) => encounter.tasks(),
        (None, Task::Step(variant, _)) => lesson_tasks(variant).collect(),
        (None, task) => puzzle_tasks(task.game()).collect(),
    };
    let index = tasks.iter().position(|&task| task == exercise.task).unwrap_or(0);
    (tasks, index)
}

/// The next step, or the next puzzle that is still unsolved.
fn following(progress: &Progress, exercise: &Exercise) -> Option<Task> {
    let (tasks, index) = course(exercise);
    match exercise.task.content() {
        Content::Step(_) => tasks.get(index + 1).copied(),
        Content::Puzzle(_) => {
            tasks[index + 1..].iter().chain(&tasks[..index]).copied().find(|&it| !progress.is_done(it))
        }
    }
}

fn tools(narrator: &Narrator, exercise: &Exercise, traveller: &Traveller) -> Vec<Button> {
    let (words, (tasks, index)) = (&*narrator.words, course(exercise));
    let leave = exercise.encounter.map_or(Learn::Leave.into(), |encounter| Traveller::to_stop(stop_of(encounter)));
    let next = following(&traveller.starter.progress, exercise).map(|task| exercise.begin(task).into());
    let skip = next.or_else(|| exercise.encounter.map(|encounter| traveller.onwards(encounter).action));
    vec![
        words.button("leave", Icon::Close, leave),
        words.button_if("step-back", Icon::Left, index.checked_sub(1).map(|index| exercise.begin(tasks[index]))),
        words.button("hint", Icon::Bulb, Learn::Hint).key(Shortcut::Hint).enabled(narrator.table.awaits_human()),
        words.button("rules", Icon::Book, Nav::Open(Screen::Rules)).key(Shortcut::Rules),
        words.button_if("skip-step", Icon::Right, skip),
    ]
}

/// Its heading, what it asks, and what it says when that has been done.
fn texts(traveller: &Traveller, exercise: &Exercise) -> [String; 3] {
    let (words, (tasks, index)) = (&*traveller.words, course(exercise));
    let game = words.game_name(exercise.task.game());
    match exercise.task.content() {
        Content::Step(step) => {
            let place = words.with("step-of", [("step", (index + 1).into()), ("steps", tasks.len().into())]);
            [format!("{game} · {place}"), words.get(&step.key), words.get(&format!("{}-done", step.key))]
        }
        Content::Puzzle(puzzle) => {
            let goal = words.with(&puzzle.goal.key(), [("count", puzzle.goal.count().unwrap_or(0).into())]);
            let moves = words.with("goal-moves", [("count", puzzle.moves().into())]);
            let number = || format!("{game} · {}", words.with("puzzle-number", [("number", (index + 1).into())]));
            let heading = exercise.encounter.map_or_else(number, |encounter| traveller.title(encounter));
            [heading, format!("{goal} {moves}"), words.get("puzzle-solved")]
        }
    }
}

fn asides(narrator: &Narrator, presses: &Presses) -> Vec<Item> {
    let words = &narrator.words;
    let mut items = if narrator.table.awaits_human() { presses.answers(narrator) } else { Vec::new() };
    items.extend(presses.choice.circle.map(|_| Item::Note(words.get("choose-direction"), theme::MUTED)));
    items
}

fn about_puzzle(narrator: &Narrator, task: Task) -> Vec<Item> {
    let (words, mut items) = (&narrator.words, Vec::new());
    if let Content::Puzzle(puzzle) = task.content() {
        let kind = [("theme", words.get(&puzzle.theme.key()).into()), ("difficulty", puzzle.difficulty.into())];
        let is_under_way = narrator.table.plies > 0 && narrator.table.awaits_human();
        items.extend(is_under_way.then(|| Item::Note(words.get("puzzle-go-on"), theme::TURQUOISE)));
        items.push(Item::Note(words.with("puzzle-kind", kind), theme::MUTED));
    }
    items
}

fn onwards(traveller: &Traveller, exercise: &Exercise) -> Option<Button> {
    let (words, starter, game) = (&*traveller.words, &traveller.starter, exercise.task.game());
    let next = |key, next| words.button(key, Icon::Right, exercise.begin(next));
    match (exercise.task.content(), following(&starter.progress, exercise), exercise.encounter) {
        (Content::Step(_), Some(step), _) => Some(next("step-on", step)),
        (_, _, Some(encounter)) => Some(traveller.onwards(encounter)),
        (Content::Puzzle(_), puzzle, None) => puzzle.map(|puzzle| next("next-puzzle", puzzle)),
        (Content::Step(_), None, None) => {
            Some(words.button("play", Icon::Play, starter.start(exercise.setup.unwrap_or(game.rules().into()))))
        }
    }
}

/// What is said after the last step of a game's whole lesson.
fn closing(narrator: &Narrator, exercise: &Exercise, progress: &Progress) -> Option<Item> {
    let (Task::Step(variant, _), None, None) = (exercise.task, following(progress, exercise), exercise.encounter)
    else {
        return None;
    };
    let is_whole = lesson_tasks(variant).all(|task| progress.is_done(task));
    Some(Item::Note(narrator.words.get(if is_whole { "lesson-finished" } else { "lesson-skipped" }), theme::MUTED))
}
