//! What a record says about its game: who played, where and when.

use super::{Record, header, quoted};
use crate::rules::Side;

/// The tags that name South's player and North's. The first is the one that is written.
const PLAYERS: [[&str; 3]; 2] = [["White", "South", "P1"], ["Black", "North", "P2"]];

impl Record {
    /// The tags that describe the game, such as `White` and `Event`.
    /// The rules, start and result are not among them: they are written from the game itself.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// A tag's value, unless it is empty or holds only the question marks that stand for unknown.
    #[must_use]
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(value.trim()).filter(|value| value.contains(|c| !"?.-: ".contains(c)))
    }

    /// Adds or replaces a tag. Its name keeps only letters, digits and `_`.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let name: String = name.chars().filter(|&c| quoted::is_in_name(c)).collect();
        match self.tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(&name)) {
            _ if name.is_empty() || header::is_derived(&name, value) => {}
            Some((_, old)) => value.clone_into(old),
            None => self.tags.push((name, value.to_owned())),
        }
    }

    /// Who played this side, whichever program's tag says so.
    #[must_use]
    pub fn player(&self, side: Side) -> Option<&str> {
        PLAYERS[side as usize].iter().find_map(|name| self.tag(name))
    }

    /// Names who plays this side.
    pub fn set_player(&mut self, side: Side, name: &str) {
        self.set_tag(PLAYERS[side as usize][0], name);
    }
}
