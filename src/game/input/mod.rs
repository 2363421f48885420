//! Turns every device's events into actions, by way of the controls on screen.

mod dwell;
mod keymap;
mod keys;
mod pads;
mod pointer;
mod scanner;
mod shortcuts;

use std::collections::VecDeque;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

pub use keymap::Keymap;
pub use pads::PadEvent;

use super::Step;
use super::action::Action;
use super::platform::{Inbox, Pace, Waker};
use super::play::{Match, Remarks};
use super::settings::{Scanning, Settings};
use super::sowing::Sowing;
use super::ui::{Aid, Controls, Focus, Previewed, Screen, Screens, Shortcut};

/// With the setting on, a press this soon after the last is taken for a tremor.
const DEBOUNCE: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    Inbox::<Signal>::open(app);
    app.add_message::<WindowEvent>().add_plugins(keymap::plugin).add_systems(Update, read_devices.in_set(Step::Input));
}

/// Input that does not come through the window.
#[derive(Message, Clone, Copy, Debug)]
pub enum Signal {
    /// From the gamepad with this number.
    Pad(usize, PadEvent),
    /// A screen reader has moved to the control with this id.
    Focus(u64),
    Press(u64),
}

enum Input {
    Window(WindowEvent),
    Signal(Signal),
}

/// What a device needs to know about the screen.
#[derive(SystemParam)]
struct Scene<'w> {
    controls: Res<'w, Controls>,
    focus: ResMut<'w, Focus>,
    previewed: ResMut<'w, Previewed>,
    screens: Res<'w, Screens>,
    game: Res<'w, Match>,
    remarks: ResMut<'w, Remarks>,
    sowing: Res<'w, Sowing>,
    settings: Res<'w, Settings>,
    keymap: Res<'w, Keymap>,
    time: Res<'w, Time<Real>>,
    pace: ResMut<'w, Pace>,
    waker: Res<'w, Waker>,
}

impl Scene<'_> {
    /// The offer of scanning is itself scanned, or it could not be answered.
    fn scanning(&self) -> Scanning {
        if self.screens.top() == Some(Screen::Invite(Aid::Switch)) {
            Scanning::One
        } else {
            self.settings.access.scanning
        }
    }
}

/// What a key or a gamepad's button comes to.
enum Meaning {
    Action(Action),
    Shortcut { shortcut: Shortcut, is_repeat: bool },
}

impl From<Shortcut> for Meaning {
    fn from(shortcut: Shortcut) -> Self {
        Self::Shortcut { shortcut, is_repeat: false }
    }
}

#[derive(Default)]
struct Devices {
    waiting: VecDeque<Input>,
    keys: keys::Keyboard,
    pads: pads::Pads,
    pointer: pointer::Pointer,
    scanner: scanner::Scanner,
    dwell: dwell::Dwell,
    last_press: Option<Duration>,
}

fn read_devices(
    (mut events, mut signals): (MessageReader<WindowEvent>, MessageReader<Signal>),
    mut devices: Local<Devices>,
    mut scene: Scene,
    mut actions: MessageWriter<Action>,
) {
    let events = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
    devices.waiting.extend(signals.read().copied().map(Input::Signal).chain(events.cloned().map(Input::Window)));
    if scene.controls.list.is_empty() {
        return;
    }
    pointer::Pointer::hover(&mut scene);
    devices.scanner.settle(&mut scene);
    while let Some(input) = devices.waiting.pop_front() {
        let Some(action) = devices.read(&input, &mut scene) else { continue };
        actions.write(action);
        // The rest wait for the controls that this action brings, so a slow frame cannot misdirect them.
        if !action.is_passing() {
            scene.previewed.0 = None;
            devices.dwell.spend(scene.focus.pointer);
            return scene.pace.keep_drawing();
        }
    }
    // Time passes after the presses, which were meant for what was on screen.
    devices.scanner.tick(&mut scene);
    actions.write_batch(devices.dwell.tick(&mut scene));
}

impl Devices {
    fn read(&mut self, input: &Input, scene: &mut Scene) -> Option<Action> {
        if self.is_bounce(input, scene) {
            return None;
        }
        match *input {
            Input::Window(ref event) if scene.settings.access.click_is_switch && is_click(event) => {
                match scene.scanning() {
                    Scanning::Off => self.pointer.read(event, scene),
                    Scanning::One | Scanning::Two => self.follow(Shortcut::Switch.into(), scene),
                }
            }
            Input::Window(ref event) => match self.keys.read(event, scene) {
                Some(meaning) => self.follow(meaning, scene),
                None => self.pointer.read(event, scene),
            },
            Input::Signal(Signal::Pad(pad, event)) => {
                let shortcut = self.pads.read(pad, event, scene)?;
                self.follow(shortcut.into(), scene).inspect(|&action| self.pads.seat(pad, action, &scene.game))
            }
            Input::Signal(signal @ (Signal::Focus(id) | Signal::Press(id))) => {
                let control = scene.controls.list.iter().find(|control| control.id.value() == id)?;
                if control.focusable {
                    scene.focus.show_on(control);
                }
                (matches!(signal, Signal::Press(_)) && control.enabled).then_some(control.action)
            }
        }
    }

    fn follow(&mut self, meaning: Meaning, scene: &mut Scene) -> Option<Action> {
        let (shortcut, is_repeat) = match meaning {
            Meaning::Action(action) => return Some(action),
            Meaning::Shortcut { shortcut, is_repeat } => (shortcut, is_repeat),
        };
        scene.pace.keep_drawing();
        self.scanner.wait_afresh();
        match (shortcut, scene.scanning()) {
            (Shortcut::Switch | Shortcut::Press, _) if is_repeat => None,
            (Shortcut::Switch, Scanning::Two) => {
                scanner::step(scene);
                None
            }
            (Shortcut::Switch | Shortcut::Press, Scanning::One | Scanning::Two) => scanner::press(scene),
            _ => scene.obey(shortcut, is_repeat),
        }
    }

    fn is_bounce(&mut self, input: &Input, scene: &Scene) -> bool {
        let is_press = match input {
            Input::Window(event) => is_click(event) || keys::is_press(event) && scene.controls.text_box.is_none(),
            Input::Signal(signal) => matches!(signal, Signal::Pad(_, PadEvent::Button(_)) | Signal::Press(_)),
        };
        let now = scene.time.elapsed();
        let is_soon = self.last_press.is_some_and(|last| now < last + DEBOUNCE) && scene.settings.access.debounce;
        if is_press && !is_soon {
            self.last_press = Some(now);
        }
        is_press && is_soon
    }
}

/// Whether a mouse button or a finger has come down.
fn is_click(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::MouseButtonInput(input) => input.state.is_pressed(),
        WindowEvent::TouchInput(touch) => touch.phase == TouchPhase::Started,
        _ => false,
    }
}
