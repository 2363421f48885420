//! What an online game adds to the table: its tools, its news, the friend's offers and the courtesies.

use bevy::prelude::*;

use crate::game::base::settings::Shortcut;
use crate::game::base::text::Words;
use crate::game::base::{Action, HostRequest};
use crate::game::features::online::{Connection, OnlineCommand};
use crate::game::play::GameCommand;
use crate::game::ui::kit::{Button, Icon, Item, Labels, Page, PageShape, StatusLine};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::screens::parts::{at_table, header, score};
use crate::game::ui::words::Narrator;
use crate::online::{Act, Courtesy, Proposal};
use crate::record::Agreement;
use crate::rules::Side;
use crate::session::{MatchStanding, Session};

/// In place of undo, redo and the hint. A spectator has none.
pub fn tools(words: &Words, connection: &Connection, session: &Session) -> Vec<Button> {
    let (Some(you), has_friend) = (connection.view().you, !connection.awaits_guest()) else { return Vec::new() };
    let take_back = words.button("take-back", Icon::Undo, GameCommand::Undo).key(Shortcut::Undo);
    vec![
        take_back.enabled(has_friend && session.may_take_back(you)),
        words.button("say", Icon::Speech, Nav::Open(Screen::Courtesies)).enabled(has_friend),
    ]
}

fn about_friend(narrator: &Narrator, key: &str) -> String {
    narrator.words.with(key, [("name", narrator.name(!narrator.table.acting_side()).into())])
}

/// What must be said before anything about the moves.
pub fn urgent(narrator: &Narrator, connection: &Connection) -> Option<StatusLine> {
    let words = &*narrator.words;
    let with_button = |text: String, key, screen| StatusLine {
        button: Some(words.button(key, None, Nav::Open(screen))),
        ..text.into()
    };
    match connection.offer_to_answer() {
        _ if connection.is_lost() => Some(StatusLine { is_refusal: true, ..words.get("reconnecting").into() }),
        _ if connection.awaits_guest() => {
            Some(with_button(words.get("awaiting-guest"), "invitation", Screen::Invitation))
        }
        Some(what) => {
            Some(with_button(about_friend(narrator, &format!("offers-{}", what.id())), "answer", Screen::Answer(what)))
        }
        None => None,
    }
}

/// What is said once the last move has been shown.
pub fn aside(narrator: &Narrator, connection: &Connection) -> Option<StatusLine> {
    let view = connection.view();
    let is_away = |&side: &Side| view.you != Some(side) && !view.connected[side];
    let text = match connection.own_offer() {
        _ if view.result.is_some() => return None,
        Some(offer) => about_friend(narrator, if offer.declined { "friend-declined" } else { "awaiting-answer" }),
        None => narrator.words.with("is-away", [("name", narrator.name(Side::BOTH.into_iter().find(is_away)?).into())]),
    };
    Some(text.into())
}

pub fn answer(In(what): In<Proposal>, narrator: Narrator) -> Page {
    let (words, table) = (&*narrator.words, &narrator.table);
    let mut items = vec![Item::Text(about_friend(&narrator, &format!("offers-{}", what.id())))];
    if what == Proposal::Count && !table.hides_counts {
        items.push(score(&narrator, &Agreement::StopAndCount.apply(table.position).0));
    }
    let reply = |key, act| words.button(key, None, at_table(OnlineCommand::Act(act)));
    items.push(Item::Buttons(vec![reply("decline", Act::Decline(what)).primary(), reply("agree", Act::Accept(what))]));
    Page { shape: PageShape::Dialog, header: None, items }
}

pub fn courtesies(words: Res<Words>) -> Page {
    let say = |what: Courtesy| {
        let action = Action::both(OnlineCommand::Act(Act::Say(what)), Nav::Back);
        words.button(&format!("say-{}", what.id()), None, action).into()
    };
    Page { shape: PageShape::Side, header: Some(header(&words, "say")), items: Courtesy::ALL.map(say).into() }
}

pub fn spectators_link(words: &Words, connection: &Connection) -> Button {
    words.button("copy-watch-link", Icon::Eye, at_table(HostRequest::Copy(connection.link(None).to_string())))
}

/// For the end screen. The next game begins when both have asked for it.
pub fn ways_on(narrator: &Narrator, connection: &Connection, session: &Session) -> Vec<Item> {
    let (words, view) = (&*narrator.words, connection.view());
    let Some(you) = view.you.filter(|&you| view.seated[!you]) else { return Vec::new() };
    let key = match session.match_standing() {
        Some(MatchStanding::GoesOn) if session.position().rules().has_rounds() => "next-round",
        Some(MatchStanding::GoesOn) => "next-set",
        _ => "rematch",
    };
    let (own, is_asked) = (connection.own_offer(), connection.offer_to_answer().is_some());
    let news = match own {
        _ if connection.is_lost() => Some(words.get("reconnecting")),
        Some(offer) if offer.declined => Some(about_friend(narrator, "friend-declined")),
        _ if is_asked => Some(about_friend(narrator, "offers-rematch")),
        _ if !view.connected[!you] => Some(about_friend(narrator, "is-away")),
        _ => own.map(|_| about_friend(narrator, "awaiting-answer")),
    };
    let again = words.button(key, Icon::Again, OnlineCommand::Act(Act::Offer(Proposal::Rematch)));
    let say = words.button("say", Icon::Speech, Nav::Open(Screen::Courtesies));
    // The news comes after the buttons, so that they do not move under a finger.
    [Item::Buttons(vec![again.primary().enabled(own.is_none()), say])].into_iter().chain(news.map(Item::Lead)).collect()
}
