//! The mouse and touches: taps, drags that scroll or tilt, and the wheel or a pinch to zoom.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui::Id;

use super::Context;
use crate::game::base::Action;
use crate::game::base::settings::Scanning;
use crate::game::board::Steer;
use crate::game::board::sowing::Skip;
use crate::game::play::Pick;
use crate::game::ui::kit::{Scroll, Unfold};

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
    /// It began on a control that had only just appeared.
    is_early: bool,
}

impl Context<'_, '_> {
    pub(super) fn pinch(&self, amount: f32) -> Option<Action> {
        (self.screens.top().is_none() && amount.is_finite()).then(|| Steer::Zoom(amount).into())
    }

    /// The focus hides while a pointer is in use, unless it is being scanned.
    fn hand_over_to_pointer(&mut self) {
        (self.focus.shown, self.focus.by_pad) = (self.scanning() != Scanning::Off, false);
    }
}

impl Pointer {
    /// Finds what is under a still mouse, as the screen changes beneath it.
    pub(super) fn hover(context: &mut Context) {
        if let Some(at) = context.focus.pointer {
            context.focus.hovered = context.controls.at(at).map(|control| control.id);
        }
    }

    pub(super) fn read(&mut self, event: &WindowEvent, context: &mut Context) -> Option<Action> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                let at = moved.position / context.controls.zoom;
                context.focus.pointer = Some(at);
                context.hand_over_to_pointer();
                Self::hover(context);
                self.drag(at, context)
            }
            WindowEvent::CursorLeft(_) => {
                (context.focus.pointer, self.press, context.focus.hovered) = (None, None, None);
                None
            }
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                if input.state.is_pressed() {
                    self.begin(context.focus.pointer?, context)
                } else {
                    self.release(false, context)
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                // Unlike a pointer's position, these pixels are the screen's own.
                let density = context.windows.iter().next().map_or(1.0, Window::scale_factor) * context.controls.zoom;
                let points = if wheel.unit == MouseScrollUnit::Line { 60.0 * wheel.y } else { wheel.y / density };
                let scrolls = context.controls.scrolls_at(context.focus.pointer.unwrap_or_default());
                Some(if scrolls { Action::from(Scroll(-points)) } else { Action::from(Steer::Zoom(points / 1500.0)) })
            }
            WindowEvent::PinchGesture(pinch) => context.pinch(pinch.0),
            WindowEvent::TouchInput(touch) => self.touch(touch, context),
            _ => None,
        }
    }

    fn touch(&mut self, touch: &TouchInput, context: &mut Context) -> Option<Action> {
        let at = touch.position / context.controls.zoom;
        let span = |fingers: &[(u64, Vec2)]| fingers.first_chunk().map(|[a, b]| a.1.distance(b.1).max(1.0));
        let before = span(&self.fingers);
        context.focus.pointer = None;
        self.fingers.retain(|&(id, _)| id != touch.id);
        if matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved) {
            self.fingers.push((touch.id, at));
        }
        match (touch.phase, before.zip(span(&self.fingers))) {
            (TouchPhase::Started, _) if self.fingers.len() == 1 => self.begin(at, context),
            (TouchPhase::Moved, Some((before, now))) => context.pinch((now / before).ln()),
            (TouchPhase::Moved, None) => self.drag(at, context),
            (TouchPhase::Ended, _) => self.release(true, context),
            (TouchPhase::Started | TouchPhase::Canceled, _) => {
                (self.press, context.focus.pressed) = (None, None);
                None
            }
        }
    }

    fn begin(&mut self, at: Vec2, context: &mut Context) -> Option<Action> {
        context.hand_over_to_pointer();
        let control = context.controls.at(at);
        let is_early = control.is_some_and(|control| context.guard.ignores(control, at));
        self.press = Some(Press { began: at, latest: at, dragging: false, is_early });
        context.focus.pressed = control.filter(|_| !is_early).map(|control| control.id);
        None
    }

    fn drag(&mut self, at: Vec2, context: &mut Context) -> Option<Action> {
        let press = self.press.as_mut()?;
        let moved = at.y - std::mem::replace(&mut press.latest, at).y;
        press.dragging |= press.began.distance(at) > SLOP;
        context.focus.pressed.take_if(|_| press.dragging);
        press.dragging.then(|| {
            if context.controls.scrolls_at(press.began) {
                Action::from(Scroll(-moved))
            } else {
                Action::from(Steer::Tilt(moved / 400.0))
            }
        })
    }

    fn release(&mut self, by_touch: bool, context: &mut Context) -> Option<Action> {
        let pressed = context.focus.pressed.take();
        let press = self.press.take().filter(|press| !press.dragging)?;
        press.action(pressed, by_touch, context).inspect(|_| context.guard.note_act(press.began))
    }
}

impl Press {
    fn action(&self, pressed: Option<Id>, by_touch: bool, context: &mut Context) -> Option<Action> {
        let Context { controls, focus, playback, glide, settings, previewed, .. } = context;
        let control = controls.at(self.began).filter(|control| Some(control.id) == pressed);
        let was_previewed = previewed.0.take();
        focus.hovered.take_if(|_| by_touch);
        match control {
            // A mouse has brought the tools back by coming to them.
            Some(control) if control.is_folded && by_touch => Some(Unfold.into()),
            Some(control) if !control.is_cup() => {
                focus.move_to(control);
                control.enabled.then(|| control.action_at(self.began))
            }
            _ if controls.scrolls_at(self.began) => None,
            _ if playback.is_playing() || glide.is_under_way() => Some(Skip.into()),
            _ if self.is_early => None,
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
            Some(cup) => Some(cup.action.clone()),
            None => Some(Pick::Cancel.into()),
        }
    }
}
