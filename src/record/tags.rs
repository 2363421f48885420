//! What a record says about its game: who played, where and when.

use super::{Record, header, quoted};
use crate::rules::Side;

/// The tags that name South's player and North's. The first is the one that is written.
const PLAYERS: [[&str; 3]; 2] = [["White", "South", "P1"], ["Black", "North", "P2"]];
/// The tags that PGN puts before the players, and what it writes for each when that is unknown.
const OCCASION: [(&str, &str); 4] = [("Event", UNKNOWN), ("Site", UNKNOWN), ("Date", "????.??.??"), ("Round", UNKNOWN)];
const UNKNOWN: &str = "?";

/// Whether a tag is there only because its format requires it.
pub(super) fn is_placeholder(name: &str, value: &str) -> bool {
    let players = PLAYERS.as_flattened().iter().map(|&name| (name, UNKNOWN));
    players.chain(OCCASION).any(|(known, blank)| known.eq_ignore_ascii_case(name) && [blank, UNKNOWN].contains(&value))
}

impl Record {
    /// The tags that describe the game, such as `White` and `Event`.
    /// The rules, start and result are not among them: they are written from the game itself.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    fn raw_tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// A tag's value, unless it is empty or holds only the question marks that stand for unknown.
    #[must_use]
    pub fn tag(&self, name: &str) -> Option<&str> {
        Some(self.raw_tag(name)?.trim()).filter(|value| value.contains(|c| !"?.-: ".contains(c)))
    }

    /// The six tags that PGN puts before the result, known or not, with the players' under these names.
    pub(super) fn roster<'a>(&'a self, players: [&'a str; 2]) -> impl Iterator<Item = (&'a str, &'a str)> {
        let occasion = OCCASION.map(|(name, blank)| {
            (name, self.raw_tag(name).filter(|value| !is_placeholder(name, value)).unwrap_or(blank))
        });
        let players =
            Side::BOTH.map(|side| (players[side as usize], self.raw_tag(self.player_tag(side)).unwrap_or(UNKNOWN)));
        occasion.into_iter().chain(players)
    }

    /// The tags that the roster leaves out.
    pub(super) fn other_tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let listed = OCCASION.map(|(name, _)| name).into_iter().chain(Side::BOTH.map(|side| self.player_tag(side)));
        let listed: Vec<_> = listed.chain(PLAYERS.map(|names| names[0])).collect();
        self.tags().filter(move |(name, value)| {
            !is_placeholder(name, value) && !listed.iter().any(|listed| listed.eq_ignore_ascii_case(name))
        })
    }

    /// The tag that names this side's player.
    pub(crate) fn player_tag(&self, side: Side) -> &'static str {
        let names = PLAYERS[side as usize];
        names.into_iter().find(|name| self.tag(name).is_some()).unwrap_or(names[0])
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
        self.tag(self.player_tag(side))
    }

    #[cfg(any(feature = "game", feature = "server", test))]
    pub(crate) fn swap_players(&mut self) {
        let names = Side::BOTH.map(|side| self.player_tag(side));
        let players = Side::BOTH.map(|side| (!side, self.player(side).map(str::to_owned)));
        self.tags.retain(|(known, _)| !names.iter().any(|name| name.eq_ignore_ascii_case(known)));
        for (side, player) in players {
            if let Some(player) = player {
                self.set_player(side, &player);
            }
        }
    }

    /// Names who plays this side.
    pub fn set_player(&mut self, side: Side, name: &str) {
        self.set_tag(PLAYERS[side as usize][0], name);
    }
}
