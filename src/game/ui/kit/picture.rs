//! The menus' pictures. The desktop program holds them, and the page fetches each when it is first drawn.

use bevy_egui::egui::{self, ColorImage, TextureHandle, TextureId, TextureOptions};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

#[derive(Clone, Copy, Debug)]
pub enum Picture {
    Cards,
    Map,
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./pictures.js")]
extern "C" {
    #[wasm_bindgen(js_name = takePicture)]
    fn take_picture(file: &str) -> Option<Vec<u8>>;
}

impl Picture {
    fn file(self) -> &'static str {
        match self {
            Self::Cards => "cards.jpg",
            Self::Map => "map.jpg",
        }
    }

    /// Nothing until the picture has come. It is decoded once.
    pub fn texture(self, context: &egui::Context) -> Option<TextureId> {
        let key = egui::Id::new(self.file());
        if let Some(texture) = context.data(|data| data.get_temp::<TextureHandle>(key)) {
            return Some(texture.id());
        }
        #[cfg(target_arch = "wasm32")]
        let jpeg = &take_picture(self.file())?;
        #[cfg(not(target_arch = "wasm32"))]
        let jpeg: &[u8] = match self {
            Self::Cards => include_bytes!("../../../../assets/cards.jpg"),
            Self::Map => include_bytes!("../../../../assets/map.jpg"),
        };
        let mut decoder = JpegDecoder::new(ZCursor::new(jpeg));
        let pixels = decoder.decode().ok()?;
        let image = ColorImage::from_rgb(decoder.dimensions()?.into(), &pixels);
        let texture = context.load_texture(self.file(), image, TextureOptions::LINEAR);
        context.data_mut(|data| data.insert_temp(key, texture.clone()));
        Some(texture.id())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_pictures_decode_and_are_kept() {
        let context = egui::Context::default();
        let textures = || [Picture::Cards, Picture::Map].map(|picture| picture.texture(&context).unwrap());
        let first = textures();
        assert_ne!(first[0], first[1]);
        assert_eq!(textures(), first);
    }
}
