//! Eight-bit pictures, and their way to the GPU.

use bevy::image::{ImageAddressMode, ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::field::{Field, apart};
use super::{ASSET_USAGE, rgb};

#[derive(Clone)]
pub struct Texture {
    pub width: usize,
    pub height: usize,
    pub texels: Vec<[u8; 4]>,
}

pub(super) fn texel(colour: Vec4) -> [u8; 4] {
    (colour * 255.0 + 0.5).to_array().map(|channel| channel as u8)
}

impl<T: Copy> Field<T> {
    /// A texel for each sample, from its index and point.
    pub(super) fn painted(&self, mut colour: impl FnMut(usize, Vec2) -> Vec4) -> Field<[u8; 4]> {
        self.generate(|index, point| texel(colour(index, point)))
    }
}

impl Texture {
    pub fn plain(width: usize, height: usize) -> Self {
        Self { width, height, texels: vec![[0; 4]; width * height] }
    }

    pub(super) fn of(Field { width, height, values, .. }: Field<[u8; 4]>) -> Self {
        Self { width, height, texels: values }
    }

    pub(super) fn generate<T: Copy>(grid: &Field<T>, colour: impl FnMut(usize, Vec2) -> Vec4) -> Self {
        Self::of(grid.painted(colour))
    }

    pub fn mean(&self) -> Vec3 {
        let some = self.texels.iter().step_by(61).map(|&[red, green, blue, _]| rgb(red, green, blue));
        some.clone().sum::<Vec3>() / some.len() as f32
    }

    /// An image with `levels` mip levels, which repeats or is clamped at its edges.
    pub fn image(self, levels: u32, edges: ImageAddressMode) -> Image {
        let Self { mut width, mut height, mut texels } = self;
        let size = Extent3d { width: width as u32, height: height as u32, depth_or_array_layers: 1 };
        let mut image = Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8Unorm, ASSET_USAGE);
        texels.reserve_exact((1..levels).map(|level| (width >> level) * (height >> level)).sum());
        for _ in 1..levels {
            let end = texels.len();
            texels.resize(end + (width / 2) * (height / 2), [0; 4]);
            let (larger, smaller) = texels[end - width * height..].split_at_mut(width * height);
            for (row, above) in smaller.chunks_mut(width / 2).zip(larger.chunks(2 * width)) {
                apart(|| halve(row, &above[..width], &above[width..]));
            }
            (width, height) = (width / 2, height / 2);
        }
        image.data = Some(texels.into_flattened());
        image.texture_descriptor.mip_level_count = levels;
        let mut sampler =
            ImageSamplerDescriptor { mipmap_filter: ImageFilterMode::Nearest, ..ImageSamplerDescriptor::linear() };
        sampler.set_address_mode(edges);
        image.sampler = ImageSampler::Descriptor(sampler);
        image
    }
}

/// Each texel becomes the mean of the four that it covers.
fn halve(row: &mut [[u8; 4]], upper: &[[u8; 4]], lower: &[[u8; 4]]) {
    // Two channels are summed at once, each with a byte to spare.
    const EVERY_OTHER: u32 = 0x00ff_00ff;
    for ((texel, &[a, b]), &[c, d]) in row.iter_mut().zip(upper.as_chunks().0).zip(lower.as_chunks().0) {
        let mean = |shift: u32| {
            let part = |texel| u32::from_le_bytes(texel) >> shift & EVERY_OTHER;
            ((part(a) + part(b) + part(c) + part(d) + 0x0002_0002) >> 2 & EVERY_OTHER) << shift
        };
        *texel = (mean(0) | mean(8)).to_le_bytes();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mip_level_holds_the_rounded_means_of_the_last_and_an_odd_edge_is_dropped() {
        let texels = (0..25).map(|index| [index, 255, 250 - 10 * index, index % 5 / 4]).collect();
        let data = Texture { width: 5, height: 5, texels }.image(3, ImageAddressMode::Repeat).data.unwrap();
        let smaller = [[3, 255, 220, 0], [5, 255, 200, 0], [13, 255, 120, 0], [15, 255, 100, 0], [9, 255, 160, 0]];
        assert_eq!(data.as_chunks().0[25..], smaller);
    }
}
