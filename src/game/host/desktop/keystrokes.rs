//! Gives egui each key with the modifiers that were down when it was pressed.
//!
//! `bevy_egui` uses those that are down when the frame ends, so on a slow device a quick Ctrl+V would type a `v`.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use bevy_egui::input::ModifierKeysState;
use bevy_egui::{EguiClipboard, EguiGlobalSettings, EguiInput, EguiPreUpdateSet, egui};

pub fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.add_systems(PreUpdate, pass_on.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

fn pass_on(
    mut events: MessageReader<WindowEvent>,
    mut input: Single<&mut EguiInput>,
    mut clipboard: ResMut<EguiClipboard>,
    mut held: Local<ModifierKeysState>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardFocusLost(_) | WindowEvent::WindowFocused(WindowFocused { focused: false, .. }) => {
                *held = default();
            }
            WindowEvent::KeyboardInput(stroke) => match stroke.logical_key {
                Key::Shift => held.shift = stroke.state.is_pressed(),
                Key::Control => held.ctrl = stroke.state.is_pressed(),
                Key::Alt => held.alt = stroke.state.is_pressed(),
                Key::Super | Key::Meta => held.win = stroke.state.is_pressed(),
                _ => input.events.extend(meanings(stroke, *held, &mut clipboard).into_iter().flatten()),
            },
            _ => {}
        }
    }
}

/// The key itself, and what it types or does with the clipboard.
fn meanings(
    stroke: &KeyboardInput,
    held: ModifierKeysState,
    clipboard: &mut EguiClipboard,
) -> [Option<egui::Event>; 2] {
    let (modifiers, pressed) = (held.to_egui_modifiers(), stroke.state.is_pressed());
    let physical_key = bevy_to_egui_physical_key(&stroke.key_code);
    // A Cyrillic layout has no V, so there a shortcut goes by the key's place.
    let key = bevy_to_egui_key(&stroke.logical_key).or(physical_key);
    let effect = match key {
        _ if !pressed => None,
        _ if held.text_input_is_allowed() => {
            let text = stroke.text.as_ref().filter(|text| !text.contains(char::is_control));
            text.map(|text| egui::Event::Text(text.to_string()))
        }
        Some(egui::Key::C) if modifiers.command => Some(egui::Event::Copy),
        Some(egui::Key::X) if modifiers.command => Some(egui::Event::Cut),
        Some(egui::Key::V) if modifiers.command => {
            clipboard.get_text().map(|text| egui::Event::Paste(text.replace("\r\n", "\n")))
        }
        _ => None,
    };
    [key.map(|key| egui::Event::Key { key, physical_key, pressed, repeat: false, modifiers }), effect]
}
