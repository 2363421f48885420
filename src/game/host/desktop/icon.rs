//! The window's icon. Wayland takes it from the desktop entry instead, and macOS has none for a bare program.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::NonSendMarker;
use bevy::image::{CompressedImageFormats, ImageFormat, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

const PICTURE: &[u8] = include_bytes!("../../../../web/site/icon-192.png");

pub fn plugin(app: &mut App) {
    app.add_systems(First, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(_main_thread: NonSendMarker) {
    let (kind, usage) = (ImageType::Format(ImageFormat::Png), RenderAssetUsages::MAIN_WORLD);
    let picture = Image::from_buffer(PICTURE, kind, CompressedImageFormats::NONE, true, ImageSampler::Default, usage);
    let icon = picture.ok().and_then(|it| Icon::from_rgba(it.data.clone()?, it.width(), it.height()).ok());
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}
