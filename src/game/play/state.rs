//! The match being played: its record, who sits where, and what can be undone.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Stakes;
use crate::engine::Level;
use crate::record::{Agreement, NodeId, Record};
use crate::rules::{BySide, Event, Hole, IllegalMove, Move, Position, Side, StopReason};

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

/// One thing that can be undone.
#[derive(Clone, Copy)]
enum Deed {
    Move(Move),
    Agreement(Agreement),
}

/// The record's main line is always the game as it stands. Undone moves wait outside it.
#[derive(Resource)]
pub struct Match {
    record: Record,
    at: NodeId,
    position: Position,
    teams: BySide<Team>,
    undone: Vec<Deed>,
    reason_to_stop: Option<StopReason>,
    /// Differs after every change, so that an answer about an earlier state can be told and dropped.
    revision: u64,
    /// False while the board only stands behind the first title screen.
    begun: bool,
    pub stakes: Stakes,
}

impl Match {
    /// A board to look at, which nobody is playing on.
    pub fn on_display(start: Position) -> Self {
        let teams = BySide::from_fn(|_| Player::Human.into());
        let record = Record::new(start);
        Self {
            record,
            at: Record::ROOT,
            position: start,
            teams,
            undone: Vec::new(),
            reason_to_stop: None,
            revision: 0,
            begun: false,
            stakes: Stakes::None,
        }
    }

    /// Replaces the match with one that goes on from the end of `record`.
    pub fn begin(&mut self, record: Record, teams: BySide<Team>) {
        (self.record, self.teams, self.begun) = (record, teams, true);
        self.undone.clear();
        self.refresh();
        self.stakes = Stakes::of(self);
    }

    fn refresh(&mut self) {
        self.at = self.record.end();
        self.position = self.record.final_position();
        self.reason_to_stop = self.record.reason_to_stop(self.at).filter(|_| !self.is_over());
        self.revision += 1;
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn teams(&self) -> &BySide<Team> {
        &self.teams
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn reason_to_stop(&self) -> Option<StopReason> {
        self.reason_to_stop
    }

    pub fn has_begun(&self) -> bool {
        self.begun
    }

    pub fn is_over(&self) -> bool {
        self.position.outcome().is_some()
    }

    /// Whether there is a game that leaving would lose.
    pub fn is_in_progress(&self) -> bool {
        self.at != Record::ROOT && !self.is_over()
    }

    /// The hole that the last move started from.
    pub fn last_lifted(&self) -> Option<Hole> {
        self.record.previous(self.at).map(|(before, mv)| Hole::new(self.record.position(before).side(), mv.hole))
    }

    pub fn trace(&self, mv: Move) -> Result<Vec<Event>, IllegalMove> {
        self.position.check(mv)?;
        self.record.trace(self.at, mv)
    }

    /// Whose seat makes `side`'s next move.
    pub fn player(&self, side: Side) -> Player {
        self.player_at(self.at, side)
    }

    fn player_at(&self, at: NodeId, side: Side) -> Player {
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
        self.begun && !self.is_over() && self.player(self.position.side()) == Player::Human
    }

    /// The only side with a person on it, if there is just one.
    pub fn lone_human(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_human(side) && !self.is_human(!side))
    }

    /// The side that the table is seen from.
    pub fn home_side(&self) -> Side {
        self.lone_human().unwrap_or(Side::South)
    }

    /// The side that someone at the screen speaks for, when they resign or make an offer.
    pub fn acting_side(&self) -> Side {
        self.lone_human().unwrap_or(self.position.side())
    }

    pub fn play(&mut self, mv: Move) -> Result<Vec<Event>, IllegalMove> {
        let trace = self.trace(mv)?;
        self.record.play(self.at, mv)?;
        self.undone.clear();
        self.refresh();
        Ok(trace)
    }

    pub fn agree(&mut self, agreement: Agreement) -> Vec<Event> {
        let (_, trace) = agreement.apply(self.position);
        self.record.set_agreement(Some(agreement));
        self.undone.clear();
        self.refresh();
        trace
    }

    /// The last position before this one in which a person was to move.
    fn undo_target(&self) -> Option<NodeId> {
        let mut earlier = self.record.back_from(self.at).skip(1);
        earlier.find(|&node| self.player_at(node, self.record.position(node).side()) == Player::Human)
    }

    pub fn can_undo(&self) -> bool {
        self.record.agreement().is_some() || self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back an agreement, or else a person's last move and the computer's replies to it.
    pub fn undo(&mut self) {
        if self.stakes != Stakes::None {
            self.stakes = Stakes::Helped;
        }
        if let Some(agreement) = self.record.agreement() {
            self.undone.push(Deed::Agreement(agreement));
            self.record.set_agreement(None);
        } else if let Some(target) = self.undo_target() {
            let nodes = self.record.back_from(self.at).take_while(|&node| node != target);
            self.undone.extend(nodes.filter_map(|node| self.record.previous(node)).map(|(_, mv)| Deed::Move(mv)));
            self.record.cut_after(target);
        }
        self.refresh();
    }

    /// Replays what one undo took back.
    pub fn redo(&mut self) {
        while let Some(deed) = self.undone.pop() {
            match deed {
                Deed::Move(mv) => _ = self.record.play(self.at, mv),
                Deed::Agreement(agreement) => self.record.set_agreement(Some(agreement)),
            }
            self.refresh();
            if self.awaits_human() || matches!(self.undone.last(), Some(Deed::Agreement(_))) {
                break;
            }
        }
    }
}
