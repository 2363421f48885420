//! What a slip on a score sheet could have been: the moves in its place with which the whole game fits.

use super::reader::read_edited;
use super::turns::{numbered, turns};
use super::{Bookmark, Reading, Warning, notate};
use crate::rules::{Move, Position, Rules};

/// A wrong move may be a legal one, and show only so many plies later.
const HINDSIGHT: usize = 16;
const MOST_MENDS: usize = 9;
/// Every candidate is a reading of the whole game, so a longer one, which is no paper sheet, is not tried.
const LONGEST_GAME: usize = 32 << 10;

/// One way to read a game that has a slip.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mend {
    /// What stands in the text. There is nothing if the move was left out.
    pub written: Option<String>,
    /// The move to read there, after its number: `7. 84(22)`.
    pub instead: String,
    /// The game with that move. A warning says that it has been mended.
    pub reading: Reading,
}

/// A move to play in place of the main line's one with this index, or before it.
#[derive(Clone, Copy)]
pub(super) struct Edit {
    pub ply: usize,
    pub mv: Move,
    pub is_insertion: bool,
}

/// A move as it was written, and the position that it was met in.
pub(super) struct Met {
    pub line: usize,
    pub text: String,
    pub position: Position,
}

/// The changes of one move that make the game at `bookmark` fit, likeliest first. A sound game has none.
///
/// ```
/// use otau::record::{self, Bookmark};
///
/// let mends = record::mends("1. 76 98 2. ?? 87 3. 12 76 4. 25 78 5. 48 36x", None, Bookmark::default());
/// assert_eq!(mends.iter().map(|mend| &mend.instead).collect::<Vec<_>>(), ["2. 55", "2. 66"]);
/// ```
#[must_use]
pub fn mends(text: &str, rules: Option<Rules>, bookmark: Bookmark) -> Vec<Mend> {
    let Some((_, met, length)) = read_edited(text, rules, bookmark, None) else { return Vec::new() };
    let suspects = met.iter().enumerate().rev().take(if length <= LONGEST_GAME { HINDSIGHT } else { 0 });
    let mut found = Vec::new();
    for (ply, met) in suspects {
        for (mv, is_insertion) in met.position.legal_moves().flat_map(|mv| [(mv, false), (mv, true)]) {
            let Some((Ok(mut reading), ..)) = read_edited(text, rules, bookmark, Some(Edit { ply, mv, is_insertion }))
            else {
                continue;
            };
            // A game that ends early has not been made to fit, and the numbers were counted without the change.
            if reading.warnings.iter().any(|warning| matches!(warning, Warning::PlayedOn(..))) {
                continue;
            }
            reading.warnings.retain(|warning| !(is_insertion && matches!(warning, Warning::Numbering(..))));
            let record = &reading.record;
            let Some(node) = record.main_line().nth(ply) else { continue };
            let instead = numbered(record, &turns(record, record.main_line()), node);
            reading.warnings.insert(0, Warning::Mended(met.line, instead.clone()));
            let spelling = notate(&met.position, mv).unwrap_or_default();
            let likeness =
                met.text.chars().take(2).filter(|&sign| spelling.chars().take(2).any(|it| it == sign)).count();
            let rank = (is_insertion, std::cmp::Reverse((ply, likeness)));
            found.push((rank, Mend { written: (!is_insertion).then(|| met.text.clone()), instead, reading }));
        }
    }
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, mend)| mend).take(MOST_MENDS).collect()
}
