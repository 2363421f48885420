//! One step of a lesson or one puzzle, and how a try at it is judged.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use super::lesson::{Step, lesson};
use super::puzzle::{PUZZLE_GAMES, Puzzle, plies, puzzles};
use crate::rules::{Move, Position, Side, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// A game, and the index of one of its lesson's steps.
    Step(Variant, usize),
    /// A game, and the index of one of its puzzles.
    Puzzle(Variant, usize),
    /// A puzzle that need not be in any game's set.
    Single(Arc<Puzzle>),
}

pub enum Content<'a> {
    Step(&'static Step),
    Puzzle(&'a Puzzle),
}

impl Task {
    pub fn content(&self) -> Content<'_> {
        match *self {
            Self::Step(variant, index) => Content::Step(&lesson(variant).steps[index]),
            Self::Puzzle(variant, index) => Content::Puzzle(&puzzles(variant)[index]),
            Self::Single(ref puzzle) => Content::Puzzle(puzzle),
        }
    }

    /// Its name in saved progress.
    pub fn id(&self) -> Cow<'static, str> {
        // Lists ask for every one of them in every frame.
        static IDS: [OnceLock<Vec<String>>; PUZZLE_GAMES.len()] = [const { OnceLock::new() }; PUZZLE_GAMES.len()];
        let set = PUZZLE_GAMES.iter().position(|&game| game == self.game());
        match (self, set, self.content()) {
            (&Self::Puzzle(game, index), Some(set), _) => {
                IDS[set].get_or_init(|| puzzles(game).iter().map(Puzzle::id).collect())[index].as_str().into()
            }
            (.., Content::Puzzle(puzzle)) => puzzle.id().into(),
            (.., Content::Step(step)) => step.key.as_str().into(),
        }
    }

    pub fn position(&self) -> Position {
        match self.content() {
            Content::Step(step) => step.position,
            Content::Puzzle(puzzle) => puzzle.position,
        }
    }

    pub fn game(&self) -> Variant {
        self.position().rules().variant()
    }

    /// The right move, after so many plies.
    pub fn answer(&self, plies: usize) -> Option<Move> {
        match self.content() {
            Content::Step(step) => Some(step.answer()),
            Content::Puzzle(puzzle) => puzzle.solution.get(plies).copied(),
        }
    }

    /// What comes of the move that has made the exercise `length` plies long.
    pub fn judge(&self, length: usize, mv: Move) -> Phase {
        match self.content() {
            Content::Step(_) if length > 1 => Phase::Done,
            Content::Step(step) if step.accepts(mv) => step.reply.map_or(Phase::Done, Phase::Replying),
            Content::Step(step) => {
                let (key, count) = step.why_not(mv);
                Phase::Wrong(key, count)
            }
            Content::Puzzle(_) if self.answer(length - 1) != Some(mv) => Phase::Wrong("puzzle-wrong".into(), None),
            Content::Puzzle(puzzle) => match plies(puzzle.position, &puzzle.solution).nth(length) {
                None => Phase::Done,
                Some((before, _)) if before.side() == Side::South => Phase::Asking,
                Some(_) => Phase::Replying(puzzle.solution[length]),
            },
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
