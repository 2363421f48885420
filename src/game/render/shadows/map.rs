//! Paints the pieces' shadows into a small map, in the frames when a piece has moved.
//!
//! Red is their cover from the sun and green the height of the highest, both where the sun's ray meets `z = 0`.
//! Blue is the darkness round their feet and alpha the height of the heap, both seen from straight above.

use bevy::image::ImageAddressMode;
use bevy::prelude::*;

use super::hand_model::Model;
use super::procedural::{SUN_BEARING, Texture, ramp};
use super::props::{Marker, STICK_LENGTH, StickPart};
use crate::game::board::sowing::Playback;
use crate::game::board::{Cup, Kazan, Seed};
use crate::physics::Hollow;

/// Texels to a unit of length.
const SCALE: f32 = 4.25;

#[derive(Resource)]
pub struct ShadowMap {
    texture: Texture,
    image: Handle<Image>,
    origin: Vec2,
    to_sun: Vec3,
    /// The height of a piece, in diameters.
    thickness: f32,
}

/// A height as a byte. `above` in table.wgsl undoes this.
fn level(height: f32) -> u8 {
    ((height + 6.0) * (255.0 / 24.0)) as u8
}

impl ShadowMap {
    pub fn new(bounds: Rect, to_sun: Vec3, thickness: f32, images: &mut Assets<Image>) -> Self {
        let size = (bounds.size() * SCALE).round();
        let texture = Texture::plain(size.x as usize, size.y as usize);
        let image = images.add(texture.image(1, ImageAddressMode::ClampToEdge));
        Self { texture, image, origin: bounds.min, to_sun, thickness }
    }

    pub fn image(&self) -> Handle<Image> {
        self.image.clone()
    }

    /// Visits the texels within `radius` of `centre`. The border stays clear, since all beyond the map takes its value.
    fn around(&mut self, centre: Vec2, radius: f32, mut visit: impl FnMut(Vec2, &mut [u8; 4])) {
        let Texture { width, height, texels } = &mut self.texture;
        let [from, to] = [-radius, radius].map(|reach| (centre + reach - self.origin) * SCALE + 0.5);
        let columns = (from.x as usize).max(1)..(to.x as usize).min(*width - 1);
        for row in ((from.y as usize).max(1)..(to.y as usize).min(*height - 1)).filter(|_| !columns.is_empty()) {
            let mut offset = self.origin + (vec2(columns.start as f32, row as f32) + 0.5) / SCALE - centre;
            for texel in &mut texels[row * *width..][columns.clone()] {
                visit(offset, texel);
                offset.x += 1.0 / SCALE;
            }
        }
    }

    fn cast(&mut self, centre: Vec3, radius: f32) {
        let (to_sun, thickness) = (self.to_sun, self.thickness);
        // The higher a piece is held, the softer and fainter its shadow.
        let blur = 0.2 + 0.07 * centre.z.clamp(0.0, 10.0);
        let darkest = 255.0 * (radius / (2.4 * blur)).min(1.0);
        let squash = 1.0 - 1.0f32.lerp(to_sun.z, thickness);
        let fall = centre.truncate() - to_sun.truncate() / to_sun.z * centre.z;
        self.around(fall, (radius + blur) / (1.0 - squash), |offset, texel| {
            let distance = (offset - SUN_BEARING * offset.dot(SUN_BEARING) * squash).length();
            if distance < radius + blur {
                let cover = (darkest * ramp(radius + blur, radius - blur, distance)) as u8;
                texel[0] = texel[0].max(cover).saturating_add(texel[0].min(cover) / 4);
                texel[1] = texel[1].max(level(centre.z - 2.5 * thickness * (distance - radius + blur / 2.0).max(0.0)));
            }
        });
    }

    /// The shadow of a part of the hand. It fades towards the edge of the map, which the arm crosses.
    fn cast_rod(&mut self, [from, to]: [Vec3; 2], radius: f32) {
        const BLUR: f32 = 0.9;
        let fall = |point: Vec3| point.truncate() - self.to_sun.truncate() / self.to_sun.z * point.z;
        let (start, span, half) = (fall(from), fall(to) - fall(from), -self.origin);
        let along = span / span.length_squared().max(0.01);
        let pieces = (span.length() / (3.0 * radius)).ceil().max(1.0);
        for piece in 0..pieces as u8 {
            let centre = start + span * (f32::from(piece) + 0.5) / pieces;
            self.around(centre, span.abs().max_element() / pieces / 2.0 + radius + BLUR, |offset, texel| {
                let point = centre + offset;
                let share = (point - start).dot(along).clamp(0.0, 1.0);
                let distance = point.distance_squared(start + span * share);
                if distance < (radius + BLUR).powi(2) {
                    let inside = ramp(0.0, 6.0, (half - point.abs()).min_element());
                    texel[0] =
                        texel[0].max((245.0 * inside * ramp(radius + BLUR, radius - BLUR, distance.sqrt())) as u8);
                    texel[1] = texel[1].max(level(from.z.lerp(to.z, share) - radius));
                }
            });
        }
    }

    /// Darkens everything in a cup that lies below `top`.
    fn cover(&mut self, hollow: &Hollow, top: f32) {
        let half = hollow.half_size() - 0.3;
        self.around(hollow.centre, half.max_element(), |offset, texel| {
            if offset.abs().cmplt(half).all() {
                texel[3] = texel[3].max(level(top));
            }
        });
    }

    fn crowd(&mut self, centre: Vec3, radius: f32, settled: f32) {
        let thickness = self.thickness;
        let reach = radius + 0.35 + 0.55 * thickness;
        let top = (-6.0f32).lerp(centre.z + radius * thickness, settled);
        self.around(centre.truncate(), reach, |offset, texel| {
            let spread = offset.length_squared() / (reach * reach);
            if spread < 1.0 {
                let dark = 0.95 * settled * (1.0 - spread) * (1.0 - spread * spread);
                texel[2] += (f32::from(255 - texel[2]) * dark * (1.0 - 0.5 * spread)) as u8;
                texel[3] = texel[3].max(level(top - thickness * spread * (1.2 + 3.0 * spread)));
            }
        });
    }
}

pub fn paint(
    mut map: ResMut<ShadowMap>,
    mut images: ResMut<Assets<Image>>,
    (playback, hand): (Res<Playback>, Res<Model>),
    moved: Query<(), (Changed<Transform>, With<Mesh2d>)>,
    (seeds, cups): (Query<&Transform, With<Seed>>, Query<(&Cup, Has<Kazan>)>),
    props: Query<(&Transform, &Visibility, Option<&StickPart>), Or<(With<Marker>, With<StickPart>)>>,
) {
    if moved.is_empty() {
        return;
    }
    map.texture.texels.fill([0; 4]);
    for seed in seeds.iter().filter(|seed| seed.scale.x > 0.1) {
        map.cast(seed.translation, seed.scale.x);
    }
    for (Cup { pile, .. }, is_kazan) in &cups {
        for body in pile.bodies().iter().filter(|body| body.size > 0.1) {
            // A piece that is still falling does not yet darken what lies beneath it.
            map.crowd(body.position, body.size, ramp(-24.0, -8.0, body.velocity.z));
        }
        // A steppe hole's full layers lie in shade, so that the top one, which shows odd or even, stands out.
        if let Some(height) = pile.upper_layer().filter(|_| !is_kazan) {
            map.cover(pile.hollow(), height + 1.0);
        }
    }
    let rods: Vec<_> = playback.hand().into_iter().flat_map(|stance| hand.rods.placed(stance)).collect();
    for &[from, to, side] in rods.as_chunks().0 {
        map.cast_rod([from, to], from.distance(side));
    }
    for (transform, _, part) in props.iter().filter(|(_, visibility, _)| **visibility == Visibility::Visible) {
        match part {
            None => {
                map.cast(transform.transform_point(Vec3::Z * 1.7), 1.8 * transform.scale.x);
                map.crowd(transform.transform_point(Vec3::Z * 0.5), 1.8, ramp(0.0, -2.0, transform.translation.z));
            }
            Some(StickPart::Shaft) => {
                let points =
                    (0..STICK_LENGTH as u8).map(|step| transform.transform_point(Vec3::Z * f32::from(step) * 0.6));
                points.for_each(|point| map.cast(point, 0.3 * ramp(20.0, 8.0, point.z)));
            }
            Some(StickPart::Fork) => {}
        }
    }
    _ = images.insert(&map.image, map.texture.image(1, ImageAddressMode::ClampToEdge));
}
