//! Hole numbers as wire let into the board. They are meshes, so that they can turn to face the player.

use bevy::prelude::*;

use super::pieces::solid;

const HALF_WIDTH: f32 = 0.13;

/// Angles are in degrees, anticlockwise from the right.
fn arc(centre: (f32, f32), radii: (f32, f32), from: f32, to: f32) -> Vec<Vec2> {
    let point = |step: u8| Vec2::from_angle(from.lerp(to, f32::from(step) / 16.0).to_radians());
    (0..=16).map(|step| Vec2::from(centre) + point(step) * Vec2::from(radii)).collect()
}

fn line(from: (f32, f32), to: (f32, f32)) -> Vec<Vec2> {
    vec![from.into(), to.into()]
}

/// The strokes of a digit 2 high, centred on the origin.
fn digit(value: u8) -> Vec<Vec<Vec2>> {
    match value {
        0 => vec![arc((0., 0.), (0.58, 1.), 0., 360.)],
        1 => vec![line((-0.4, 0.65), (0.08, 1.)), line((0.08, 1.), (0.08, -1.)), line((-0.36, -1.), (0.5, -1.))],
        2 => vec![
            arc((0., 0.48), (0.54, 0.52), 165., -38.),
            line((0.43, 0.16), (-0.56, -1.)),
            line((-0.56, -1.), (0.6, -1.)),
        ],
        3 => vec![arc((-0.03, 0.54), (0.5, 0.46), 155., -95.), arc((-0.03, -0.46), (0.58, 0.54), 95., -160.)],
        4 => vec![line((0.3, -1.), (0.3, 1.)), line((0.3, 1.), (-0.64, -0.42)), line((-0.64, -0.42), (0.68, -0.42))],
        5 => vec![
            line((0.5, 1.), (-0.36, 1.)),
            line((-0.36, 1.), (-0.45, 0.1)),
            arc((-0.05, -0.38), (0.62, 0.62), 130., -145.),
        ],
        6 => vec![arc((0., -0.42), (0.57, 0.58), 0., 360.), arc((0.45, -0.35), (1.02, 1.36), 97., 183.)],
        7 => vec![line((-0.58, 1.), (0.58, 1.)), line((0.58, 1.), (-0.18, -1.))],
        8 => vec![arc((0., 0.55), (0.47, 0.45), 0., 360.), arc((0., -0.45), (0.57, 0.55), 0., 360.)],
        _ => digit(6).into_iter().map(|stroke| stroke.into_iter().map(|point| -point).collect()).collect(),
    }
}

/// A number from 1 to 99, lying flat and reading along `x`.
pub fn numeral(number: u8) -> Mesh {
    let digits = if number < 10 { vec![(number, 0.0)] } else { vec![(number / 10, -0.72), (number % 10, 0.72)] };
    let mut corners = Vec::new();
    for (value, x) in digits {
        for stroke in digit(value) {
            for pair in stroke.windows(2) {
                let along = (pair[1] - pair[0]).normalize() * HALF_WIDTH;
                let (from, to) = (pair[0] - along * 0.6, pair[1] + along * 0.6);
                let quad = [from - along.perp(), to - along.perp(), to + along.perp(), from + along.perp()];
                corners.extend(quad.map(|corner| (corner + Vec2::X * x).extend(0.0)));
            }
        }
    }
    let indices =
        (0..corners.len() as u32).step_by(4).flat_map(|first| [0, 1, 2, 0, 2, 3].map(|step| first + step)).collect();
    let colours = vec![Vec4::ZERO; corners.len()];
    solid(corners, colours, indices)
}
