//! Turns every device's events into actions, by way of the controls on screen.

mod dwell;
mod guard;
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
use bevy::window::{WindowEvent, WindowFocused};

pub use guard::Guard;
pub use pads::PadEvent;

use crate::game::base::settings::{Keymap, Scanning, Settings, Shortcut};
use crate::game::base::{Acted, Action, Activity, FrameSet, Inbox, Redraw, Revisit, Waker};
use crate::game::board::Glide;
use crate::game::board::Steer;
use crate::game::board::sowing::{Playback, Skip};
use crate::game::play::{Game, LatestStatus, Table};
use crate::game::ui::kit::{Controls, Focus, Previewed, Scroll};
use crate::game::ui::navigation::{Aid, Screen, Screens};

/// With the setting on, a press this soon after the last is taken for a tremor.
const DEBOUNCE: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    Inbox::<Signal>::open(app);
    app.init_resource::<Guard>().add_systems(Update, read_devices.in_set(FrameSet::Input));
}

/// Input that does not come through the window.
#[derive(Message, Clone, Copy, Debug)]
pub enum Signal {
    /// From the gamepad with this number.
    Pad(usize, PadEvent),
    /// A screen reader has moved to the control with this id.
    Focus(u64),
    Press(u64),
    /// The browser's Back button.
    #[cfg(any(test, target_arch = "wasm32"))]
    Back,
    /// A trackpad's pinch in a browser, as the logarithm of how far the fingers have spread.
    #[cfg(target_arch = "wasm32")]
    Pinch(f32),
}

impl Signal {
    /// Whether a tremor could repeat it.
    fn is_press(self) -> bool {
        match self {
            Self::Pad(_, event) => matches!(event, PadEvent::Button(_)),
            Self::Press(_) => true,
            Self::Focus(_) => false,
            #[cfg(any(test, target_arch = "wasm32"))]
            Self::Back => true,
            #[cfg(target_arch = "wasm32")]
            Self::Pinch(_) => false,
        }
    }
}

enum Input {
    Window(WindowEvent),
    Signal(Signal),
}

/// What a device needs to know about the screen.
#[derive(SystemParam)]
struct Context<'w, 's> {
    controls: Res<'w, Controls>,
    focus: ResMut<'w, Focus>,
    previewed: ResMut<'w, Previewed>,
    screens: Res<'w, Screens>,
    game: Res<'w, Game>,
    table: Res<'w, Table>,
    activity: Res<'w, State<Activity>>,
    status: ResMut<'w, LatestStatus>,
    playback: Res<'w, Playback>,
    glide: Res<'w, Glide>,
    settings: Res<'w, Settings>,
    keymap: Res<'w, Keymap>,
    time: Res<'w, Time<Real>>,
    redraw: ResMut<'w, Redraw>,
    waker: Res<'w, Waker>,
    guard: ResMut<'w, Guard>,
    windows: Query<'w, 's, &'static Window>,
}

impl Context<'_, '_> {
    /// The offer of scanning is itself scanned, or it could not be answered.
    fn scanning(&self) -> Scanning {
        if self.screens.top() == Some(&Screen::Invite(Aid::Switch)) {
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
    /// The last action skipped a move.
    has_skipped: bool,
}

fn read_devices(
    (mut events, mut signals): (MessageReader<WindowEvent>, MessageReader<Signal>),
    mut devices: Local<Devices>,
    mut context: Context,
    mut commands: Commands,
    mut revisits: MessageWriter<Revisit>,
) {
    let events = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
    devices.waiting.extend(signals.read().copied().map(Input::Signal).chain(events.cloned().map(Input::Window)));
    if context.controls.list.is_empty() {
        return;
    }
    context.guard.watch(&context.controls, context.focus.pointer, &context.time);
    if context.redraw.is_at_rest() {
        context.guard.wake_when_down(&context.time, &context.waker);
    }
    pointer::Pointer::hover(&mut context);
    devices.scanner.settle(&mut context);
    while let Some(input) = devices.waiting.pop_front() {
        if matches!(input, Input::Window(WindowEvent::WindowFocused(WindowFocused { focused: true, .. }))) {
            revisits.write(Revisit);
        }
        let Some(action) = devices.read(&input, &mut context) else { continue };
        let is_passing = only_moves_view(&action);
        devices.has_skipped = action.is_only::<Skip>();
        send(action, &mut commands);
        // The rest wait for the controls that this action brings, so a slow frame cannot misdirect them.
        if !is_passing {
            context.previewed.0 = None;
            devices.dwell.spend(context.focus.pointer);
            return context.redraw.request();
        }
    }
    // Time passes after the presses, which were meant for what was on screen.
    devices.scanner.tick(&mut context);
    if let Some(action) = devices.dwell.tick(&mut context) {
        send(action, &mut commands);
    }
}

/// Such an action brings no new controls.
fn only_moves_view(action: &Action) -> bool {
    action.is_only::<Scroll>() || action.is_only::<Steer>()
}

fn send(action: Action, commands: &mut Commands) {
    commands.queue(move |world: &mut World| {
        world.write_message_batch((!only_moves_view(&action)).then_some(Acted));
        action.send(world);
    });
}

impl Devices {
    fn read(&mut self, input: &Input, context: &mut Context) -> Option<Action> {
        if self.is_bounce(input, context) {
            return None;
        }
        match *input {
            Input::Window(ref event) if context.settings.access.click_is_switch && is_click(event) => {
                match context.scanning() {
                    Scanning::Off => self.pointer.read(event, context),
                    Scanning::One | Scanning::Two => self.follow(Shortcut::Switch.into(), context),
                }
            }
            Input::Window(ref event) => match self.keys.read(event, context) {
                Some(meaning) => self.follow(meaning, context),
                None => self.pointer.read(event, context),
            },
            Input::Signal(Signal::Pad(pad, event)) => {
                let shortcut = self.pads.read(pad, event, context)?;
                self.follow(shortcut.into(), context).inspect(|action| self.pads.seat(pad, action, &context.table))
            }
            #[cfg(any(test, target_arch = "wasm32"))]
            Input::Signal(Signal::Back) => context.controls.back.clone(),
            #[cfg(target_arch = "wasm32")]
            Input::Signal(Signal::Pinch(amount)) => context.pinch(amount),
            Input::Signal(signal @ (Signal::Focus(id) | Signal::Press(id))) => {
                let control = context.controls.list.iter().find(|control| control.id.value() == id)?;
                if control.focusable {
                    context.focus.show_on(control);
                }
                (matches!(signal, Signal::Press(_)) && control.enabled).then_some(control.action.clone())
            }
        }
    }

    fn follow(&mut self, meaning: Meaning, context: &mut Context) -> Option<Action> {
        let (shortcut, is_repeat) = match meaning {
            Meaning::Action(action) => return Some(action),
            Meaning::Shortcut { shortcut, is_repeat } => (shortcut, is_repeat),
        };
        context.redraw.request();
        self.scanner.wait_afresh();
        // Keys may run ahead of the screen on purpose, but a second press to skip a move is meant for nothing else.
        let is_late_skip =
            self.has_skipped && context.focus.control(&context.controls).is_some_and(|it| context.guard.is_new(it));
        match (shortcut, context.scanning()) {
            (Shortcut::Switch | Shortcut::Press, _) if is_repeat || is_late_skip => None,
            (Shortcut::Switch, Scanning::Two) => {
                scanner::step(context);
                None
            }
            (Shortcut::Switch | Shortcut::Press, Scanning::One | Scanning::Two) => scanner::press(context),
            _ => context.obey(shortcut, is_repeat),
        }
    }

    fn is_bounce(&mut self, input: &Input, context: &Context) -> bool {
        let is_press = match input {
            Input::Window(event) => is_click(event) || keys::is_press(event) && context.controls.text_box.is_none(),
            Input::Signal(signal) => signal.is_press(),
        };
        let now = context.time.elapsed();
        let is_soon = self.last_press.is_some_and(|last| now < last + DEBOUNCE) && context.settings.access.debounce;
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
