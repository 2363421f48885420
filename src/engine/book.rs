//! The opening books in `assets/books`: what a deep search found each move to be worth, in the likeliest openings.
//!
//! A line is the moves from the start, a bar, and each move with its lead in hundredths of a seed, best first.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::{Move, Position, Variant, mix};

const FILES: [(Variant, &str); 2] = [
    (Variant::Togyzqumalaq, include_str!("../../assets/books/togyzqumalaq.txt")),
    (Variant::Oware, include_str!("../../assets/books/oware.txt")),
];
/// Moves that are this near the best, in hundredths of a starting hole, are played by turns.
const NEAR: i32 = 5;

type Values = Vec<(Move, i32)>;

static BOOKS: LazyLock<HashMap<Position, Values>> = LazyLock::new(|| {
    FILES.iter().flat_map(|&(game, text)| text.lines().filter_map(move |line| parse(game, line))).collect()
});

fn parse(game: Variant, line: &str) -> Option<(Position, Values)> {
    let (moves, values) = line.split_once('|')?;
    let play = |position: Position, mv: &str| position.play(mv.parse().ok()?).ok();
    let value = |word: &str| word.split_once(':').and_then(|(mv, lead)| mv.parse().ok().zip(lead.parse().ok()));
    let position = moves.split_whitespace().try_fold(Position::start(game.rules()), play)?;
    Some((position, values.split(' ').map(value).collect::<Option<_>>()?))
}

/// Each legal move with its lead, best first. A position that is not in a book has none.
pub fn values(position: &Position) -> &'static [(Move, i32)] {
    BOOKS.get(position).map_or(&[], Vec::as_slice)
}

/// A move to play. At the book's edge there is none, for a search from there sees as far.
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only the table and its worker play from the book"))]
pub fn choice(position: &Position, seed: u64) -> Option<Move> {
    let goes_on = |mv: &Move| !values(&position.after(*mv, &mut ())).is_empty();
    let &(_, best) = values(position).first().filter(|(mv, _)| goes_on(mv))?;
    let near = values(position).iter().filter(|(_, lead)| best - lead <= NEAR * i32::from(position.rules().seeds()));
    let moves: Vec<_> = near.map(|&(mv, _)| mv).filter(goes_on).collect();
    Some(moves[(mix(seed, 0) % moves.len() as u64) as usize])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_read_and_values_each_legal_move_as_the_position_after_it_does() {
        assert_eq!(BOOKS.len(), FILES.iter().flat_map(|file| file.1.lines()).filter(|it| !it.starts_with('#')).count());
        for (position, values) in &*BOOKS {
            assert!(values.len() == position.legal_moves().len() && values.is_sorted_by_key(|value| -value.1));
            for &(mv, lead) in values {
                let reply = super::values(&position.play(mv).unwrap()).first();
                assert!(reply.is_none_or(|reply| reply.1 == -lead), "{position}, {mv}");
            }
        }
    }

    #[test]
    fn the_book_is_followed_for_some_moves_and_only_under_the_usual_rules() {
        for (game, _) in FILES {
            let next = |position: &Position| position.play(choice(position, 1)?).ok();
            assert!(std::iter::successors(Some(Position::start(game.rules())), next).count() > 4, "{game}");
        }
        assert_eq!(choice(&Position::start("oware,seeds=5".parse().unwrap()), 1), None);
    }
}
