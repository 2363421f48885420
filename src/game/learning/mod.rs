//! Lessons and puzzles on the real table. Every try is sown, and judged when it has been seen.

mod progress;

use bevy::prelude::*;

pub use progress::Progress;

use super::Step;
use super::action::Action;
use super::platform::{Pace, milliseconds_now};
use super::play::{Change, Choice, Decision, Deed, Match, Mode, Order};
use super::sowing::Sowing;
use super::study::Study;
use super::ui::Screens;
use crate::learn;
use crate::rules::{Move, Position, Variant};

pub fn plugin(app: &mut App) {
    app.init_resource::<Exercise>()
        .add_plugins(progress::plugin)
        .add_systems(Update, reply.in_set(Step::Decide))
        .add_systems(Update, obey.in_set(Step::Resolve))
        .add_systems(Update, judge.after(Step::Resolve).before(Step::Lay));
}

/// A game, and the index of one of its steps or puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Step(Variant, usize),
    Puzzle(Variant, usize),
}

impl Task {
    /// The same for everyone, from midnight to midnight in UTC.
    pub fn of_the_day() -> Self {
        let (variant, index) = learn::daily((milliseconds_now() / 86_400_000) as u32);
        Self::Puzzle(variant, index)
    }

    fn position(self) -> Position {
        match self {
            Self::Step(variant, index) => learn::lesson(variant).steps[index].position,
            Self::Puzzle(variant, index) => learn::puzzles(variant)[index].position,
        }
    }

    /// The right move, after so many plies.
    fn answer(self, plies: usize) -> Option<Move> {
        match self {
            Self::Step(variant, index) => Some(learn::lesson(variant).steps[index].answer()),
            Self::Puzzle(variant, index) => learn::puzzles(variant)[index].solution.get(plies).copied(),
        }
    }

    /// What comes of the move that has made the exercise `plies` long.
    fn judge(self, plies: usize, mv: Move) -> Phase {
        match self {
            Self::Step(variant, index) => match &learn::lesson(variant).steps[index] {
                _ if plies > 1 => Phase::Done,
                step if step.accepts(mv) => step.reply.map_or(Phase::Done, Phase::Replying),
                step => {
                    let (key, count) = step.why_not(mv);
                    Phase::Wrong(key, count)
                }
            },
            Self::Puzzle(..) if self.answer(plies - 1) != Some(mv) => Phase::Wrong("puzzle-wrong".into(), None),
            Self::Puzzle(..) if plies.is_multiple_of(2) => Phase::Asking,
            Self::Puzzle(..) => self.answer(plies).map_or(Phase::Done, Phase::Replying),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learn {
    /// With the game to start when the lesson is over.
    Begin(Task, Option<Order>),
    Hint,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Asking,
    Replying(Move),
    /// With the key of the reason, and its count.
    Wrong(String, Option<u8>),
    Done,
}

#[derive(Resource, Default)]
pub struct Exercise {
    pub task: Option<Task>,
    pub phase: Phase,
    pub order: Option<Order>,
    /// The plies that have been judged.
    judged: usize,
}

fn obey(
    mut actions: MessageReader<Action>,
    (mut game, mut exercise, mut choice): (ResMut<Match>, ResMut<Exercise>, ResMut<Choice>),
    (mut study, mut screens): (ResMut<Study>, ResMut<Screens>),
    mut changes: MessageWriter<Change>,
) {
    for action in actions.read() {
        let is_on_table = matches!(game.mode(), Mode::Exercise { .. });
        let (task, order) = match (*action, exercise.task) {
            (Action::Learn(Learn::Begin(task, order)), _) => (task, order),
            // After a wrong try, reaching for the board is asking for another.
            (Action::Hole(_), Some(task)) if is_on_table && matches!(exercise.phase, Phase::Wrong(..)) => {
                (task, exercise.order)
            }
            (Action::Learn(Learn::Hint), Some(task)) if is_on_table => {
                choice.hint = task.answer(game.plies());
                continue;
            }
            _ => continue,
        };
        study.reset(game.mode(), &mut screens);
        *exercise = Exercise { task: Some(task), order, ..default() };
        game.set_exercise(task.position());
        changes.write(Change::Jumped);
    }
}

fn judge(mut game: ResMut<Match>, mut exercise: ResMut<Exercise>, mut progress: ResMut<Progress>) {
    let (Mode::Exercise { .. }, Some(task)) = (game.mode(), exercise.task) else { return };
    let Some((_, mv)) = game.record().previous(game.at()).filter(|_| game.plies() > exercise.judged) else { return };
    (exercise.phase, exercise.judged) = (task.judge(game.plies(), mv), game.plies());
    game.open_exercise(exercise.phase == Phase::Asking);
    if exercise.phase == Phase::Done {
        progress.finish(task);
    }
}

fn reply(
    (game, exercise, sowing, screens): (Res<Match>, Res<Exercise>, Res<Sowing>, Res<Screens>),
    mut decisions: MessageWriter<Decision>,
    mut pace: ResMut<Pace>,
) {
    if let (Mode::Exercise { .. }, Phase::Replying(mv), None) = (game.mode(), &exercise.phase, screens.top()) {
        pace.keep_drawing();
        if !sowing.is_playing() {
            decisions.write(Decision { revision: game.revision(), deed: Deed::Move(*mv) });
        }
    }
}
