//! Asks the engine for the computer's moves, for hints and for answers to offers.

use bevy::prelude::*;

use crate::engine::{self, Level, Manner};
use crate::game::base::settings::Settings;
use crate::game::base::thinker::{Thinker, Thinking};
use crate::game::base::{Activity, Chance, FrameSet, GameIsLive, Notice, Notices, Redraw};
use crate::game::play::{Animating, Choice, ComputerReply, Decision, Game, GameCommand, Rivals};
use crate::job::{Answer, Question};
use crate::journey::character_of;
use crate::rules::Move;
use crate::session::{Offer, Player, Session};

const HINT_MILLISECONDS: u32 = 500;
/// With motion reduced nothing else would part the computer's move from the one before.
const SHORTEST_PAUSE: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<Opponent>()
        .add_message::<AskHint>()
        .add_systems(Update, (count_as_help, take_answer).in_set(FrameSet::Decide))
        .add_systems(Update, ask.in_set(FrameSet::React));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct AskHint;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Move,
    Hint,
    Offer(Offer),
}

/// The one question that the engine is working on.
struct Pending {
    revision: u64,
    purpose: Purpose,
    thinking: Thinking,
    answer: Option<Answer>,
    /// Seconds to wait before acting on the answer.
    pause: f32,
}

#[derive(Resource, Default)]
pub struct Opponent(Option<Pending>);

impl Opponent {
    pub fn is_finding_hint(&self) -> bool {
        self.0.as_ref().is_some_and(|pending| pending.purpose == Purpose::Hint)
    }
}

fn may_hint(session: &Session) -> bool {
    session.player_to_move() == Some(Player::Human) && session.allows_help()
}

/// How the computer, in a seat of this level, goes about its next move.
fn manner_in(session: &Session, level: Level, seed: u64) -> Manner {
    let seed = session.fixed_seed().unwrap_or(seed);
    let level = session.pairing().strength.map_or(level, |strength| strength.level_for(seed));
    Manner { level, style: character_of(session).and_then(|character| character.style), seed }
}

fn count_as_help(mut hints: MessageReader<AskHint>, game: Res<Game>, mut commands: MessageWriter<GameCommand>) {
    if hints.read().count() > 0 && game.is(may_hint) {
        commands.write(GameCommand::TakeHelp);
    }
}

fn ask(
    mut hints: MessageReader<AskHint>,
    (game, settings, thinker): (Res<Game>, Res<Settings>, Res<Thinker>),
    (activity, live): (Res<State<Activity>>, Option<Res<State<GameIsLive>>>),
    (mut opponent, mut chance): (ResMut<Opponent>, ResMut<Chance>),
) {
    let wants_hint = hints.read().count() > 0;
    let Some(session) = game.session().filter(|_| *activity == Activity::Game) else { return opponent.0 = None };
    opponent.0.take_if(|it| it.revision != game.revision() || live.is_none() && it.purpose == Purpose::Move);
    let current = opponent.0.as_ref().map(|pending| pending.purpose);
    let choose = |manner: Manner, milliseconds| match session.drawn() {
        Some(circle) => Question::Direction { circle: circle.number, level: manner.level, seed: manner.seed as u32 },
        None => Question::Move { manner, milliseconds },
    };
    let (purpose, question) = match (session.standing_offer(), session.player_to_move()) {
        (Some(offer), _) if current == Some(Purpose::Offer(offer)) => return,
        (Some(offer), _) => {
            let winner = offer.agreement.apply(session.position()).0.outcome().and_then(|outcome| outcome.winner);
            (Purpose::Offer(offer), Question::Offer { side: !offer.by, winner })
        }
        _ if wants_hint && may_hint(session) && !session.is_rated() => {
            let manner = Manner { level: Level::STRONGEST, style: None, seed: chance.seed().into() };
            (Purpose::Hint, choose(manner, HINT_MILLISECONDS))
        }
        (_, Some(Player::Computer(level))) if live.is_some() && current.is_none() => {
            let manner = manner_in(session, level, chance.seed().into());
            let question = match choose(manner, (1000.0 * session.allowance()) as u32) {
                Question::Move { manner, milliseconds } if session.may_swap() => {
                    Question::MoveOrSwap { manner, milliseconds }
                }
                Question::Move { manner, .. } if session.is_cutting_the_pie() => Question::FairMove { manner },
                question => question,
            };
            (Purpose::Move, question)
        }
        _ => return,
    };
    let thinking = thinker.ask(session.record(), session.record().end(), question);
    let pause = if purpose == Purpose::Move && settings.is_still() { SHORTEST_PAUSE } else { 0.0 };
    opponent.0 = Some(Pending { revision: game.revision(), purpose, thinking, answer: None, pause });
}

fn take_answer(
    mut opponent: ResMut<Opponent>,
    (game, animating): (Res<Game>, Res<Animating>),
    (mut choice, mut notices, mut redraw): (ResMut<Choice>, ResMut<Notices>, ResMut<Redraw>),
    (mut replies, mut rivals): (MessageWriter<ComputerReply>, ResMut<Rivals>),
) {
    let Some(pending) = opponent.0.as_mut().filter(|pending| pending.revision == game.revision()) else { return };
    pending.answer = pending.answer.take().or_else(|| pending.thinking.poll());
    // The engine thinks while seeds fly, but its move waits for them.
    if pending.answer.is_none() || animating.0 {
        return;
    }
    if pending.pause > 0.0 {
        pending.pause -= redraw.delta();
        return redraw.request();
    }
    let Some(Pending { revision, purpose, answer: Some(answer), .. }) = opponent.0.take() else { return };
    let mut found = || {
        if let Answer::Move { chosen, rivals } = &answer {
            return Some((*chosen, rivals.clone()));
        }
        notices.raise(Notice::EngineFailed);
        Some((game.session().and_then(quick_move)?, Vec::new()))
    };
    let decision = match purpose {
        Purpose::Move if answer == Answer::Swapped => Some(Decision::Swap),
        Purpose::Move => found().map(|(chosen, others)| {
            rivals.0 = others;
            Decision::Move(chosen)
        }),
        Purpose::Hint => return choice.hint = found().map(|(chosen, _)| chosen),
        Purpose::Offer(offer) if answer == Answer::Accepted => Some(Decision::Accept(!offer.by)),
        Purpose::Offer(offer) => Some(Decision::Decline(!offer.by)),
    };
    replies.write_batch(decision.map(|decision| ComputerReply { revision, decision }));
}

/// A move that needs no search.
fn quick_move(session: &Session) -> Option<Move> {
    let steered = session.drawn().and_then(|circle| Level::WEAKEST.steer(&session.position(), circle.number, 0));
    steered.or_else(|| engine::quick_move(&session.record().history(session.record().end())))
}
