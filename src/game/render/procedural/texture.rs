//! Eight-bit pictures, and their way to the GPU.

use bevy::image::{ImageAddressMode, ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::field::Field;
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

impl Texture {
    pub fn plain(width: usize, height: usize) -> Self {
        Self { width, height, texels: vec![[0; 4]; width * height] }
    }

    pub(super) fn of(colours: &Field<Vec4>) -> Self {
        Self::generate(colours, |index, _| colours.values[index])
    }

    /// A texel for each sample of `grid`, from its index and point.
    pub(super) fn generate<T: Copy>(grid: &Field<T>, mut colour: impl FnMut(usize, Vec2) -> Vec4) -> Self {
        Self {
            width: grid.width,
            height: grid.height,
            texels: grid.generate(|index, point| texel(colour(index, point))).values,
        }
    }

    pub fn mean(&self) -> Vec3 {
        let some = self.texels.iter().step_by(61).map(|&[red, green, blue, _]| rgb(red, green, blue));
        some.clone().sum::<Vec3>() / some.len() as f32
    }

    fn halved(&self) -> Self {
        let mut half = Self::plain(self.width / 2, self.height / 2);
        for (row, texels) in half.texels.chunks_mut(half.width).enumerate() {
            let [upper, lower] = [2 * row, 2 * row + 1].map(|row| self.texels[row * self.width..].as_chunks::<2>().0);
            for ((texel, upper), lower) in texels.iter_mut().zip(upper).zip(lower) {
                let sum =
                    |channel: usize| [upper[0], upper[1], lower[0], lower[1]].map(|source| u16::from(source[channel]));
                *texel = std::array::from_fn(|channel| ((sum(channel).iter().sum::<u16>() + 2) / 4) as u8);
            }
        }
        half
    }

    /// An image with `levels` mip levels, which repeats or is clamped at its edges.
    pub fn image(&self, levels: u32, edges: ImageAddressMode) -> Image {
        let size = Extent3d { width: self.width as u32, height: self.height as u32, depth_or_array_layers: 1 };
        let mut image = Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8Unorm, ASSET_USAGE);
        let mut data = self.texels.as_flattened().to_vec();
        let mut smaller = None;
        for _ in 1..levels {
            let half = smaller.as_ref().unwrap_or(self).halved();
            data.extend_from_slice(smaller.insert(half).texels.as_flattened());
        }
        image.data = Some(data);
        image.texture_descriptor.mip_level_count = levels;
        let mut sampler =
            ImageSamplerDescriptor { mipmap_filter: ImageFilterMode::Nearest, ..ImageSamplerDescriptor::linear() };
        sampler.set_address_mode(edges);
        image.sampler = ImageSampler::Descriptor(sampler);
        image
    }
}
