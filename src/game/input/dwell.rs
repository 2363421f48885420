//! Dwell selection: a head or eye pointer presses a control by resting on it.

use bevy::prelude::*;
use bevy_egui::egui::Id;

use super::Scene;
use crate::game::action::Action;
use crate::game::settings::Access;
use crate::game::ui::{Aid, Control, Screen};

/// After a press the pointer must move this many points before it can press again.
const DEPARTURE: f32 = 24.0;
/// Resting this many seconds on the title's way to the access settings brings the offer of dwell selection.
const TO_ASK: f32 = 3.0;

#[derive(Default)]
pub struct Dwell {
    on: Option<Id>,
    waited: f32,
    spent_at: Option<Vec2>,
}

impl Dwell {
    pub fn spend(&mut self, at: Option<Vec2>) {
        *self = Self { spent_at: at, ..default() };
    }

    pub(super) fn tick(&mut self, scene: &mut Scene) -> Option<Action> {
        let pointer = scene.focus.pointer;
        self.spent_at.take_if(|spent| pointer.is_none_or(|at| at.distance(*spent) > DEPARTURE));
        scene.focus.dwelt = 0.0;
        let target = pointer.filter(|_| self.spent_at.is_none()).and_then(|at| {
            let control = scene.controls.at(at).filter(|control| control.enabled && control.playable)?;
            Some((control.id, terms(control, at, scene)?))
        });
        let on = target.map(|(id, _)| id);
        let is_same = std::mem::replace(&mut self.on, on) == on;
        let (_, (seconds, action)) = target?;
        self.waited = if is_same { self.waited + scene.pace.delta() } else { 0.0 };
        scene.pace.keep_drawing();
        if self.waited < seconds {
            scene.focus.dwelt = self.waited / seconds;
            return None;
        }
        // A page goes on scrolling for as long as the pointer stays.
        self.spend(pointer.filter(|_| !action.is_passing()));
        Some(action)
    }
}

/// How long a rest on this control takes, and what it does.
fn terms(control: &Control, at: Vec2, scene: &Scene) -> Option<(f32, Action)> {
    let tenths = match (scene.settings.access.dwell_tenths, scene.screens.top()) {
        (0, Some(Screen::Title)) if control.action == Action::Open(Screen::Access) => {
            return Some((TO_ASK, Action::Open(Screen::Invite(Aid::Dwell))));
        }
        (0, Some(Screen::Invite(Aid::Dwell))) => Access::USUAL_DWELL_TENTHS,
        (0, _) => return None,
        (tenths, _) => tenths,
    };
    Some((f32::from(tenths) / 10.0, control.action_at(at)))
}
