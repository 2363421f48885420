//! One step of a lesson or one puzzle, and how a try at it is judged.

use crate::game::base::milliseconds_now;
use crate::learn;
use crate::rules::{Move, Position, Variant};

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

    pub(super) fn position(self) -> Position {
        match self {
            Self::Step(variant, index) => learn::lesson(variant).steps[index].position,
            Self::Puzzle(variant, index) => learn::puzzles(variant)[index].position,
        }
    }

    /// The right move, after so many plies.
    pub(super) fn answer(self, plies: usize) -> Option<Move> {
        match self {
            Self::Step(variant, index) => Some(learn::lesson(variant).steps[index].answer()),
            Self::Puzzle(variant, index) => learn::puzzles(variant)[index].solution.get(plies).copied(),
        }
    }

    /// What comes of the move that has made the exercise `plies` long.
    pub(super) fn judge(self, plies: usize, mv: Move) -> Phase {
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking,
    Replying(Move),
    /// With the key of the reason, and its count.
    Wrong(String, Option<u8>),
    Done,
}
