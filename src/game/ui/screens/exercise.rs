//! The panel and tools of a lesson's step or a puzzle.

use bevy::prelude::*;

use super::learn::{lesson_tasks, puzzle_tasks};
use super::parts::{Body, Presses, Starter};
use crate::game::base::settings::Shortcut;
use crate::game::base::text::Words;
use crate::game::features::lessons::{Exercise, Learn, Phase, Progress, Task};
use crate::game::play::Animating;
use crate::game::ui::board::Regions;
use crate::game::ui::kit::{Button, Icon, Item, Labels, theme};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::words::Narrator;
use crate::learn;

pub fn dock(
    narrator: Narrator,
    (presses, starter): (Presses, Starter),
    (exercise, animating, regions): (Res<Exercise>, Res<Animating>, Res<Regions>),
) -> Body {
    let (words, task) = (&*narrator.words, exercise.task);
    let text = |text| if regions.is_tight { Item::Note(text, theme::CREAM) } else { Item::Text(text) };
    let [heading, asked, done] = texts(words, task);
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
            button = Some(words.button("try-again", Icon::Again, Learn::Begin(task, exercise.setup)));
        }
        Phase::Done => {
            items.push(text(done));
            items.extend(closing(words, task, &starter.progress));
            button = onwards(words, &exercise, &starter);
        }
    }
    // With very large text, each line of the panel is taken from the board.
    if !regions.is_cramped {
        items.insert(0, Item::Subhead(heading));
    }
    foot.extend(button.map(|button| button.primary().into()));
    Body::Dock { tools: tools(&narrator, &exercise, &starter.progress), items, foot }
}

/// The next step, or the next puzzle that is still unsolved.
fn following(progress: &Progress, task: Task) -> Option<Task> {
    match task {
        Task::Step(variant, index) => lesson_tasks(variant).nth(index + 1),
        Task::Puzzle(variant, index) => {
            let later = puzzle_tasks(variant).skip(index + 1).chain(puzzle_tasks(variant).take(index));
            later.into_iter().find(|&task| !progress.is_done(task))
        }
    }
}

fn tools(narrator: &Narrator, exercise: &Exercise, progress: &Progress) -> Vec<Button> {
    let (words, task) = (&*narrator.words, exercise.task);
    let (Task::Step(_, index) | Task::Puzzle(_, index)) = task;
    let earlier = index.checked_sub(1).map(|index| match task {
        Task::Step(variant, _) => Task::Step(variant, index),
        Task::Puzzle(variant, _) => Task::Puzzle(variant, index),
    });
    let towards =
        |key, icon, task: Option<Task>| words.button_if(key, icon, task.map(|task| Learn::Begin(task, exercise.setup)));
    vec![
        words.button("leave", Icon::Close, Learn::Leave),
        towards("step-back", Icon::Left, earlier),
        words.button("hint", Icon::Bulb, Learn::Hint).key(Shortcut::Hint).enabled(narrator.table.awaits_human()),
        words.button("rules", Icon::Book, Nav::Open(Screen::Rules)).key(Shortcut::Rules),
        towards("skip-step", Icon::Right, following(progress, task)),
    ]
}

/// Its heading, what it asks, and what it says when that has been done.
fn texts(words: &Words, task: Task) -> [String; 3] {
    let (heading, asked, done) = match task {
        Task::Step(variant, index) => {
            let key = &learn::lesson(variant).steps[index].key;
            let place =
                words.with("step-of", [("step", (index + 1).into()), ("steps", lesson_tasks(variant).count().into())]);
            (format!("{} · {place}", words.game_name(variant)), words.get(key), words.get(&format!("{key}-done")))
        }
        Task::Puzzle(variant, index) => {
            let puzzle = &learn::puzzles(variant)[index];
            let goal = words.with(&puzzle.goal.key(), [("count", puzzle.goal.count().unwrap_or(0).into())]);
            let moves = words.with("goal-moves", [("count", puzzle.moves().into())]);
            let number = words.with("puzzle-number", [("number", (index + 1).into())]);
            (format!("{} · {number}", words.game_name(variant)), format!("{goal} {moves}"), words.get("puzzle-solved"))
        }
    };
    [heading, asked, done]
}

fn asides(narrator: &Narrator, presses: &Presses) -> Vec<Item> {
    let words = &narrator.words;
    let mut items = if narrator.table.awaits_human() { presses.answers(narrator) } else { Vec::new() };
    items.extend(presses.choice.circle.map(|_| Item::Note(words.get("choose-direction"), theme::MUTED)));
    items
}

fn about_puzzle(narrator: &Narrator, task: Task) -> Vec<Item> {
    let (words, mut items) = (&narrator.words, Vec::new());
    if let Task::Puzzle(variant, index) = task {
        let puzzle = &learn::puzzles(variant)[index];
        let kind = [("theme", words.get(&puzzle.theme.key()).into()), ("difficulty", puzzle.difficulty.into())];
        let is_under_way = narrator.table.plies > 0 && narrator.table.awaits_human();
        items.extend(is_under_way.then(|| Item::Note(words.get("puzzle-go-on"), theme::TURQUOISE)));
        items.push(Item::Note(words.with("puzzle-kind", kind), theme::MUTED));
    }
    items
}

fn onwards(words: &Words, exercise: &Exercise, starter: &Starter) -> Option<Button> {
    let next = |key, next| words.button(key, Icon::Right, Learn::Begin(next, exercise.setup));
    match (exercise.task, following(&starter.progress, exercise.task)) {
        (Task::Step(..), Some(step)) => Some(next("step-on", step)),
        (Task::Puzzle(..), puzzle) => puzzle.map(|puzzle| next("next-puzzle", puzzle)),
        (Task::Step(variant, _), None) => {
            Some(words.button("play", Icon::Play, starter.start(exercise.setup.unwrap_or(variant.rules().into()))))
        }
    }
}

/// What is said after a lesson's last step.
fn closing(words: &Words, task: Task, progress: &Progress) -> Option<Item> {
    let (Task::Step(variant, _), None) = (task, following(progress, task)) else { return None };
    let is_whole = lesson_tasks(variant).all(|task| progress.is_done(task));
    Some(Item::Note(words.get(if is_whole { "lesson-finished" } else { "lesson-skipped" }), theme::MUTED))
}
