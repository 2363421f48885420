//! Spreadsheets whose top row names their columns, when those are more than a number and a pair, or in another order.

use super::cursor::{Cursor, LINE_END, is_gap, plainly};
use super::numbering::skip_fraction;
use super::prose::could_be_move;

/// A longer line is no row of a table, and finding its end again for each game on it would take too long.
const LONGEST_HEADING: usize = 400;
const WALLS: [char; 4] = ['\t', ';', '|', ','];
const NAMES: [(Column, &[&str]); 3] = [
    (Column::Number, &["no", "nr", "n", "#", "№", "number", "move", "ход", "номер", "жүріс"]),
    (Column::South, &["white", "south", "p1", "белые", "юг", "ақ", "бастаушы"]),
    (Column::North, &["black", "north", "p2", "чёрные", "черные", "север", "қара", "қостаушы"]),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Number,
    South,
    North,
    Other,
}

pub(super) struct Row<'a> {
    pub line: usize,
    pub number: Option<u32>,
    /// South's cell and North's.
    pub moves: [&'a str; 2],
    /// What the other columns hold.
    pub notes: Vec<&'a str>,
}

/// Reads such a table, if one starts here, up to the first line that has no move in it.
pub(super) fn take<'a>(cursor: &mut Cursor<'a>) -> Option<Vec<Row<'a>>> {
    cursor.attempt(|cursor| {
        { *cursor }.take(LONGEST_HEADING).find(|&c| c == LINE_END)?;
        let heading = cursor.rest_of_line();
        let wall = WALLS.into_iter().find(|&wall| heading.contains(wall))?;
        let names = cells(heading, wall);
        let columns: Vec<_> = names.iter().map(|name| column(name)).collect();
        let is_single = |wanted| columns.iter().filter(|&&column| column == wanted).count() == 1;
        let in_use: Vec<_> =
            columns.iter().zip(&names).filter(|(_, name)| !name.is_empty()).map(|(&it, _)| it).collect();
        let is_usual = matches!(in_use[..], [Column::South, Column::North] | [_, Column::South, Column::North]);
        (is_single(Column::South) && is_single(Column::North)).then_some(())?;
        // The usual reading copes with more kinds of damage, but needs a full first row to tell numbers from holes.
        let first = row(&mut { *cursor }, wall, &columns)?;
        (!is_usual || first.moves.contains(&"")).then_some(())?;
        Some(std::iter::from_fn(|| cursor.attempt(|cursor| row(cursor, wall, &columns))).collect())
    })
}

fn column(name: &str) -> Column {
    let name = plainly(&name.trim_end_matches('.').to_lowercase());
    let known = NAMES.iter().find(|(_, names)| names.iter().any(|known| plainly(known) == name));
    known.map_or(Column::Other, |&(column, _)| column)
}

/// A wall between quotes is part of its cell.
fn cells(line: &str, wall: char) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_cell = |c| {
        is_quoted ^= c == '"';
        c == wall && !is_quoted
    };
    line.split(ends_cell).map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || c == '"')).collect()
}

fn row<'a>(cursor: &mut Cursor<'a>, wall: char, columns: &[Column]) -> Option<Row<'a>> {
    while cursor.ends_line() {
        cursor.skip_all(is_gap).next()?;
    }
    let mut row = Row { line: cursor.line, number: None, moves: [""; 2], notes: Vec::new() };
    let beyond = std::iter::repeat(&Column::Other);
    for (cell, column) in cells(cursor.rest_of_line(), wall).into_iter().zip(columns.iter().chain(beyond)) {
        match column {
            Column::Number => {
                let mut cell = Cursor { rest: cell, line: row.line };
                row.number = cell.number();
                skip_fraction(&mut cell);
                cell.skip_all(|c| c == '.' || c == ')').peek().is_none().then_some(())?;
            }
            Column::South => row.moves[0] = cell,
            Column::North => row.moves[1] = cell,
            Column::Other => row.notes.extend(Some(cell).filter(|cell| !cell.is_empty())),
        }
    }
    let first_words = row.moves.map(|cell| plainly(cell.split_whitespace().next().unwrap_or_default()));
    first_words.iter().any(|word| !word.is_empty() && could_be_move(word)).then_some(row)
}
