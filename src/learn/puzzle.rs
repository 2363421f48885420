//! The puzzles in `assets/puzzles`, and the one for each day.

use std::sync::OnceLock;

use super::{Goal, Theme};
use crate::rules::{Effect, Move, Position, Side, Variant};

/// The games that have puzzles.
pub const PUZZLE_GAMES: &[Variant] =
    &[Variant::Togyzqumalaq, Variant::Ayo, Variant::Oware, Variant::Yamichki, Variant::Kalah, Variant::Bestemshe];

/// In the order of [`PUZZLE_GAMES`].
const FILES: [&str; PUZZLE_GAMES.len()] = [
    include_str!("../../assets/puzzles/togyzqumalaq.txt"),
    include_str!("../../assets/puzzles/ayo.txt"),
    include_str!("../../assets/puzzles/oware.txt"),
    include_str!("../../assets/puzzles/yamichki.txt"),
    include_str!("../../assets/puzzles/kalah.txt"),
    include_str!("../../assets/puzzles/bestemshe.txt"),
];

/// A position with one way to reach a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The solver is South, and is to move.
    pub position: Position,
    /// The solver's moves, with the opponent's replies between them. An extra move has no reply before it.
    pub solution: Vec<Move>,
    /// The task.
    pub goal: Goal,
    /// The idea.
    pub theme: Theme,
    /// From 1 to 5.
    pub difficulty: u8,
}

impl Puzzle {
    /// A name for saved progress, such as `ayo-1f0c93d2`. It depends only on the game and the position.
    #[must_use]
    pub fn id(&self) -> String {
        format!("{}-{:08x}", self.position.rules().variant(), Self::hash(&self.position))
    }

    /// FNV-1a, because the standard hasher and the engine's are both free to change.
    pub(super) fn hash(position: &Position) -> u32 {
        let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        position.to_string().bytes().fold(0x811c_9dc5, step)
    }

    /// How many moves the solver makes. It is part of the task, and `goal-moves` words it.
    #[must_use]
    pub fn moves(&self) -> usize {
        plies(self.position, &self.solution).filter(|(before, _)| before.side() == Side::South).count()
    }

    pub(crate) fn parse(variant: Variant, line: &str) -> Option<Self> {
        let [difficulty, theme, goal, position, solution] = line.split('|').collect::<Vec<_>>().try_into().ok()?;
        Some(Self {
            position: Position::parse(variant.rules(), position).ok()?,
            solution: solution.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?,
            goal: Goal::parse(goal)?,
            theme: Theme::parse(theme)?,
            difficulty: difficulty.parse().ok()?,
        })
    }
}

/// Each position of a legal line, with the effect of the move that is made in it.
pub(super) fn plies(start: Position, line: &[Move]) -> impl Iterator<Item = (Position, Effect)> {
    line.iter().scan(start, |position, &mv| {
        let effect = position.check(mv).ok().map(|()| Effect::of(position, mv))?;
        Some((std::mem::replace(position, effect.after), effect))
    })
}

/// A game's puzzles, from easy to hard. Only the [`PUZZLE_GAMES`] have any.
#[must_use]
pub fn puzzles(variant: Variant) -> &'static [Puzzle] {
    static READ: [OnceLock<Vec<Puzzle>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let Some(index) = PUZZLE_GAMES.iter().position(|&game| game == variant) else { return &[] };
    // Comments do not parse. A test counts the lines, so that no puzzle is lost in the same way.
    READ[index].get_or_init(|| FILES[index].lines().filter_map(|line| Puzzle::parse(variant, line)).collect())
}

/// The puzzle of a day: its game, and its index in that game's [`puzzles`].
///
/// The games take turns, and each shows all of its puzzles before any comes again.
#[must_use]
pub fn daily(days_since_1970: u32) -> (Variant, usize) {
    // A prime larger than any set visits every index, and mixes easy days with hard ones.
    const STRIDE: usize = 1009;
    let day = days_since_1970 as usize;
    let variant = PUZZLE_GAMES[day % PUZZLE_GAMES.len()];
    let count = puzzles(variant).len().max(1);
    (variant, day / PUZZLE_GAMES.len() % count * STRIDE % count)
}
