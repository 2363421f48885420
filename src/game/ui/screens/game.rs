//! The toolbar and the status line of a game.

use bevy::prelude::*;

use super::online;
use super::parts::{Body, Presses, asking_if, at_table};
use crate::game::base::settings::Shortcut;
use crate::game::base::text::Words;
use crate::game::features::journey::PlayerTravels;
use crate::game::features::online::Online;
use crate::game::features::opponent::{AskHint, Opponent};
use crate::game::features::study::StudyGame;
use crate::game::play::{Advice, Animating, Game, GameCommand, Status};
use crate::game::ui::kit::{Badge, Button, Icon, Labels, StatusLine};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::words::Narrator;
use crate::journey::{Remark, Travels};
use crate::record::Agreement;
use crate::rules::StopReason;
use crate::session::Session;

pub fn bars(
    narrator: Narrator,
    presses: Presses,
    (game, opponent, animating): (Res<Game>, Res<Opponent>, Res<Animating>),
    (advice, travels, online): (Res<Advice>, Res<PlayerTravels>, Res<Online>),
) -> Body {
    let (words, may_hint) = (&narrator.words, narrator.table.awaits_human() && game.is(Session::allows_help));
    let help = || {
        vec![
            words.button("undo", Icon::Undo, GameCommand::Undo).key(Shortcut::Undo).enabled(game.is(Session::can_undo)),
            words.button("redo", Icon::Redo, GameCommand::Redo).key(Shortcut::Redo).enabled(game.is(Session::can_redo)),
            words.button("hint", Icon::Bulb, AskHint).key(Shortcut::Hint).enabled(may_hint),
        ]
    };
    let connection = online.connection().filter(|_| game.is_online());
    let mut tools =
        connection.zip(game.session()).map_or_else(help, |(it, session)| online::table::tools(words, it, session));
    tools.extend([
        words.button("moves", Icon::List, Nav::Open(Screen::Moves)).key(Shortcut::Moves),
        words.button("rules", Icon::Book, Nav::Open(Screen::Rules)).key(Shortcut::Rules),
        words.button("menu", Icon::Menu, Nav::Open(Screen::Pause)),
    ]);
    let status = game.session().and_then(|session| {
        let aside = match connection {
            Some(connection) => online::table::aside(&narrator, connection).filter(|_| !animating.0),
            None => aside(&narrator, session, (&advice, &travels), !animating.0),
        };
        let answer = answer(&narrator, &presses, &advice, (opponent.is_finding_hint(), !animating.0));
        let urgent = || online::table::urgent(&narrator, connection?);
        answer.or_else(urgent).or_else(|| news(&narrator, session, presses.status.get(), aside, !animating.0))
    });
    Body::Bars { tools, status }
}

fn for_mover(text: String) -> StatusLine {
    StatusLine { is_for_mover: true, ..text.into() }
}

/// What comes of the player's last press.
fn answer(
    narrator: &Narrator,
    presses: &Presses,
    advice: &Advice,
    (is_finding_hint, at_rest): (bool, bool),
) -> Option<StatusLine> {
    let (table, choice) = (&narrator.table, &presses.choice);
    let prompt = |key| Some(for_mover(narrator.about(key, table.position.side(), 0)));
    match (presses.status.get(), choice.pending.and_then(|mv| advice.doubt(mv))) {
        _ if presses.awaits_second_tap(table) => prompt("tap-again"),
        (Some(Status::NotDrawn), _) => prompt("not-drawn"),
        (_, Some(reason)) => Some(StatusLine { is_refusal: true, ..for_mover(narrator.doubt(reason)) }),
        _ if choice.safari.is_some() => prompt("safari-prompt").filter(|_| at_rest),
        _ if choice.pending.is_some() => prompt("confirm-prompt"),
        _ if choice.circle.is_some() && table.drawn.is_some() => prompt("lot-drawn"),
        _ if choice.circle.is_some() => prompt("choose-direction"),
        _ if is_finding_hint => prompt("finding-hint"),
        (Some(status), _) if status.is_refusal() => {
            Some(StatusLine { is_refusal: true, ..narrator.status(status).into() })
        }
        _ => Some(for_mover(format!("{} {}", narrator.words.get("hint-shown"), narrator.point_of(choice.hint?)?))),
    }
}

/// The coach's warning, or else a word from the opponent.
fn aside(
    narrator: &Narrator,
    session: &Session,
    (advice, travels): (&Advice, &Travels),
    at_rest: bool,
) -> Option<StatusLine> {
    let threat = advice.threat.filter(|_| at_rest);
    let warning =
        threat.map(|it| StatusLine { speaker: Some(Badge::Icon(Icon::Eye)), ..for_mover(narrator.threat(it)) });
    warning.or_else(|| {
        let line = Remark::now(session, travels, at_rest)?;
        Some(StatusLine { speaker: Some(Badge::Character(line.speaker)), ..narrator.remark(line)?.into() })
    })
}

/// What has happened, or how the game stands.
fn news(
    narrator: &Narrator,
    session: &Session,
    status: Option<Status>,
    aside: Option<StatusLine>,
    at_rest: bool,
) -> Option<StatusLine> {
    let table = &narrator.table;
    match (status, session.reason_to_stop()) {
        _ if at_rest && table.awaits_human() && session.may_swap() => {
            let button = narrator.words.button("swap-sides", None, GameCommand::Swap);
            Some(StatusLine { button: Some(button), ..for_mover(narrator.words.get("pie-prompt")) })
        }
        (None, _) if session.has_just_swapped() => Some(narrator.words.get("sides-swapped").into()),
        (_, Some(reason)) if at_rest && table.awaits_human() => Some(proposal(narrator, session, status, reason)),
        _ if at_rest && table.is_over() => {
            let button = narrator.words.button("see-result", None, Nav::Open(Screen::End));
            Some(StatusLine { button: Some(button), ..narrator.verdict().into() })
        }
        // These can be seen on the board. A pass, a refusal or a duty to feed needs its words more than an aside does.
        (None | Some(Status::Took(..) | Status::Claimed(_) | Status::ExtraTurn(_)), _) if aside.is_some() => aside,
        (Some(status), _) => Some(narrator.status(status).into()),
        (None, _) if !session.is_rematch() && table.awaits_human() && table.plies < 2 && at_rest => {
            Some(for_mover(narrator.about("first-move-prompt", table.position.side(), 0)))
        }
        (None, _) => narrator.series(session).filter(|_| table.plies < 4).map(StatusLine::from),
    }
}

fn proposal(narrator: &Narrator, session: &Session, status: Option<Status>, reason: StopReason) -> StatusLine {
    let (position, words) = (session.position(), &narrator.words);
    let leads = session.seats().lone_human().is_some_and(|side| position.store(side) > position.store(!side));
    // Against a character nothing is rated, and so there is nothing to ask.
    if reason == StopReason::Majority && leads && narrator.table.character.is_some() && !session.is_rated() {
        let button = words.button("claim-win", None, GameCommand::Agree(Agreement::StopAndCount));
        return StatusLine { button: Some(button), ..words.get("won-already").into() };
    }
    let key = match reason {
        StopReason::Repeated => "propose-repeated",
        StopReason::Majority => "propose-majority",
        StopReason::NoCapturePossible => "propose-no-capture",
    };
    let agreement = if session.position().rules().has_stores() { Agreement::StopAndCount } else { Agreement::Draw };
    // A capture can be seen, but a pass or a refusal still needs its words.
    let said = status.filter(|status| !matches!(status, Status::Took(..))).map(|status| narrator.status(status));
    let button = Button { icon: None, ..offer_button(&narrator.words, session, agreement) };
    StatusLine { button: Some(button), ..said.unwrap_or_else(|| narrator.words.get(key)).into() }
}

/// Only a draw that costs nothing goes to the computer without a question.
pub fn offer_button(words: &Words, session: &Session, agreement: Agreement) -> Button {
    let question = Nav::Open(Screen::Offer(agreement));
    match agreement {
        Agreement::StopAndCount => words.button("stop-and-count", Icon::Tally, question),
        _ if session.is_rated() || session.seats().is_between_people() || session.seats().is_online() => {
            words.button("offer-draw", Icon::Equal, question)
        }
        _ => words.button("offer-draw", Icon::Equal, at_table(GameCommand::Offer(agreement))),
    }
}

/// Opens the game on the analysis board.
pub fn analyse_button(words: &Words, game: &Game) -> Button {
    let would_help = game.is(|session| session.is_helped_by(&session.position()));
    words
        .button("analyse", Icon::Lens, asking_if(would_help, StudyGame { with_review: false }))
        .enabled(!game.is_online() || game.is(Session::is_over))
}
