//! The pictures that are part of the program.

use bevy_egui::egui::{self, ColorImage, TextureHandle, TextureOptions};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

/// A JPEG, which is decoded when it is first drawn.
pub fn texture(context: &egui::Context, name: &str, jpeg: &[u8]) -> TextureHandle {
    let key = egui::Id::new(("picture", name));
    context.data(|data| data.get_temp(key)).unwrap_or_else(|| {
        let mut decoder = JpegDecoder::new(ZCursor::new(jpeg));
        let pixels = decoder.decode().expect("the bundled picture is a JPEG");
        let size = decoder.dimensions().unwrap_or_default();
        let texture = context.load_texture(name, ColorImage::from_rgb(size.into(), &pixels), TextureOptions::LINEAR);
        context.data_mut(|data| data.insert_temp(key, texture.clone()));
        texture
    })
}
