//! What a record says of its game, as the player types it.

use crate::record::Record;
use crate::rules::Side;

const LONGEST: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Player(Side),
    Event,
    Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateError {
    Shape,
    NoSuchDay,
    /// Countries that write it with slashes differ on which number is the month.
    Ambiguous,
}

impl Detail {
    pub const ALL: [Self; 4] = [Self::Player(Side::South), Self::Player(Side::North), Self::Event, Self::Date];

    pub fn of(self, record: &Record) -> Option<&str> {
        match self {
            Self::Player(side) => record.player(side),
            Self::Event => record.tag("Event"),
            Self::Date => record.tag("Date"),
        }
    }

    /// What was typed, as a tag holds it. Nothing at all is the sign for unknown.
    pub fn read(self, typed: &str) -> Result<String, DateError> {
        let text: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST).collect();
        match self {
            _ if text.is_empty() => Ok("?".into()),
            Self::Date => read_date(&text),
            _ => Ok(text),
        }
    }

    pub(super) fn set(self, record: &mut Record, value: &str) {
        let tag = match self {
            Self::Player(side) => record.player_tag(side),
            Self::Event => "Event",
            Self::Date => "Date",
        };
        record.set_tag(tag, value);
    }
}

/// The year comes first or last, in full. The day, or the day and the month, may be left out.
fn read_date(text: &str) -> Result<String, DateError> {
    let parts = text.trim_end_matches(['.', '?']).split(['.', '-', '/', ' ']).filter(|part| !part.is_empty());
    let mut numbers: Vec<u32> = parts.map(str::parse).collect::<Result<_, _>>().map_err(|_| DateError::Shape)?;
    if numbers.first().is_some_and(|&first| first < 1000) {
        numbers.reverse();
    }
    let is_either_way = text.contains('/') && !text.starts_with(&numbers.first().unwrap_or(&0).to_string());
    let (year, month, day) = match numbers[..] {
        [year @ 1000..=9999] => return Ok(format!("{year}.??.??")),
        [year @ 1000..=9999, month @ 1..=12] => return Ok(format!("{year}.{month:02}.??")),
        [1000..=9999, month @ 1..=12, day @ 1..=12] if is_either_way && month != day => {
            return Err(DateError::Ambiguous);
        }
        [year @ 1000..=9999, day @ 13..=31, month] if is_either_way => (year, month, day),
        [year @ 1000..=9999, month, day] => (year, month, day),
        _ => return Err(DateError::Shape),
    };
    let days = match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    };
    if (1..=days).contains(&day) { Ok(format!("{year}.{month:02}.{day:02}")) } else { Err(DateError::NoSuchDay) }
}
