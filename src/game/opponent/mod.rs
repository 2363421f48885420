//! Asks the engine for moves, hints and answers to offers, off the frame.

#[cfg(not(target_arch = "wasm32"))]
mod thread;
#[cfg(target_arch = "wasm32")]
mod worker;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
#[cfg(not(target_arch = "wasm32"))]
use thread::Thinker;
#[cfg(not(target_arch = "wasm32"))]
pub use thread::Thinking;
#[cfg(target_arch = "wasm32")]
use worker::Thinker;
#[cfg(target_arch = "wasm32")]
pub use worker::Thinking;

use super::Step;
use super::action::Action;
use super::platform::{Notice, Notices, Pace, Waker};
use super::play::{Choice, Decision, Deed, Match, Mode, Player, Remark, Remarks};
use super::sowing::Sowing;
use super::ui::Screens;
use crate::engine::{self, Level};
use crate::job::{Answer, Job, Question};
use crate::record::{Agreement, NodeId, Record};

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
    /// The engine is at work for a study.
    pub is_analysing: bool,
}

impl Opponent {
    pub fn new(seed: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { thinker: Thinker::new(), request: None, random, is_analysing: false }
    }

    pub fn seed(&mut self) -> u32 {
        self.random.random()
    }

    /// Puts a question about the position at a node.
    pub fn start(&self, record: &Record, at: NodeId, question: Question, waker: &Waker) -> Thinking {
        self.thinker.start(Job { record: record.line_to(at).to_string(), question }, waker.clone())
    }

    pub fn is_thinking(&self) -> bool {
        self.request.is_some() || self.is_analysing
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
    let paused = screens.top().is_some() || game.mode() != Mode::Game;
    opponent
        .request
        .take_if(|request| request.revision != game.revision() || paused && request.purpose == Purpose::Move);
    let position = game.position();
    let is_idle = opponent.request.is_none();
    let mut choose = |level, milliseconds| match game.drawn() {
        Some(circle) => Question::Direction { circle: circle.number, level, seed: opponent.seed() },
        None => Question::Move { level, seed: opponent.seed(), milliseconds },
    };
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
        (None, Player::Computer(level)) if !paused && !game.is_over() && is_idle => {
            (Purpose::Move, choose(level, (1000.0 * game.allowance()) as u32))
        }
        _ => return,
    };
    let thinking = opponent.start(game.record(), game.at(), question, &waker);
    let pause = if purpose == Purpose::Move && settings.is_still() { SHORTEST_PAUSE } else { 0.0 };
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
    let chosen = if let Answer::Move(mv) = answer { Some(mv) } else { None };
    match (purpose, chosen) {
        (Purpose::Move, Some(mv)) => decide(Deed::Move(mv)),
        (Purpose::Hint, Some(mv)) => choice.hint = Some(mv),
        (Purpose::Offer(agreement), _) if answer == Answer::Accepted => decide(Deed::End(agreement)),
        (Purpose::Offer(agreement), _) => remarks.say(Remark::Declined(agreement)),
        (Purpose::Move | Purpose::Hint, None) => {
            notices.raise(Notice::EngineFailed);
            let steered = game.drawn().and_then(|circle| Level::WEAKEST.steer(&game.position(), circle.number, 0));
            match steered.or_else(|| engine::quick_move(&game.record().history(game.at()))) {
                Some(mv) if purpose == Purpose::Move => decide(Deed::Move(mv)),
                hint => choice.hint = hint,
            }
        }
    }
}
