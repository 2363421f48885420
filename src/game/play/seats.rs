//! Who sits where.

use serde::{Deserialize, Serialize};

use super::{Match, Mode};
use crate::engine::Level;
use crate::record::NodeId;
use crate::rules::Side;

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    Human,
    Computer(Level),
}

/// The seats of one side, which take its turns in rotation. Never empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Player>")]
pub struct Team(Vec<Player>);

impl From<Player> for Team {
    fn from(player: Player) -> Self {
        Self(vec![player])
    }
}

impl TryFrom<Vec<Player>> for Team {
    type Error = &'static str;

    fn try_from(seats: Vec<Player>) -> Result<Self, Self::Error> {
        if seats.is_empty() { Err("a side has no seats") } else { Ok(Self(seats)) }
    }
}

impl Team {
    /// The level of a side that has only the computer on it.
    pub fn level(&self) -> Option<Level> {
        match self.0[..] {
            [Player::Computer(level)] => Some(level),
            _ => None,
        }
    }
}

impl Match {
    /// Whose seat makes `side`'s next move.
    pub fn player(&self, side: Side) -> Player {
        self.player_at(self.at, side)
    }

    pub(super) fn player_at(&self, at: NodeId, side: Side) -> Player {
        match &self.teams[side].0[..] {
            [only] => *only,
            seats => {
                let turns = self.record.back_from(at).skip(1).filter(|&node| self.record.position(node).side() == side);
                seats[turns.count() % seats.len()]
            }
        }
    }

    pub fn is_human(&self, side: Side) -> bool {
        self.teams[side].0.contains(&Player::Human)
    }

    /// Whether the game is waiting for a person to move.
    pub fn awaits_human(&self) -> bool {
        let is_open = self.has_begun()
            && !self.is_over()
            && !matches!(self.mode, Mode::Editor(_) | Mode::Exercise { is_open: false });
        is_open && self.player(self.position().side()) == Player::Human
    }

    /// The only side with a person on it, if there is just one.
    pub fn lone_human(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_human(side) && !self.is_human(!side))
    }

    /// Whether two people are playing each other.
    pub fn is_between_people(&self) -> bool {
        self.mode == Mode::Game && Side::BOTH.into_iter().all(|side| self.is_human(side))
    }

    /// The side that the table is seen from.
    pub fn home_side(&self) -> Side {
        self.lone_human().unwrap_or(self.seen_from)
    }

    /// The side that someone at the screen speaks for, when they resign or make an offer.
    pub fn acting_side(&self) -> Side {
        self.lone_human().unwrap_or(self.position().side())
    }
}
