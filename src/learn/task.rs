//! One step of a lesson or one puzzle, and how a try at it is judged.

use super::lesson::{Step, lesson};
use super::puzzle::{Puzzle, puzzles};
use crate::rules::{Move, Position, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A game, and the index of one of its lesson's steps.
    Step(Variant, usize),
    /// A game, and the index of one of its puzzles.
    Puzzle(Variant, usize),
    /// A puzzle that need not be in any game's set.
    Single(&'static Puzzle),
}

pub enum Content {
    Step(&'static Step),
    Puzzle(&'static Puzzle),
}

impl Task {
    pub fn content(self) -> Content {
        match self {
            Self::Step(variant, index) => Content::Step(&lesson(variant).steps[index]),
            Self::Puzzle(variant, index) => Content::Puzzle(&puzzles(variant)[index]),
            Self::Single(puzzle) => Content::Puzzle(puzzle),
        }
    }

    pub fn position(self) -> Position {
        match self.content() {
            Content::Step(step) => step.position,
            Content::Puzzle(puzzle) => puzzle.position,
        }
    }

    pub fn game(self) -> Variant {
        self.position().rules().variant()
    }

    /// The right move, after so many plies.
    pub fn answer(self, plies: usize) -> Option<Move> {
        match self.content() {
            Content::Step(step) => Some(step.answer()),
            Content::Puzzle(puzzle) => puzzle.solution.get(plies).copied(),
        }
    }

    /// What comes of the move that has made the exercise `plies` long.
    pub fn judge(self, plies: usize, mv: Move) -> Phase {
        match self.content() {
            Content::Step(_) if plies > 1 => Phase::Done,
            Content::Step(step) if step.accepts(mv) => step.reply.map_or(Phase::Done, Phase::Replying),
            Content::Step(step) => {
                let (key, count) = step.why_not(mv);
                Phase::Wrong(key, count)
            }
            Content::Puzzle(_) if self.answer(plies - 1) != Some(mv) => Phase::Wrong("puzzle-wrong".into(), None),
            Content::Puzzle(_) if plies.is_multiple_of(2) => Phase::Asking,
            Content::Puzzle(_) => self.answer(plies).map_or(Phase::Done, Phase::Replying),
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
