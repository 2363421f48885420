//! The title, pause and end screens, and the questions asked before a game is given up.

use super::ladder;
use crate::game::action::Action;
use crate::game::study::Command;
use crate::game::ui::icons::Icon;
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::view::View;
use crate::game::ui::widgets::Button;
use crate::game::ui::{Screen, Shortcut};
use crate::record::Agreement;
use crate::rules::Side;

pub fn title(view: &View) -> Page {
    let mut items = vec![Item::Logo(view.words.get("app-name")), Item::Lead(view.words.get("tagline"))];
    if view.game.has_begun() && !view.game.is_over() {
        items.push(view.button("continue", Icon::Play, Action::Resume).primary().into());
        items.push(view.button("new-game", Icon::Games, Action::Open(Screen::Picker)).into());
    } else {
        items.push(view.button("play", Icon::Play, Action::Open(Screen::Picker)).primary().into());
    }
    let open = |key, icon, screen| view.button(key, icon, Action::Open(screen));
    items.extend([
        Item::Buttons(vec![open("learn", Icon::Bulb, Screen::Learn), open("library", Icon::Shelf, Screen::Library)]),
        Item::Buttons(vec![
            open("ratings", Icon::Medal, Screen::Ladder),
            open("settings", Icon::Sliders, Screen::Settings),
        ]),
    ]);
    let quit = cfg!(not(target_arch = "wasm32")).then(|| view.button("quit", Icon::Exit, Action::Quit));
    items.push(Item::Buttons([open("access", Icon::Person, Screen::Access)].into_iter().chain(quit).collect()));
    Page { shape: Shape::Side, header: None, items }
}

pub fn pause(view: &View) -> Page {
    let side = view.game.acting_side();
    let mut buttons = vec![view.button("resume", Icon::Play, Action::Resume).primary()];
    if !view.game.is_over() && view.game.is_human(side) {
        buttons.push(view.offer(Agreement::Draw));
        buttons.extend(view.board.layout.rules.has_stores().then(|| view.offer(Agreement::StopAndCount)));
        buttons.push(view.button("resign", Icon::Flag, Action::Open(Screen::Confirm(Agreement::Resign(side)))));
    }
    buttons.push(view.button("flip", Icon::Flip, Action::Flip));
    buttons.extend(copy_link(view));
    buttons.extend([
        view.button("analyse", Icon::Lens, Action::Study(Command::Analyse)),
        view.button("new-game", Icon::Games, Action::Open(Screen::Picker)),
        view.button("settings", Icon::Sliders, Action::Open(Screen::Settings)),
        view.button("to-title", Icon::Home, Action::Open(Screen::Title)),
    ]);
    Page {
        shape: Shape::Side,
        header: Some(view.header(&view.game_key("name"))),
        items: view.series().map(Item::Lead).into_iter().chain(buttons.into_iter().map(Item::from)).collect(),
    }
}

pub fn end(view: &View) -> Page {
    let position = view.game.position();
    let mut items = vec![Item::Headline(view.verdict())];
    items.extend(position.outcome().map(|outcome| Item::Lead(view.ending(outcome.reason))));
    if let Some(winner) = position.outcome().and_then(|outcome| outcome.winner).filter(|_| view.game.has_teams()) {
        let names = [("first", 0), ("second", 1)].map(|(key, seat)| (key, view.seat_name(winner, seat).into()));
        items.push(Item::Lead(view.words.with("partners", names)));
    }
    if position.rules().has_stores() {
        let near = view.viewpoint.near_side(&view.game);
        items.push(Item::Score([near, !near].map(|side: Side| (side, view.name(side), position.store(side)))));
    }
    items.extend(view.series().map(Item::Lead));
    items.extend(ladder::consequence(view));
    let rematch = view.button("rematch", Icon::Again, Action::Rematch);
    match ladder::promotion(view) {
        Some(next) => items.extend([next.primary(), rematch].map(Item::from)),
        None => items.push(rematch.primary().into()),
    }
    items.extend([
        view.button("review", Icon::Graph, Action::Study(Command::Review)).enabled(view.game.plies() > 0).into(),
        view.button("another-game", Icon::Games, Action::Open(Screen::Picker)).into(),
        Item::Buttons(vec![
            view.button("undo", Icon::Undo, Action::Undo).key(Shortcut::Undo).enabled(view.game.can_undo()),
            view.button("see-board", Icon::Eye, Action::Back),
        ]),
    ]);
    items.extend(copy_link(view).map(Item::from));
    Page { shape: Shape::Side, header: None, items }
}

/// Only a page has an address to link to.
fn copy_link(view: &View) -> Option<Button> {
    cfg!(target_arch = "wasm32").then(|| view.button("copy-link", Icon::Link, Action::CopyLink))
}

pub fn linked(view: &View) -> Page {
    let items = vec![
        Item::Headline(view.words.get("linked-question")),
        Item::Lead(view.words.get("linked-detail")),
        view.button("linked-decline", Icon::Undo, Action::KeepLinked(false)).primary().into(),
        view.button("linked-accept", Icon::Play, Action::KeepLinked(true)).into(),
    ];
    Page { shape: Shape::Side, header: None, items }
}

pub fn leave(view: &View, start: Action) -> Page {
    let game = view.game_name(view.game.own().position().rules().variant());
    let detail = view.words.with("leave-detail", [("game", game.into())]);
    question(view, view.words.get("leave-question"), detail, "cancel", view.button("new-game", None, start))
}

pub fn confirm(view: &View, agreement: Agreement) -> Page {
    let (topic, no, yes) = match agreement {
        Agreement::Resign(_) => ("resign", "cancel", "resign"),
        Agreement::StopAndCount => ("count", "play-on", "agree"),
        _ => ("draw", "play-on", "agree"),
    };
    let about = |part| view.about(&format!("{topic}-{part}"), view.game.acting_side(), 0);
    question(view, about("question"), about("detail"), no, view.button(yes, None, Action::Agree(agreement)))
}

/// The harmless answer comes first and has the focus.
pub fn question(view: &View, question: String, detail: String, no: &str, yes: Button) -> Page {
    let answers = Item::Buttons(vec![view.button(no, None, Action::Back).primary(), yes]);
    Page { shape: Shape::Dialog, header: None, items: vec![Item::Headline(question), Item::Lead(detail), answers] }
}
