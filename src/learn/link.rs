//! A puzzle as the fragment of a link: `puzzle=oware&from=9,0,5,3,0,2/0,1,7,12,1,2_4-2_S&goal=take_4&plies=3&key=9qm`.
//!
//! The key has a letter or digit for each move of the solution, shifted so that the answer cannot be read off the link.

use super::{Goal, Puzzle};
use crate::record::LinkError;
use crate::rules::{Direction, Move, Position, Side};

const START: &str = "puzzle=";
const BASE: u32 = 36;
/// No link is longer, with its address.
const LONGEST: usize = 2000;

fn sign(hash: u32, ply: u32, mv: Move) -> Option<char> {
    // Where a move has a safari no outer hole can be played, so their numbers are free.
    let hole = mv.number() - if mv.is_safari() { 8 } else { 0 };
    let number = u32::from(hole) + if mv.direction == Some(Direction::Clockwise) { BASE / 2 } else { 0 };
    char::from_digit((number + hash.rotate_right(5 * ply) % BASE) % BASE, BASE)
}

/// The fragment in a text that is a link to a puzzle, or is only its fragment.
pub fn fragment_in(text: &str) -> Option<&str> {
    let text = Some(text.trim()).filter(|text| text.len() <= LONGEST && !text.contains(char::is_whitespace))?;
    Some(text.split_once('#').map_or(text, |(_, fragment)| fragment)).filter(|fragment| fragment.starts_with(START))
}

pub fn write(puzzle: &Puzzle) -> String {
    let key: String =
        (0..).zip(&puzzle.solution).filter_map(|(ply, &mv)| sign(Puzzle::hash(&puzzle.position), ply, mv)).collect();
    let Puzzle { position, goal, .. } = puzzle;
    format!("{START}{}&from={position}&goal={goal}&plies={}&key={key}", position.rules(), key.len()).replace(' ', "_")
}

pub fn read(fragment: &str) -> Result<Puzzle, LinkError> {
    // A messenger may take the punctuation after a link for part of it.
    let fragment = fragment.trim_end_matches(|c: char| !c.is_alphanumeric());
    let part = |name: &str| {
        let value = fragment.split('&').find_map(|part| part.strip_prefix(name)?.strip_prefix('='));
        value.map(|value| value.replace('_', " ")).ok_or(LinkError::Incomplete)
    };
    let (key, goal) = (part("key")?, Goal::parse(&part("goal")?).ok_or(LinkError::Incomplete)?);
    if part("plies")?.parse() != Ok(key.len()) || key.is_empty() {
        return Err(LinkError::Incomplete);
    }
    let rules = part("puzzle")?.parse().map_err(|_| LinkError::Game)?;
    let start =
        Position::parse(rules, &part("from")?).ok().filter(|it| it.side() == Side::South).ok_or(LinkError::Position)?;
    let (mut position, mut solution, mut mover) = (start, Vec::new(), Side::South);
    for (ply, written) in (0..).zip(key.chars()) {
        let mv = position.legal_moves().find(|&mv| sign(Puzzle::hash(&start), ply, mv) == Some(written));
        let mv = mv.ok_or(LinkError::Move(solution.len() + 1))?;
        (mover, position) = (position.side(), position.after(mv, &mut ()));
        solution.push(mv);
    }
    if mover == Side::South { Ok(Puzzle::new(start, goal, solution)) } else { Err(LinkError::Incomplete) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::{PUZZLE_GAMES, puzzles};

    const SAMPLE: &str = "puzzle=oware&from=9,0,5,3,0,2/0,1,7,12,1,2_4-2_S&goal=take_4&plies=3&key=9qm";

    #[test]
    fn every_puzzle_comes_back_from_its_link_and_no_link_cut_short_opens() {
        for puzzle in PUZZLE_GAMES.iter().flat_map(|&game| puzzles(game)).step_by(7) {
            let link = write(puzzle);
            let back = read(fragment_in(&format!(" https://example.org/otau/#{link}).\n")).unwrap()).unwrap();
            assert_eq!((back.position, back.goal, &back.solution), (puzzle.position, puzzle.goal, &puzzle.solution));
            assert!((0..link.len()).all(|end| read(&link[..end]).is_err()), "{link}");
        }
    }

    #[test]
    fn a_link_keeps_its_meaning_and_a_damaged_one_says_what_is_wrong() {
        assert_eq!(read(SAMPLE).unwrap().solution, [6, 5, 4].map(Move::new));
        for (from, to, error) in [
            ("oware", "chess", LinkError::Game),
            ("4-2_S", "4-3_S", LinkError::Position),
            ("_S", "_N", LinkError::Position),
            ("take_4", "take", LinkError::Incomplete),
            ("3&key=", "4&key=!", LinkError::Move(1)),
        ] {
            assert_eq!(read(&SAMPLE.replace(from, to)), Err(error), "{to}");
        }
        assert_eq!(
            ["game=oware&plies=0&moves=", "1. 76 {puzzle=}", "[Site \"a#puzzle=\"]"].map(fragment_in),
            [None; 3]
        );
    }
}
