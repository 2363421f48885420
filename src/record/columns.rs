//! Score sheets whose numbered rows stand in two or more columns, as printed forms have them.

use std::collections::VecDeque;

use super::cursor::{Cursor, LINE_END, is_gap, plain};
use super::numbering::skip_fraction;
use super::semicolon::before_comment;

/// A longer line is no row of a sheet, and finding its end again for each game on it would take too long.
const LONGEST_ROW: usize = 400;
/// With no full stops to tell numbers from moves, a shorter column could be chance.
const SHORTEST_BARE_COLUMN: u64 = 9;
/// No form is taller, and a numbered list of games would otherwise be read to its end for each game in it.
const TALLEST_COLUMN: usize = 200;
/// A number and a pair of moves.
const FULL_CELL: usize = 3;

/// What could be a move's number, and the sign that closes it.
type Label = (u64, Option<char>);

/// A word that is outside all brackets.
struct Word<'a> {
    /// From the word to the end of its row.
    onwards: Cursor<'a>,
    label: Option<Label>,
}

/// One number and its moves.
struct Cell<'a> {
    text: Cursor<'a>,
    is_blank: bool,
}

/// If a page of such a sheet starts here: its cells in the order of play, and then the text after it.
pub(super) fn cells(mut cursor: Cursor<'_>, is_first_page: bool) -> Option<VecDeque<Cursor<'_>>> {
    let top = row(&mut cursor)?;
    // Other bare digits at the start of a game are a move.
    let (first, sign) = top.first()?.label.filter(|&(number, sign)| number == 1 || sign.is_some() || !is_first_page)?;
    top.iter().filter_map(|word| word.label).find(|label| label.0 > first && label.1 == sign)?;
    let mut lines = vec![top];
    while lines.len() <= TALLEST_COLUMN
        && let Some(words) = cursor.attempt(|cursor| {
            row(cursor)
                .filter(|words| words.first().is_some_and(|it| it.label == Some((first + lines.len() as u64, sign))))
        })
    {
        lines.push(words);
    }
    let height = second_column(&lines, (first, sign))?.checked_sub(first)?;
    if height < if sign.is_some() { 2 } else { SHORTEST_BARE_COLUMN } {
        return None;
    }
    let is_numbered_throughout = |top: u64| {
        lines.iter().zip(top..).all(|(words, number)| words.iter().any(|word| word.label == Some((number, sign))))
    };
    let mut columns = Vec::new();
    for words in &lines {
        cut(words, height, &mut columns, is_numbered_throughout);
    }
    // The first column is played to its foot before the second is begun, but rows after the last move may be left off.
    let (rows, second) = (columns[0].len(), columns.get(1)?);
    let is_short = (2..height).contains(&(rows as u64)) && second.len() == rows && second.iter().all(|it| it.is_blank);
    if rows as u64 != height && !is_short {
        return None;
    }
    let mut cells: Vec<_> = columns.into_iter().flatten().collect();
    cells.truncate(cells.iter().rposition(|cell| !cell.is_blank).map_or(0, |last| last + 1));
    Some(cells.into_iter().map(|cell| cell.text).chain([cursor]).collect())
}

/// The number at the head of the second column.
fn second_column(lines: &[Vec<Word>], (first, sign): Label) -> Option<u64> {
    let (top, below) = lines.split_first()?;
    // A full stop after a row's last move does not make it a number.
    let could_open_cell = |index: usize| index >= FULL_CELL || sign.is_some() && index + 1 < top.len();
    let heads_blank_rows = |number: u64| {
        let second_words = below.iter().map(|words| words.get(1).and_then(|word| word.label));
        below.len() > 1 && second_words.zip(number + 1..).all(|(label, number)| label == Some((number, sign)))
    };
    top.iter().enumerate().find_map(|(index, word)| {
        let (number, _) = word.label.filter(|label| label.0 != first && label.1 == sign)?;
        (could_open_cell(index) || heads_blank_rows(number)).then_some(number)
    })
}

/// Adds a row's cells to their columns. The top row decides how many those are.
fn cut<'a>(mut words: &[Word<'a>], height: u64, columns: &mut Vec<Vec<Cell<'a>>>, heads_column: impl Fn(u64) -> bool) {
    let is_top = columns.is_empty();
    for column in 0.. {
        let Some(&Word { onwards: mut text, label: Some((number, sign)) }) = words.first() else { return };
        let mut matches = (1..words.len()).filter(|&index| words[index].label == Some((number + height, sign)));
        let after_pair = matches.clone().find(|&index| index >= FULL_CELL || sign.is_some());
        // Bare digits that come before a pair is full are a number only where the game has ended.
        let end = match columns.get(column + 1).and_then(|beside| beside.last()) {
            Some(above) if above.is_blank => matches.next_back(),
            Some(_) => after_pair,
            None if is_top => after_pair.or_else(|| matches.next_back().filter(|_| heads_column(number + height))),
            None => None,
        };
        words = &words[end.unwrap_or(words.len())..];
        text.rest = &text.rest[..text.rest.len() - words.first().map_or(0, |next| next.onwards.rest.len())];
        let mut moves = text;
        let is_blank = label(&mut moves).is_some() && moves.ends_line();
        columns.resize_with(columns.len().max(column + 1), Vec::new);
        columns[column].push(Cell { text, is_blank });
    }
}

/// Reads the next line that has anything on it. There is none if it is too long, or leaves a bracket open.
fn row<'a>(cursor: &mut Cursor<'a>) -> Option<Vec<Word<'a>>> {
    let mut near = cursor.skip_all(|c| is_gap(c) || c == LINE_END).rest.chars().chain([LINE_END]).take(LONGEST_ROW);
    near.find(|&c| plain(c) == Some(LINE_END))?;
    let mut line = Cursor { line: cursor.line, rest: cursor.rest_of_line() };
    let (mut words, mut depth, comment) = (Vec::new(), 0, line.rest.len() - before_comment(line.rest).len());
    while let Some(first) = line.skip_all(is_gap).peek().filter(|_| line.rest.len() > comment) {
        // A tuzdyq's mark may stand apart from its move.
        if depth == 0 && first.is_alphanumeric() && !"xX".contains(first) {
            let (onwards, label) = (line, line.attempt(label));
            words.push(Word { onwards, label });
            if label.is_some() {
                continue;
            }
        }
        while let Some(c) = line.eat_if(|c| !is_gap(c)) {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        }
    }
    (depth == 0).then_some(words)
}

fn label(cursor: &mut Cursor) -> Option<Label> {
    let number = cursor.number()?;
    let sign = if skip_fraction(cursor) { None } else { cursor.eat(".):") };
    (sign.is_some() || cursor.peek().is_none_or(is_gap)).then_some((number.into(), sign))
}
