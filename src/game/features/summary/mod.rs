//! Sums up each game as it ends, for the end screen and for the player's record.

mod accuracy;

use bevy::prelude::*;

pub use accuracy::Accuracies;

use crate::engine::Report;
use crate::game::base::thinker::{Thinker, Thinking};
use crate::game::base::{Activity, FrameSet, GameIsLive, Redraw, Storage};
use crate::game::play::Game;
use crate::job::{Answer, Question};
use crate::review::summary::Summary;

const NODES: u64 = if cfg!(test) { 300 } else { 30_000 };
/// The engine reports back this often, so that other questions need not wait for it.
const MILLISECONDS: u32 = 400;

pub fn plugin(app: &mut App) {
    app.init_resource::<Summing>().add_plugins(accuracy::plugin).add_systems(Update, sum_up.in_set(FrameSet::React));
}

/// The work on one ending of the game.
#[derive(Resource, Default)]
pub struct Summing {
    revision: u64,
    /// The player has come to the finished game. Behind the title it is left alone.
    is_due: bool,
    has_failed: bool,
    thinking: Option<Thinking>,
    /// From the last move backwards.
    values: Vec<Vec<Report>>,
    summary: Option<Summary>,
}

impl Summing {
    pub fn summary(&self, game: &Game) -> Option<&Summary> {
        self.summary.as_ref().filter(|_| self.revision == game.revision())
    }
}

fn sum_up(
    (game, thinker): (Res<Game>, Res<Thinker>),
    (activity, live): (Res<State<Activity>>, Option<Res<State<GameIsLive>>>),
    (mut summing, mut accuracies): (ResMut<Summing>, ResMut<Accuracies>),
    (mut storage, mut redraw): (ResMut<Storage>, ResMut<Redraw>),
) {
    if summing.revision != game.revision() {
        *summing = Summing { revision: game.revision(), ..default() };
    }
    let Some(session) = game.session().filter(|session| session.is_over() && *activity == Activity::Game) else {
        return summing.thinking = None;
    };
    summing.is_due |= live.is_some();
    if let Some(answer) = summing.thinking.as_ref().and_then(Thinking::poll) {
        summing.thinking = None;
        match answer {
            Answer::Surveyed(found) if !found.is_empty() => summing.values.extend(found),
            _ => summing.has_failed = true,
        }
    }
    if !summing.is_due || summing.has_failed || summing.summary.is_some() || thinker.is_busy() {
        return;
    }
    let record = session.record();
    let unvalued = || record.back_from(record.end()).skip(summing.values.len());
    if let (Some(at), moves @ 1..) = (unvalued().next(), unvalued().count() - 1) {
        let question = Question::Survey { moves, nodes: NODES, milliseconds: MILLISECONDS };
        return summing.thinking = Some(thinker.ask(record, at, question));
    }
    summing.values.reverse();
    let summary = Summary::of(record, &summing.values);
    accuracies.note(session, &summary, &mut storage);
    summing.summary = Some(summary);
    redraw.request();
}
