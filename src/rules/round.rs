//! A match in rounds, each laid out from what the players won in the last.

use super::{Position, Side};

impl Position {
    /// The start of the round after this one, with `starter` to move.
    ///
    /// Each player fills their row from their own store, a whole hole at a time from its last hole down. What is left over
    /// stays in the store, and a hole that cannot be filled is burnt. There is no next round while seeds are on the board,
    /// in a game without rounds, or once a player cannot fill one hole and so has lost the match.
    ///
    /// ```
    /// use otau::rules::{Position, Side, Variant};
    ///
    /// let end = Position::parse(Variant::Congkak.rules(), "0,0,0,0,0,0,0/0,0,0,0,0,0,0 38-60 S")?;
    /// let next = end.next_round(Side::North).expect("both can fill a hole");
    /// assert_eq!(next.to_string(), "b,b,7,7,7,7,7/7,7,7,7,7,7,7 3-11 N");
    /// # Ok::<(), otau::rules::PositionError>(())
    /// ```
    #[must_use]
    pub fn next_round(&self, starter: Side) -> Option<Self> {
        let seeds = self.rules.seeds;
        if !self.rules.rounds || self.in_rows() > 0 || Side::BOTH.iter().any(|&side| self.stores[side] < seeds) {
            return None;
        }
        let mut next = Self { stores: self.stores, side: starter, ..Self::empty(self.rules) };
        for side in Side::BOTH {
            for slot in self.row_slots(side).rev() {
                match next.stores[side].checked_sub(seeds) {
                    Some(rest) => (next.ring[slot], next.stores[side]) = (seeds, rest),
                    None => next.burnt |= 1 << slot,
                }
            }
        }
        next.settle(&mut ());
        Some(next)
    }
}
