//! Turns the pointer, touches and keys into actions, by way of the controls on screen.

mod keys;
mod pointer;

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Step;
use super::action::Action;
use super::platform::Pace;
use super::settings::Settings;
use super::sowing::Sowing;
use super::ui::{Controls, Focus};

pub fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>().add_systems(Update, read_devices.in_set(Step::Input));
}

/// What a device needs to know about the screen.
#[derive(SystemParam)]
struct Scene<'w> {
    controls: Res<'w, Controls>,
    focus: ResMut<'w, Focus>,
    sowing: Res<'w, Sowing>,
    settings: Res<'w, Settings>,
}

#[derive(Default)]
struct Devices {
    waiting: VecDeque<WindowEvent>,
    keys: keys::Keyboard,
    pointer: pointer::Pointer,
}

fn read_devices(
    mut events: MessageReader<WindowEvent>,
    mut devices: Local<Devices>,
    mut scene: Scene,
    mut actions: MessageWriter<Action>,
    mut pace: ResMut<Pace>,
) {
    let Devices { waiting, keys, pointer } = &mut *devices;
    waiting.extend(events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).cloned());
    if scene.controls.list.is_empty() {
        return;
    }
    pointer.hover(&mut scene);
    while let Some(event) = waiting.pop_front() {
        let Some(action) = keys.read(&event, &mut scene).or_else(|| pointer.read(&event, &mut scene)) else { continue };
        actions.write(action);
        // The rest wait for the controls that this action brings, so a slow frame cannot misdirect them.
        if !action.is_passing() {
            return pace.keep_drawing();
        }
    }
}
