//! Asks the desktop whether it wants less motion, once, as the game starts.

use std::process::{Command, Stdio};
use std::thread;

use bevy::prelude::*;

use crate::game::base::Inbox;
use crate::game::base::settings::LessMotion;

/// Each system's own program for reading the setting, and the last word of its answer when animations are off.
const QUESTIONS: &[(&str, &[&str], &str)] = if cfg!(target_os = "macos") {
    &[("defaults", &["read", "com.apple.universalaccess", "reduceMotion"], "1")]
} else if cfg!(windows) {
    &[("reg", &["query", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MinAnimate"], "0")]
} else {
    &[
        ("gsettings", &["get", "org.gnome.desktop.interface", "enable-animations"], "false"),
        ("kreadconfig6", &["--group", "KDE", "--key", "AnimationDurationFactor"], "0"),
    ]
};

pub fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox<LessMotion>>().clone();
    let says_so = |&(program, arguments, word): &(&str, &[&str], &str)| {
        let answer = Command::new(program).args(arguments).stdin(Stdio::null()).output();
        answer.is_ok_and(|answer| String::from_utf8_lossy(&answer.stdout).split_whitespace().last() == Some(word))
    };
    // Without the thread or the program, the player still has the game's own setting.
    _ = thread::Builder::new().spawn(move || QUESTIONS.iter().any(says_so).then(|| inbox.post(LessMotion(true))));
}
