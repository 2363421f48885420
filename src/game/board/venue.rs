//! Where a game is played. The manual calls these places, but `Place` is a hole or a store.

use bevy::math::{Vec3, vec3};

use super::layout::{BoardStyle, Layout};

/// Half the length of the board that a venue is laid for.
const USUAL_HALF_LENGTH: f32 = 41.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Yurt,
}

impl Venue {
    #[cfg(any(test, target_arch = "wasm32"))]
    pub const ALL: [Self; 1] = [Self::Yurt];

    /// Where the camera stands on arriving, from the middle of the table. `art/baking.py` bakes the room from there.
    pub const EYE: Vec3 = vec3(-52.0, -108.0, 44.0);

    /// The name of its file in `assets/places`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Yurt => "yurt",
        }
    }
}

impl Layout {
    pub fn venue(&self) -> Option<Venue> {
        (self.style == BoardStyle::Steppe).then_some(Venue::Yurt)
    }

    /// A venue grows with a board that house rules have lengthened, so that its props stay clear.
    pub fn venue_scale(&self) -> f32 {
        (self.half.x / USUAL_HALF_LENGTH).max(1.0)
    }
}
