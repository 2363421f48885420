//! Positions as text: our own spelling, and two that other programs write.

use std::fmt;

use super::setup::{Cell, Setup};
use super::{BySide, Hole, MAX_HOLES, Position, PositionError, Rules, Side};

impl Position {
    /// Reads a position. Passes and endings apply at once, as after a move.
    ///
    /// Each row runs from its owner's hole 1; `x` is a claimed hole and `u` marks an unplayed one.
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
        let setup = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [dashed] => auale(dashed),
            [rows, stores, side] => ours(rows, stores, side),
            [rows, south, north, side] | [rows, south, north, side, _] if !south.contains('-') => {
                playstrategy(rows, south, north, side)
            }
            _ => Err(PositionError::Shape),
        };
        setup?.into_position(rules)
    }
}

fn ours(rows: &str, stores: &str, side: &str) -> Result<Setup, PositionError> {
    let (south, north) = rows.split_once('/').ok_or(PositionError::Shape)?;
    let (south_store, north_store) = stores.split_once('-').ok_or(PositionError::Shape)?;
    let cell = |text: &str| match text.strip_suffix('u') {
        _ if text.eq_ignore_ascii_case("x") => Ok(Cell::Claimed),
        Some(digits) => count(digits).map(Cell::Unplayed),
        None => count(text).map(Cell::Seeds),
    };
    let row = |text: &str| text.split(',').map(cell).collect::<Result<_, _>>();
    setup(row(south)?, row(north)?, [south_store, north_store, side])
}

/// North's row comes first, from its last hole. `9S` is nine stones, and a bare number is a run of empty holes.
fn playstrategy(rows: &str, south_store: &str, north_store: &str, side: &str) -> Result<Setup, PositionError> {
    let (north, south) = rows.split_once('/').ok_or(PositionError::Shape)?;
    let row = |text: &str| {
        let mut cells = Vec::new();
        for part in text.split(',') {
            match part.strip_suffix(['S', 's']) {
                _ if part.eq_ignore_ascii_case("t") => cells.push(Cell::Claimed),
                Some(digits) => cells.push(Cell::Seeds(count(digits)?)),
                None => match count(part)? as usize {
                    run @ ..=MAX_HOLES => cells.resize(cells.len() + run, Cell::Seeds(0)),
                    _ => return Err(PositionError::Shape),
                },
            }
        }
        Ok(cells)
    };
    let north = row(north)?.into_iter().rev().collect();
    setup(row(south)?, north, [south_store, north_store, side])
}

fn auale(text: &str) -> Result<Setup, PositionError> {
    let parts: Vec<_> = text.split('-').collect();
    let (holes, rest) = parts.split_last_chunk().filter(|_| !text.contains('/')).ok_or(PositionError::Shape)?;
    let mut south = holes.iter().map(|text| count(text).map(Cell::Seeds)).collect::<Result<Vec<_>, _>>()?;
    let north = south.split_off(south.len() / 2);
    setup(south, north, *rest)
}

fn setup(south: Vec<Cell>, north: Vec<Cell>, rest: [&str; 3]) -> Result<Setup, PositionError> {
    let [south_store, north_store, side] = rest;
    Ok(Setup {
        rows: BySide::new(south, north),
        stores: BySide::new(count(south_store)?, count(north_store)?),
        side: match side {
            "S" | "s" => Side::South,
            "N" | "n" => Side::North,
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
            if self.is_claimed(hole) {
                f.write_str("x")?;
            } else {
                write!(f, "{}{}", self.ring[slot], if self.is_unplayed(hole) { "u" } else { "" })?;
            }
        }
        let side = if self.side == Side::South { 'S' } else { 'N' };
        write!(f, " {}-{} {side}", self.stores[Side::South], self.stores[Side::North])
    }
}
