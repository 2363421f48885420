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
struct Summary {
    landing: Option<Hole>,
    captured: u8,
    claimed: bool,
    /// The mover's store before any sweep.
    total: u8,
}

impl Summary {
    fn of(position: &Position, mv: Move) -> Result<Self, IllegalMove> {
        let mover = position.side();
        let mut summary = Self { total: position.store(mover), ..Self::default() };
        for event in position.play_traced(mv)?.1 {
            match event {
                Event::Drop(Place::Hole(hole)) => summary.landing = Some(hole),
                Event::Drop(Place::Store(_)) => summary.total += 1,
                Event::Toll(hole) if hole.side != mover => summary.total += 1,
                Event::Capture { count, to: Place::Store(_), .. } => summary.captured += count,
                Event::Claim(_) => summary.claimed = true,
                _ => {}
            }
        }
        summary.total += summary.captured;
        Ok(summary)
    }

    fn spell(&self, position: &Position, mv: Move) -> String {
        match (notation(position.rules()), self.landing, self.captured) {
            (Notation::StartAndLanding, Some(landing), 0) => format!("{}{}", mv.hole, landing.number),
            (Notation::StartAndLanding, Some(landing), _) => {
                format!("{}{}{}({})", mv.hole, landing.number, if self.claimed { "x" } else { "" }, self.total)
            }
            (Notation::Letters, _, captured) => {
                let first = if position.side() == Side::South { b'A' } else { b'a' };
                let letter = char::from(first + mv.hole - 1);
                if captured == 0 { letter.into() } else { format!("{letter}+{captured}") }
            }
            _ => mv.to_string(),
        }
    }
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

/// Writes a move in its game's own notation: `76(10)`, `D+3` or `5a`.
///
/// # Errors
/// The rule that forbids the move.
pub fn notate(position: &Position, mv: Move) -> Result<String, IllegalMove> {
    Ok(Summary::of(position, mv)?.spell(position, mv))
}

/// What the text of a move asserts. Only the move itself is required.
struct Written {
    mv: Move,
    side: Option<Side>,
    landing: Option<(Option<Side>, u8)>,
    tuzdyq: bool,
    gain: Option<u32>,
}

impl Written {
    fn parse(rules: Rules, word: &str) -> Option<Self> {
        let (word, gain) = match word.split_once('+') {
            Some((word, gain)) => (word, Some(gain.parse().ok()?)),
            None => (word, None),
        };
        let bare = word.strip_suffix(['x', 'X']);
        let text = bare.unwrap_or(word);
        let written = |mv, side, landing| Self { mv, side, landing, tuzdyq: bare.is_some(), gain };
        Some(match (notation(rules), text.as_bytes()) {
            (Notation::StartAndLanding, &[start @ b'0'..=b'9', landing @ b'0'..=b'9']) => {
                written(Move::new(start - b'0'), None, Some((None, landing - b'0')))
            }
            (Notation::Letters, &[letter]) if letter.is_ascii_alphabetic() => {
                let side = if letter.is_ascii_uppercase() { Side::South } else { Side::North };
                written(Move::new(letter.to_ascii_lowercase() - b'a' + 1), Some(side), None)
            }
            (_, &[file, rank, to_file, to_rank]) if file.is_ascii_alphabetic() => {
                let (from, to) = (square(rules, file, rank)?, square(rules, to_file, to_rank)?);
                written(Move::new(from.number), Some(from.side), Some((Some(to.side), to.number)))
            }
            _ => written(text.parse().ok()?, None, None),
        })
    }
}

/// A hole as PlayStrategy names it: rank 1 is South from file `a`, and North's hole 1 is the last file.
fn square(rules: Rules, file: u8, rank: u8) -> Option<Hole> {
    let file = file.to_ascii_lowercase().checked_sub(b'a').filter(|&file| file < rules.holes())?;
    match rank {
        b'1' => Some(Hole::new(Side::South, file + 1)),
        b'2' => Some(Hole::new(Side::North, rules.holes() - file)),
        _ => None,
    }
}

/// Reads a move, and checks whatever else its text asserts.
pub(super) fn interpret(position: &Position, word: &str, total: Option<u32>) -> Result<Move, MoveError> {
    let Some(written) = Written::parse(position.rules(), word) else {
        let example = position.legal_moves().next().ok_or(IllegalMove::GameOver)?;
        return Err(MoveError::Unreadable(notate(position, example)?));
    };
    if written.side == Some(!position.side()) {
        return Err(MoveError::WrongSide(position.side()));
    }
    let summary = Summary::of(position, written.mv)?;
    let right = || summary.spell(position, written.mv);
    let lands = |(side, number): (Option<Side>, u8)| {
        summary.landing.is_some_and(|hole| hole.number == number && side.is_none_or(|side| side == hole.side))
    };
    if !written.landing.is_none_or(lands) {
        Err(MoveError::Landing(right()))
    } else if written.tuzdyq && !summary.claimed {
        Err(MoveError::NoTuzdyq(right()))
    } else if total.is_some_and(|total| total != u32::from(summary.total)) {
        Err(MoveError::Total(summary.total, right()))
    } else if written.gain.is_some_and(|gain| gain != u32::from(summary.captured)) {
        Err(MoveError::Gain(summary.captured, right()))
    } else {
        Ok(written.mv)
    }
}
