//! What a run can be asked to write: a screenshot, and a description of its screen.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::files::write_atomically;
use crate::game::base::{Redraw, Waker};
use crate::game::host::description::Description;

pub fn save_png(picture: &Image, file: &Path) -> Result<(), String> {
    let picture = picture.clone().try_into_dynamic().map_err(|cause| cause.to_string())?;
    let png = bevy::image::ImageFormat::Png.as_image_crate_format().ok_or("this build cannot write PNG")?;
    picture.to_rgb8().save_with_format(file, png).map_err(|cause| format!("cannot write {}: {cause}", file.display()))
}

pub fn screenshot_at_rest(file: PathBuf) -> impl FnMut(Commands, Res<Redraw>, Res<Waker>) {
    let mut file = Some(file);
    move |mut commands, redraw, waker| {
        if let Some(file) = file.take_if(|_| redraw.is_at_rest()) {
            let save = move |shot: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
                let saved = save_png(&shot.image, &file).inspect_err(|cause| error!("{cause}"));
                exit.write(saved.map_or(AppExit::error(), |()| AppExit::Success));
            };
            commands.spawn(Screenshot::primary_window()).observe(save);
        }
        if file.is_none() {
            waker.wake();
        }
    }
}

pub(super) fn describe_to(file: PathBuf) -> impl FnMut(Description) {
    let mut last = String::new();
    move |description| {
        if let Some(Err(cause)) = description.if_changed(&mut last).map(|json| write_atomically(&file, json)) {
            error!("cannot write {}: {cause}", file.display());
        }
    }
}
