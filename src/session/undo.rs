//! Taking moves and endings back, and making them again.

use super::{Player, Refused, Session};
use crate::record::{Agreement, NodeId};
use crate::rules::{Move, Side};

#[derive(Clone, Copy, Debug)]
pub(super) enum Undone {
    Move(Move),
    End(Agreement),
}

impl Session {
    /// The earlier positions that can be gone back to, the latest first.
    fn undoable(&self) -> impl Iterator<Item = NodeId> {
        let since_swap = self.plies.saturating_sub(self.terms.swapped_at.unwrap_or(0));
        self.record.back_from(self.at).skip(1).take(since_swap)
    }

    /// The last of them in which a person was to move.
    fn undo_target(&self) -> Option<NodeId> {
        self.undoable().find(|&node| self.seats.player_at(&self.record, node) == Player::Human)
    }

    pub fn can_undo(&self) -> bool {
        self.allows_help() && (self.record.agreement().is_some() || self.undo_target().is_some())
    }

    /// Whether `side` has made a move that both players could agree to take back.
    pub fn may_take_back(&self, side: Side) -> bool {
        !self.is_over() && self.undoable().any(|node| self.record.position(node).side() == side)
    }

    /// Between people: undoes `side`'s last move, and all that has followed it.
    pub fn take_back(&mut self, side: Side) -> Result<(), Refused> {
        if !self.may_take_back(side) {
            return Err(Refused::NotNow);
        }
        self.undo()?;
        while self.position.side() != side {
            self.undo()?;
        }
        Ok(())
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back an agreement, or else a person's last move and the computer's replies to it, with their time.
    pub fn undo(&mut self) -> Result<(), Refused> {
        if !self.can_undo() {
            return Err(Refused::NotNow);
        }
        let was_over = self.is_over();
        let is_timed_out = matches!(self.record.agreement(), Some(Agreement::OutOfTime(_)));
        let plies = self.plies;
        if let Some(agreement) = self.record.agreement() {
            self.undone.push(Undone::End(agreement));
            self.record.set_agreement(None);
            // Moves that a file has after its result were never part of the game.
            self.record.cut_after(self.at);
        } else {
            let target = self.undo_target().ok_or(Refused::NotNow)?;
            let nodes = self.record.back_from(self.at).take_while(|&node| node != target);
            self.undone.extend(nodes.filter_map(|node| self.record.previous(node)).map(|(_, mv)| Undone::Move(mv)));
            self.record.cut_after(target);
        }
        self.terms.reopened |= was_over;
        self.take_help();
        self.advance();
        if let Some(clocks) = self.terms.clocks.as_mut().filter(|_| is_timed_out || self.plies < plies) {
            clocks.return_to(self.plies);
        }
        Ok(())
    }

    /// Replays what one undo took back.
    pub fn redo(&mut self) -> Result<(), Refused> {
        if !self.can_redo() {
            return Err(Refused::NotNow);
        }
        let plies = self.plies;
        while let Some(undone) = self.undone.pop() {
            match undone {
                Undone::Move(mv) => _ = self.record.play(self.at, mv)?,
                Undone::End(agreement) => self.record.set_agreement(Some(agreement)),
            }
            self.advance();
            if self.player_to_move() == Some(Player::Human) || matches!(self.undone.last(), Some(Undone::End(_))) {
                break;
            }
        }
        if let Some(clocks) = self.terms.clocks.as_mut().filter(|_| self.plies > plies) {
            clocks.return_to(self.plies);
        }
        Ok(())
    }
}
