//! The panel and tools of a lesson's step or a puzzle.

use bevy::prelude::*;

use super::journey::Traveller;
use super::learn::{lesson_tasks, puzzle_tasks};
use super::parts::{Body, Presses};
use crate::game::base::HostRequest;
use crate::game::base::settings::Shortcut;
use crate::game::base::text::Words;
use crate::game::features::lessons::{Exercise, Learn, Phase, Progress, Task, Tries};
use crate::game::play::Animating;
use crate::game::ui::board::Regions;
use crate::game::ui::kit::{Button, Icon, Item, Labels, theme};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::words::Narrator;
use crate::journey::stop_of;
use crate::learn::task::Content;
use crate::learn::{Goal, Puzzle, link};

pub fn dock(
    narrator: Narrator,
    (presses, traveller): (Presses, Traveller),
    (exercise, animating, regions, tries): (Res<Exercise>, Res<Animating>, Res<Regions>, Res<Tries>),
) -> Body {
    let (words, task, progress) = (&*narrator.words, &exercise.task, &*traveller.starter.progress);
    let next = following(progress, &tries, &exercise);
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
            let recalls_goal = matches!(task.content(), Content::Puzzle(_)) && !regions.is_cramped;
            items.extend(recalls_goal.then_some(Item::Note(asked, theme::MUTED)));
            items.extend(rating(words, &tries, task));
            button = Some(words.button("try-again", Icon::Again, exercise.begin(task.clone())));
        }
        Phase::Done => {
            items.push(text(done));
            items.extend(rating(words, &tries, task));
            items.extend(closing(&narrator, &exercise, progress).filter(|_| next.is_none()));
            button = Some(onwards(&traveller, &exercise, next.clone()));
        }
    }
    // With very large text, each line of the panel is taken from the board.
    if !regions.is_cramped {
        items.insert(0, Item::Subhead(heading));
    }
    foot.extend(button.map(|button| button.primary().into()));
    Body::Dock { tools: tools(&narrator, &exercise, &traveller, next), items, foot }
}

/// The tasks that this one is among, and its index there.
fn course(exercise: &Exercise) -> (Vec<Task>, usize) {
    let tasks: Vec<_> = match (exercise.encounter, &exercise.task) {
        (Some(encounter), _) => encounter.tasks(),
        (None, &Task::Step(variant, _)) => lesson_tasks(variant).collect(),
        (None, &Task::Puzzle(variant, _)) => puzzle_tasks(variant).collect(),
        (None, single) => vec![single.clone()],
    };
    let index = tasks.iter().position(|task| *task == exercise.task).unwrap_or(0);
    (tasks, index)
}

/// The next step, or the unsolved puzzle that suits the player.
fn following(progress: &Progress, tries: &Tries, exercise: &Exercise) -> Option<Task> {
    if let Task::Puzzle(variant, _) = exercise.task {
        return tries.next(variant, progress, Some(&exercise.task));
    }
    let (tasks, index) = course(exercise);
    tasks.get(index + 1).cloned()
}

fn tools(narrator: &Narrator, exercise: &Exercise, traveller: &Traveller, next: Option<Task>) -> Vec<Button> {
    let (words, (tasks, index)) = (&*narrator.words, course(exercise));
    let leave = exercise.encounter.map_or(Learn::Leave.into(), |encounter| Traveller::to_stop(stop_of(encounter)));
    let next = next.map(|task| exercise.begin(task).into());
    let skip = next.or_else(|| exercise.encounter.map(|encounter| traveller.onwards(encounter).action));
    let skip = skip.filter(|_| exercise.phase != Phase::Done);
    let mut tools = vec![
        words.button("leave", Icon::Close, leave),
        words.button_if(
            "step-back",
            Icon::Left,
            index.checked_sub(1).map(|index| exercise.begin(tasks[index].clone())),
        ),
        words.button("hint", Icon::Bulb, Learn::Hint).key(Shortcut::Hint).enabled(narrator.table.awaits_human()),
        words.button("rules", Icon::Book, Nav::Open(Screen::Rules)).key(Shortcut::Rules),
        words.button_if("skip-step", Icon::Right, skip),
    ];
    if let Some(puzzle) = exercise.own_puzzle() {
        tools[4] = words.button("copy-link", Icon::Link, sharing(puzzle));
        tools.remove(1);
    }
    tools
}

/// Only a page has an address. The desktop copies the fragment, which any Otau opens when it is pasted.
fn sharing(puzzle: &Puzzle) -> HostRequest {
    let fragment = link::write(puzzle);
    if cfg!(target_arch = "wasm32") {
        HostRequest::ShareLink(fragment)
    } else {
        HostRequest::Copy(format!("#{fragment}"))
    }
}

/// What a puzzle asks.
pub fn goal(words: &Words, puzzle: &Puzzle) -> String {
    let goal = words.with(&puzzle.goal.key(), [("count", puzzle.goal.count().unwrap_or(0).into())]);
    format!("{goal} {}", words.with("goal-moves", [("count", puzzle.moves().into())]))
}

fn rating(words: &Words, tries: &Tries, task: &Task) -> Option<Item> {
    let change = format!("{:+}", tries.change(task)?).replace('-', "−");
    let rating = words.with("puzzle-rating", [("rating", tries.rating(task.game()).into())]);
    Some(Item::Note(format!("{rating} ({change})"), theme::MUTED))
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
            let number = || format!("{game} · {}", words.with("puzzle-number", [("number", (index + 1).into())]));
            let heading = match exercise.encounter {
                Some(encounter) => traveller.title(encounter),
                None if exercise.own_puzzle().is_some() => format!("{game} · {}", words.get("kind-puzzle")),
                None => number(),
            };
            [heading, goal(words, puzzle), words.get("puzzle-solved")]
        }
    }
}

fn asides(narrator: &Narrator, presses: &Presses) -> Vec<Item> {
    let words = &narrator.words;
    let mut items = if narrator.table.awaits_human() { presses.answers(narrator) } else { Vec::new() };
    items.extend(presses.choice.circle.map(|_| Item::Note(words.get("choose-direction"), theme::MUTED)));
    items.extend(presses.choice.safari.map(|_| Item::Note(words.get("safari-prompt"), theme::MUTED)));
    items
}

fn about_puzzle(narrator: &Narrator, task: &Task) -> Vec<Item> {
    let (words, mut items) = (&narrator.words, Vec::new());
    if let Content::Puzzle(puzzle) = task.content() {
        let kind = [("theme", words.get(&puzzle.theme.key()).into()), ("difficulty", puzzle.difficulty.into())];
        let is_under_way = narrator.table.plies > 0 && narrator.table.awaits_human();
        items.extend(is_under_way.then(|| Item::Note(words.get("puzzle-go-on"), theme::TURQUOISE)));
        items.extend((puzzle.goal != Goal::Best).then(|| Item::Note(words.with("puzzle-kind", kind), theme::MUTED)));
    }
    items
}

fn onwards(traveller: &Traveller, exercise: &Exercise, following: Option<Task>) -> Button {
    let (words, starter, game) = (&*traveller.words, &traveller.starter, exercise.task.game());
    let next = |key, next| words.button(key, Icon::Right, exercise.begin(next));
    match (exercise.task.content(), following, exercise.encounter) {
        (Content::Step(_), Some(step), _) => next("step-on", step),
        (_, _, Some(encounter)) => traveller.onwards(encounter),
        (Content::Puzzle(_), Some(puzzle), None) => next("next-puzzle", puzzle),
        (Content::Puzzle(_), None, None) => words.button("back", Icon::Left, Learn::Leave),
        (Content::Step(_), None, None) => {
            words.button("play", Icon::Play, starter.start(exercise.setup.unwrap_or(game.rules().into())))
        }
    }
}

/// What is said after the last step of a game's whole lesson.
fn closing(narrator: &Narrator, exercise: &Exercise, progress: &Progress) -> Option<Item> {
    let (&Task::Step(variant, _), None) = (&exercise.task, exercise.encounter) else {
        return None;
    };
    let is_whole = lesson_tasks(variant).all(|task| progress.is_done(&task));
    Some(Item::Note(narrator.words.get(if is_whole { "lesson-finished" } else { "lesson-skipped" }), theme::MUTED))
}
