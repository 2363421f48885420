//! The match being played: its record, who sits where, and what can be undone.

use bevy::prelude::*;

use super::{Deed, Player, Stakes, Team, Terms};
use crate::game::platform::fresh_id;
use crate::record::{Agreement, NodeId, Record};
use crate::rules::{BySide, Draft, Event, Hole, IllegalMove, Move, Position, Side, StopReason};

/// What the table is being used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The record's main line is the game as it stands. Undone moves wait outside it.
    Game,
    /// The table shows any node of the record, and a move there branches.
    Study,
    Editor(Draft),
    /// A step of a lesson, or a puzzle. It `is_open` while it waits for a move.
    Exercise {
        is_open: bool,
    },
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Game => "table",
            Self::Study => "study",
            Self::Editor(_) => "editor",
            Self::Exercise { .. } => "exercise",
        }
    }
}

/// What is on the table.
#[derive(Resource)]
pub struct Match {
    pub(super) record: Record,
    pub(super) at: NodeId,
    pub(super) teams: BySide<Team>,
    pub(super) mode: Mode,
    /// What this has taken the place of, and will give way to.
    pub(super) parked: Option<Box<Match>>,
    /// In the study of a game that one person played, their side.
    pub(super) played_as: Option<Side>,
    pub(super) position: Position,
    pub(super) plies: usize,
    pub(super) undone: Vec<Deed>,
    pub(super) reason_to_stop: Option<StopReason>,
    /// Differs after every change, so that an answer about an earlier state can be told and dropped.
    pub(super) revision: u64,
    /// Counts the changes to a study's record.
    pub(super) edits: u64,
    /// Names it in the library. It is empty while the board only stands behind the first title screen.
    pub id: String,
    pub stakes: Stakes,
    pub terms: Terms,
}

impl Match {
    /// A board to look at, which nobody is playing on.
    pub fn on_display(start: Position) -> Self {
        Self {
            record: Record::new(start),
            at: Record::ROOT,
            teams: BySide::from_fn(|_| Player::Human.into()),
            mode: Mode::Game,
            parked: None,
            played_as: None,
            position: start,
            plies: 0,
            undone: Vec::new(),
            reason_to_stop: None,
            revision: 0,
            edits: 0,
            id: String::new(),
            stakes: Stakes::None,
            terms: Terms::default(),
        }
    }

    /// Replaces the match with one that goes on from the end of `record`.
    pub fn begin(&mut self, record: Record, teams: BySide<Team>) {
        let blank = Self::on_display(self.position);
        *self = Self { record, teams, id: fresh_id(), revision: self.revision, ..blank };
        self.refresh();
        self.stakes = Stakes::of(self);
    }

    pub(super) fn refresh(&mut self) {
        self.position = match self.mode {
            Mode::Game => {
                self.at = self.record.end();
                self.record.final_position()
            }
            Mode::Study | Mode::Exercise { .. } => *self.record.position(self.at),
            Mode::Editor(draft) => draft.unchecked(),
        };
        self.plies = self.record.back_from(self.at).count() - 1;
        let may_stop = self.mode == Mode::Game && !self.is_over();
        self.reason_to_stop = may_stop.then(|| self.record.reason_to_stop(self.at)).flatten();
        self.revision += 1;
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn at(&self) -> NodeId {
        self.at
    }

    /// The moves that have led to the position on the table.
    pub fn plies(&self) -> usize {
        self.plies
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
        !self.id.is_empty()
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

    pub fn play(&mut self, mv: Move) -> Result<Vec<Event>, IllegalMove> {
        let trace = self.trace(mv)?;
        let (mover, known) = (self.position.side(), self.record.continuations(self.at).to_vec());
        self.at = self.record.play(self.at, mv)?;
        self.edits += u64::from(!known.contains(&self.at));
        self.undone.clear();
        self.refresh();
        if let Some(clocks) = &mut self.terms.clocks {
            clocks.press(self.plies, Some(mover).filter(|&mover| mover != self.position.side()));
        }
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
        self.mode == Mode::Game && (self.record.agreement().is_some() || self.undo_target().is_some())
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back an agreement, or else a person's last move and the computer's replies to it.
    pub fn undo(&mut self) {
        // The library keeps the game as it finished.
        if self.is_over() {
            self.id = fresh_id();
        }
        if self.stakes != Stakes::None {
            self.stakes = Stakes::Helped;
        }
        if let Some(agreement) = self.record.agreement() {
            self.undone.push(Deed::End(agreement));
            self.record.set_agreement(None);
        } else if let Some(target) = self.undo_target() {
            let nodes = self.record.back_from(self.at).take_while(|&node| node != target);
            self.undone.extend(nodes.filter_map(|node| self.record.previous(node)).map(|(_, mv)| Deed::Move(mv)));
            self.record.cut_after(target);
        }
        self.refresh();
        if let Some(clocks) = &mut self.terms.clocks {
            clocks.return_to(self.plies);
        }
    }

    /// Replays what one undo took back.
    pub fn redo(&mut self) {
        while let Some(deed) = self.undone.pop() {
            match deed {
                Deed::Move(mv) => _ = self.record.play(self.at, mv),
                Deed::End(agreement) => self.record.set_agreement(Some(agreement)),
            }
            self.refresh();
            if self.awaits_human() || matches!(self.undone.last(), Some(Deed::End(_))) {
                break;
            }
        }
        if let Some(clocks) = &mut self.terms.clocks {
            clocks.return_to(self.plies);
        }
    }
}
