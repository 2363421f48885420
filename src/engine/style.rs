//! Ways of playing that can be noticed, and so beaten.

use serde::{Deserialize, Serialize};

use crate::rules::{Effect, Move, Position};

/// A liking for one kind of move. The search still sees what it costs, and pays up to a price.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Takes the most that can be taken now.
    Grabber,
    /// Builds up one big hole.
    Hoarder,
    /// Makes a claim or, until it can, sets up claims and captures.
    Hunter,
    /// Leaves as little as it can on the other row.
    Starver,
    /// Goes again, or sows lap after lap.
    Runner,
    /// Leaves as little as it can to be taken.
    Guard,
}

impl Style {
    #[cfg(feature = "game")]
    pub fn id(self) -> &'static str {
        ["grabber", "hoarder", "hunter", "starver", "runner", "guard"][self as usize]
    }

    /// The moves that it likes best. Where it likes them all alike, there are none.
    pub fn favourites(self, position: &Position) -> Vec<Move> {
        let appeals: Vec<_> = Effect::of_each(*position).map(|(mv, it)| (mv, self.appeal(position, &it))).collect();
        let most = appeals.iter().map(|&(_, appeal)| appeal).max();
        let liked: Vec<_> = appeals.iter().filter(|&&(_, appeal)| Some(appeal) == most).map(|&(mv, _)| mv).collect();
        if liked.len() < appeals.len() { liked } else { Vec::new() }
    }

    /// What it will give up for a favourite, in hundredths of a starting hole.
    pub(super) fn price(self) -> i32 {
        match self {
            Self::Grabber => 300,
            Self::Runner | Self::Guard => 80,
            Self::Hoarder | Self::Hunter | Self::Starver => 35,
        }
    }

    fn appeal(self, position: &Position, effect: &Effect) -> i32 {
        // A claim goes on paying, so it outweighs any one capture.
        let gain = |it: &Effect| i32::from(it.taken) + if it.claimed.is_some() { 256 } else { 0 };
        let (own, after) = (position.side(), effect.after);
        let most_for = |side| Effect::of_each(after.with_turn(side)).map(|(_, it)| gain(&it)).max().unwrap_or(0);
        match self {
            Self::Grabber => effect.taken.into(),
            Self::Hoarder => after.row(own).iter().copied().max().unwrap_or(0).into(),
            Self::Hunter if effect.claimed.is_some() => i32::MAX,
            Self::Hunter => most_for(own),
            Self::Starver => -i32::from(after.row_total(!own)),
            Self::Runner => i32::from(effect.goes_again) + i32::from(effect.laps),
            Self::Guard => -most_for(!own),
        }
    }
}
