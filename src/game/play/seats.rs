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
    pub fn pair(players: [Player; 2]) -> Self {
        Self(players.into())
    }

    pub fn seats(&self) -> &[Player] {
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

impl Match {
    /// Whose seat makes `side`'s next move.
    pub fn player(&self, side: Side) -> Player {
        self.player_at(self.at, side)
    }

    /// Whose seat made the last move, which was `side`'s.
    pub fn last_player(&self, side: Side) -> Player {
        self.player_at(self.record.origin(self.at), side)
    }

    pub(super) fn player_at(&self, at: NodeId, side: Side) -> Player {
        self.teams[side].0[self.seat_at(at, side)]
    }

    /// Which of `side`'s seats makes its first move from a node on.
    pub fn seat_at(&self, at: NodeId, side: Side) -> usize {
        let turns = self.record.back_from(at).skip(1).filter(|&node| self.record.position(node).side() == side);
        match self.teams[side].0.len() {
            1 => 0,
            seats => turns.count() % seats,
        }
    }

    pub fn seat_to_move(&self) -> (Side, usize) {
        (self.position.side(), self.seat_at(self.at, self.position.side()))
    }

    pub fn has_teams(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.teams[side].0.len() > 1)
    }

    /// Whether more than one person is playing.
    pub fn is_shared(&self) -> bool {
        let seats = Side::BOTH.into_iter().flat_map(|side| self.teams[side].seats());
        self.mode == Mode::Game && seats.filter(|&&player| player == Player::Human).count() > 1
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

    /// The side that is spoken to: the only one that a person is playing or, in a study of that game, played.
    pub fn you(&self) -> Option<Side> {
        self.lone_human().or(self.played_as)
    }

    /// The side that the table is seen from.
    pub fn home_side(&self) -> Side {
        self.you().unwrap_or(Side::South)
    }

    /// The side that someone at the screen speaks for, when they resign or make an offer.
    pub fn acting_side(&self) -> Side {
        self.lone_human().unwrap_or(self.position().side())
    }
}
