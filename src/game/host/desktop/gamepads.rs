//! Listens for gamepads on a thread of its own, so that one can wake a window at rest.

use std::thread;

use bevy::prelude::*;
use gilrs::{Axis, Button, EventType, Gilrs};

use crate::game::base::Inbox;
use crate::game::input::{PadEvent, Signal};

/// In the order of the W3C's standard gamepad.
const BUTTONS: [Button; 16] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];

pub fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox<Signal>>().clone();
    if let Err(cause) = thread::Builder::new().spawn(move || listen(&inbox)) {
        warn!("gamepads will not work: {cause}");
    }
}

fn listen(inbox: &Inbox<Signal>) {
    let mut pads = match Gilrs::new() {
        Ok(pads) => pads,
        Err(cause) => return warn!("gamepads will not work: {cause}"),
    };
    loop {
        let signal =
            pads.next_event_blocking(None).and_then(|it| Some(Signal::Pad(it.id.into(), translate(it.event)?)));
        if let Some(signal) = signal {
            inbox.post(signal);
        }
    }
}

fn translate(event: EventType) -> Option<PadEvent> {
    match event {
        EventType::ButtonPressed(button, _) => {
            Some(PadEvent::Button(BUTTONS.iter().position(|&it| it == button)? as u8))
        }
        EventType::AxisChanged(Axis::LeftStickX, value, _) => Some(PadEvent::Axis(0, value)),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => Some(PadEvent::Axis(1, -value)),
        EventType::Disconnected => Some(PadEvent::Gone),
        _ => None,
    }
}
