//! Tells a title from a line of moves.

use super::cursor::{is_gap, plain};

/// A line is judged by this many characters, so that a file with no line ends is not read over and over.
const GLANCE: usize = 400;

/// Whether a word is Oware moves run together, as in `FfBeBc`.
pub(super) fn is_letter_run(word: &str) -> bool {
    let letters = word.as_bytes();
    letters.iter().all(|letter| matches!(letter, b'A'..=b'F' | b'a'..=b'f'))
        && letters.windows(2).all(|pair| pair[0].is_ascii_uppercase() != pair[1].is_ascii_uppercase())
}

fn could_be_move(word: &str) -> bool {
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

/// Whether the line that `text` starts with is a title: it does not open with moves, and half its words are not any.
pub(super) fn is_prose(text: &str) -> bool {
    let mut line = text.chars().filter_map(plain).take_while(|c| !"\n{[".contains(*c)).take(GLANCE).peekable();
    let word = || line.peek().is_some().then(|| line.by_ref().take_while(|&c| !is_gap(c)).collect::<String>());
    let (mut words, mut moves) = (0, 0);
    for word in std::iter::from_fn(word).filter(|word| word.contains(char::is_alphanumeric)) {
        (words, moves) = (words + 1, moves + usize::from(could_be_move(&word)));
        if words == 1 && ["1.", "1)"].contains(&word.as_str()) || (words, moves) == (2, 2) {
            return false;
        }
    }
    words > 0 && 2 * moves <= words
}
