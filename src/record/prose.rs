//! Tells a title from a line of moves.

use super::cursor::{Cursor, is_gap};

/// A line is judged by this many characters, so that a file with no line ends is not read over and over.
const GLANCE: usize = 400;

/// Whether a word is Oware moves run together, as in `FfBeBc`.
pub(super) fn is_letter_run(word: &str) -> bool {
    let letters = word.as_bytes();
    letters.iter().all(|letter| matches!(letter, b'A'..=b'F' | b'a'..=b'f'))
        && letters.windows(2).all(|pair| pair[0].is_ascii_uppercase() != pair[1].is_ascii_uppercase())
}

pub(super) fn could_be_move(word: &str) -> bool {
    let word = word.trim_start_matches(['#', '№', '(']).trim_end_matches(['.', '!', '?']);
    let numbers = || word.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let is_date = ['.', '/', '-'].into_iter().any(|mark| {
        word.split(mark).count() == 3 && word.split(mark).all(|part| part.len() > 1 && part.parse::<u32>().is_ok())
    });
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        !is_date && letters <= 1 && numbers().next().is_some_and(|digits| digits.len() <= 2)
    } else {
        let mut rest = word.chars().skip(1);
        is_letter_run(word) || word.len() < 10 && rest.next().is_some_and(|c| c.is_ascii_digit() || "+-".contains(c))
    }
}

/// The words of the line that `text` starts with, up to any comment or tag.
fn words(text: &str) -> impl Iterator<Item = String> {
    let mut line = Cursor { rest: text, line: 1 }.take_while(|c| !"\n{[".contains(*c)).take(GLANCE).peekable();
    let word = move || line.peek().is_some().then(|| line.by_ref().take_while(|&c| !is_gap(c)).collect::<String>());
    std::iter::from_fn(word).filter(|word| word.contains(char::is_alphanumeric))
}

/// Whether a word has too many letters for a move, and is not Oware moves in the wrong case either.
fn is_ordinary(word: &str) -> bool {
    let letters = || word.chars().filter(|c| c.is_alphabetic());
    letters().count() >= 3 && letters().any(|c| !matches!(c, 'A'..='F' | 'a'..='f')) && !could_be_move(word)
}

/// Whether a line is an entry in a numbered list of players, as in `1. A. Name (Town)`.
fn is_listed_name(text: &str) -> bool {
    let is_label = |word: String| word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u8>().is_ok());
    let is_initial = |word: &str| word.starts_with(char::is_alphabetic) && word.ends_with('.');
    words(text).next().is_some_and(is_label)
        && words(text).skip(1).all(|word| !could_be_move(&word) || is_initial(&word))
        && words(text).any(|word| is_ordinary(&word) && word.starts_with(char::is_uppercase))
}

/// Whether the line that `text` starts with is a title: it does not open with moves, and half its words are not any.
pub(super) fn is_prose(text: &str) -> bool {
    let (mut count, mut moves) = (0, 0);
    for word in words(text) {
        (count, moves) = (count + 1, moves + usize::from(could_be_move(&word)));
        if count == 1 && ["1.", "1)"].contains(&word.as_str()) || (count, moves) == (2, 2) {
            return is_listed_name(text);
        }
    }
    count > 0 && (2 * moves <= count || is_listed_name(text))
}

/// Whether a line of prose is sure not to be a row of moves, however damaged.
pub(super) fn is_sentence(line: &str) -> bool {
    let words: Vec<_> = words(line).collect();
    let ordinary = words.iter().filter(|word| is_ordinary(word)).count();
    !line.contains('{')
        && words.first().is_some_and(|first| {
            !first.starts_with(|c: char| c.is_ascii_digit()) && (is_ordinary(first) || ordinary >= 2)
        })
}

/// Whether a comment opens with moves.
pub(super) fn is_moves(comment: &str) -> bool {
    !is_prose(comment) && words(comment).next().is_some_and(|word| could_be_move(&word))
}
