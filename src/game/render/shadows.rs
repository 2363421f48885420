//! Paints the shadows of the pieces, the hand and the props, in the frames when something has moved.

use bevy::prelude::*;

use super::hand_model::Model;
use super::procedural::ramp;
use super::props::{Marker, STICK_LENGTH, StickPart};
use super::shadow_map::ShadowMap;
use crate::game::board::sowing::Playback;
use crate::game::board::{Cup, Kazan, Seed};

pub fn paint(
    map: Res<ShadowMap>,
    mut images: ResMut<Assets<Image>>,
    (playback, hand): (Res<Playback>, Res<Model>),
    moved: Query<(), (Changed<Transform>, With<Mesh2d>)>,
    (seeds, cups): (Query<&Transform, With<Seed>>, Query<(&Cup, Has<Kazan>)>),
    props: Query<(&Transform, &Visibility, Option<&StickPart>), Or<(With<Marker>, With<StickPart>)>>,
) {
    if moved.is_empty() {
        return;
    }
    let rods: Vec<_> = playback.hand().into_iter().flat_map(|stance| hand.rods.placed(stance)).collect();
    map.repaint(&mut images, |brush| {
        for seed in seeds.iter().filter(|seed| seed.scale.x > 0.1) {
            brush.cast(seed.translation, seed.scale.x);
        }
        for (Cup { pile, .. }, is_kazan) in &cups {
            for body in pile.bodies().iter().filter(|body| body.size > 0.1) {
                // A piece that is still falling does not yet darken what lies beneath it.
                brush.crowd(body.position, body.size, ramp(-24.0, -8.0, body.velocity.z));
            }
            // A steppe hole's full layers lie in shade, so that the top one, which shows odd or even, stands out.
            if let Some(height) = pile.upper_layer().filter(|_| !is_kazan) {
                brush.cover(pile.hollow(), height + 1.0);
            }
        }
        for &[from, to, side] in rods.as_chunks().0 {
            brush.cast_rod([from, to], from.distance(side));
        }
        for (transform, _, part) in props.iter().filter(|(_, visibility, _)| **visibility == Visibility::Visible) {
            match part {
                None => {
                    brush.cast(transform.transform_point(Vec3::Z * 1.7), 1.8 * transform.scale.x);
                    brush.crowd(
                        transform.transform_point(Vec3::Z * 0.5),
                        1.8,
                        ramp(0.0, -2.0, transform.translation.z),
                    );
                }
                Some(StickPart::Shaft) => {
                    let points =
                        (0..STICK_LENGTH as u8).map(|step| transform.transform_point(Vec3::Z * f32::from(step) * 0.6));
                    points.for_each(|point| brush.cast(point, 0.3 * ramp(20.0, 8.0, point.z)));
                }
                Some(StickPart::Fork) => {}
            }
        }
    });
}
