//! A position in a record: where its text ends, and which game it is of.

use super::ReadError;
use super::cursor::{Cursor, LINE_END, is_blank, is_gap, plainly};
use super::prose::is_prose;
use crate::rules::{Position, PositionError, Rules, Variant};

/// No position's text is longer.
const LONGEST: usize = 400;
/// Nor any caption before one.
const LONGEST_CAPTION: usize = 40;
/// What engines and people put before a position.
const LABELS: [&str; 2] = ["position", "fen"];

/// [`Position::parse`], forgiving what editors and keyboards do to dashes, spaces and letters, and a label such as `FEN:`.
///
/// # Errors
/// If the text is malformed, or play under these rules could not make it.
pub fn read_position(rules: Rules, text: &str) -> Result<Position, PositionError> {
    Position::parse(rules, &tidy(text))
}

fn tidy(text: &str) -> String {
    let mut cursor = Cursor { rest: text, line: 1 };
    skip_labels(cursor.skip_all(|c| is_gap(c) || c == LINE_END));
    let mut plain = plainly(cursor.rest).split_whitespace().collect::<Vec<_>>().join(" ").replace('U', "u");
    for mark in [",", "/", "-"] {
        plain = plain.split(mark).map(str::trim).collect::<Vec<_>>().join(mark);
    }
    plain.trim_matches(|c| is_gap(c) || c == '.').to_owned()
}

fn skip_word(cursor: &mut Cursor, word: &str) -> Option<()> {
    cursor.attempt(|cursor| {
        cursor.skip_all(is_blank);
        let is_spelt = word.chars().all(|letter| cursor.next().is_some_and(|c| c.eq_ignore_ascii_case(&letter)));
        (is_spelt && cursor.ends_word()).then(|| _ = cursor.skip_all(|c| is_gap(c) || c == ':'))
    })
}

fn skip_labels(cursor: &mut Cursor) {
    for label in LABELS {
        skip_word(cursor, label);
    }
}

/// Reads an engine's `position startpos moves`, or `Moves:` before some. Neither says anything.
pub(super) fn skip_usual_start(cursor: &mut Cursor) -> Option<()> {
    cursor.attempt(|cursor| {
        skip_labels(cursor);
        let start = skip_word(cursor, "startpos");
        start.or(skip_word(cursor, "moves").filter(|()| !is_prose(cursor.rest) && !cursor.ends_line()))
    })
}

/// Reads what has the look of a position, right or wrong, with any caption before it and the word `moves` after it.
pub(super) fn take(cursor: &mut Cursor) -> Option<String> {
    uncaptioned(cursor).or_else(|| cursor.attempt(|cursor| skip_caption(cursor).and_then(|()| uncaptioned(cursor))))
}

/// Reads `3.` or `Problem 3:`.
fn skip_caption(cursor: &mut Cursor) -> Option<()> {
    if cursor.attempt(|cursor| cursor.number().and_then(|_| cursor.eat(".)"))).is_none() {
        let is_caption = |c| c != ':' && c != LINE_END;
        let caption: String = std::iter::from_fn(|| cursor.eat_if(is_caption)).take(LONGEST_CAPTION).collect();
        cursor.eat(":").filter(|_| is_prose(&caption))?;
    }
    cursor.skip_all(is_gap);
    Some(())
}

fn uncaptioned(cursor: &mut Cursor) -> Option<String> {
    cursor.attempt(|cursor| {
        skip_labels(cursor);
        let mut text = String::new();
        let is_position = loop {
            let follows_count = text.ends_with(|c: char| c.is_ascii_digit());
            let side = cursor.attempt(|cursor| cursor.eat("SsNn").filter(|_| !follows_count && cursor.ends_word()));
            if let Some(side) = side {
                let second_move = cursor.eat("+");
                let is_position = is_before_side(&text) || is_board(&text);
                if !text.contains('-') {
                    cursor.attempt(move_number);
                }
                text.extend([side].into_iter().chain(second_move));
                break is_position;
            }
            match cursor.eat_if(|c| c.is_ascii_digit() || is_blank(c) || ",/-xXuUsStTbh".contains(c)) {
                Some(c) if text.len() < LONGEST => text.push(c),
                // What stands in place of the side is kept for the message.
                other if is_board(&text) => {
                    text.extend(other.into_iter().chain(cursor.gather(char::is_alphanumeric).chars()));
                    break true;
                }
                _ => break false,
            }
        };
        cursor.eat(".");
        skip_word(cursor, "moves");
        is_position.then_some(text)
    })
}

/// Reads the number with which PlayStrategy ends a position, unless it is the start of the moves.
fn move_number(cursor: &mut Cursor) -> Option<()> {
    cursor.skip_all(is_blank).number()?;
    if cursor.ends_line() { Some(()) } else { skip_word(&mut { *cursor }, "moves") }
}

/// Whether `S` or `N` after this is the side to move. After moves, `N` marks a novelty.
fn is_before_side(text: &str) -> bool {
    match text.split_once('/') {
        Some((_, rest)) => !rest.contains('/') && (text.contains(',') || rest.split_whitespace().count() == 3),
        None => text.trim_end().ends_with('-') && text.matches('-').count() >= 4,
    }
}

/// Whether this could only be a board, whatever follows it. No hole is numbered 0.
fn is_board(text: &str) -> bool {
    if let Some((south, north)) = text.split_once('/') {
        return !north.contains('/') && [south, north].iter().all(|row| row.matches(',').count() >= 4);
    }
    let counts: Vec<_> = text.split('-').map_while(|count| count.trim_matches(is_gap).parse::<u8>().ok()).collect();
    counts.len() >= 8 && counts.contains(&0)
}

/// The position on this line, in the one game that it can be of. `has_letters` says how the moves after it are written.
pub(super) fn of_unnamed_game(line: usize, text: &str, has_letters: bool) -> Result<Position, ReadError> {
    let text = tidy(text);
    let read = |variant: Variant| Position::parse(variant.rules(), &text);
    let fits_board = |read: &Result<_, _>| !matches!(read, Err(PositionError::RowLength { .. }));
    // On six holes, the programs that spell positions their own way play only Oware.
    let is_foreign = text.split(' ').next().is_some_and(|rows| !rows.contains('/') || rows.contains(['S', 's']));
    let usual = read(if has_letters || is_foreign { Variant::Oware } else { Variant::Togyzqumalaq });
    let mut games: Vec<_> = Variant::ALL.iter().copied().filter(|&variant| read(variant).is_ok()).collect();
    // Congkak has the board of Kozdatu, whose positions have always been read without a name.
    games.retain(|&game| game != Variant::Congkak || read(Variant::Kozdatu).is_err());
    let position = match games[..] {
        _ if usual.is_ok() || has_letters => usual,
        [] if fits_board(&usual) => usual,
        [] => Variant::ALL.iter().map(|&variant| read(variant)).find(fits_board).unwrap_or(usual),
        [only] => read(only),
        _ => return Err(ReadError::WhichGame(line, games)),
    };
    position.map_err(|cause| ReadError::Position(line, cause))
}
