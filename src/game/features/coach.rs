//! The coach: finds the threat and the blunders on each turn of a coached player.

use bevy::prelude::*;

use crate::engine::Report;
use crate::game::base::thinker::{Thinker, Thinking};
use crate::game::base::{Activity, FrameSet, Redraw};
use crate::game::play::{Advice, Backdrop, Choice, Game, GameCommand};
use crate::job::{Answer, Question};
use crate::review::coach::{Threat, doubt};
use crate::session::{Player, Session};

/// Few enough to be done before the opponent's seeds have landed.
const NODES: u64 = if cfg!(test) { 3000 } else { 60_000 };

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (advise, follow_doubt).chain().in_set(FrameSet::React));
}

/// The work on one revision of the game.
#[derive(Default)]
struct Looking {
    revision: Option<u64>,
    thinking: Option<Thinking>,
    is_done: bool,
}

fn advise(
    (game, activity, backdrop, thinker): (Res<Game>, Res<State<Activity>>, Res<Backdrop>, Res<Thinker>),
    (mut advice, mut redraw): (ResMut<Advice>, ResMut<Redraw>),
    mut looking: Local<Looking>,
) {
    let is_shown = *activity == Activity::Game && backdrop.0.is_none();
    let is_coached = |session: &&Session| session.is_coached() && session.player_to_move() == Some(Player::Human);
    let session = game.session().filter(is_coached).filter(|_| is_shown);
    let revision = session.map(|_| game.revision());
    if looking.revision != revision {
        *looking = Looking { revision, ..default() };
        *advice = Advice { threat: session.and_then(|session| Threat::worth_a_word(&session.position())), ..default() };
    }
    // Where the lot picks the circle, the best move is not the player's to make.
    let Some(session) = session.filter(|session| !looking.is_done && session.drawn().is_none()) else { return };
    if let Some(answer) = looking.thinking.as_ref().and_then(Thinking::poll) {
        (looking.thinking, looking.is_done) = (None, true);
        let values = if let Answer::Values(values) = answer { values } else { Vec::new() };
        let doubted = |report: &Report| Some((report.best, doubt(&session.position(), &values, report.best)?));
        advice.doubts = values.iter().filter_map(doubted).collect();
        advice.best = values.first().map(|report| report.best);
        redraw.request();
    } else if !thinker.is_busy() {
        let record = session.record();
        looking.thinking = Some(thinker.ask(record, record.end(), Question::Values { nodes: NODES }));
    }
}

/// A doubt is help, and comes with a better move, so that the player need not try each of the others.
fn follow_doubt(
    (game, mut choice, advice): (Res<Game>, ResMut<Choice>, Res<Advice>),
    mut commands: MessageWriter<GameCommand>,
    mut redraw: ResMut<Redraw>,
) {
    if choice.pending.is_some_and(|mv| advice.doubt(mv).is_some()) && choice.hint.is_none() {
        choice.hint = advice.best;
        commands.write_batch((!game.is(Session::was_helped)).then_some(GameCommand::TakeHelp));
        redraw.request();
    }
}
