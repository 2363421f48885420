//! The end screen: the result, the ways on, and how the game went.

use bevy::prelude::*;

use super::game_menus::copy_link;
use super::journey::{Traveller, bout, daily};
use super::online;
use super::parts::{at_table, open_picker, score};
use super::ratings::{consequence, promotion};
use crate::game::base::settings::Shortcut;
use crate::game::features::journey::Travel;
use crate::game::features::online::Online;
use crate::game::features::study::{StudyGame, StudyMove};
use crate::game::features::summary::Summing;
use crate::game::play::{Game, GameCommand, NewGame};
use crate::game::ui::kit::{Graph, Icon, Item, Labels, Page, PageShape, Portrait};
use crate::game::ui::navigation::Nav;
use crate::game::ui::words::Narrator;
use crate::journey::{Remark, bout_of};
use crate::record::NodeId;
use crate::review::summary::Summary;
use crate::rules::Side;
use crate::session::{Fixture, MatchStanding, Session};

pub fn page(
    narrator: Narrator,
    traveller: Traveller,
    (game, summing, online): (Res<Game>, Res<Summing>, Res<Online>),
) -> Page {
    let (words, position) = (&*narrator.words, narrator.table.position);
    let mut items = vec![Item::Headline(narrator.verdict())];
    items.extend(position.outcome().map(|outcome| Item::Lead(narrator.ending(outcome.reason))));
    items.extend(position.rules().has_stores().then(|| score(&narrator, &position)));
    if let Some(session) = game.session() {
        let summary = summing.summary(&game);
        items.extend([narrator.series(session), narrator.match_verdict(session)].into_iter().flatten().map(Item::Lead));
        items.extend(consequence(words, session, &traveller.starter.ratings));
        items.extend(Remark::now(session, &traveller.travels, true).and_then(|line| {
            let text = narrator.remark(line)?;
            Some(Item::Portrait(Portrait { character: line.speaker, heading: String::new(), text }))
        }));
        items.extend(match online.connection() {
            Some(connection) => online::table::ways_on(&narrator, connection, session),
            None => ways_on(&narrator, &traveller, session, summary),
        });
        items.extend(if narrator.table.plies > 0 { course(&narrator, session, summary) } else { Vec::new() });
    }
    let review = words.button("review", Icon::Graph, StudyGame { with_review: true }).enabled(narrator.table.plies > 0);
    let undo = words.button("undo", Icon::Undo, at_table(GameCommand::Undo)).key(Shortcut::Undo);
    let see_board = words.button("see-board", Icon::Eye, Nav::Back);
    if game.is(|session| bout_of(session).is_some()) {
        items.push(Item::Buttons(vec![review, see_board]));
    } else {
        items.push(Item::Buttons(vec![review, words.button("another-game", Icon::Games, open_picker())]));
        let undo = (!game.is_online()).then(|| undo.enabled(game.is(Session::can_undo)));
        items.push(Item::Buttons(undo.into_iter().chain([see_board]).collect()));
        items.extend(copy_link(words).map(Item::from));
    }
    Page { shape: PageShape::Beside, header: None, items }
}

fn ways_on(narrator: &Narrator, traveller: &Traveller, session: &Session, summary: Option<&Summary>) -> Vec<Item> {
    let (words, starter) = (&*narrator.words, &traveller.starter);
    let rematch = |request: NewGame| words.button("rematch", Icon::Again, request);
    match &session.pairing().fixture {
        _ if session.match_standing() == Some(MatchStanding::GoesOn) => {
            let key = if session.position().rules().has_rounds() { "next-round" } else { "next-set" };
            vec![words.button(key, Icon::Play, NewGame::Rematch).primary().into()]
        }
        Fixture::Encounter(_) | Fixture::Round(_) => bout::ending(traveller, &narrator.settings, session, summary),
        Fixture::Daily(date) => {
            let again = words.button("play-again", Icon::Again, Travel::Daily);
            daily::sharing(traveller, date).into_iter().chain([again.into()]).collect()
        }
        Fixture::Matched => {
            let opposition = starter.match_at(session.position().rules().variant());
            vec![rematch(NewGame::RematchAgainst(opposition)).primary().into()]
        }
        Fixture::Free => match promotion(narrator, session, starter) {
            Some(next) => [next.primary(), rematch(NewGame::Rematch)].map(Item::from).into(),
            None => vec![rematch(NewGame::Rematch).primary().into()],
        },
    }
}

/// The graph, and the best and costliest move. They take their room before the engine has found them.
fn course(narrator: &Narrator, session: &Session, summary: Option<&Summary>) -> Vec<Item> {
    let (words, record) = (&*narrator.words, session.record());
    let nodes: Vec<_> = record.main_line().collect();
    // Between people it tells of the winner's best move and the loser's costliest.
    let winner = session.position().outcome().and_then(|outcome| outcome.winner).unwrap_or(Side::South);
    let [praised, blamed] = narrator.table.you.map_or([winner, !winner], |you| [you, you]);
    let (best, costliest) = summary.map_or((None, None), |it| (it.sides[praised].best, it.sides[blamed].costliest));
    let button = |key, icon, at: Option<NodeId>| {
        let found = at.zip(summary).and_then(|(at, summary)| {
            Some(StudyMove(nodes.iter().position(|&node| node == at)?, summary.review.get(at)?.clone()))
        });
        words.button_if(key, icon, found).known_as(key)
    };
    let point = |summary: &Summary, (index, &south): (usize, &f32)| {
        let is_marked = |at: &&NodeId| Some(**at) == costliest;
        let at = index.checked_sub(1).and_then(|ply| nodes.get(ply)).filter(is_marked);
        Some((south, at.and_then(|&at| summary.review.grade(record, at))))
    };
    let accuracy = summary.zip(narrator.table.you).and_then(|(summary, you)| summary.review.accuracy(record, you));
    let value = accuracy.map(|percent| words.with("accuracy", [("percent", percent.into())])).unwrap_or_default();
    let caption = Item::Footnote(format!("{}  {value}", words.get("course-caption")));
    let graph = Graph {
        label: words.get("graph"),
        value,
        points: summary.map_or(vec![None], |it| it.course.iter().enumerate().map(|at| point(it, at)).collect()),
        current: None,
        seek: |_| StudyGame { with_review: true }.into(),
    };
    let moves = vec![button("best-move", Icon::Up, best), button("costliest-move", Icon::Down, costliest)];
    vec![caption, Item::Graph(graph), Item::Buttons(moves)]
}
