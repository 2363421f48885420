//! Dwell selection: a head or eye pointer presses a control by resting on it.

use bevy::prelude::*;
use bevy_egui::egui::Id;

use super::{Context, only_moves_view};
use crate::game::base::Action;
use crate::game::base::settings::Access;
use crate::game::ui::kit::Control;
use crate::game::ui::navigation::{Aid, Nav, Screen};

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

    pub(super) fn tick(&mut self, context: &mut Context) -> Option<Action> {
        let pointer = context.focus.pointer;
        self.spent_at.take_if(|spent| pointer.is_none_or(|at| at.distance(*spent) > DEPARTURE));
        context.focus.dwelt = 0.0;
        let target = pointer.filter(|_| self.spent_at.is_none()).and_then(|at| {
            let control = context.controls.at(at).filter(|control| control.enabled && control.playable)?;
            Some((control.id, terms(control, at, context)?))
        });
        let on = target.as_ref().map(|(id, _)| *id);
        let is_same = std::mem::replace(&mut self.on, on) == on;
        let (_, (seconds, action)) = target?;
        self.waited = if is_same { self.waited + context.redraw.delta() } else { 0.0 };
        context.redraw.request();
        if self.waited < seconds {
            context.focus.dwelt = self.waited / seconds;
            return None;
        }
        // A page goes on scrolling for as long as the pointer stays.
        self.spend(pointer.filter(|_| !only_moves_view(&action)));
        Some(action)
    }
}

/// How long a rest on this control takes, and what it does.
fn terms(control: &Control, at: Vec2, context: &Context) -> Option<(f32, Action)> {
    let tenths = match (context.settings.access.dwell_tenths, context.screens.top()) {
        (0, Some(&Screen::Title)) if control.action.get() == Some(&Nav::Open(Screen::Access)) => {
            return Some((TO_ASK, Nav::Open(Screen::Invite(Aid::Dwell)).into()));
        }
        (0, Some(&Screen::Invite(Aid::Dwell))) => Access::USUAL_DWELL_TENTHS,
        (0, _) => return None,
        (tenths, _) => tenths,
    };
    Some((f32::from(tenths) / 10.0, control.action_at(at)))
}
