//! What every venue's music has in common.

/// Seconds for which a phrase's last notes sound.
pub const LAST_RING: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    Arrival,
    /// A few notes during play. After five they come round again.
    Aside(usize),
    Cadence,
}

impl Phrase {
    #[cfg(any(test, feature = "studio"))]
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Arrival, Self::Cadence].into_iter().chain((0..5).map(Self::Aside))
    }
}

/// The time and the weight of each beat. A phrase swells in its middle, and slows at its end.
pub fn pulse(beats: usize, seconds: f32) -> impl Iterator<Item = (f32, f32)> {
    (0..beats).scan(0.02, move |time, index| {
        let along = index as f32 / beats as f32;
        let now = std::mem::replace(time, *time + seconds * (1.0 + 0.6 * along.powi(5)));
        Some((now, 0.7 + 1.2 * along * (1.0 - along)))
    })
}
