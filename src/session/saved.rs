//! A session as it is stored. What has been undone, and any offer, are not.

use serde::{Deserialize, Serialize};

use super::{Seats, Session, Stakes, Team, Terms};
use crate::record::{self, Record};
use crate::rules::{BySide, Side, mix};
use crate::store::Stored;
use crate::store::library::is_plain_id;

impl Stored for Session {
    const NAME: &str = "game";
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    #[serde(serialize_with = "write_record", deserialize_with = "read_record")]
    record: Record,
    south: Team,
    north: Team,
    #[serde(default)]
    stakes: Stakes,
    #[serde(default)]
    terms: Terms,
    #[serde(default)]
    id: String,
}

fn write_record<S: serde::Serializer>(record: &Record, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(record)
}

fn read_record<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
    record::read_one(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

impl From<Session> for Saved {
    fn from(Session { id, record, seats, stakes, terms, .. }: Session) -> Self {
        let [south, north] = Side::BOTH.map(|side| seats.team(side).clone());
        Self { record, south, north, stakes, terms, id }
    }
}

impl From<Saved> for Session {
    fn from(Saved { record, south, north, stakes, terms, id }: Saved) -> Self {
        // Every copy that opens a game with no usable id must give it the same one.
        let made_up =
            || format!("0-{:016x}", record.history(record.end()).iter().fold(0, |all, it| mix(all, it.key())));
        let id = if is_plain_id(&id) { id } else { made_up() };
        Self { stakes, terms, ..Self::new(id, record, Seats(BySide::new(south, north))) }
    }
}
