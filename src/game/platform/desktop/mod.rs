//! The game in a desktop window, with its store in a folder.

mod dialogs;
pub mod folder;
mod gamepads;
mod icon;
mod keystrokes;
mod motion;
pub mod screen_reader;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use self::folder::Folder;
use super::{Description, Pace, Store, Waker, window, write_atomically};
use crate::game::Launch;
use crate::game::play::RecordFile;
use crate::game::text::Words;

/// Names a file that is kept holding the screen's [`Description`].
const DESCRIPTION_VARIABLE: &str = "OTAU_DESCRIBE";

#[derive(Default)]
pub struct Options {
    pub launch: Launch,
    pub size: Option<(u32, u32)>,
    pub data_dir: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub screenshot: Option<PathBuf>,
}

/// Why the window could not open, or ended badly.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set")]
    NoDisplay,
    #[error("there is no folder for saved games on this system: name one with --data-dir")]
    NoDataDir,
    #[error("cannot write {}: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
    #[error("the game cannot go on: {0}")]
    Panic(String),
    #[error("the game stopped with the error above")]
    Stopped,
}

pub fn run(options: Options) -> Result<(), Error> {
    // winit and wgpu report a missing display or graphics driver by panicking.
    std::panic::set_hook(Box::new(|panic| error!("{panic}")));
    let ran = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| Ok(app(options)?.run())));
    match ran {
        Ok(Ok(AppExit::Success)) => Ok(()),
        Ok(Ok(AppExit::Error(_))) => Err(Error::Stopped),
        Ok(Err(error)) => Err(error),
        Err(panic) => {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(message.map_or(Error::Stopped, |message| Error::Panic(message.to_owned())))
        }
    }
}

pub fn app(options: Options) -> Result<App, Error> {
    let is_unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    for file in options.record.iter().chain(&options.screenshot) {
        check_writable(file).map_err(|cause| Error::Unwritable(file.clone(), cause))?;
    }
    if cfg!(target_os = "linux") && ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().all(is_unset) {
        return Err(Error::NoDisplay);
    }
    let folder = options.data_dir.or_else(|| Some(dirs::data_dir()?.join("otau"))).ok_or(Error::NoDataDir)?;
    let window = Window {
        title: Words::default().get("app-name"),
        name: Some("otau".into()),
        resolution: options.size.unwrap_or((1280, 720)).into(),
        resize_constraints: WindowResizeConstraints { min_width: 240.0, min_height: 240.0, ..default() },
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(LogPlugin {
        level: bevy::log::Level::WARN,
        filter: "wgpu=error,naga=error,winit=error".into(),
        ..default()
    });
    window::add_window(&mut app, window);
    options.launch.install(&mut app, Store::new(Folder(folder)));
    app.add_plugins((
        dialogs::plugin,
        gamepads::plugin,
        icon::plugin,
        keystrokes::plugin,
        motion::plugin,
        screen_reader::plugin,
    ));
    if let Some(file) = options.record {
        app.insert_resource(RecordFile(file));
    }
    if let Some(file) = options.screenshot {
        app.add_systems(Last, screenshot_at_rest(file));
    }
    if let Some(file) = std::env::var_os(DESCRIPTION_VARIABLE) {
        app.add_systems(Last, describe_to(file.into()));
    }
    Ok(app)
}

/// Finds out before the game starts, and leaves the file as it was.
fn check_writable(file: &Path) -> io::Result<()> {
    let existed = file.symlink_metadata().is_ok();
    fs::OpenOptions::new().append(true).create(true).open(file)?;
    if existed { Ok(()) } else { fs::remove_file(file) }
}

pub fn save_png(picture: &Image, file: &Path) -> Result<(), String> {
    let picture = picture.clone().try_into_dynamic().map_err(|cause| cause.to_string())?;
    let png = bevy::image::ImageFormat::Png.as_image_crate_format().ok_or("this build cannot write PNG")?;
    picture.to_rgb8().save_with_format(file, png).map_err(|cause| format!("cannot write {}: {cause}", file.display()))
}

fn screenshot_at_rest(file: PathBuf) -> impl FnMut(Commands, Res<Pace>, Res<Waker>) {
    let mut file = Some(file);
    move |mut commands, pace, waker| {
        if let Some(file) = file.take_if(|_| pace.is_at_rest()) {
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

fn describe_to(file: PathBuf) -> impl FnMut(Description) {
    let mut last = String::new();
    move |description| {
        if let Some(Err(cause)) = description.if_changed(&mut last).map(|json| write_atomically(&file, json)) {
            error!("cannot write {}: {cause}", file.display());
        }
    }
}

pub fn milliseconds_now() -> u64 {
    chrono::Utc::now().timestamp_millis().unsigned_abs()
}

/// The local date, as a record's `Date` tag has it.
pub fn today() -> String {
    chrono::Local::now().date_naive().to_string().replace('-', ".")
}

/// Asks for a frame after so many seconds.
pub(super) fn set_alarm(seconds: f32, waker: &Waker) {
    if let Some(wake) = waker.0.clone() {
        // Without the thread, whatever is timed waits for the next input.
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(Duration::from_secs_f32(seconds));
            wake();
        });
    }
}

pub(super) fn chance() -> u32 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) as u32
}
