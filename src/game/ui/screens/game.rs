//! The toolbar and the status line of a game.

use bevy::prelude::*;

use super::parts::{Body, Presses, asking_if, at_table};
use crate::game::base::settings::Shortcut;
use crate::game::base::text::Words;
use crate::game::features::opponent::{AskHint, Opponent};
use crate::game::features::study::StudyGame;
use crate::game::play::{Animating, Game, GameCommand, Status};
use crate::game::ui::kit::{Button, Icon, Labels, StatusLine};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::words::Narrator;
use crate::record::Agreement;
use crate::rules::StopReason;
use crate::session::Session;

pub fn bars(
    narrator: Narrator,
    presses: Presses,
    (game, opponent, animating): (Res<Game>, Res<Opponent>, Res<Animating>),
) -> Body {
    let words = &narrator.words;
    let tools = vec![
        words.button("undo", Icon::Undo, GameCommand::Undo).key(Shortcut::Undo).enabled(game.is(Session::can_undo)),
        words.button("redo", Icon::Redo, GameCommand::Redo).key(Shortcut::Redo).enabled(game.is(Session::can_redo)),
        words.button("hint", Icon::Bulb, AskHint).key(Shortcut::Hint).enabled(narrator.table.awaits_human()),
        words.button("moves", Icon::List, Nav::Open(Screen::Moves)).key(Shortcut::Moves),
        words.button("rules", Icon::Book, Nav::Open(Screen::Rules)).key(Shortcut::Rules),
        words.button("menu", Icon::Menu, Nav::Open(Screen::Pause)),
    ];
    let status = game
        .session()
        .and_then(|session| status_line(&narrator, session, &presses, opponent.is_finding_hint(), !animating.0));
    Body::Bars { tools, status }
}

fn status_line(
    narrator: &Narrator,
    session: &Session,
    presses: &Presses,
    is_finding_hint: bool,
    at_rest: bool,
) -> Option<StatusLine> {
    let (table, choice, status) = (&narrator.table, &presses.choice, presses.status.get());
    let for_mover =
        |key| Some(StatusLine { is_for_mover: true, ..narrator.about(key, table.position.side(), 0).into() });
    match (status, session.reason_to_stop()) {
        _ if presses.awaits_second_tap(table) => for_mover("tap-again"),
        (Some(Status::NotDrawn), _) => for_mover("not-drawn"),
        _ if choice.pending.is_some() => for_mover("confirm-prompt"),
        _ if choice.circle.is_some() && table.drawn.is_some() => for_mover("lot-drawn"),
        _ if choice.circle.is_some() => for_mover("choose-direction"),
        _ if is_finding_hint => for_mover("finding-hint"),
        (Some(status), _) if status.is_refusal() => {
            Some(StatusLine { is_refusal: true, ..narrator.status(status).into() })
        }
        _ if choice.hint.is_some() => for_mover("hint-shown"),
        (_, Some(reason)) if at_rest && table.awaits_human() => Some(proposal(narrator, session, status, reason)),
        _ if at_rest && table.is_over() => {
            let button = narrator.words.button("see-result", None, Nav::Open(Screen::End));
            Some(StatusLine { button: Some(button), ..narrator.verdict().into() })
        }
        (Some(status), _) => Some(narrator.status(status).into()),
        (None, _) if !session.is_rematch() && table.awaits_human() && table.plies < 2 && at_rest => {
            for_mover("first-move-prompt")
        }
        (None, _) => narrator.series(session).filter(|_| table.plies < 4).map(StatusLine::from),
    }
}

fn proposal(narrator: &Narrator, session: &Session, status: Option<Status>, reason: StopReason) -> StatusLine {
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
        _ if session.is_rated() || session.seats().is_between_people() => {
            words.button("offer-draw", Icon::Equal, question)
        }
        _ => words.button("offer-draw", Icon::Equal, at_table(GameCommand::Offer(agreement))),
    }
}

/// Opens the game on the analysis board.
pub fn analyse_button(words: &Words, game: &Game) -> Button {
    let would_help = game.is(|session| session.is_helped_by(&session.position()));
    words.button("analyse", Icon::Lens, asking_if(would_help, StudyGame { with_review: false }))
}
