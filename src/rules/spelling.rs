//! Positions as text: our own spelling, and those that other programs write.

use std::fmt;

use super::setup::{Cell, Setup, seeds_in};
use super::{BySide, Hole, LONGEST_ROW, Position, PositionError, Rules, Side};

impl Position {
    /// Reads a position. Passes and endings apply at once, as after a move.
    ///
    /// Each row runs from its owner's hole 1; `x` is a claimed hole and `b` a burnt one. After a count, `u` marks an
    /// unplayed hole, `h` a house and `t` a takasia. After the side, `+` marks a second move.
    /// The spellings of PlayStrategy and Aualé are read too.
    ///
    /// ```
    /// use otau::rules::{Position, Variant};
    ///
    /// let position = Position::parse(Variant::Oware.rules(), "1-0-0-0-2-0-3-2-3-0-0-0-20-17-N")?;
    /// assert_eq!(position.to_string(), "1,0,0,0,2,0/3,2,3,0,0,0 20-17 N");
    /// # Ok::<(), otau::rules::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is malformed, or play under these rules could not make it.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, PositionError> {
        let (rows, rest) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [dashed] if !dashed.contains('/') => auale(rules, dashed)?,
            [rows] | [rows, "S" | "s" | "N" | "n"] => return Err(without_stores(rules, &any_rows(rows)?)),
            [rows, stores, side] => {
                let (south, north) = stores.split_once('-').ok_or(PositionError::Shape)?;
                (ours(rows)?, [south, north, side])
            }
            [rows, south, north, side] | [rows, south, north, side, _] if !south.contains('-') => {
                (any_rows(rows)?, [south, north, side])
            }
            _ => return Err(PositionError::Shape),
        };
        setup(rows, rest)?.into_position(rules)
    }
}

type Rows = BySide<Vec<Cell>>;

/// What to say of a board that is given alone, as books give an ending.
fn without_stores(rules: Rules, rows: &Rows) -> PositionError {
    if let Some(side) = Side::BOTH.into_iter().find(|&side| rows[side].len() != usize::from(rules.holes)) {
        return PositionError::RowLength { side, found: rows[side].len(), expected: rules.holes };
    }
    match u64::from(rules.total()).checked_sub(seeds_in(&rows[Side::South]) + seeds_in(&rows[Side::North])) {
        Some(missing @ 1..) if rules.has_stores() => PositionError::StoresMissing(missing as u8),
        _ => PositionError::Shape,
    }
}

/// PlayStrategy never puts two bare numbers side by side, so rows of nothing else are plain counts.
fn any_rows(rows: &str) -> Result<Rows, PositionError> {
    if rows.contains(',') && !rows.contains(['S', 's', 'T', 't']) { ours(rows) } else { playstrategy(rows) }
}

fn ours(rows: &str) -> Result<Rows, PositionError> {
    let (south, north) = rows.split_once('/').ok_or(PositionError::Shape)?;
    let row = |text: &str| text.split(',').map(cell).collect::<Result<_, _>>();
    Ok(BySide::new(row(south)?, row(north)?))
}

fn cell(text: &str) -> Result<Cell, PositionError> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let bao = |is_house, has_takasia| Ok(Cell::Bao { count: count(digits)?, is_house, has_takasia });
    match (digits, &*text[digits.len()..].to_ascii_lowercase()) {
        ("", "x") => Ok(Cell::Claimed),
        ("", "b") => Ok(Cell::Burnt),
        (_, "u") => count(digits).map(Cell::Unplayed),
        ("", _) => Err(PositionError::Count(text.to_owned())),
        (_, "h") => bao(true, false),
        (_, "t") => bao(false, true),
        (_, "ht") => bao(true, true),
        _ => count(text).map(Cell::Seeds),
    }
}

/// North's row comes first, from its last hole. `9S` is nine stones, and a bare number is a run of empty holes.
fn playstrategy(rows: &str) -> Result<Rows, PositionError> {
    let (north, south) = rows.split_once('/').ok_or(PositionError::Shape)?;
    let row = |text: &str| {
        let mut cells = Vec::new();
        for part in text.split(',') {
            match part.strip_suffix(['S', 's']) {
                _ if part.eq_ignore_ascii_case("t") => cells.push(Cell::Claimed),
                Some(digits) => cells.push(Cell::Seeds(count(digits)?)),
                None => match count(part)? as usize {
                    run @ ..=LONGEST_ROW => cells.resize(cells.len() + run, Cell::Seeds(0)),
                    _ => return Err(PositionError::Shape),
                },
            }
        }
        Ok(cells)
    };
    let north = row(north)?.into_iter().rev().collect();
    Ok(BySide::new(row(south)?, north))
}

/// The holes, the stores and the side, with dashes between them all.
fn auale(rules: Rules, text: &str) -> Result<(Rows, [&str; 3]), PositionError> {
    let rows = |holes: &[&str]| {
        let mut south = holes.iter().map(|text| count(text).map(Cell::Seeds)).collect::<Result<Vec<_>, _>>()?;
        let north = south.split_off(south.len() / 2);
        Ok(BySide::new(south, north))
    };
    let parts: Vec<_> = text.split('-').collect();
    if let Some((board, [] | ["S" | "s" | "N" | "n"])) = parts.split_at_checked(2 * usize::from(rules.holes))
        && board.iter().all(|text| count(text).is_ok())
    {
        return Err(without_stores(rules, &rows(board)?));
    }
    let (holes, rest) = parts.split_last_chunk().ok_or(PositionError::Shape)?;
    Ok((rows(holes)?, *rest))
}

fn setup(rows: Rows, rest: [&str; 3]) -> Result<Setup, PositionError> {
    let [south_store, north_store, side] = rest;
    Ok(Setup {
        rows,
        stores: BySide::new(count(south_store)?, count(north_store)?),
        is_second_move: side.ends_with('+'),
        side: match side {
            "S" | "s" | "S+" | "s+" => Side::South,
            "N" | "n" | "N+" | "n+" => Side::North,
            _ => return Err(PositionError::SideToMove(side.to_owned())),
        },
    })
}

fn count(text: &str) -> Result<u32, PositionError> {
    text.parse().ok().filter(|_| !text.starts_with('+')).ok_or_else(|| PositionError::Count(text.to_owned()))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for slot in 0..self.slots() {
            let hole = self.hole(slot);
            f.write_str(match hole {
                Hole { side: Side::South, number: 1 } => "",
                Hole { side: Side::North, number: 1 } => "/",
                _ => ",",
            })?;
            if self.is_claimed(hole) || self.is_burnt(hole) {
                f.write_str(if self.is_burnt(hole) { "b" } else { "x" })?;
                continue;
            }
            write!(f, "{}", self.ring[slot])?;
            let marks =
                [(self.is_unplayed(hole), "u"), (self.is_house(hole), "h"), (self.takasia() == Some(hole), "t")];
            marks.iter().filter(|(is_set, _)| *is_set).try_for_each(|(_, letter)| f.write_str(letter))?;
        }
        let side = if self.side == Side::South { 'S' } else { 'N' };
        let second = if self.is_second_move { "+" } else { "" };
        write!(f, " {}-{} {side}{second}", self.stores[Side::South], self.stores[Side::North])
    }
}
