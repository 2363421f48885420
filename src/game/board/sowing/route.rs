//! The way that Yamichki's stick pushes a handful.

use bevy::prelude::*;

/// Where it is at rising times.
#[derive(Debug, Default)]
pub struct Route(pub Vec<(f32, Vec2)>);

impl Route {
    /// It slows a little beside each circle.
    pub fn at(&self, time: f32) -> Vec2 {
        let next = self.0.partition_point(|&(at, _)| at <= time);
        match (self.0.get(next.saturating_sub(1)), self.0.get(next)) {
            (Some(&(start, from)), Some(&(end, to))) if end > start => {
                let share = (time - start) / (end - start);
                from.lerp(to, share.midpoint(SmoothStepCurve.sample_clamped(share)))
            }
            (Some(&(_, at)), _) => at,
            _ => Vec2::ZERO,
        }
    }

    /// Which way along the row it is heading at about this time: 1 or -1.
    pub fn heading_at(&self, time: f32) -> f32 {
        let from = self.0.partition_point(|&(at, _)| at <= time).saturating_sub(1);
        let strides = self.0[from..].windows(2).chain(self.0[..=from].windows(2).rev());
        strides.map(|pair| pair[1].1.x - pair[0].1.x).find(|step| step.abs() > 0.1).map_or(1.0, f32::signum)
    }
}
