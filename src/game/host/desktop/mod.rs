//! The game in a desktop window, with its store in a folder.

mod dialogs;
mod files;
pub mod folder;
mod gamepads;
mod gpu;
mod icon;
mod keystrokes;
mod motion;
pub mod network;
pub mod outputs;
pub mod recording;
pub mod screen_reader;
mod venues;

use std::io;
use std::path::PathBuf;

use bevy::log::LogPlugin;
use bevy::prelude::*;

use self::files::check_writable;
use self::folder::Folder;
use self::outputs::{describe_to, screenshot_at_rest};
use self::recording::Recording;
use super::window;
use crate::game::base::FrameSet;
use crate::game::base::text::Words;
use crate::game::launch::Launch;
use crate::store::Store;

/// Names a file that is kept holding the screen's description.
const DESCRIPTION_VARIABLE: &str = "OTAU_DESCRIBE";

#[derive(Default)]
pub struct Options {
    pub launch: Launch,
    pub size: Option<(u32, u32)>,
    pub data_dir: Option<PathBuf>,
    pub record: Option<PathBuf>,
    /// That is the file which the game was read from.
    pub records_over_original: bool,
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
        gpu::plugin,
        icon::plugin,
        keystrokes::plugin,
        motion::plugin,
        network::plugin,
        screen_reader::plugin,
        venues::plugin,
    ));
    if let Some(file) = options.record {
        app.add_systems(
            Update,
            Recording::new(file, options.records_over_original).into_system().in_set(FrameSet::React),
        );
    }
    if let Some(file) = options.screenshot {
        app.add_systems(Last, screenshot_at_rest(file));
    }
    if let Some(file) = std::env::var_os(DESCRIPTION_VARIABLE) {
        app.add_systems(Last, describe_to(file.into()));
    }
    Ok(app)
}
