//! The mouse and touches: taps, drags that scroll or tilt, and the wheel or a pinch to zoom.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Scene;
use crate::game::action::Action;
use crate::game::settings::Scanning;

/// A press that strays further than this many points is a drag.
const SLOP: f32 = 12.0;

#[derive(Default)]
pub struct Pointer {
    fingers: Vec<(u64, Vec2)>,
    press: Option<Press>,
}

struct Press {
    began: Vec2,
    latest: Vec2,
    dragging: bool,
}

impl Scene<'_> {
    /// The focus hides while a pointer is in use, unless it is being scanned.
    fn hand_over_to_pointer(&mut self) {
        (self.focus.shown, self.focus.by_pad) = (self.scanning() != Scanning::Off, false);
    }
}

impl Pointer {
    /// Finds what is under a still mouse, as the screen changes beneath it.
    pub(super) fn hover(scene: &mut Scene) {
        if let Some(at) = scene.focus.pointer {
            scene.focus.hovered = scene.controls.at(at).map(|control| control.id);
        }
    }

    pub(super) fn read(&mut self, event: &WindowEvent, scene: &mut Scene) -> Option<Action> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                let at = moved.position / scene.controls.zoom;
                scene.focus.pointer = Some(at);
                scene.hand_over_to_pointer();
                Self::hover(scene);
                self.drag(at, scene)
            }
            WindowEvent::CursorLeft(_) => {
                (scene.focus.pointer, self.press, scene.focus.hovered) = (None, None, None);
                None
            }
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                if input.state.is_pressed() {
                    self.begin(scene.focus.pointer?, scene)
                } else {
                    self.release(false, scene)
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                let points = if wheel.unit == MouseScrollUnit::Line { 60.0 * wheel.y } else { wheel.y };
                let scrolls = scene.controls.scrolls_at(scene.focus.pointer.unwrap_or_default());
                Some(if scrolls { Action::Scroll(-points) } else { Action::Zoom(points / 1500.0) })
            }
            WindowEvent::TouchInput(touch) => self.touch(touch, scene),
            _ => None,
        }
    }

    fn touch(&mut self, touch: &TouchInput, scene: &mut Scene) -> Option<Action> {
        let at = touch.position / scene.controls.zoom;
        let span = |fingers: &[(u64, Vec2)]| fingers.first_chunk().map(|[a, b]| a.1.distance(b.1).max(1.0));
        let before = span(&self.fingers);
        scene.focus.pointer = None;
        self.fingers.retain(|&(id, _)| id != touch.id);
        if matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved) {
            self.fingers.push((touch.id, at));
        }
        match (touch.phase, before.zip(span(&self.fingers))) {
            (TouchPhase::Started, _) if self.fingers.len() == 1 => self.begin(at, scene),
            (TouchPhase::Moved, Some((before, now))) => {
                scene.screens.top().is_none().then(|| Action::Zoom((now / before).ln()))
            }
            (TouchPhase::Moved, None) => self.drag(at, scene),
            (TouchPhase::Ended, _) => self.release(true, scene),
            (TouchPhase::Started | TouchPhase::Canceled, _) => {
                (self.press, scene.focus.pressed) = (None, None);
                None
            }
        }
    }

    fn begin(&mut self, at: Vec2, scene: &mut Scene) -> Option<Action> {
        self.press = Some(Press { began: at, latest: at, dragging: false });
        scene.hand_over_to_pointer();
        scene.focus.pressed = scene.controls.at(at).map(|control| control.id);
        None
    }

    fn drag(&mut self, at: Vec2, scene: &mut Scene) -> Option<Action> {
        let press = self.press.as_mut()?;
        let moved = at.y - std::mem::replace(&mut press.latest, at).y;
        press.dragging |= press.began.distance(at) > SLOP;
        scene.focus.pressed.take_if(|_| press.dragging);
        press.dragging.then(|| {
            if scene.controls.scrolls_at(press.began) { Action::Scroll(-moved) } else { Action::Tilt(moved / 400.0) }
        })
    }

    fn release(&mut self, by_touch: bool, scene: &mut Scene) -> Option<Action> {
        let Scene { controls, focus, sowing, settings, previewed, .. } = scene;
        let pressed = focus.pressed.take();
        let press = self.press.take().filter(|press| !press.dragging)?;
        let control = controls.at(press.began).filter(|control| Some(control.id) == pressed);
        let was_previewed = previewed.0.take();
        focus.hovered.take_if(|_| by_touch);
        match control {
            Some(control) if !control.is_cup() => {
                focus.move_to(control);
                control.enabled.then(|| control.action_at(press.began))
            }
            _ if controls.scrolls_at(press.began) => None,
            _ if sowing.is_playing() => Some(Action::Skip),
            Some(cup)
                if by_touch
                    && settings.two_taps
                    && !settings.access.confirm
                    && cup.has_preview
                    && was_previewed != Some(cup.id) =>
            {
                (focus.hovered, previewed.0) = (Some(cup.id), Some(cup.id));
                None
            }
            // A cup that cannot be played still answers, with the reason.
            Some(cup) => Some(cup.action),
            None => Some(Action::Deselect),
        }
    }
}
