//! Keeps the engine at work for a study: first on the review, then on the position on the table.

use bevy::prelude::*;

use super::state::Study;
use crate::game::base::settings::Settings;
use crate::game::base::thinker::{Thinker, Thinking};
use crate::game::base::{Activity, FrameSet, Notice, Notices, Pause, Redraw};
use crate::game::play::{Change, Game};
use crate::job::{Answer, Question};
use crate::record::NodeId;
use crate::review::{Review, WINDOW_NODES};

const REVIEW_NODES: u64 = if cfg!(test) { 1500 } else { WINDOW_NODES };
/// A review reports back this often.
const REVIEW_MILLISECONDS: u32 = 400;
/// Values come quickly, are twice made better, and then the engine rests.
const VALUE_NODES: [u64; 3] = if cfg!(test) { [100, 1000, 3000] } else { [60_000, 600_000, 6_000_000] };

pub fn plugin(app: &mut App) {
    let answers = (take_answer, finish_review).chain().run_if(in_state(Activity::Study));
    app.init_resource::<Analyst>()
        .add_systems(Update, answers.in_set(FrameSet::Supply).before(super::supply))
        .add_systems(Update, ask.in_set(FrameSet::React));
}

#[derive(Clone, Copy, PartialEq)]
enum Work {
    /// From the move that led to this node backwards.
    Assess(NodeId),
    /// With the search of this size.
    Value(NodeId, usize),
}

#[derive(Resource, Default)]
struct Analyst {
    /// The study that the rest belongs to.
    serial: u64,
    current: Option<(Work, Thinking)>,
    last_done: Option<Work>,
    has_failed: bool,
}

/// The engine says nothing that would help in a rated game, however the position came to be here.
fn wanted(study: &Study, game: &Game, analyst: &Analyst, shows_values: bool) -> Option<Work> {
    let (record, at) = (study.record(), study.at());
    let would_help = |node| game.is(|session| session.is_helped_by(record.position(node)));
    if let Some(review) = &study.review {
        let lacks = |&node: &NodeId| record.previous(node).is_some() && review.get(node).is_none();
        let tried = Some(at).filter(|at| lacks(at) && !would_help(record.origin(*at)));
        if let Some(node) = record.main_line().filter(lacks).last().or(tried) {
            return Some(Work::Assess(node)).filter(|_| !study.review_would_help(game));
        }
    }
    let size = match analyst.last_done {
        Some(Work::Value(node, size)) if node == at && !study.values().is_empty() => size + 1,
        _ => 0,
    };
    let is_open = study.trial.is_none() && study.position().outcome().is_none() && size < VALUE_NODES.len();
    (shows_values && is_open && !would_help(at)).then_some(Work::Value(at, size))
}

fn ask(
    (game, settings, thinker): (Res<Game>, Res<Settings>, Res<Thinker>),
    (activity, pause): (Res<State<Activity>>, Res<State<Pause>>),
    (mut study, mut analyst): (ResMut<Study>, ResMut<Analyst>),
) {
    if analyst.serial != study.serial {
        *analyst = Analyst { serial: study.serial, ..default() };
    }
    if study.is_reviewing && study.review.is_none() {
        study.review = Some(Review::default());
    }
    let is_open = *activity == Activity::Study && !analyst.has_failed;
    let work = is_open.then(|| wanted(&study, &game, &analyst, settings.values && *pause == Pause::Running)).flatten();
    analyst.current.take_if(|(current, _)| Some(*current) != work);
    if let (Some(work), None) = (work, &analyst.current) {
        let (node, question) = match work {
            Work::Value(node, size) => (node, Question::Values { nodes: VALUE_NODES[size] }),
            Work::Assess(node) => {
                let lacks = |&node: &NodeId| study.review.as_ref().is_some_and(|review| review.get(node).is_none());
                let moves = study.record().back_from(node).take_while(lacks).count();
                (node, Question::Review { moves, nodes: REVIEW_NODES, milliseconds: REVIEW_MILLISECONDS })
            }
        };
        analyst.current = Some((work, thinker.ask(study.record(), node, question)));
    }
}

fn take_answer(
    (mut study, mut analyst): (ResMut<Study>, ResMut<Analyst>),
    (mut notices, mut redraw): (ResMut<Notices>, ResMut<Redraw>),
) {
    let current = analyst.current.as_ref().filter(|_| analyst.serial == study.serial);
    let Some((work, answer)) = current.and_then(|(work, thinking)| Some((*work, thinking.poll()?))) else { return };
    (analyst.current, analyst.last_done) = (None, Some(work));
    redraw.request();
    match (work, answer) {
        (Work::Value(node, _), Answer::Values(values)) => study.values = Some((node, values)),
        (Work::Assess(node), Answer::Assessed(found)) if !found.is_empty() => {
            let assessed: Vec<_> = study.record().back_from(node).zip(found).collect();
            if let Some(review) = &mut study.review {
                for (node, assessment) in assessed {
                    review.insert(node, assessment);
                }
            }
        }
        _ => {
            (analyst.has_failed, study.is_reviewing, study.review) = (true, false, None);
            notices.raise(Notice::AnalysisFailed);
        }
    }
}

/// Tells the story, from its first turning point, unless a screen is open: the player is then busy with the move that they chose.
fn finish_review(mut study: ResMut<Study>, pause: Res<State<Pause>>, mut changes: MessageWriter<Change>) {
    let (record, Some(review), true) = (study.record(), &study.review, study.is_reviewing) else { return };
    if record.main_line().all(|node| review.get(node).is_some()) {
        let shown = review.turning_points(record).first().copied();
        study.is_reviewing = false;
        if *pause == Pause::Running {
            if let Some(node) = shown {
                study.examine(node);
            }
            study.shows_story = true;
            changes.write(Change::Jumped);
        }
    }
}
