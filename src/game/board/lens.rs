//! The camera as plain geometry, so that the overlay and the tests can use it without a renderer.

use bevy::prelude::*;

/// Where the table is seen from. Screen positions are in the overlay's points.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The point on the board at the middle of the screen.
    pub target: Vec2,
    pub distance: f32,
    /// Zero looks from South's seat.
    pub yaw: f32,
    /// Above the horizon.
    pub pitch: f32,
    pub screen: Vec2,
}

impl Default for Lens {
    fn default() -> Self {
        Self { target: Vec2::ZERO, distance: 150.0, yaw: 0.0, pitch: 1.0, screen: Vec2::ONE }
    }
}

impl Lens {
    /// A long lens keeps the far row nearly as large as the near one.
    pub const FIELD_OF_VIEW: f32 = 0.38;

    pub fn transform(&self) -> Transform {
        let rotation =
            Quat::from_rotation_z(self.yaw) * Quat::from_rotation_x(std::f32::consts::FRAC_PI_2 - self.pitch);
        Transform::from_translation(self.target.extend(0.0) + rotation * Vec3::Z * self.distance)
            .with_rotation(rotation)
    }

    /// Points on screen for each unit of length at the middle of the screen.
    pub fn scale(&self) -> f32 {
        self.screen.y / 2.0 / (Self::FIELD_OF_VIEW / 2.0).tan() / self.distance
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        let camera = self.transform();
        let seen = camera.rotation.inverse() * (point - camera.translation);
        self.screen / 2.0 + vec2(seen.x, -seen.y) * self.scale() * self.distance / (-seen.z).max(1.0)
    }

    /// Moves the camera until the points just fill `area`.
    pub fn fitted(mut self, points: &[Vec3], area: Rect) -> Self {
        self.distance = 400.0;
        for _ in 0..12 {
            let seen = points.iter().fold(Rect::EMPTY, |seen, &point| seen.union_point(self.project(point)));
            let off = (seen.center() - area.center()) / self.scale();
            self.target += Vec2::from_angle(self.yaw).rotate(vec2(off.x, -off.y / self.pitch.sin()));
            self.distance *= (seen.size() / area.size().max(Vec2::ONE)).max_element().clamp(0.6, 1.6);
        }
        self
    }
}
