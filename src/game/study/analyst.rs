//! Keeps the engine at work for a study: first on the review, then on the position on the table.

use bevy::prelude::*;

use super::Study;
use super::commands::{Command, move_about};
use crate::game::Step;
use crate::game::opponent::{Opponent, Thinking};
use crate::game::platform::{Notice, Notices, Pace, Waker};
use crate::game::play::{Change, Match, Mode};
use crate::game::settings::Settings;
use crate::game::ui::Screens;
use crate::job::{Answer, Question};
use crate::record::NodeId;

const REVIEW_NODES: u64 = if cfg!(test) { 3000 } else { 300_000 };
/// A review reports back this often.
const REVIEW_MILLISECONDS: u32 = 400;
/// Values come quickly, are twice made better, and then the engine rests.
const VALUE_NODES: [u64; 3] = if cfg!(test) { [100, 1000, 3000] } else { [60_000, 600_000, 6_000_000] };

pub fn plugin(app: &mut App) {
    app.init_resource::<Analyst>()
        .add_systems(Update, take_answer.after(Step::Resolve).before(Step::Lay))
        .add_systems(Update, ask.in_set(Step::React));
}

#[derive(Clone, Copy, PartialEq)]
enum Task {
    /// From the move that led to this node backwards.
    Assess(NodeId),
    /// With the search of this size.
    Value(NodeId, usize),
}

#[derive(Resource, Default)]
struct Analyst {
    /// The study that the rest belongs to.
    id: String,
    work: Option<(Task, Thinking)>,
    last_done: Option<Task>,
    has_failed: bool,
}

fn wanted(game: &Match, study: &Study, analyst: &Analyst, shows_values: bool) -> Option<Task> {
    let (record, at) = (game.record(), game.at());
    if let Some(review) = &study.review {
        let lacks = |&node: &NodeId| record.previous(node).is_some() && review.get(node).is_none();
        if let Some(node) = record.main_line().filter(lacks).last().or(Some(at).filter(lacks)) {
            return Some(Task::Assess(node));
        }
    }
    let size = match analyst.last_done {
        Some(Task::Value(node, size)) if node == at && !study.values(game).is_empty() => size + 1,
        _ => 0,
    };
    (shows_values && study.trial.is_none() && !game.is_over() && size < VALUE_NODES.len())
        .then_some(Task::Value(at, size))
}

fn ask(
    (game, settings, screens, waker): (Res<Match>, Res<Settings>, Res<Screens>, Res<Waker>),
    (mut study, mut analyst, mut opponent): (ResMut<Study>, ResMut<Analyst>, ResMut<Opponent>),
) {
    if analyst.id != game.id {
        *analyst = Analyst { id: game.id.clone(), ..default() };
    }
    if study.is_reviewing {
        study.review.get_or_insert_default();
    }
    let is_open = game.mode() == Mode::Study && !analyst.has_failed;
    let task = is_open.then(|| wanted(&game, &study, &analyst, settings.values && screens.top().is_none())).flatten();
    analyst.work.take_if(|(current, _)| Some(*current) != task);
    if let (Some(task), None) = (task, &analyst.work) {
        let (node, question) = match task {
            Task::Value(node, size) => (node, Question::Values { nodes: VALUE_NODES[size] }),
            Task::Assess(node) => {
                let lacks = |&node: &NodeId| study.review.as_ref().is_some_and(|review| review.get(node).is_none());
                let moves = game.record().back_from(node).take_while(lacks).count();
                (node, Question::Review { moves, nodes: REVIEW_NODES, milliseconds: REVIEW_MILLISECONDS })
            }
        };
        analyst.work = Some((task, opponent.start(game.record(), node, question, &waker)));
    }
    opponent.is_analysing = analyst.work.is_some();
}

fn take_answer(
    (mut game, mut study, mut analyst): (ResMut<Match>, ResMut<Study>, ResMut<Analyst>),
    (mut notices, mut pace): (ResMut<Notices>, ResMut<Pace>),
    mut changes: MessageWriter<Change>,
) {
    if analyst.id != game.id || game.mode() != Mode::Study {
        return;
    }
    if let Some((task, answer)) = analyst.work.as_ref().and_then(|(task, thinking)| Some((*task, thinking.poll()?))) {
        (analyst.work, analyst.last_done) = (None, Some(task));
        pace.keep_drawing();
        match (task, answer, &mut study.review) {
            (Task::Value(node, _), Answer::Values(values), _) => study.values = Some((node, values)),
            (Task::Assess(node), Answer::Assessed(found), Some(review)) if !found.is_empty() => {
                game.record().back_from(node).zip(found).for_each(|(node, assessment)| review.insert(node, assessment));
            }
            (Task::Assess(_), Answer::Assessed(_), None) => {}
            _ => {
                (analyst.has_failed, study.is_reviewing, study.review) = (true, false, None);
                notices.raise(Notice::AnalysisFailed);
            }
        }
    }
    let record = game.record();
    let Some(review) = study.review.as_ref().filter(|_| study.is_reviewing) else { return };
    if record.main_line().all(|node| review.get(node).is_some()) {
        let cost = |&node: &NodeId| review.get(node).map_or(0.0, |assessment| assessment.cost(record, node));
        let slips = record.main_line().filter(|&node| review.grade(record, node).is_some());
        let shown = review.losing_move(record).or_else(|| slips.max_by(|a, b| cost(a).total_cmp(&cost(b))));
        study.is_reviewing = false;
        if let Some(node) = shown {
            move_about(Command::Examine(node), &mut game, &mut study);
            changes.write(Change::Jumped);
        }
    }
}
