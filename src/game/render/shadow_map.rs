//! The small map that shadows are painted into, four texels at a time.
//!
//! Red is the cover from the sun and green the height of the highest piece, both where the sun's ray meets `z = 0`.
//! Blue is the darkness round the pieces' feet and alpha the height of the heap, both seen from straight above.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageAddressMode::ClampToEdge;
use bevy::math::USizeVec2;
use bevy::prelude::*;
use wide::{f32x4, i32x4};

use super::procedural::{SUN_BEARING, Texture};
use crate::physics::Hollow;

/// Texels to a unit of length.
const SCALE: f32 = 4.25;
/// The first bits of the two pairs of channels.
const FROM_SUN: u32 = 0;
const FROM_ABOVE: u32 = 16;

#[derive(Resource)]
pub struct ShadowMap {
    /// In texels.
    size: USizeVec2,
    image: Handle<Image>,
    origin: Vec2,
    to_sun: Vec3,
    /// The height of a piece, in diameters.
    thickness: f32,
}

/// A height as a channel's value. `above` in table.wgsl undoes this.
fn level(height: f32x4) -> f32x4 {
    ((height + 6.0) * (255.0 / 24.0)).fast_min(255.0.into())
}

fn unit(value: f32x4) -> f32x4 {
    value.fast_max(f32x4::ZERO).fast_min(f32x4::ONE)
}

fn ramp(from: f32, to: f32, value: f32x4) -> f32x4 {
    let share = unit((value - from) * (to - from).recip());
    share * share * (3.0 - 2.0 * share)
}

impl ShadowMap {
    pub fn new(bounds: Rect, to_sun: Vec3, thickness: f32, images: &mut Assets<Image>) -> Self {
        let size = (bounds.size() * SCALE).round().as_usizevec2();
        let blank = Texture::plain(size.x, size.y).image(1, ClampToEdge);
        let image = images.add(Image { asset_usage: RenderAssetUsages::all(), ..blank });
        Self { size, image, origin: bounds.min, to_sun, thickness }
    }

    pub fn image(&self) -> Handle<Image> {
        self.image.clone()
    }

    /// Clears the map, for `scene` to cast every shadow that there is.
    pub fn repaint(&self, images: &mut Assets<Image>, scene: impl FnOnce(&mut Brush)) {
        let Some(mut image) = images.get_mut(&self.image) else { return };
        let texels = image.data.as_deref_mut().unwrap_or_default().as_chunks_mut().0;
        texels.fill([0; 4]);
        scene(&mut Brush { map: self, texels });
    }
}

pub struct Brush<'a> {
    map: &'a ShadowMap,
    texels: &'a mut [[u8; 4]],
}

impl Brush<'_> {
    /// Repaints a pair of channels within `reach` of `centre`, and up to three texels beyond, given each texel's offset.
    /// The border stays clear, since all beyond the map takes its value.
    fn around(&mut self, pair: u32, centre: Vec2, reach: Vec2, paint: impl Fn(f32x4, f32, [f32x4; 2]) -> [f32x4; 2]) {
        let USizeVec2 { x: width, y: height } = self.map.size;
        let [from, to] = [-reach, reach].map(|reach| (centre + reach - self.map.origin) * SCALE + 0.5);
        let columns = (from.x as usize).max(1)..(to.x as usize + 3).min(width - 1);
        let first = self.map.origin + (vec2(columns.start as f32, 0.0) + 0.5) / SCALE - centre;
        let (byte, others) = (i32x4::splat(0xff), i32x4::splat(!(0xffff << pair)));
        for row in ((from.y as usize).max(1)..(to.y as usize).min(height - 1)).filter(|_| !columns.is_empty()) {
            let (mut x, y) = (f32x4::from_array([0.0, 1.0, 2.0, 3.0]) / SCALE + first.x, first.y + row as f32 / SCALE);
            for four in self.texels[row * width..][columns.clone()].as_chunks_mut::<4>().0 {
                let old = i32x4::from_array(four.map(i32::from_le_bytes));
                let [low, high] =
                    paint(x, y, [(old >> pair & byte).round_float(), (old >> (pair + 8) & byte).round_float()]);
                let new = old & others | low.fast_trunc_int() << pair | high.fast_trunc_int() << (pair + 8);
                *four = new.to_array().map(i32::to_le_bytes);
                x += 4.0 / SCALE;
            }
        }
    }

    /// Where the sun's ray through a point meets `z = 0`.
    fn fall(&self, point: Vec3) -> Vec2 {
        point.truncate() - self.map.to_sun.truncate() / self.map.to_sun.z * point.z
    }

    pub fn cast(&mut self, centre: Vec3, radius: f32) {
        let thickness = self.map.thickness;
        // The higher a piece is held, the softer and fainter its shadow.
        let blur = 0.2 + 0.07 * centre.z.clamp(0.0, 10.0);
        let darkest = 255.0 * (radius / (2.4 * blur)).min(1.0);
        let squash = 1.0 - 1.0f32.lerp(self.map.to_sun.z, thickness);
        let reach = Vec2::splat((radius + blur) / (1.0 - squash));
        self.around(FROM_SUN, self.fall(centre), reach, |x, y, [cover, top]| {
            let lost = (x * SUN_BEARING.x + y * SUN_BEARING.y) * squash;
            let (x, y) = (x - lost * SUN_BEARING.x, y - lost * SUN_BEARING.y);
            let distance = (x * x + y * y).sqrt();
            let own = darkest * ramp(radius + blur, radius - blur, distance);
            let height = centre.z - 2.5 * thickness * (distance - (radius - blur / 2.0)).fast_max(f32x4::ZERO);
            [
                (cover.fast_max(own) + cover.fast_min(own) * 0.25).fast_min(255.0.into()),
                top.fast_max(level(height) & distance.simd_lt(radius + blur)),
            ]
        });
    }

    /// The shadow of a part of the hand. It fades towards the edge of the map, which the arm crosses.
    pub fn cast_rod(&mut self, [from, to]: [Vec3; 2], radius: f32) {
        const BLUR: f32 = 0.9;
        let (start, span, half) = (self.fall(from), self.fall(to) - self.fall(from), -self.map.origin);
        let along = span / span.length_squared().max(0.01);
        let pieces = (span.length() / (3.0 * radius)).ceil().max(1.0);
        for piece in 0..pieces as u8 {
            let centre = start + span * (f32::from(piece) + 0.5) / pieces;
            self.around(FROM_SUN, centre, span.abs() / pieces / 2.0 + radius + BLUR, |x, y, [cover, top]| {
                let inside =
                    ramp(0.0, 6.0, (half.x - (x + centre.x).abs()).fast_min((half.y - (y + centre.y).abs()).into()));
                let (x, y) = (x + (centre.x - start.x), y + (centre.y - start.y));
                let share = unit(x * along.x + y * along.y);
                let (x, y) = (x - share * span.x, y - share * span.y);
                let distance = (x * x + y * y).sqrt();
                [
                    cover.fast_max(245.0 * inside * ramp(radius + BLUR, radius - BLUR, distance)),
                    top.fast_max(level(share * (to.z - from.z) + (from.z - radius)) & distance.simd_lt(radius + BLUR)),
                ]
            });
        }
    }

    /// Darkens everything in a cup that lies below `height`.
    pub fn cover(&mut self, hollow: &Hollow, height: f32) {
        let half = hollow.half_size() - 0.3;
        self.around(FROM_ABOVE, hollow.centre, half, |x, _, [dark, top]| {
            [dark, top.fast_max(level(height.into()) & x.abs().simd_lt(half.x))]
        });
    }

    pub fn crowd(&mut self, centre: Vec3, radius: f32, settled: f32) {
        let thickness = self.map.thickness;
        let reach = radius + 0.35 + 0.55 * thickness;
        let height = (-6.0f32).lerp(centre.z + radius * thickness, settled);
        self.around(FROM_ABOVE, centre.truncate(), Vec2::splat(reach), |x, y, [dark, top]| {
            let spread = unit((x * x + y * y) * (reach * reach).recip());
            let own = 0.95 * settled * (1.0 - spread) * (1.0 - spread * spread) * (1.0 - 0.5 * spread);
            [
                dark + (255.0 - dark) * own,
                top.fast_max(level(height - thickness * spread * (1.2 + 3.0 * spread)) & spread.simd_lt(1.0)),
            ]
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HALF: Vec2 = vec2(20.0, 12.0);

    /// The rows after each scene has been painted in turn. The sun is 45° up, so a shadow falls as far from its piece
    /// as that is high.
    fn painted(scenes: &[&dyn Fn(&mut Brush)]) -> Vec<Vec<[u8; 4]>> {
        let (bounds, mut images) = (Rect::from_center_half_size(Vec2::ZERO, HALF), Assets::default());
        let map = ShadowMap::new(bounds, SUN_BEARING.extend(1.0).normalize(), 1.0, &mut images);
        for scene in scenes {
            map.repaint(&mut images, scene);
        }
        let texels = images.get(&map.image).unwrap().data.as_ref().unwrap().as_chunks().0;
        texels.chunks(map.size.x).map(Vec::from).collect()
    }

    #[test]
    fn a_piece_shades_the_side_away_from_the_sun_and_darkens_its_own_foot() {
        let gone = |brush: &mut Brush| brush.crowd(vec3(2.2, 0.0, 0.0), 1.0, 1.0);
        let rows = painted(&[&gone, &|brush| {
            brush.cast(Vec3::Z * 6.0, 1.0);
            brush.crowd(Vec3::Z * 6.0, 1.0, 1.0);
        }]);
        let at = |point: Vec2| rows[((point.y + HALF.y) * SCALE) as usize][((point.x + HALF.x) * SCALE) as usize];
        let [cover, top, dark, heap] = at(-6.0 * SUN_BEARING);
        assert!(cover > 150 && (top, dark, heap) == (127, 0, 0), "{cover} {top} {dark} {heap}");
        let [cover, top, dark, heap] = at(Vec2::ZERO);
        assert!(dark > 230 && (cover, top) == (0, 0) && heap.abs_diff(138) < 2, "{cover} {top} {dark} {heap}");
        assert_eq!([vec2(2.2, 0.0), 6.0 * SUN_BEARING].map(at), [[0; 4]; 2]);
    }

    #[test]
    fn the_border_stays_clear_of_whatever_crosses_it() {
        let rows = painted(&[&|brush| {
            for centre in (0..64u8).map(|step| (Vec2::from_angle(f32::from(step) / 10.0) * 30.0).clamp(-HALF, HALF)) {
                brush.cast(centre.extend(0.0), 2.0);
                brush.crowd(centre.extend(30.0), 2.0, 1.0);
                brush.cast_rod([Vec3::Z, (3.0 * centre).extend(1.0)], 2.0);
            }
        }]);
        let sides = rows.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
        assert!(rows[0].iter().chain(&rows[rows.len() - 1]).chain(sides).all(|texel| *texel == [0; 4]));
        assert_eq!(rows[rows.len() / 2][1][3], 255, "a height beyond the scale stops at its top");
    }
}
