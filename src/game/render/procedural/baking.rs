//! Bakes a board's normals, ambient occlusion and its own shadows, none of which change during play.

use bevy::prelude::*;

use super::field::{Field, apart};
use super::{Texture, ramp};

pub fn relief(heights: &Field, to_sun: Vec3) -> Texture {
    let coarse = heights.coarsened(3.0);
    let sky = sky_seen(&coarse);
    // Reversing a field turns it half round, so one sweep serves a sun on either side.
    let turned = |mut field: Field| {
        if to_sun.y < 0.0 {
            field.values.reverse();
        }
        field
    };
    let sun = turned(sunlit(&turned(heights.coarsened(2.0)), to_sun.z.asin())).blurred(0.3);
    let (width, last) = (heights.width, heights.values.len() - 1);
    let (centre, half) = (heights.bounds().center(), heights.bounds().half_size());
    Texture::generate(heights, |index, point| {
        let rise = |step: usize| heights.values[(index + step).min(last)] - heights.values[index.saturating_sub(step)];
        let normal = (-vec2(rise(1), rise(width)) * heights.scale / 2.0).extend(1.0).normalize();
        // Beyond the map the ground takes the edge's values, so those must be plain.
        let inside = ramp(0.3, 2.5, (half - (point - centre).abs()).min_element());
        vec4(0.5, 0.5, 1.0, 1.0)
            .lerp(vec4(0.5 + normal.x / 2.0, 0.5 + normal.y / 2.0, sky.sample(point), sun.sample(point)), inside)
    })
}

/// A point sees less sky the further it lies below its surroundings, near and far.
fn sky_seen(heights: &Field) -> Field {
    let surroundings = [(0.7, 0.55), (2.2, 0.3), (6.0, 0.16)].map(|(radius, weight)| (heights.blurred(radius), weight));
    heights.generate(|index, _| {
        let sunk = |(around, weight): &(Field, f32)| weight * (around.values[index] - heights.values[index]).max(0.0);
        1.0 / (1.0 + 1.5 * surroundings.iter().map(sunk).sum::<f32>())
    })
}

/// Sweeps shadows away from the sun, for a few heights across its disc.
fn sunlit(heights: &Field, sun_height: f32) -> Field {
    const SPREAD: [f32; 5] = [-0.14, -0.07, 0.0, 0.07, 0.14];
    let mut lit = heights.map(|_, _| 0.0);
    for spread in SPREAD {
        let fall = (sun_height + spread).tan() * std::f32::consts::SQRT_2 / heights.scale;
        let mut sunward = vec![f32::MIN; heights.width + 1];
        for (row, lit) in heights.values.chunks(heights.width).zip(lit.values.chunks_mut(heights.width)).rev() {
            // The sample towards the sun is one row up and one column to the left.
            apart(|| {
                for column in (0..heights.width).rev() {
                    let shadow_top = sunward[column] - fall;
                    lit[column] += ramp(0.3, 0.0, shadow_top - row[column]) / SPREAD.len() as f32;
                    sunward[column + 1] = shadow_top.max(row[column]);
                }
            });
        }
    }
    lit
}
