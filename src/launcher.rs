//! `otau-game`: starts the `otau` beside it with no console window, and shows why if that fails.
//!
//! Windows fixes in each program whether it has a console, and `otau` needs one for its commands.
#![windows_subsystem = "windows"]

use std::process::{Command, ExitCode, Stdio};
use std::{env, io};

use rfd::{MessageDialog, MessageLevel};

fn main() -> ExitCode {
    let Err(cause) = play() else { return ExitCode::SUCCESS };
    MessageDialog::new().set_level(MessageLevel::Error).set_title("Otau").set_description(cause.to_string()).show();
    ExitCode::FAILURE
}

fn play() -> io::Result<()> {
    let program = env::current_exe()?.with_file_name("otau").with_extension(env::consts::EXE_EXTENSION);
    let mut otau = Command::new(&program);
    otau.arg("play").args(env::args_os().skip(1)).stdin(Stdio::null());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut otau, CREATE_NO_WINDOW);
    }
    let ended = otau.output().map_err(|cause| io::Error::other(format!("{}: {cause}", program.display())))?;
    if ended.status.success() {
        return Ok(());
    }
    let log = String::from_utf8_lossy(&ended.stderr);
    let error = log.lines().rfind(|line| line.starts_with("error"));
    Err(io::Error::other(error.map_or(ended.status.to_string(), str::to_owned)))
}
