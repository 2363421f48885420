//! What a key's or a gamepad button's meaning does on the screen as it is.

use bevy::prelude::*;

use super::Context;
use crate::game::base::Action;
use crate::game::base::settings::{SetSettings, Shortcut};
use crate::game::board::Steer;
use crate::game::board::sowing::Skip;
use crate::game::play::Flip;
use crate::game::ui::kit::{Control, Scroll};
use crate::game::ui::navigation::{Nav, Screen};

impl Context<'_, '_> {
    pub(super) fn obey(&mut self, shortcut: Shortcut, is_repeat: bool) -> Option<Action> {
        if let Some(control) = self.controls.bound_to(shortcut) {
            return (control.enabled && (control.repeats || !is_repeat)).then_some(control.action.clone());
        }
        let (scrolls, top) = (self.controls.scrolls, self.screens.top());
        let page = |way: f32| {
            scrolls
                .map_or(Action::from(Steer::Tilt(-0.1 * way)), |part| Action::from(Scroll(0.5 * way * part.height())))
        };
        match shortcut {
            Shortcut::Left => self.shift(Vec2::NEG_X),
            Shortcut::Right => self.shift(Vec2::X),
            Shortcut::Up => self.shift(Vec2::NEG_Y),
            Shortcut::Down => self.shift(Vec2::Y),
            Shortcut::PageUp => Some(page(-1.0)),
            Shortcut::PageDown => Some(page(1.0)),
            Shortcut::Next | Shortcut::Previous => {
                self.focus.step(&self.controls, shortcut == Shortcut::Next);
                None
            }
            _ if is_repeat => None,
            Shortcut::Press | Shortcut::Switch => self.press(),
            Shortcut::Escape => self.controls.escape.clone(),
            Shortcut::Flip if top.is_none() => Some(Flip.into()),
            Shortcut::Keys if top.is_none_or(|top| *top != Screen::Keys && !top.is_passing()) => {
                Some(Nav::Open(Screen::Keys).into())
            }
            Shortcut::Read(readout) => Some(readout.into()),
            Shortcut::Speech if cfg!(target_arch = "wasm32") => {
                let mut settings = *self.settings;
                settings.access.speech ^= true;
                Some(SetSettings(settings).into())
            }
            _ => None,
        }
    }

    /// Past the last control in a direction, a page scrolls on.
    fn shift(&mut self, heading: Vec2) -> Option<Action> {
        let has_moved = self.focus.shift(&self.controls, heading);
        (!has_moved && self.controls.scrolls.is_some()).then_some(Action::from(Scroll(80.0 * heading.y)))
    }

    fn press(&mut self) -> Option<Action> {
        let is_page = self.screens.top().is_some();
        // At the table the first press only shows the focus, so that no move is made unseen.
        let is_seen = std::mem::replace(&mut self.focus.shown, true) || is_page;
        let control = self.focus.control(&self.controls).filter(|control| is_seen && control.enabled);
        let skips = !is_page && self.playback.is_playing() && control.is_none_or(Control::is_cup);
        if skips { Some(Skip.into()) } else { control.map(|control| control.action.clone()) }
    }
}
