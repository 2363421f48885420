//! The way in to each game: its story, its lesson and its puzzles.

use super::reference;
use crate::game::action::Action;
use crate::game::learning::{Learn, Task};
use crate::game::play::Order;
use crate::game::ui::Screen;
use crate::game::ui::icons::Icon;
use crate::game::ui::lists::Entry;
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::theme;
use crate::game::ui::view::View;
use crate::game::ui::widgets::Button;
use crate::learn;
use crate::rules::Variant;

pub fn steps(variant: Variant) -> impl Iterator<Item = Task> + Clone {
    (0..learn::lesson(variant).steps.len()).map(move |index| Task::Step(variant, index))
}

pub fn puzzle_tasks(variant: Variant) -> impl Iterator<Item = Task> + Clone {
    (0..learn::puzzles(variant).len()).map(move |index| Task::Puzzle(variant, index))
}

fn begin(task: Task) -> Action {
    Action::Learn(Learn::Begin(task, None))
}

fn solved(view: &View, variant: Variant) -> String {
    let solved = puzzle_tasks(variant).filter(|&task| view.progress.is_done(task)).count();
    view.words.with("puzzles-solved", [("solved", solved.into()), ("all", learn::puzzles(variant).len().into())])
}

pub fn page(view: &View) -> Page {
    let entry = |title, detail, action, is_done: bool| Entry {
        open: Button::new(title, None, action),
        detail,
        result: if is_done { view.words.get("done") } else { String::new() },
        is_faulty: false,
        delete: None,
    };
    let lesson = |&variant: &Variant| {
        let detail = view.words.with("lesson-steps", [("count", steps(variant).count().into())]);
        let is_done = steps(variant).all(|task| view.progress.is_done(task));
        entry(view.game_name(variant), detail, Action::Open(Screen::About(variant)), is_done)
    };
    let set = |&variant: &Variant| {
        let title = format!("{}: {}", view.words.get("puzzles"), view.game_name(variant));
        entry(title, solved(view, variant), Action::Open(Screen::Puzzles(variant)), false)
    };
    let daily @ (Task::Puzzle(game, _) | Task::Step(game, _)) = Task::of_the_day();
    let daily = entry(view.words.get("daily-puzzle"), view.game_name(game), begin(daily), view.progress.is_done(daily));
    let items = vec![
        Item::Entries(std::iter::once(daily).chain(Variant::ALL.iter().map(lesson)).collect()),
        Item::Subhead(view.words.get("puzzles")),
        Item::Entries(learn::PUZZLE_GAMES.iter().map(set).collect()),
    ];
    Page { shape: Shape::Column, header: Some(view.header("learn")), items }
}

pub fn about(view: &View, variant: Variant) -> Page {
    let text = |topic| view.words.get(&format!("{variant}-{topic}"));
    // A lesson that was left goes on from there.
    let step = steps(variant).find(|&task| !view.progress.is_done(task)).unwrap_or(Task::Step(variant, 0));
    let mut buttons = vec![view.button("take-lesson", Icon::Bulb, begin(step)).primary()];
    buttons.extend(
        puzzle_tasks(variant)
            .next()
            .map(|_| view.button("puzzles", Icon::Medal, Action::Open(Screen::Puzzles(variant)))),
    );
    buttons.push(view.button("play", Icon::Play, view.start(variant.rules().into())));
    let mut items = vec![
        Item::Subhead(text("names")),
        Item::Note(text("home"), theme::MUTED),
        Item::Menu(buttons),
        Item::Text(text("story")),
    ];
    items.extend(reference::statement(view, variant.rules()));
    Page { shape: Shape::Column, header: Some(view.header(&format!("{variant}-name"))), items }
}

pub fn puzzles(view: &View, variant: Variant) -> Page {
    let tile = |(number, task): (usize, Task)| {
        let label = view.words.with("puzzle-number", [("number", number.into())]);
        (Button::new(label, None, begin(task)), view.progress.is_done(task))
    };
    let next = puzzle_tasks(variant).find(|&task| !view.progress.is_done(task));
    let mut items = vec![Item::Note(solved(view, variant), theme::MUTED)];
    items.extend(next.map(|task| view.button("next-puzzle", Icon::Play, begin(task)).primary().into()));
    items.push(Item::Tiles((1..).zip(puzzle_tasks(variant)).map(tile).collect()));
    Page { shape: Shape::Column, header: Some(view.header(&format!("{variant}-name"))), items }
}

pub fn offer(view: &View, order: Order) -> Page {
    let variant = order.rules.variant();
    let mut items = vec![
        Item::Headline(view.words.with("lesson-offer", [("game", view.game_name(variant).into())])),
        Item::Lead(view.words.get("lesson-offer-detail")),
    ];
    let relative = learn::lesson(variant).relative.map(|relative| view.game_name(relative));
    items.extend(relative.map(|game| Item::Lead(view.words.with("lesson-relative", [("game", game.into())]))));
    let take = Action::Learn(Learn::Begin(Task::Step(variant, 0), Some(order)));
    items.push(view.button("take-lesson", Icon::Bulb, take).primary().into());
    items.push(view.button("skip-lesson", Icon::Play, view.start(order)).into());
    Page { shape: Shape::Dialog, header: None, items }
}
