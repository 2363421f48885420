//! The shape of a cup. The board's mesh and the physics both read it, so pieces touch what they rest on.

use glam::{Vec2, Vec3, vec2};

/// A flat floor that curves up into a sloping wall. Seen from above it is a box with round corners.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hollow {
    pub centre: Vec2,
    /// Half the size of the box; zero for a round bowl.
    pub reach: Vec2,
    /// How far the flat floor extends round the box.
    pub flat: f32,
    /// The radius of the curve from floor to wall. At least a piece's.
    pub curve: f32,
    /// The wall's rise over run.
    pub slope: f32,
    pub depth: f32,
}

impl Hollow {
    /// From the nearest point of the box to `point`.
    pub fn offset(&self, point: Vec2) -> Vec2 {
        let local = point - self.centre;
        local - local.clamp(-self.reach, self.reach)
    }

    /// The sine and cosine of the wall's angle.
    fn lean(&self) -> Vec2 {
        vec2(self.slope, 1.0).normalize()
    }

    /// The height of the surface at a distance from the box. The wall goes on rising past the rim.
    pub fn height(&self, distance: f32) -> f32 {
        let run = (distance - self.flat).max(0.0);
        let curved = run.min(self.curve * self.lean().x);
        self.curve - (self.curve * self.curve - curved * curved).sqrt() + (run - curved) * self.slope - self.depth
    }

    /// The distance from the box to the rim.
    pub fn rim(&self) -> f32 {
        let rise = self.depth.min(self.curve * (1.0 - self.lean().y));
        self.flat + (rise * (2.0 * self.curve - rise)).sqrt() + (self.depth - rise) / self.slope.max(f32::EPSILON)
    }

    /// Half the size of the opening.
    pub fn half_size(&self) -> Vec2 {
        self.reach + self.rim()
    }

    /// For a piece at any position, the move that takes it out of the wood, or back inside the unseen wall above the rim.
    pub fn push(&self) -> impl Fn(Vec3) -> Vec3 {
        let (lean, wall) = (self.lean(), self.rim() - 0.9);
        move |position| {
            let offset = self.offset(position.truncate());
            let distance = offset.length();
            // In the upright plane through the piece, from the centre of the curve, with y pointing down.
            let local = vec2((distance - self.flat).max(0.0), self.curve - self.depth - position.z);
            let is_by_wall = local.x * lean.y > local.y * lean.x;
            let sunk = if is_by_wall { local.dot(lean) } else { local.length() } - (self.curve - 1.0);
            if sunk <= 0.0 && distance <= wall {
                return Vec3::ZERO;
            }
            let push = if is_by_wall { lean } else { local.normalize_or(Vec2::Y) } * sunk.max(0.0);
            (-offset.normalize_or_zero() * push.x.max(distance - wall)).extend(push.y)
        }
    }
}
