//! Draws into an image of the window's size. A server's GPU may be unable to draw into a virtual display.

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::window::RawHandleWrapper;

pub fn plugin(app: &mut App) {
    app.add_systems(First, (redirect, await_gpu));
}

fn redirect(
    mut commands: Commands,
    (window, mut target): (Single<(Entity, &Window)>, Single<&mut RenderTarget>),
    mut images: ResMut<Assets<Image>>,
    mut last: Local<UVec2>,
) {
    // The renderer leaves a window without this alone.
    commands.entity(window.0).remove::<RawHandleWrapper>();
    let size = window.1.physical_size();
    if std::mem::replace(&mut *last, size) != size {
        **target = images.add(Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None)).into();
    }
}

/// With no display to wait for, frames would otherwise be counted as they are queued.
fn await_gpu(device: Res<RenderDevice>) -> Result {
    device.poll(PollType::wait_indefinitely())?;
    Ok(())
}
