//! Seeded generators for boards, plain grounds and pieces. No picture of them is stored.
//!
//! Colours here are in a gamma-2 space, close enough to sRGB to pick by eye; the shaders square them.

mod baking;
mod boat;
mod carved;
mod court;
mod environment;
mod field;
mod four_row;
mod grounds;
mod inlaid;
mod joinery;
mod noise;
mod numerals;
mod pieces;
mod plank;
mod sand;
mod shop;
mod steppe;
mod terrain;
mod texture;
mod woods;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;

pub use environment::plain_environment;
pub use numerals::numeral;
pub use pieces::{ball, bead, cowrie, marker, pebble, puck, stick, tamarind, twigs, wisp};
pub use texture::Texture;

use field::Field;

use crate::game::board::{BoardStyle, Layout};

/// The desktop keeps a copy of each mesh and texture, to send again if the GPU is lost. A page reloads instead.
pub const ASSET_USAGE: RenderAssetUsages =
    if cfg!(target_arch = "wasm32") { RenderAssetUsages::RENDER_WORLD } else { RenderAssetUsages::all() };

/// Samples to a unit of length in a board's own maps.
const DETAIL: f32 = 14.0;
/// Boards larger than this many samples get fewer to the unit.
const MOST_SAMPLES: f32 = 1.3e6;

/// The direction on the table from which the sun shines for South. Its shadows are swept along this diagonal.
pub const SUN_BEARING: Vec2 = vec2(-std::f32::consts::FRAC_1_SQRT_2, std::f32::consts::FRAC_1_SQRT_2);

/// A board before it is baked.
struct Carving {
    /// The form that the mesh follows.
    form: Field,
    /// The form with fine work that only the lighting shows.
    detail: Field,
    /// Stain, inlay or print over the material, premultiplied.
    paint: Field<[u8; 4]>,
}

/// Everything needed to draw a board.
pub struct Baked {
    pub mesh: Mesh,
    /// The part of the table that the two maps cover.
    pub bounds: Rect,
    /// The surface's normal in red and green, the sky that it sees in blue, and the sun in alpha.
    pub relief: Texture,
    pub paint: Texture,
}

/// `to_sun` lies along `SUN_BEARING`, one way or the other. `tolerance` is how far the mesh may stray from the form.
pub fn board(layout: &Layout, to_sun: Vec3, tolerance: f32) -> Baked {
    let bounds = Rect::from_center_half_size(Vec2::ZERO, layout.half + 7.0);
    let blank = Field::new(bounds, DETAIL.min((MOST_SAMPLES / bounds.size().element_product()).sqrt()), 0.0);
    let mut carving = match layout.style {
        BoardStyle::Steppe => steppe::carve(layout, blank),
        BoardStyle::Carved => carved::carve(layout, blank),
        BoardStyle::Sand => sand::carve(layout, blank),
        BoardStyle::Inlaid => inlaid::carve(layout, blank),
        BoardStyle::Shop => shop::carve(layout, blank),
        BoardStyle::Court => court::carve(layout, blank),
        BoardStyle::Boat => boat::carve(layout, blank),
        BoardStyle::Plank => plank::carve(layout, blank),
        BoardStyle::FourRow => four_row::carve(layout, blank),
    };
    let buried = if layout.style == BoardStyle::Sand { f32::MIN } else { layout.ground };
    carving.detail.values.iter_mut().for_each(|height| *height = height.max(buried));
    Baked {
        mesh: terrain::mesh(&carving.form, tolerance, buried),
        bounds: carving.form.bounds(),
        relief: baking::relief(&carving.detail, to_sun),
        paint: Texture::of(carving.paint),
    }
}

/// A material that repeats: its colour, with a fine grain in alpha.
pub struct Tile {
    pub texture: Texture,
    pub size: Vec2,
}

/// What the board is made of. The sand table's is the ground itself.
pub fn board_tile(style: BoardStyle) -> Option<Tile> {
    match style {
        BoardStyle::Steppe => Some(woods::walnut()),
        BoardStyle::Carved => Some(woods::hardwood()),
        BoardStyle::Sand => None,
        BoardStyle::Inlaid => Some(woods::rosewood()),
        BoardStyle::Shop => Some(woods::beech()),
        BoardStyle::Court => Some(grounds::canvas()),
        BoardStyle::Boat => Some(woods::teak()),
        BoardStyle::Plank => Some(woods::jackwood()),
        BoardStyle::FourRow => Some(woods::mahogany()),
    }
}

pub fn ground_tile(style: BoardStyle) -> Tile {
    match style {
        BoardStyle::Steppe => grounds::felt(rgb(14, 50, 54)),
        BoardStyle::Carved => grounds::cloth(rgb(38, 48, 78)),
        BoardStyle::Inlaid => grounds::felt(rgb(68, 36, 32)),
        BoardStyle::Shop => grounds::cloth(rgb(66, 92, 104)),
        BoardStyle::Sand => grounds::sand(),
        BoardStyle::Court => woods::hall_floor(),
        BoardStyle::Boat | BoardStyle::Plank => grounds::plait([rgb(62, 66, 48), rgb(46, 56, 46)]),
        BoardStyle::FourRow => grounds::felt(rgb(96, 84, 66)),
    }
}

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// How much of a sample lies inside a shape, from its signed distance to the edge.
fn coverage(distance: f32) -> f32 {
    ramp(0.055, -0.055, distance)
}

pub const fn rgb(red: u8, green: u8, blue: u8) -> Vec3 {
    vec3(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

/// Lays a colour over premultiplied paint.
fn over(below: Vec4, colour: Vec3, opacity: f32) -> Vec4 {
    below.lerp(colour.extend(1.0), opacity)
}

/// The signed distance to a box with round corners, centred on the origin.
fn box_distance(point: Vec2, half: Vec2, corner: f32) -> f32 {
    let outside = point.abs() - half + corner;
    outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0) - corner
}

/// The lesser of two heights, with the crease between them rounded over `width`.
fn soft_min(a: f32, b: f32, width: f32) -> f32 {
    let near = (width - (a - b).abs()).max(0.0) / width;
    a.min(b) - near * near * width / 4.0
}

impl Field {
    /// Sinks every cup of a layout into this surface, with lips rounded over `lip`.
    fn scoop(&mut self, layout: &Layout, lip: f32) {
        for hollow in layout.spots.iter().map(|spot| spot.hollow) {
            self.stamp(Rect::from_center_half_size(hollow.centre, hollow.half_size() + lip + 0.6), |point, height| {
                *height = soft_min(*height, hollow.height(hollow.offset(point).length()), lip);
            });
        }
    }

    /// Fills this field with the signed distance to the nearest cup's rim, up to `reach`.
    fn rim_distances(&self, layout: &Layout, reach: f32) -> Self {
        let mut distances = self.map(|_, _| reach);
        for hollow in layout.spots.iter().map(|spot| spot.hollow) {
            let rim = hollow.rim();
            distances.stamp(
                Rect::from_center_half_size(hollow.centre, hollow.half_size() + reach),
                |point, distance| {
                    *distance = distance.min(hollow.offset(point).length() - rim);
                },
            );
        }
        distances
    }
}
