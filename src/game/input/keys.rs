//! The keyboard. Keys are known by their place, so digits and shortcuts work on any layout.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Scene;
use crate::game::action::Action;
use crate::game::ui::{Control, Shortcut};

/// The key for each hole, from hole 1.
const HOLE_KEYS: [[KeyCode; 2]; 12] = [
    [KeyCode::Digit1, KeyCode::Numpad1],
    [KeyCode::Digit2, KeyCode::Numpad2],
    [KeyCode::Digit3, KeyCode::Numpad3],
    [KeyCode::Digit4, KeyCode::Numpad4],
    [KeyCode::Digit5, KeyCode::Numpad5],
    [KeyCode::Digit6, KeyCode::Numpad6],
    [KeyCode::Digit7, KeyCode::Numpad7],
    [KeyCode::Digit8, KeyCode::Numpad8],
    [KeyCode::Digit9, KeyCode::Numpad9],
    [KeyCode::Digit0, KeyCode::Numpad0],
    [KeyCode::Minus, KeyCode::NumpadSubtract],
    [KeyCode::Equal, KeyCode::NumpadAdd],
];

#[derive(Default)]
pub struct Keyboard {
    shift: bool,
    /// Control, Alt or Command: the keys that the system's and the browser's own shortcuts use.
    command: bool,
}

impl Keyboard {
    pub fn read(&mut self, event: &WindowEvent, scene: &mut Scene) -> Option<Action> {
        use KeyCode::{AltLeft, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};
        match event {
            WindowEvent::KeyboardFocusLost(_) => *self = Self::default(),
            WindowEvent::WindowFocused(window) if !window.focused => *self = Self::default(),
            WindowEvent::KeyboardInput(input) => match input.key_code {
                ShiftLeft | ShiftRight => self.shift = input.state.is_pressed(),
                ControlLeft | ControlRight | SuperLeft | SuperRight | AltLeft => {
                    self.command = input.state.is_pressed();
                }
                _ if input.state.is_pressed() => return self.press(input, scene),
                _ => {}
            },
            _ => {}
        }
        None
    }

    fn press(&self, input: &KeyboardInput, scene: &mut Scene) -> Option<Action> {
        let Scene { controls, focus, sowing, .. } = scene;
        if controls.text_box.is_some() {
            // egui knows only which modifiers were down when the frame ended, so it can miss a quick Ctrl+Enter.
            return match input.key_code {
                KeyCode::Escape => controls.escape,
                KeyCode::Enter | KeyCode::NumpadEnter if self.command => Some(Action::Submit),
                _ => None,
            };
        }
        let bound = self.shortcut(input.key_code).and_then(|shortcut| controls.bound_to(shortcut));
        if let Some(control) = bound {
            let may_repeat = matches!(control.action, Action::Study(_) | Action::Edit(_));
            return (control.enabled && (may_repeat || !input.repeat)).then_some(control.action);
        }
        let heading = match input.key_code {
            // A page hears of pasting by itself, and keeps Ctrl+O.
            _ if self.command && (input.repeat || cfg!(target_arch = "wasm32")) => return None,
            KeyCode::KeyV if self.command => return Some(Action::Paste),
            KeyCode::KeyO if self.command => return Some(Action::ChooseFile),
            _ if self.command => return None,
            KeyCode::ArrowLeft => Vec2::NEG_X,
            KeyCode::ArrowRight => Vec2::X,
            KeyCode::ArrowUp => Vec2::NEG_Y,
            KeyCode::ArrowDown => Vec2::Y,
            KeyCode::PageUp => return Some(Action::Scroll(-300.0)),
            KeyCode::PageDown => return Some(Action::Scroll(300.0)),
            KeyCode::Tab => {
                focus.step(controls, !self.shift);
                return None;
            }
            _ if input.repeat => return None,
            KeyCode::Escape => return controls.escape,
            KeyCode::KeyF if !controls.is_page => return Some(Action::Flip),
            KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => {
                // At the table the first press only shows the focus, so that no move is made unseen.
                let seen = controls.is_page || std::mem::replace(&mut focus.shown, true);
                let control = focus.control(controls).filter(|control| seen && control.enabled);
                let skips = !controls.is_page && sowing.is_playing() && control.is_none_or(Control::is_cup);
                return if skips { Some(Action::Skip) } else { control.map(|control| control.action) };
            }
            _ => return None,
        };
        (!focus.shift(controls, heading) && controls.scrolls.is_some()).then_some(Action::Scroll(80.0 * heading.y))
    }

    fn shortcut(&self, key: KeyCode) -> Option<Shortcut> {
        Some(match (key, self.command) {
            (KeyCode::KeyZ, true) if self.shift => Shortcut::Redo,
            (KeyCode::KeyZ, true) | (KeyCode::KeyU | KeyCode::Backspace, false) => Shortcut::Undo,
            (KeyCode::KeyY, true) | (KeyCode::KeyR, false) => Shortcut::Redo,
            (_, true) => return None,
            (KeyCode::KeyH, _) => Shortcut::Hint,
            (KeyCode::KeyM, _) => Shortcut::Moves,
            (KeyCode::Home, _) => Shortcut::First,
            (KeyCode::End, _) => Shortcut::Last,
            (KeyCode::KeyC, _) => Shortcut::Comment,
            (KeyCode::F1, _) => Shortcut::Rules,
            (KeyCode::ArrowLeft, _) => Shortcut::Left,
            (KeyCode::ArrowRight, _) => Shortcut::Right,
            _ => Shortcut::Hole(HOLE_KEYS.iter().position(|keys| keys.contains(&key))? as u8 + 1),
        })
    }
}
