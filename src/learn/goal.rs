//! What a puzzle asks for, and the idea that solves it.

use std::fmt;

/// What the solver must do, against any defence and in no more moves than the solution has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// End the game as its winner.
    Win,
    /// Play the one move after which a win in two more cannot be stopped.
    Force,
    /// Add at least this many seeds to the store.
    Take(u8),
    /// Make a tuzdyq.
    Tuzdyq,
    /// Play the one move that does not lose by force.
    Survive,
    /// Play the one move that leaves the opponent no capture.
    Guard,
    /// Play the moves that the puzzle's author chose, which nothing has proved.
    Best,
}

impl Goal {
    /// The Fluent key of the task. Its text takes `$count` if there is a [`count`](Self::count).
    #[must_use]
    pub fn key(self) -> String {
        format!("goal-{}", self.name())
    }

    /// The number that the task names.
    #[must_use]
    pub fn count(self) -> Option<u8> {
        if let Self::Take(count) = self { Some(count) } else { None }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Force => "force",
            Self::Take(_) => "take",
            Self::Tuzdyq => "tuzdyq",
            Self::Survive => "survive",
            Self::Guard => "guard",
            Self::Best => "best",
        }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix("take ") {
            Some(count) => count.parse().ok().map(Self::Take),
            None => [Self::Win, Self::Force, Self::Tuzdyq, Self::Survive, Self::Guard, Self::Best]
                .into_iter()
                .find(|goal| goal.name() == text),
        }
    }
}

/// `win`, or `take 12`.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        self.count().map_or(Ok(()), |count| write!(f, " {count}"))
    }
}

/// The idea behind a solution. A puzzle is filed under one of those that it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// The move meets a threat.
    Defence,
    /// The solver makes a tuzdyq.
    Tuzdyq,
    /// The opponent is left with no move, or with no seeds and none to be given.
    Starving,
    /// The first move passes up a bigger capture.
    Patience,
    /// The first move takes nothing, and the reply does.
    Sacrifice,
    /// The last move takes several holes.
    Chain,
    /// A move of the solver's runs to three laps or more.
    Relay,
    /// A move of the solver's goes right round the board.
    Lap,
    /// The first move takes nothing.
    Quiet,
    /// A capture, with no other idea.
    Capture,
    /// The solver earns an extra move.
    Again,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[
        Self::Defence,
        Self::Tuzdyq,
        Self::Starving,
        Self::Patience,
        Self::Sacrifice,
        Self::Again,
        Self::Chain,
        Self::Relay,
        Self::Lap,
        Self::Quiet,
        Self::Capture,
    ];

    /// The Fluent key of its name.
    #[must_use]
    pub fn key(self) -> String {
        format!("theme-{self}")
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.to_string() == text)
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Defence => "defence",
            Self::Tuzdyq => "tuzdyq",
            Self::Starving => "starving",
            Self::Patience => "patience",
            Self::Sacrifice => "sacrifice",
            Self::Chain => "chain",
            Self::Relay => "relay",
            Self::Lap => "lap",
            Self::Quiet => "quiet",
            Self::Capture => "capture",
            Self::Again => "again",
        })
    }
}
