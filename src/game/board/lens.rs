//! The camera as plain geometry, so that the overlay and the tests can use it without a renderer.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

/// Where the table is seen from. Screen positions are in the overlay's points.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The point that it looks straight at. In play it is on the board.
    pub target: Vec3,
    pub distance: f32,
    /// Zero looks from South's seat.
    pub yaw: f32,
    /// Above the horizon.
    pub pitch: f32,
    /// From the top of the screen to the bottom.
    pub field_of_view: f32,
    /// The yaw of the viewer's seat. The venue turns with it, so that changing sides looks like turning the board.
    pub seat: f32,
    pub screen: Vec2,
    /// How far above the middle of the screen the target is seen. Tilting instead would stretch a board near the edge.
    pub rise: f32,
}

impl Default for Lens {
    fn default() -> Self {
        // A long lens keeps the far row nearly as large as the near one.
        let (field_of_view, screen) = (0.38, Vec2::ONE);
        Self { target: Vec3::ZERO, distance: 150.0, yaw: 0.0, pitch: 1.0, field_of_view, seat: 0.0, screen, rise: 0.0 }
    }
}

fn shortest_turn(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

impl Lens {
    pub fn transform(&self) -> Transform {
        let rotation = Quat::from_rotation_z(self.yaw) * Quat::from_rotation_x(FRAC_PI_2 - self.pitch);
        Transform::from_translation(self.target + rotation * Vec3::Z * self.distance).with_rotation(rotation)
    }

    /// In points.
    fn focal_length(&self) -> f32 {
        self.screen.y / 2.0 / (self.field_of_view / 2.0).tan()
    }

    fn set_focal_length(&mut self, points: f32) {
        self.field_of_view = 2.0 * (self.screen.y / 2.0 / points).atan();
    }

    /// Points on screen for each unit of length at the middle of the screen.
    pub fn scale(&self) -> f32 {
        self.focal_length() / self.distance
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        self.projection()(point)
    }

    /// `project`, with the trigonometry done once for many points.
    pub fn projection(&self) -> impl Fn(Vec3) -> Vec2 + use<> {
        let (camera, focal_length) = (self.transform(), self.focal_length());
        let middle = self.screen / 2.0 - Vec2::Y * self.rise;
        move |point| {
            let seen = camera.rotation.inverse() * (point - camera.translation);
            middle + vec2(seen.x, -seen.y) * focal_length / (-seen.z).max(1.0)
        }
    }

    /// Whether all that is seen at this height lies within `radius` of the board's middle.
    pub fn sees_only(&self, radius: f32, height: f32) -> bool {
        let camera = self.transform();
        [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)].into_iter().all(|corner| {
            let ray = camera.rotation * (corner * self.screen / 2.0 - Vec2::Y * self.rise).extend(-self.focal_length());
            let met = camera.translation + ray * (height - camera.translation.z) / ray.z;
            ray.z < 0.0 && met.truncate().length() < radius
        })
    }

    pub fn bounds_of(&self, points: impl IntoIterator<Item = Vec3>) -> Rect {
        points.into_iter().map(self.projection()).fold(Rect::EMPTY, |seen, point| seen.union_point(point))
    }

    /// Moves the camera until the points just fill `area`.
    pub fn fitted(mut self, points: &[Vec3], area: Rect) -> Self {
        self.distance = 400.0;
        for _ in 0..12 {
            let seen = self.bounds_of(points.iter().copied());
            let off = (seen.center() - area.center()) / self.scale();
            self.target += Vec2::from_angle(self.yaw).rotate(vec2(off.x, -off.y / self.pitch.sin())).extend(0.0);
            self.distance *= (seen.size() / area.size().max(Vec2::ONE)).max_element().clamp(0.6, 1.6);
        }
        self
    }

    /// Stands the camera at `eye`, and turns and zooms it until the points fill `area`, or as nearly as a lens can.
    pub fn aimed(mut self, eye: Vec3, points: &[Vec3], area: Rect) -> Self {
        (self.yaw, self.pitch) = (eye.truncate().to_angle() + FRAC_PI_2, eye.normalize().z.asin());
        (self.distance, self.field_of_view) = (eye.length(), 1.0);
        for _ in 0..30 {
            self.target += eye - self.transform().translation;
            let seen = self.bounds_of(points.iter().copied());
            let off = 0.4 * (seen.center() - area.center()) / self.focal_length();
            let excess = (seen.size() / area.size().max(Vec2::ONE)).max_element().clamp(0.6, 1.6);
            self.set_focal_length(self.focal_length() / excess.sqrt());
            self.field_of_view = self.field_of_view.clamp(0.5, 2.0);
            (self.yaw, self.pitch) = (self.yaw - off.x, self.pitch + off.y);
        }
        self.target += eye - self.transform().translation;
        self
    }

    /// Part of the way to another view. The board's size on screen changes evenly.
    pub fn towards(&self, other: &Self, share: f32) -> Self {
        // Both turn the same way round, even when it is half a circle.
        let seat_turn = shortest_turn(self.seat, other.seat);
        let mut between = Self {
            target: self.target.lerp(other.target, share),
            distance: self.distance.lerp(other.distance, share),
            yaw: self.yaw + (seat_turn + shortest_turn(self.yaw + seat_turn, other.yaw)) * share,
            pitch: self.pitch.lerp(other.pitch, share),
            seat: self.seat + seat_turn * share,
            rise: self.rise.lerp(other.rise, share),
            ..*other
        };
        let height_seen = |lens: &Self| lens.screen.y / lens.scale();
        between.set_focal_length(between.distance * other.screen.y / height_seen(self).lerp(height_seen(other), share));
        between
    }

    /// Whether a cut from one to the other would go unseen.
    pub fn is_close_to(&self, other: &Self) -> bool {
        let travel = self.target.distance(other.target) + (self.distance - other.distance).abs() / 4.0;
        let turn = shortest_turn(self.yaw, other.yaw).abs() + (self.pitch - other.pitch).abs();
        travel + (self.rise - other.rise).abs() / 8.0 + 50.0 * (turn + (self.field_of_view - other.field_of_view).abs())
            < 0.05
    }
}
