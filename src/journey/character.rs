//! An opponent, known by a role.

use serde::Deserialize;

use crate::engine::{Strength, Style};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    /// Its texts' keys are this, with `-name`, `-about` and so on added.
    pub id: String,
    /// One who has none plays as the plain level does, and plays in silence.
    pub style: Option<Style>,
    /// How well it searches.
    pub strength: Strength,
    /// The plain strength that it scores half against, as a test measures.
    pub equal: Strength,
    /// How fast its hand is, where the usual is 1.
    pub tempo: f32,
    /// In sRGB.
    pub sleeve: [u8; 3],
    pub emblem: Vec<Stroke>,
}

impl PartialEq for Character {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// Part of an emblem, on a square from -10 to 10 with `y` downwards.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stroke {
    Line(Vec<[f32; 2]>),
    /// A smooth line through these points.
    Curve(Vec<[f32; 2]>),
    /// The centre's `x` and `y`, and the radius.
    Ring([f32; 3]),
}
