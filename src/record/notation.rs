//! One move, as each game's players write it.

use crate::rules::{Event, Hole, IllegalMove, Move, Notation, Place, Position, Rules, Side};

/// Why the text of a move does not fit its position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It is not written as this game's moves are. Holds a legal move, as an example.
    #[error("expected a move such as {0}")]
    Unreadable(String),
    /// It names a hole of the side that is not to move.
    #[error("it is {0}'s turn (South's holes are capital letters, or on rank 1)")]
    WrongSide(Side),
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The last seed lands elsewhere. Holds the right spelling, as do the rest.
    #[error("the last seed lands elsewhere; expected {0}")]
    Landing(String),
    /// It is marked as making a tuzdyq, and makes none.
    #[error("it makes no tuzdyq; expected {0}")]
    NoTuzdyq(String),
    /// The total in brackets is wrong.
    #[error("the mover's store then holds {0}; expected {1}")]
    Total(u8, String),
    /// The number of seeds won is wrong.
    #[error("it wins {0} seeds; expected {1}")]
    Gain(u8, String),
}

/// What a move did, as far as any notation tells it.
#[derive(Default)]
pub(super) struct Summary {
    /// The last hole that was sown.
    pub landing: Option<Hole>,
    pub ends_in_store: bool,
    pub captured: u8,
    pub claimed: bool,
    /// The mover's store before any sweep.
    pub total: u8,
}

impl Summary {
    pub fn of(position: &Position, mv: Move) -> Result<Self, IllegalMove> {
        let mover = position.side();
        let mut summary = Self { total: position.store(mover), ..Self::default() };
        for event in position.play_traced(mv)?.1 {
            match event {
                Event::Drop(Place::Hole(hole)) => (summary.landing, summary.ends_in_store) = (Some(hole), false),
                Event::Drop(Place::Store(side)) | Event::Capture { to: Place::Store(side), .. } if side != mover => {}
                Event::Drop(Place::Store(_)) => (summary.total, summary.ends_in_store) = (summary.total + 1, true),
                Event::Toll(hole) if hole.side != mover => summary.total += 1,
                Event::Capture { count, to: Place::Store(_), .. } => summary.captured += count,
                Event::Claim(_) => summary.claimed = true,
                _ => {}
            }
        }
        summary.total += summary.captured;
        Ok(summary)
    }

    pub fn spell(&self, position: &Position, mv: Move) -> String {
        match (notation(position.rules()), self.landing, self.captured) {
            (Notation::StartAndLanding, Some(landing), 0) => format!("{}{}", mv.hole, landing.number),
            (Notation::StartAndLanding, Some(landing), _) => {
                format!("{}{}{}({})", mv.hole, landing.number, if self.claimed { "x" } else { "" }, self.total)
            }
            (Notation::Letters, _, captured) => {
                let letter = letter(Hole::new(position.side(), mv.hole));
                if captured == 0 { letter.into() } else { format!("{letter}+{captured}") }
            }
            _ => mv.to_string(),
        }
    }
}

pub(super) fn letter(hole: Hole) -> char {
    char::from(if hole.side == Side::South { b'A' } else { b'a' } + hole.number - 1)
}

/// A board too wide for its game's notation uses the plain one.
fn notation(rules: Rules) -> Notation {
    match rules.notation {
        Notation::StartAndLanding if rules.holes() > 9 => Notation::Plain,
        Notation::Letters if rules.holes() > 6 => Notation::Plain,
        usual => usual,
    }
}

pub(super) fn has_letters(rules: Rules) -> bool {
    notation(rules) == Notation::Letters
}

pub(super) fn has_landing_holes(rules: Rules) -> bool {
    notation(rules) == Notation::StartAndLanding
}

/// Writes a move in its game's own notation: `76(10)`, `D+3` or `13a+`.
///
/// # Errors
/// The rule that forbids the move.
pub fn notate(position: &Position, mv: Move) -> Result<String, IllegalMove> {
    Ok(Summary::of(position, mv)?.spell(position, mv))
}
