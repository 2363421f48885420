//! What polish reflects where there is no venue.

use bevy::prelude::*;

use super::field::Field;
use super::{Texture, ramp};

/// An even sky with one broad window ahead and to the left, laid out and packed as a venue's environment is.
pub fn plain_environment(sky: Vec3, bounce: Vec3) -> Texture {
    let grid = Field::new(Rect::from_center_half_size(Vec2::ZERO, Vec2::ONE), 32.0, ());
    Texture::generate(&grid, |_, point| {
        let window = 5.0 * ramp(0.26, 0.16, point.distance(vec2(-0.2, 0.5)));
        let light = bounce.lerp(sky, ramp(0.8, 0.6, point.length())) * (1.0 + window);
        (1.01 * light / (1.0 + light)).map(f32::sqrt).extend(1.0)
    })
}
