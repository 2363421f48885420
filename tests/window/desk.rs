use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_mins(3);

/// A virtual display, with the game running on it.
pub struct Desk {
    server: Child,
    display: String,
    folder: tempfile::TempDir,
    game: Option<Child>,
}

pub fn has(screen: &Value, label: &str) -> bool {
    find(screen, label).is_some()
}

fn find<'a>(screen: &'a Value, label: &str) -> Option<&'a Value> {
    screen["controls"].as_array()?.iter().find(|control| {
        control["label"].as_str().is_some_and(|it| it == label || it.starts_with(&format!("{label}: ")))
    })
}

fn poll<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    std::iter::repeat_with(|| thread::sleep(Duration::from_millis(30)))
        .take_while(|()| began.elapsed() < PATIENCE)
        .find_map(|()| attempt())
}

impl Desk {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1000x640x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed: scripts/test does that");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { server, display: format!(":{number}"), folder: tempfile::tempdir().unwrap(), game: None }
    }

    pub fn path(&self, name: &str) -> String {
        self.folder.path().join(name).to_str().unwrap().to_owned()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn start(&mut self, arguments: &[&str]) {
        let mut otau = self.command(&std::env::var("OTAU_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_otau").into()));
        otau.args(arguments).args(["--quality", "low", "--lang", "en", "--data-dir", &self.path("data")]);
        // A stand-in for the system's file dialog, which always picks the same file.
        fs::write(self.path("zenity"), format!("#!/bin/sh\necho '{}'\n", self.path("picked.pgn"))).unwrap();
        fs::set_permissions(self.path("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
        otau.env("PATH", self.path("")).env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", self.path("no-bus")));
        otau.env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        otau.env("OTAU_DESCRIBE", self.path("screen.json")).stderr(fs::File::create(self.path("log")).unwrap());
        self.game = Some(otau.spawn().unwrap());
    }

    pub fn finish(&mut self) -> ExitStatus {
        poll(|| self.game.as_mut()?.try_wait().unwrap()).expect("the game exits")
    }

    pub fn wait_until(&self, test: impl Fn(&Value) -> bool) -> Value {
        let read = |name| fs::read_to_string(self.path(name)).unwrap_or_default();
        poll(|| serde_json::from_str(&read("screen.json")).ok().filter(&test))
            .unwrap_or_else(|| panic!("the game is stuck at {}\n{}", read("screen.json"), read("log")))
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        assert!(self.command("xdotool").args(arguments).status().unwrap().success());
    }

    /// With no window manager, nothing else gives the window the keyboard.
    pub fn keyboard(&self, command: &str, keys: &str) {
        self.xdotool(&["search", "--name", "Otau", "windowfocus", "--sync"]);
        self.xdotool(&[command, keys]);
    }

    /// With no window manager the window is at the top left, so its coordinates are the display's.
    pub fn click(&self, label: &str) {
        let screen = self.wait_until(|screen| has(screen, label) && screen["resting"] == true);
        let area = &find(&screen, label).unwrap()["area"];
        let middle = |axis: usize| {
            (area[axis].as_f64().unwrap() + area[axis + 2].as_f64().unwrap().min(80.0) / 2.0).round().to_string()
        };
        self.xdotool(&["mousemove", &middle(0), &middle(1), "click", "1"]);
    }

    /// Scrolls a page until a control's top is above `height`, and clicks it.
    pub fn click_above(&self, label: &str, height: f64) {
        let top = |screen: &Value| find(screen, label).and_then(|control| control["area"][1].as_f64());
        let mut now = top(&self.wait_until(|screen| top(screen).is_some()));
        while now > Some(height) {
            self.xdotool(&["mousemove", "200", "200", "click", "5"]);
            now = top(&self.wait_until(|screen| top(screen) != now && screen["resting"] == true));
        }
        self.click(label);
    }

    /// The game's own memory in use, in MiB.
    pub fn memory(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.game.as_ref().unwrap().id())).unwrap();
        status.split_whitespace().skip_while(|&word| word != "RssAnon:").nth(1).unwrap().parse::<u64>().unwrap() / 1024
    }

    pub fn photograph(&self, file: &str) {
        assert!(self.command("import").args(["-window", "root", file]).status().unwrap().success());
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        for child in self.game.iter_mut().chain([&mut self.server]) {
            _ = child.kill();
            _ = child.wait();
        }
    }
}
