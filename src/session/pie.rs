//! The pie rule: after the first turn, the second player may take that turn's side instead of answering it.

use super::{Refused, Session};
use crate::record::Record;
use crate::rules::{BySide, Side};

/// What a record's `Form` tag then says.
pub(super) const SWAPPED: &str = "pie, sides swapped";

impl Session {
    /// Whether only the side that began has moved, in a game with the pie rule.
    fn is_before_the_pie(&self) -> bool {
        let mut earlier = self.record.back_from(self.at).skip(1);
        self.terms.form.pie
            && self.terms.swapped_at.is_none()
            && !self.is_over()
            && earlier.all(|node| self.record.position(node).side() == self.starter())
    }

    fn starter(&self) -> Side {
        self.record.position(Record::ROOT).side()
    }

    /// Whether the mover is making a first turn that the other player may take over.
    pub fn is_cutting_the_pie(&self) -> bool {
        self.is_before_the_pie() && self.position.side() == self.starter()
    }

    pub fn may_swap(&self) -> bool {
        self.is_before_the_pie() && self.position.side() != self.starter()
    }

    pub fn has_just_swapped(&self) -> bool {
        self.terms.swapped_at == Some(self.plies)
    }

    /// The players change sides, so whoever began is to move again. It cannot be undone, nor can the turn before it.
    pub fn swap(&mut self) -> Result<(), Refused> {
        if !self.may_swap() {
            return Err(Refused::NotNow);
        }
        self.record.swap_players();
        self.record.set_tag("Form", SWAPPED);
        self.seats = self.seats.swapped();
        let terms = &mut self.terms;
        (terms.series, terms.names) =
            (BySide::from_fn(|side| terms.series[!side]), BySide::from_fn(|side| terms.names[!side].clone()));
        (terms.away, terms.swapped_at) = (terms.away.map(|side| !side), Some(self.plies));
        // Everyone stays at their own edge of the board.
        terms.flipped ^= self.seats.is_between_people();
        self.undone.clear();
        self.offer = None;
        Ok(())
    }
}
