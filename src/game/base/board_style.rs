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
    Boat,
    Plank,
    FourRow,
}

impl BoardStyle {
    #[cfg(any(test, feature = "studio"))]
    pub const ALL: [Self; 9] = [
        Self::Steppe,
        Self::Carved,
        Self::Sand,
        Self::Inlaid,
        Self::Shop,
        Self::Court,
        Self::Boat,
        Self::Plank,
        Self::FourRow,
    ];

    pub fn of(variant: Variant) -> Self {
        match variant {
            Variant::Togyzqumalaq | Variant::Bestemshe | Variant::Kozdatu => Self::Steppe,
            Variant::Ayo | Variant::Oware | Variant::AdjiBoto | Variant::Ayoayo | Variant::NamNam => Self::Carved,
            Variant::Tihbat | Variant::UmDyar | Variant::Zacoc => Self::Sand,
            Variant::Mangala | Variant::Pic => Self::Inlaid,
            Variant::Kalah | Variant::Avalanche => Self::Shop,
            Variant::Yamichki => Self::Court,
            Variant::Congkak => Self::Boat,
            Variant::AliGuliMane => Self::Plank,
            Variant::Kujifunza | Variant::Bao => Self::FourRow,
        }
    }

    /// Whether a game can be played with this kind's pieces.
    pub fn has_pieces_for(self, rules: Rules) -> bool {
        (self == Self::Court) == (rules.variant() == Variant::Yamichki)
    }

    /// Whether a game can be played on it. A bowl shows only so many, and no sowing passes the steppe's kazans.
    pub fn fits(self, rules: Rules) -> bool {
        const FULLEST_BOWL: u8 = 7;
        let is_roomy = if self == Self::Steppe { !rules.sows_stores() } else { rules.seeds() <= FULLEST_BOWL };
        let has_two_rows = !matches!(self, Self::Court | Self::FourRow);
        self == Self::of(rules.variant()) || has_two_rows && rules.has_stores() && is_roomy
    }

    /// Whether dark figures read better on it than light ones.
    pub fn is_pale(self) -> bool {
        matches!(self, Self::Sand | Self::Shop | Self::Court | Self::Plank)
    }
}
