//! How the hand is held, and how that changes over a move.

use bevy::prelude::*;

/// The hand at one moment. Its own origin is where a seed lies in its palm, its fingers run along `y`, and its back is
/// towards `z`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stance {
    pub at: Vec3,
    /// Anticlockwise from pointing away from South.
    pub yaw: f32,
    /// How far the arm slopes down to the fingers.
    pub pitch: f32,
    /// From palm down, with the thumb going over the top.
    pub roll: f32,
    /// The shares of two poses. With neither, the hand is open.
    pub closed: f32,
    pub cupped: f32,
}

impl Stance {
    pub fn transform(&self) -> Transform {
        Transform::from_translation(self.at).with_rotation(Quat::from_euler(
            EulerRot::ZXY,
            self.yaw,
            -self.pitch,
            self.roll,
        ))
    }

    fn numbers(&self) -> [f32; 8] {
        [self.at.x, self.at.y, self.at.z, self.yaw, self.pitch, self.roll, self.closed, self.cupped]
    }

    fn from_numbers([x, y, z, yaw, pitch, roll, closed, cupped]: [f32; 8]) -> Self {
        Self { at: vec3(x, y, z), yaw, pitch, roll, closed, cupped }
    }
}

/// Stances at rising times, joined by a curve that neither jerks nor overshoots.
#[derive(Debug, Default)]
pub struct Gesture(Vec<(f32, Stance)>);

impl Gesture {
    pub fn add(&mut self, time: f32, stance: Stance) {
        self.0.retain(|(earlier, _)| *earlier < time);
        self.0.push((time, stance));
    }

    pub fn last(&self) -> Option<(f32, Stance)> {
        self.0.last().copied()
    }

    /// Before the first stance and after the last, there is no hand.
    pub fn at(&self, time: f32) -> Option<Stance> {
        let next = self.0.partition_point(|(at, _)| *at <= time);
        let (&(start, from), &(end, to)) = (self.0.get(next.checked_sub(1)?)?, self.0.get(next)?);
        let (span, share) = (end - start, (time - start) / (end - start));
        Some(Stance::from_numbers(std::array::from_fn(|index| {
            let (from, to) = (from.numbers()[index], to.numbers()[index]);
            let [leaving, arriving] = [next - 1, next].map(|key| span * self.slope(key, index));
            let bow = (1.0 - share) * (leaving - (to - from)) - share * (arriving - (to - from));
            from.lerp(to, share) + share * (1.0 - share) * bow
        })))
    }

    /// How fast one of a stance's numbers changes at a key. It comes to rest wherever it turns back.
    fn slope(&self, key: usize, index: usize) -> f32 {
        let after = |key: usize| {
            let ((start, from), (end, to)) = (self.0.get(key)?, self.0.get(key + 1)?);
            Some((to.numbers()[index] - from.numbers()[index]) / (end - start))
        };
        match (key.checked_sub(1).and_then(after), after(key)) {
            (Some(before), Some(after)) if before * after > 0.0 => 2.0 * before * after / (before + after),
            (None, Some(only)) | (Some(only), None) => 1.6 * only,
            _ => 0.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_curve_meets_each_stance_and_never_passes_it() {
        let keys = [(0.0, 0.0), (0.1, 1.0), (1.0, 1.0), (1.1, 0.9), (1.15, 0.0), (2.0, 0.5)];
        let mut gesture = Gesture::default();
        for (time, closed) in keys {
            gesture.add(time, Stance { closed, ..default() });
        }
        for [(start, from), (end, to)] in keys.array_windows().copied() {
            assert!((gesture.at(start).unwrap().closed - from).abs() < 1e-5);
            for step in 0..50u8 {
                let closed = gesture.at(start.lerp(end, f32::from(step) / 50.0)).unwrap().closed;
                assert!((from.min(to) - 1e-5..=from.max(to) + 1e-5).contains(&closed), "{closed} after {start}");
            }
        }
        assert_eq!([gesture.at(-0.1), gesture.at(2.0)], [None, None]);
    }
}
