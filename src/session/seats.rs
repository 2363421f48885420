//! Who sits where.

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Side};

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    Human,
    Computer(Level),
    /// Someone at another screen, whose moves a server brings.
    Remote,
}

/// The seats of one side, which take its turns in rotation. Never empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Player>")]
pub struct Team(Vec<Player>);

impl TryFrom<Vec<Player>> for Team {
    type Error = &'static str;

    fn try_from(seats: Vec<Player>) -> Result<Self, Self::Error> {
        if seats.is_empty() { Err("a side has no seats") } else { Ok(Self(seats)) }
    }
}

impl From<Player> for Team {
    fn from(player: Player) -> Self {
        Self(vec![player])
    }
}

impl Team {
    pub fn players(&self) -> &[Player] {
        &self.0
    }

    /// The level of a side that has only the computer on it.
    pub fn level(&self) -> Option<Level> {
        match self.0[..] {
            [Player::Computer(level)] => Some(level),
            _ => None,
        }
    }
}

/// Both sides' teams.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats(pub(super) BySide<Team>);

impl From<BySide<Player>> for Seats {
    fn from(players: BySide<Player>) -> Self {
        Self(BySide::from_fn(|side| players[side].into()))
    }
}

impl Seats {
    pub fn two_people() -> Self {
        BySide::from_fn(|_| Player::Human).into()
    }

    pub fn pairs(players: BySide<[Player; 2]>) -> Self {
        Self(BySide::from_fn(|side| Team(players[side].into())))
    }

    pub(super) fn swapped(&self) -> Self {
        Self(BySide::from_fn(|side| self.0[!side].clone()))
    }

    pub fn team(&self, side: Side) -> &Team {
        &self.0[side]
    }

    /// Which of `side`'s seats makes its first move from a node on.
    pub fn seat_at(&self, record: &Record, at: NodeId, side: Side) -> usize {
        let turns = record.back_from(at).skip(1).filter(|&node| record.position(node).side() == side);
        match self.0[side].0.len() {
            1 => 0,
            seats => turns.count() % seats,
        }
    }

    /// Who makes the move from a node.
    pub fn player_at(&self, record: &Record, at: NodeId) -> Player {
        let side = record.position(at).side();
        self.0[side].0[self.seat_at(record, at, side)]
    }

    pub fn has_teams(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.0[side].0.len() > 1)
    }

    pub fn people(&self) -> usize {
        Side::BOTH.into_iter().flat_map(|side| &self.0[side].0).filter(|&&player| player == Player::Human).count()
    }

    pub fn is_human(&self, side: Side) -> bool {
        self.0[side].0.contains(&Player::Human)
    }

    pub fn is_online(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.0[side].0.contains(&Player::Remote))
    }

    /// The only side with a person on it, if there is just one.
    pub fn lone_human(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_human(side) && !self.is_human(!side))
    }

    /// Whether people are playing each other.
    pub fn is_between_people(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.is_human(side))
    }

    /// The computer's level, if one person is playing it.
    pub fn challenged(&self) -> Option<Level> {
        self.0[!self.lone_human()?].level()
    }
}

/// What a record calls the computer.
pub(super) fn computer_tag(level: Level) -> String {
    format!("Otau {level}")
}
