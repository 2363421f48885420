//! The keyboard. Keys are known by their place, so digits and shortcuts work on any layout.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};

use super::{Context, Meaning};
use crate::game::base::settings::{Remap, Scanning, Shortcut};
use crate::game::base::{Action, HostRequest};
use crate::game::ui::navigation::{Aid, Keystroke, Nav, Screen, TextCommand};

const SHIFTS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
/// The keys that the system's and the browser's own shortcuts use.
const COMMANDS: [KeyCode; 5] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight, KeyCode::AltLeft];

#[derive(Default)]
pub struct Keyboard {
    shift: bool,
    command: bool,
    /// Some key has been pressed that is not the switch, so this is a whole keyboard.
    has_other_keys: bool,
}

/// Whether a key has gone down that means something by itself.
pub fn is_press(event: &WindowEvent) -> bool {
    matches!(event, WindowEvent::KeyboardInput(KeyboardInput { key_code, state, .. })
        if state.is_pressed() && !SHIFTS.contains(key_code) && !COMMANDS.contains(key_code))
}

impl Keyboard {
    pub(super) fn read(&mut self, event: &WindowEvent, context: &mut Context) -> Option<Meaning> {
        match event {
            WindowEvent::KeyboardFocusLost(_) | WindowEvent::WindowFocused(WindowFocused { focused: false, .. }) => {
                (self.shift, self.command) = (false, false);
            }
            WindowEvent::KeyboardInput(input) if is_press(event) => return self.press(input, context),
            WindowEvent::KeyboardInput(input) if SHIFTS.contains(&input.key_code) => {
                self.shift = input.state.is_pressed();
            }
            WindowEvent::KeyboardInput(input) if COMMANDS.contains(&input.key_code) => {
                self.command = input.state.is_pressed();
            }
            _ => {}
        }
        None
    }

    fn press(&mut self, input: &KeyboardInput, context: &mut Context) -> Option<Meaning> {
        let key = input.key_code;
        context.focus.by_pad = false;
        if context.controls.text_box.is_some() {
            return match key {
                KeyCode::Escape => Some(Shortcut::Escape.into()),
                KeyCode::Enter | KeyCode::NumpadEnter if self.command => {
                    Some(Meaning::Action(TextCommand::Submit.into()))
                }
                _ => None,
            };
        }
        if self.command {
            return self.with_command(input);
        }
        let fixed = self.fixed(key);
        let shortcut = fixed.or_else(|| context.keymap.meaning(key));
        let is_switch = matches!(shortcut, Some(Shortcut::Switch | Shortcut::Press));
        let is_scanning = context.scanning() != Scanning::Off;
        self.has_other_keys |= shortcut != Some(Shortcut::Switch);
        let action = match context.screens.top() {
            _ if fixed.is_some() || is_switch && is_scanning => None,
            Some(&Screen::Bind(row)) if !input.repeat => Some(Action::both(Remap::Bind(row, key), Nav::Back)),
            Some(&Screen::Write(_)) if key == KeyCode::Backspace => Some(Keystroke::Erase.into()),
            Some(&Screen::Write(_)) => {
                let letter = input.text.iter().flat_map(|text| text.chars()).find(|letter| !letter.is_control());
                letter.map(|letter| Keystroke::Letter(letter).into())
            }
            Some(&Screen::Title) if !self.has_other_keys && !input.repeat => {
                Some(Nav::Open(Screen::Invite(Aid::Switch)).into())
            }
            _ => None,
        };
        action.map(Meaning::Action).or(shortcut.map(|shortcut| Meaning::Shortcut { shortcut, is_repeat: input.repeat }))
    }

    /// These cannot be remapped, so that no keymap leaves the player without a way back.
    fn fixed(&self, key: KeyCode) -> Option<Shortcut> {
        match key {
            KeyCode::Enter => Some(Shortcut::Press),
            KeyCode::Escape => Some(Shortcut::Escape),
            KeyCode::Tab => Some(if self.shift { Shortcut::Previous } else { Shortcut::Next }),
            _ => None,
        }
    }

    fn with_command(&self, input: &KeyboardInput) -> Option<Meaning> {
        match input.key_code {
            _ if input.repeat => None,
            KeyCode::KeyZ if !self.shift => Some(Shortcut::Undo.into()),
            KeyCode::KeyZ | KeyCode::KeyY => Some(Shortcut::Redo.into()),
            // A page hears of pasting by itself, and the browser keeps Ctrl+O.
            _ if cfg!(target_arch = "wasm32") => None,
            KeyCode::KeyV => Some(Meaning::Action(HostRequest::Paste.into())),
            KeyCode::KeyO => Some(Meaning::Action(HostRequest::ChooseFile.into())),
            _ => None,
        }
    }
}
