//! Words for data that needs nothing from the table: places, names and values.

use fluent_bundle::FluentValue;

use super::Words;
use crate::engine::{Level, Score};
use crate::journey::Character;
use crate::rules::{Hole, Place, Side};

pub fn shortened(text: &str, most: usize) -> String {
    let plain = text.chars().map(|c| if c.is_control() && (c != '\n' || most < 100) { ' ' } else { c });
    if text.chars().nth(most).is_some() { plain.take(most - 1).chain(['…']).collect() } else { plain.collect() }
}

pub(super) fn side_argument(side: Side) -> (&'static str, FluentValue<'static>) {
    ("side", if side == Side::South { "south" } else { "north" }.into())
}

impl Words {
    pub fn character_name(&self, character: &Character) -> String {
        self.get(&format!("{}-name", character.id))
    }

    pub fn rank(&self, level: Level) -> String {
        self.get(&format!("level-{level}"))
    }

    pub fn place(&self, place: Place) -> String {
        match place {
            Place::Hole(hole) => self.hole(hole),
            Place::Store(Side::South) => self.get("store-south"),
            Place::Store(Side::North) => self.get("store-north"),
        }
    }

    pub fn hole(&self, hole: Hole) -> String {
        self.with("hole-of-side", [side_argument(hole.side), ("number", hole.number.into())])
    }

    /// Short enough to stand on a cup.
    pub fn value(&self, score: Score) -> String {
        match score {
            Score::Lead(lead) if lead.abs() >= 995 => format!("{:+.0}", f64::from(lead) / 100.0).replace('-', "−"),
            Score::Lead(-4..=4) => "0".to_owned(),
            Score::Lead(lead) => format!("{:+.1}", f64::from(lead) / 100.0).replace('-', "−"),
            Score::Win(plies) => self.with("value-win", [("plies", plies.into())]),
            Score::Loss(plies) => self.with("value-loss", [("plies", plies.into())]),
        }
    }
}
