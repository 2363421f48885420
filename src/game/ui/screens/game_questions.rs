//! The questions that are asked before a game is ended, left, replaced or unrated.

use bevy::prelude::*;

use super::parts::{at_table, question, score};
use crate::game::base::text::Words;
use crate::game::base::{Action, HostRequest};
use crate::game::play::{Game, GameCommand, NewGame};
use crate::game::ui::kit::{Button, Icon, Item, Labels, Page, PageShape};
use crate::game::ui::navigation::Nav;
use crate::game::ui::words::{Narrator, cause_text};
use crate::record::Agreement;
use crate::session::{Relation, Session, Unreplaced};

fn dialog(items: Vec<Item>) -> Page {
    Page { shape: PageShape::Dialog, header: None, items }
}

pub fn leave(In(action): In<Action>, words: Res<Words>, game: Res<Game>) -> Page {
    let name = game.saved().map(|session| words.game_name(session.position().rules().variant()));
    let detail = words.with("leave-detail", [("game", name.unwrap_or_default().into())]);
    question(&words, words.get("leave-question"), detail, "cancel", words.button("new-game", None, action))
}

pub fn unrate(In(action): In<Action>, words: Res<Words>, game: Res<Game>) -> Page {
    if game.is_online() {
        let back = words.button("back", None, Nav::Back).primary();
        return dialog(vec![Item::Text(words.get("no-help-online")), back.into()]);
    }
    let yes = words.button("analyse", None, Action::both(GameCommand::TakeHelp, action));
    question(&words, words.get("unrate-question"), words.get("unrate-detail"), "cancel", yes)
}

pub fn call_coach(words: Res<Words>) -> Page {
    let yes = words.button("call-coach", None, at_table(GameCommand::SetCoached(true)));
    question(&words, words.get("coach-question"), words.get("coach-detail"), "cancel", yes)
}

/// Between people either may resign, whoever is to move.
pub fn resign(narrator: Narrator, game: Res<Game>) -> Page {
    let (words, table) = (&*narrator.words, &narrator.table);
    let cancel = words.button("cancel", None, Nav::Back).primary();
    let mut items = vec![Item::Headline(words.get("resign-question"))];
    if let Some(side) = table.seats.lone_human() {
        items.push(Item::Lead(words.get("resign-detail")));
        items.extend(game.is(Session::is_rated).then(|| Item::Lead(words.get("will-be-rated"))));
        items.push(Item::Buttons(vec![cancel, words.button("resign", None, at_table(GameCommand::Resign(side)))]));
    } else {
        let button = |side| {
            let label = words.with("side-resigns", [("name", narrator.name(side).into())]);
            Button::new(label, Icon::Flag, at_table(GameCommand::Resign(side)))
        };
        items.push(Item::Lead(words.get("resign-who")));
        items.extend([button(table.near_side()), button(!table.near_side()), cancel].map(Item::from));
    }
    dialog(items)
}

/// It shows what the result would be, and whether that would be rated.
pub fn offer(In(agreement): In<Agreement>, narrator: Narrator, game: Res<Game>) -> Page {
    let (words, table) = (&*narrator.words, &narrator.table);
    let topic = if agreement == Agreement::StopAndCount { "count" } else { "draw" };
    let (detail, yes) = if table.seats.is_between_people() {
        let agree = words.button("agree", None, at_table(GameCommand::Agree(agreement)));
        (narrator.about(&format!("{topic}-detail"), table.acting_side(), 0), agree)
    } else {
        (
            words.get(&format!("{topic}-{}-detail", if game.is_online() { "online" } else { "offer" })),
            words.button("make-offer", None, at_table(GameCommand::Offer(agreement))),
        )
    };
    let mut items = vec![Item::Headline(words.get(&format!("{topic}-question"))), Item::Lead(detail)];
    // Counting in advance would show the other row.
    if agreement == Agreement::StopAndCount && !table.hides_counts {
        items.push(score(&narrator, &agreement.apply(table.position).0));
    }
    if let Some(session) = game.session().filter(|session| session.is_rated()) {
        items.push(Item::Lead(words.get(if session.would_rate(agreement) {
            "will-be-rated"
        } else {
            "too-early-to-rate"
        })));
    }
    items.push(Item::Buttons(vec![words.button("play-on", None, Nav::Back).primary(), yes]));
    dialog(items)
}

pub fn linked(words: Res<Words>, game: Res<Game>) -> Page {
    let detail = if game.waiting_link() == Some(Relation::Continuation) { "linked-unrates" } else { "linked-detail" };
    let items = vec![
        Item::Headline(words.get("linked-question")),
        Item::Lead(words.get(detail)),
        words.button("linked-decline", Icon::Undo, NewGame::DeclineLink).primary().into(),
        words.button("linked-accept", Icon::Play, NewGame::FollowLink).into(),
    ];
    Page { shape: PageShape::Side, header: None, items }
}

pub fn unfiled(words: Res<Words>, game: Res<Game>) -> Page {
    let mut items = vec![Item::Headline(words.get("unfiled-question"))];
    let keep = words.button("unfiled-keep", Icon::Undo, Nav::Back).primary().into();
    let Some(Unreplaced { cause, old, .. }) = game.unreplaced() else { return dialog(vec![keep]) };
    let name = words.game_name(old.position().rules().variant());
    items.extend([
        Item::Lead(words.with("unfiled-detail", [("game", name.into())])),
        Item::Footnote(cause_text(&words, cause)),
        keep,
        words.button("export", Icon::Export, HostRequest::export(&old.labelled_record())).into(),
        words.button("unfiled-discard", Icon::Bin, NewGame::DiscardOld).into(),
    ]);
    dialog(items)
}
