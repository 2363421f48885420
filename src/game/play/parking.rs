//! A study, the editor or an exercise takes the table, while the game waits behind it.

use super::{Match, Mode, Player, Stakes};
use crate::engine::Level;
use crate::game::platform::fresh_id;
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Draft, Position};

impl Match {
    /// The game being played, even while something else is on the table.
    pub fn own(&self) -> &Self {
        self.parked.as_deref().map_or(self, Self::own)
    }

    fn park(&mut self, next: Self) {
        let revision = self.revision;
        let old = std::mem::replace(self, next);
        (self.parked, self.revision) = (Some(Box::new(old)), revision);
        self.refresh();
    }

    /// Brings back what was on the table before.
    pub fn step_out(&mut self) {
        if let Some(parked) = self.parked.take() {
            *self = Self { revision: self.revision, ..*parked };
            self.refresh();
        }
    }

    pub fn return_to_game(&mut self) {
        while self.parked.is_some() {
            self.step_out();
        }
    }

    /// Studies a record from its start, in place of any other study.
    pub fn study(&mut self, record: Record, id: String) {
        self.return_to_game();
        let start = Self::on_display(*record.position(Record::ROOT));
        self.park(Self { record, id, mode: Mode::Study, ..start });
    }

    /// Studies the game on the table. If it is not over, that is help.
    pub fn study_own(&mut self, id: String) {
        if self.stakes == Stakes::Rated {
            self.stakes = Stakes::Helped;
        }
        let side = self.lone_human();
        self.study(self.labelled_record(), id);
        self.played_as = side;
        self.go_to(self.record.end());
    }

    pub fn go_to(&mut self, node: NodeId) {
        self.at = node;
        self.refresh();
    }

    pub fn edits(&self) -> u64 {
        self.edits
    }

    /// Changes a study's record, and goes to the node that `change` returns.
    pub fn amend(&mut self, change: impl FnOnce(&mut Record, NodeId) -> NodeId) {
        self.edits += 1;
        let node = change(&mut self.record, self.at);
        self.go_to(node);
    }

    pub fn show_draft(&mut self, draft: Draft) {
        if let Mode::Editor(_) = self.mode {
            self.mode = Mode::Editor(draft);
            self.refresh();
        } else {
            self.park(Self { mode: Mode::Editor(draft), id: self.id.clone(), ..Self::on_display(draft.unchecked()) });
        }
    }

    /// Sets a position for the player to move in, as South.
    pub fn set_exercise(&mut self, start: Position) {
        self.return_to_game();
        let teams = BySide::new(Player::Human, Player::Computer(Level::WEAKEST));
        let teams = BySide::from_fn(|side| teams[side].into());
        self.park(Self { mode: Mode::Exercise { is_open: true }, teams, id: fresh_id(), ..Self::on_display(start) });
    }

    pub fn open_exercise(&mut self, is_open: bool) {
        self.mode = Mode::Exercise { is_open };
    }

    /// The record as it should be kept, with the computer named.
    pub fn labelled_record(&self) -> Record {
        super::labelled(self.record.clone(), &self.teams)
    }
}
