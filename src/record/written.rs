//! Reads one move, and checks whatever else its text asserts.

use super::notation::{Summary, has_landing_holes, has_letters};
use super::scheme::Scheme;
use super::word::Word;
use super::{Agreement, MoveError, NodeId, Record};
use crate::rules::{Hole, IllegalMove, Move, Position, Rules, Side};

/// What the text of a move asserts. Only the move itself is required.
struct Written {
    mv: Move,
    side: Option<Side>,
    landing: Option<(Option<Side>, u8)>,
    tuzdyq: bool,
    total: Option<u32>,
    gain: Option<u32>,
}

impl Written {
    fn parse(position: &Position, word: &Word, scheme: Scheme) -> Option<Self> {
        let (marked, gain) = match word.text.split_once('+').filter(|(_, gain)| !gain.is_empty()) {
            Some((marked, gain)) => (marked, Some(gain.parse().ok()?)),
            None => (word.text.as_str(), None),
        };
        let bare = marked.strip_suffix(['x', 'X']);
        let (rules, text) = (position.rules(), bare.unwrap_or(marked));
        let written = |mv, side, landing| Self { mv, side, landing, tuzdyq: bare.is_some(), total: word.total, gain };
        Some(match *text.as_bytes() {
            _ if scheme != Scheme::Usual => {
                let (mv, landing) = scheme.read(position, text)?;
                written(mv, None, landing.map(|number| (None, number)))
            }
            [start @ b'0'..=b'9', landing @ b'0'..=b'9'] if has_landing_holes(rules) => {
                written(Move::new(start - b'0'), None, Some((None, landing - b'0')))
            }
            [letter] if has_letters(rules) && letter.is_ascii_alphabetic() => {
                let side = if letter.is_ascii_uppercase() { Side::South } else { Side::North };
                written(Move::new(letter.to_ascii_lowercase() - b'a' + 1), Some(side), None)
            }
            [file, rank, to_file, to_rank] if file.is_ascii_alphabetic() => {
                let (from, to) = (square(rules, file, rank)?, square(rules, to_file, to_rank)?);
                written(Move::new(from.number), Some(from.side), Some((Some(to.side), to.number)))
            }
            _ => written(text.parse().ok()?, None, None),
        })
    }

    fn lands(&self, summary: &Summary, rules: Rules) -> bool {
        match self.landing {
            None => true,
            // A store is written as 0, or as the hole after the last.
            Some((None, number)) if summary.ends_in_store => number == 0 || number == rules.holes() + 1,
            Some((side, number)) => {
                summary.landing.is_some_and(|hole| hole.number == number && side.is_none_or(|side| side == hole.side))
            }
        }
    }

    /// Whether the counts take in a final sweep. Aualé's gain is then the mover's, and PlayStrategy's both sides'.
    fn counts_sweep(&self, before: &Position, after: &Position) -> bool {
        let (swept, mover) = (Agreement::StopAndCount.apply(*after).0, before.side());
        let [own, other] = [mover, !mover].map(|side| u32::from(swept.store(side) - before.store(side)));
        self.total.is_none_or(|total| total == u32::from(swept.store(mover)))
            && self.gain.is_none_or(|gain| gain == own || gain == own + other)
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

/// The move that a word stands for. If its counts are right only for the last move of a game, it comes with what is
/// wrong with them otherwise.
pub(super) fn interpret(
    record: &Record,
    at: NodeId,
    word: &Word,
    scheme: Scheme,
) -> Result<(Move, Option<MoveError>), MoveError> {
    let position = record.position(at);
    let Some(written) = Written::parse(position, word, scheme) else {
        let example = position.legal_moves().next().ok_or(IllegalMove::GameOver)?;
        return Err(MoveError::Unreadable(scheme.spell(position, example, &Summary::of(position, example)?)));
    };
    if written.side == Some(!position.side()) {
        return Err(MoveError::WrongSide(position.side()));
    }
    let summary = Summary::of(position, written.mv)?;
    let right = || scheme.spell(position, written.mv, &summary);
    let miscount = if !written.lands(&summary, position.rules()) {
        return Err(MoveError::Landing(right()));
    } else if written.tuzdyq && !summary.claimed {
        return Err(MoveError::NoTuzdyq(right()));
    } else if written.total.is_some_and(|total| total != u32::from(summary.total)) {
        MoveError::Total(summary.total, right())
    } else if written.gain.is_some_and(|gain| gain != u32::from(summary.captured)) {
        MoveError::Gain(summary.captured, right())
    } else {
        return Ok((written.mv, None));
    };
    let after = position.play(written.mv)?;
    // Aualé and PlayStrategy end a game the first time that a position comes round.
    let may_end = || after.outcome().is_some() || after.repeats(record.positions_back_from(at)) > 0;
    if written.counts_sweep(position, &after) && may_end() { Ok((written.mv, Some(miscount))) } else { Err(miscount) }
}

/// The move that one word stands for at a node, as a score sheet or in plain digits.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn read_move(record: &Record, at: NodeId, text: &str) -> Result<Move, MoveError> {
    let mut cursor = super::cursor::Cursor { rest: text, line: 1 };
    let word = super::word::word(&mut cursor);
    let word = if cursor.rest.is_empty() { word } else { Word::illegible() };
    interpret(record, at, &word, Scheme::Usual).map(|(mv, _)| mv)
}
