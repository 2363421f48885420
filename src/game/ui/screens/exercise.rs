//! The panel and tools of a lesson's step or a puzzle.

use bevy::math::Vec2;

use super::learn::{puzzle_tasks, steps};
use crate::game::action::Action;
use crate::game::learning::{Learn, Phase, Task};
use crate::game::study::Command;
use crate::game::ui::icons::Icon;
use crate::game::ui::page::Item;
use crate::game::ui::view::View;
use crate::game::ui::widgets::Button;
use crate::game::ui::{Screen, Shortcut, theme};
use crate::learn;

fn begin(view: &View, task: Task) -> Action {
    Action::Learn(Learn::Begin(task, view.exercise.order))
}

/// The next step, or the next puzzle that is still unsolved.
fn following(view: &View, task: Task) -> Option<Task> {
    match task {
        Task::Step(variant, index) => steps(variant).nth(index + 1),
        Task::Puzzle(variant, index) => {
            let later = puzzle_tasks(variant).skip(index + 1).chain(puzzle_tasks(variant).take(index));
            later.into_iter().find(|&task| !view.progress.is_done(task))
        }
    }
}

pub fn tools(view: &View, task: Task) -> Vec<Button> {
    let (Task::Step(_, index) | Task::Puzzle(_, index)) = task;
    let earlier = index.checked_sub(1).map(|index| match task {
        Task::Step(variant, _) => Task::Step(variant, index),
        Task::Puzzle(variant, _) => Task::Puzzle(variant, index),
    });
    let towards = |key, icon, task: Option<Task>| {
        view.button(key, icon, task.map_or(Action::Deselect, |task| begin(view, task))).enabled(task.is_some())
    };
    vec![
        view.button("leave", Icon::Close, Action::Study(Command::Leave)),
        towards("step-back", Icon::Left, earlier),
        view.button("hint", Icon::Bulb, Action::Learn(Learn::Hint))
            .key(Shortcut::Hint)
            .enabled(view.game.awaits_human()),
        view.button("rules", Icon::Book, Action::Open(Screen::Rules)).key(Shortcut::Rules),
        towards("skip-step", Icon::Right, following(view, task)),
    ]
}

pub fn panel(view: &View, task: Task, size: Vec2) -> Vec<Item> {
    let text = |text| if size.y < 260.0 { Item::Note(text, theme::CREAM) } else { Item::Text(text) };
    // A verdict waits until its move has been seen.
    let phase = if view.sowing.is_playing() { &Phase::Asking } else { &view.exercise.phase };
    let (heading, asked, done) = match task {
        Task::Step(variant, index) => {
            let key = &learn::lesson(variant).steps[index].key;
            let place =
                view.words.with("step-of", [("step", (index + 1).into()), ("steps", steps(variant).count().into())]);
            (
                format!("{} · {place}", view.game_name(variant)),
                view.words.get(key),
                view.words.get(&format!("{key}-done")),
            )
        }
        Task::Puzzle(variant, index) => {
            let puzzle = &learn::puzzles(variant)[index];
            let goal = view.words.with(&puzzle.goal.key(), [("count", puzzle.goal.count().unwrap_or(0).into())]);
            let moves = view.words.with("goal-moves", [("count", puzzle.moves().into())]);
            let number = view.words.with("puzzle-number", [("number", (index + 1).into())]);
            (
                format!("{} · {number}", view.game_name(variant)),
                format!("{goal} {moves}"),
                view.words.get("puzzle-solved"),
            )
        }
    };
    let mut items = vec![Item::Subhead(heading)];
    match phase {
        Phase::Asking | Phase::Replying(_) => {
            items.push(text(asked));
            items.extend(asides(view, task));
        }
        Phase::Wrong(key, count) => {
            items.push(text(view.words.with(key, [("count", count.unwrap_or(0).into())])));
            items.push(view.button("try-again", Icon::Again, begin(view, task)).primary().into());
        }
        Phase::Done => {
            items.push(text(done));
            items.extend(onwards(view, task));
        }
    }
    items
}

fn asides(view: &View, task: Task) -> Vec<Item> {
    let mut items = if view.game.awaits_human() { view.answers_to_press() } else { Vec::new() };
    items.extend(view.choice.circle.map(|_| Item::Note(view.words.get("choose-direction"), theme::MUTED)));
    if let Task::Puzzle(variant, index) = task {
        let puzzle = &learn::puzzles(variant)[index];
        let kind = [("theme", view.words.get(&puzzle.theme.key()).into()), ("difficulty", puzzle.difficulty.into())];
        let is_under_way = view.game.plies() > 0 && view.game.awaits_human();
        items.extend(is_under_way.then(|| Item::Note(view.words.get("puzzle-go-on"), theme::TURQUOISE)));
        items.push(Item::Note(view.words.with("puzzle-kind", kind), theme::MUTED));
    }
    items
}

fn onwards(view: &View, task: Task) -> Vec<Item> {
    let next = |key, next| view.button(key, Icon::Right, begin(view, next)).primary().into();
    match (task, following(view, task)) {
        (Task::Step(..), Some(step)) => vec![next("step-on", step)],
        (Task::Puzzle(..), Some(puzzle)) => vec![next("next-puzzle", puzzle)],
        (Task::Puzzle(..), None) => Vec::new(),
        (Task::Step(variant, _), None) => {
            let start = view.start(view.exercise.order.unwrap_or(variant.rules().into()));
            let play = view.button("play", Icon::Play, start).primary();
            vec![play.into(), Item::Note(view.words.get("lesson-finished"), theme::MUTED)]
        }
    }
}
