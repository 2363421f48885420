//! Where a game is played. The manual calls these places, but `Place` is a hole or a store.

use bevy::math::{Vec3, vec2, vec3};

use super::layout::{BoardStyle, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Yurt,
    Courtyard,
    Camp,
    CoffeeHouse,
    Kitchen,
    Hall,
    Porch,
    Veranda,
}

impl Venue {
    #[cfg(any(test, feature = "studio", target_arch = "wasm32"))]
    pub const ALL: [Self; 8] = [
        Self::Yurt,
        Self::Courtyard,
        Self::Camp,
        Self::CoffeeHouse,
        Self::Kitchen,
        Self::Hall,
        Self::Porch,
        Self::Veranda,
    ];

    /// Where the camera stands on arriving, from the middle of the table. `art/baking.py` bakes the room from there.
    pub const EYE: Vec3 = vec3(-52.0, -108.0, 44.0);

    /// The name of its file in `assets/places`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Yurt => "yurt",
            Self::Courtyard => "courtyard",
            Self::Camp => "camp",
            Self::CoffeeHouse => "coffee-house",
            Self::Kitchen => "kitchen",
            Self::Hall => "hall",
            Self::Porch => "porch",
            Self::Veranda => "veranda",
        }
    }
}

impl Layout {
    pub fn venue(&self) -> Venue {
        match self.style {
            BoardStyle::Steppe => Venue::Yurt,
            BoardStyle::Carved => Venue::Courtyard,
            BoardStyle::Sand => Venue::Camp,
            BoardStyle::Inlaid => Venue::CoffeeHouse,
            BoardStyle::Shop => Venue::Kitchen,
            BoardStyle::Court => Venue::Hall,
            BoardStyle::FourRow => Venue::Porch,
            BoardStyle::Boat | BoardStyle::Plank => Venue::Veranda,
        }
    }

    /// A venue grows with its board, so that its props stay clear.
    pub fn venue_scale(&self) -> f32 {
        // Half the size of the board that the venue is laid for.
        let is_deep = matches!(self.style, BoardStyle::Steppe | BoardStyle::Court | BoardStyle::FourRow);
        let usual = vec2(41.5, if is_deep { 31.0 } else { 14.2 });
        (self.half / usual).max_element().max(1.0)
    }
}
