//! The kinds of board.

use serde::{Deserialize, Serialize};

use crate::rules::{Rules, Variant};

/// Each has its own pieces, surroundings and sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardStyle {
    Steppe,
    Carved,
    Sand,
    Inlaid,
    Shop,
    Court,
}

impl BoardStyle {
    #[cfg(any(test, feature = "studio"))]
    pub const ALL: [Self; 6] = [Self::Steppe, Self::Carved, Self::Sand, Self::Inlaid, Self::Shop, Self::Court];

    pub fn of(variant: Variant) -> Self {
        match variant {
            Variant::Togyzqumalaq | Variant::Bestemshe | Variant::Kozdatu => Self::Steppe,
            Variant::Ayo | Variant::Oware | Variant::AdjiBoto => Self::Carved,
            Variant::Tihbat | Variant::UmDyar | Variant::Zacoc => Self::Sand,
            Variant::Mangala | Variant::Pic => Self::Inlaid,
            Variant::Kalah => Self::Shop,
            Variant::Yamichki => Self::Court,
        }
    }

    /// Whether a game can be played with this kind's pieces.
    pub fn has_pieces_for(self, rules: Rules) -> bool {
        (self == Self::Court) != rules.has_stores()
    }

    /// Whether a game can be played on it. A bowl shows only so many, and no sowing passes the steppe's kazans.
    pub fn fits(self, rules: Rules) -> bool {
        const FULLEST_BOWL: u8 = 7;
        let is_roomy = if self == Self::Steppe { !rules.sows_stores() } else { rules.seeds() <= FULLEST_BOWL };
        self == Self::of(rules.variant()) || self.has_pieces_for(rules) && is_roomy
    }
}
