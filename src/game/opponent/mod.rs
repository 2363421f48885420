//! Asks the engine for moves, hints and answers to offers, off the frame.

#[cfg(not(target_arch = "wasm32"))]
mod thread;
#[cfg(target_arch = "wasm32")]
mod worker;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
#[cfg(not(target_arch = "wasm32"))]
use thread::{Thinker, Thinking};
#[cfg(target_arch = "wasm32")]
use worker::{Thinker, Thinking};

use super::Step;
use super::action::Action;
use super::platform::{Notice, Notices, Pace, Waker};
use super::play::{Choice, Decided, Decision, Match, Player, Remark, Remarks};
use super::sowing::Sowing;
use super::ui::Screens;
use crate::engine::{self, Level};
use crate::job::{Answer, Job, Question};
use crate::record::Agreement;

const MOVE_MILLISECONDS: u32 = 1500;
const HINT_MILLISECONDS: u32 = 500;
/// With motion reduced nothing else would part the computer's move from the one before.
const SHORTEST_PAUSE: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_answer.in_set(Step::Decide)).add_systems(Update, ask.in_set(Step::React));
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Move,
    Hint,
    Offer(Agreement),
}

/// The one question that the engine is working on. Dropping it stops the search.
struct Request {
    revision: u64,
    purpose: Purpose,
    thinking: Thinking,
    answer: Option<Answer>,
    /// Seconds to wait before acting on the answer.
    pause: f32,
}

#[derive(Resource)]
pub struct Opponent {
    thinker: Thinker,
    request: Option<Request>,
    random: Xoshiro256PlusPlus,
}

impl Opponent {
    pub fn new(seed: u64) -> Self {
        Self { thinker: Thinker::new(), request: None, random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    pub fn is_thinking(&self) -> bool {
        self.request.is_some()
    }

    pub fn is_finding_hint(&self) -> bool {
        self.request.as_ref().is_some_and(|request| request.purpose == Purpose::Hint)
    }
}

fn ask(
    mut actions: MessageReader<Action>,
    (game, screens, settings): (Res<Match>, Res<Screens>, Res<super::settings::Settings>),
    waker: Res<Waker>,
    mut opponent: ResMut<Opponent>,
) {
    let paused = screens.top().is_some();
    opponent
        .request
        .take_if(|request| request.revision != game.revision() || paused && request.purpose == Purpose::Move);
    let position = game.position();
    let mut choose = |level, milliseconds| Question::Move { level, seed: opponent.random.random(), milliseconds };
    let asked = actions.read().filter(|_| !game.is_over()).filter_map(|action| match *action {
        Action::Hint if game.awaits_human() => Some((Purpose::Hint, choose(Level::STRONGEST, HINT_MILLISECONDS))),
        Action::Offer(agreement) => {
            let winner = agreement.apply(position).0.outcome()?.winner;
            Some((Purpose::Offer(agreement), Question::Offer { side: !game.lone_human()?, winner }))
        }
        _ => None,
    });
    let (purpose, question) = match (asked.last(), game.player(position.side())) {
        (Some(asked), _) => asked,
        (None, Player::Computer(level)) if !paused && !game.is_over() && opponent.request.is_none() => {
            (Purpose::Move, Question::Move { level, seed: opponent.random.random(), milliseconds: MOVE_MILLISECONDS })
        }
        _ => return,
    };
    let thinking = opponent.thinker.start(Job { record: game.record().to_string(), question }, waker.clone());
    let pause = if purpose == Purpose::Move && settings.reduced_motion { SHORTEST_PAUSE } else { 0.0 };
    opponent.request = Some(Request { revision: game.revision(), purpose, thinking, answer: None, pause });
}

fn take_answer(
    mut opponent: ResMut<Opponent>,
    (game, sowing): (Res<Match>, Res<Sowing>),
    (mut choice, mut remarks, mut notices): (ResMut<Choice>, ResMut<Remarks>, ResMut<Notices>),
    mut decisions: MessageWriter<Decision>,
    mut pace: ResMut<Pace>,
) {
    let Some(request) = opponent.request.as_mut().filter(|request| request.revision == game.revision()) else { return };
    request.answer = request.answer.take().or_else(|| request.thinking.poll());
    // The engine thinks while seeds fly, but its move waits for them.
    if request.answer.is_none() || sowing.is_playing() {
        return;
    }
    if request.pause > 0.0 {
        request.pause -= pace.delta();
        return pace.keep_drawing();
    }
    let Some(Request { revision, purpose, answer: Some(answer), .. }) = opponent.request.take() else { return };
    let mut decide = |deed| _ = decisions.write(Decision { revision, deed });
    match (purpose, answer.chosen()) {
        (Purpose::Move, Some(mv)) => decide(Decided::Move(mv)),
        (Purpose::Hint, Some(mv)) => choice.hint = Some(mv),
        (Purpose::Offer(agreement), _) if answer == Answer::Accepted => decide(Decided::End(agreement)),
        (Purpose::Offer(agreement), _) => remarks.say(Remark::Declined(agreement)),
        (Purpose::Move | Purpose::Hint, None) => {
            notices.raise(Notice::EngineFailed);
            match engine::quick_move(&game.record().history(game.record().end())) {
                Some(mv) if purpose == Purpose::Move => decide(Decided::Move(mv)),
                hint => choice.hint = hint,
            }
        }
    }
}
