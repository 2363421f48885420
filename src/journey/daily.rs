//! The game of the day, which follows from the date alone.

use serde::{Deserialize, Serialize};

use super::goal::effects;
use crate::rules::{Side, Variant, mix};
use crate::session::{Billing, Fixture, GameResult, Session, shuffled};

/// In turn. No month's end skips a whole round of them, so no game comes two days running.
const GAMES: [Variant; 7] = [
    Variant::Kalah,
    Variant::Ayo,
    Variant::Bestemshe,
    Variant::Yamichki,
    Variant::Mangala,
    Variant::Oware,
    Variant::Togyzqumalaq,
];
/// In tenths of a level.
const STRENGTH: i32 = 30;

/// `date` is as a record's `Date` tag has it.
pub fn daily_game(date: &str) -> Billing {
    let parts = date.split('.').map(|part| part.parse::<u16>().map_or(0, u64::from));
    let day: u64 = parts.zip([12 * 31, 31, 1]).map(|(part, days)| part * days).sum();
    let game = GAMES[(day % GAMES.len() as u64) as usize];
    Billing {
        start: shuffled(game.rules(), mix(day, 0) as u32),
        side: Side::South,
        strength: STRENGTH.into(),
        fixture: Fixture::Daily(date.to_owned()),
        character: None,
        hidden_counts: false,
        clock: None,
    }
}

/// How a try at a day's game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    /// The game's. Of two tries, the earlier has the lesser.
    pub id: String,
    pub result: GameResult,
    /// The player's, and the computer's.
    pub seeds: [u8; 2],
    /// The player's.
    pub moves: usize,
    pub helped: bool,
}

impl DailyResult {
    pub(super) fn of(session: &Session) -> Option<Self> {
        let side = session.seats().lone_human()?;
        Some(Self {
            id: session.id().to_owned(),
            result: session.result()?,
            seeds: [side, !side].map(|side| session.position().holding(side)),
            moves: effects(session.record()).filter(|(mover, _)| *mover == side).count(),
            helped: session.was_helped(),
        })
    }
}
