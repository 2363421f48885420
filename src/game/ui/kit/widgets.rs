//! The few widgets that every screen is built from. Each adds its controls as it is drawn.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};

use super::controls::{Control, Role};
use super::drawing::{Align, Kit};
use super::icons::Icon;
use super::theme;
use super::theme::{CORNER, TARGET, Type};
use crate::game::base::Action;
use crate::game::base::settings::Shortcut;

/// A narrower button has no room for an icon.
const NARROW: f32 = 156.0;
/// What a button with an icon keeps clear before its label, and after it.
const ICON_ROOM: f32 = 42.0;
const END_ROOM: f32 = 6.0;

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub icon: Option<Icon>,
    pub action: Action,
    pub shortcut: Option<Shortcut>,
    pub enabled: bool,
    /// It is the page's main choice, and starts with the focus.
    pub primary: bool,
    /// Given where the controls before it come and go, so that the focus stays with it.
    pub id: Option<egui::Id>,
    pub repeats: bool,
}

impl Button {
    pub fn new(label: String, icon: impl Into<Option<Icon>>, action: impl Into<Action>) -> Self {
        Self {
            label,
            icon: icon.into(),
            action: action.into(),
            shortcut: None,
            enabled: true,
            primary: false,
            id: None,
            repeats: false,
        }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn known_as(self, name: impl std::hash::Hash + std::fmt::Debug) -> Self {
        Self { id: Some(egui::Id::new(name)), ..self }
    }

    pub fn key(self, shortcut: Shortcut) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    /// Its key works over and over while it is held.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    fn icon_room(&self, width: f32) -> f32 {
        if self.icon.is_some() && width >= NARROW { ICON_ROOM + END_ROOM } else { 0.0 }
    }
}

impl Kit<'_> {
    /// Adds a button's control and draws its ground. Returns the colour to write on it in.
    pub fn ground(&mut self, button: &Button, role: Role, rect: Rect, corner: f32, resting: Color32) -> Color32 {
        let id = button.id.unwrap_or(self.next_id());
        let lit = button.enabled && (self.focus.points_at(id) || self.focus.pressed == Some(id));
        let golden = button.primary || role == (Role::Option { chosen: true });
        let (fill, ink) = match (golden, lit) {
            _ if !button.enabled => (resting, theme::FADED),
            (true, true) => (theme::BRIGHT_GOLD, theme::INK),
            (true, false) => (theme::GOLD, theme::INK),
            (false, true) => (theme::LIT, theme::CREAM),
            (false, false) => (resting, theme::CREAM),
        };
        self.fill(if self.focus.pressed == Some(id) { rect.inflate(-1.5) } else { rect }, corner, fill);
        if self.is_stark && button.enabled && !golden && resting != Color32::TRANSPARENT {
            self.outline(rect, corner, 1.5, theme::EDGE);
        }
        self.focus_ring(id, rect, corner);
        if lit && !self.focus.shown {
            self.context.set_cursor_icon(egui::CursorIcon::PointingHand);
        }
        if button.primary {
            self.first = self.first.or(Some(id));
        }
        let control = Control::new(id, button.label.clone(), button.action.clone(), rect);
        self.controls.push(Control {
            role,
            shortcut: button.shortcut,
            enabled: button.enabled,
            repeats: button.repeats,
            ..control
        });
        ink
    }

    /// The height that a button needs for its label, with the type at most a little smaller than usual.
    pub fn button_height(&self, button: &Button, width: f32) -> f32 {
        let (size, room) =
            if width < NARROW { (15.0, width - 12.0) } else { (14.0, width - 12.0 - button.icon_room(width)) };
        let style = self.unbroken(&button.label, Type::bold(size, theme::CREAM), room);
        TARGET.max(self.measure(&button.label, style, room).y + 8.0)
    }

    /// A button with its icon beside its label.
    pub fn button(&mut self, button: &Button, rect: Rect) {
        let ink = self.ground(button, Role::Button, rect, CORNER, theme::RAISED);
        let style = Type::bold(if rect.width() < NARROW { 16.0 } else { 18.0 }, ink);
        let mut inner = Rect { min: rect.min + vec2(6.0, 4.0), max: rect.max - vec2(6.0, 4.0) };
        let Some(icon) = button.icon.filter(|_| rect.width() >= NARROW) else {
            return self.label(&button.label, style, inner, Align::Centre);
        };
        let accent = if ink == theme::CREAM { theme::GOLD } else { ink };
        self.icon(icon, vec2(rect.min.x + 28.0, rect.center().y), 20.0, accent);
        inner.min.x += ICON_ROOM;
        inner.max.x -= END_ROOM;
        self.label(&button.label, style, inner, Align::Left);
    }

    /// A button that shows only its icon.
    pub fn icon_button(&mut self, button: &Button, rect: Rect, corner: f32) {
        let ink = self.ground(button, Role::Button, rect, corner, theme::RAISED);
        button.icon.into_iter().for_each(|icon| self.icon(icon, rect.center(), 20.0, ink));
    }

    /// A toolbar's button, with its label under its icon.
    pub fn tool(&mut self, button: &Button, rect: Rect) {
        let ink = self.ground(button, Role::Button, rect, CORNER - 4.0, Color32::TRANSPARENT);
        let has_caption = rect.size().min_element() >= 42.0;
        let centre = rect.center() - Vec2::Y * if has_caption { 8.0 } else { 0.0 };
        button
            .icon
            .into_iter()
            .for_each(|icon| self.icon(icon, centre, 20f32.min(0.7 * rect.size().min_element()), ink));
        if !has_caption {
            return;
        }
        let caption = Rect::from_center_size(rect.center() + Vec2::Y * 15.0, vec2(rect.width() - 2.0, 16.0));
        self.label(
            &button.label,
            Type::body(12.0, if button.enabled { theme::MUTED } else { ink }),
            caption,
            Align::Centre,
        );
    }
}
