//! The few widgets that every screen is built from. Each adds its controls as it is drawn.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};

use super::icons::Icon;
use super::pen::{Align, Pen, boxed, columns};
use super::theme::{self, CORNER, TARGET, Type};
use super::{Control, Role, Shortcut};
use crate::game::action::Action;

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
}

impl Button {
    pub fn new(label: String, icon: impl Into<Option<Icon>>, action: Action) -> Self {
        Self { label, icon: icon.into(), action, shortcut: None, enabled: true, primary: false, id: None }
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
}

/// A labelled choice of one value.
#[derive(Clone, Debug)]
pub struct Setting {
    pub label: String,
    pub values: Values,
}

#[derive(Clone, Debug)]
pub enum Values {
    /// All side by side: each one's name, its action, and whether it is chosen.
    Few(Vec<(String, Action, bool)>),
    /// One shown, between buttons for less and more.
    Steps { shown: String, less: Button, more: Button },
}

impl Setting {
    pub const HEIGHT: f32 = 24.0 + TARGET;
}

impl Pen<'_> {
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
        self.focus_ring(id, rect, corner);
        if lit && !self.focus.shown {
            self.context.set_cursor_icon(egui::CursorIcon::PointingHand);
        }
        if button.primary {
            self.first = self.first.or(Some(id));
        }
        let control = Control::new(id, button.label.clone(), button.action, rect);
        self.controls.push(Control { role, shortcut: button.shortcut, enabled: button.enabled, ..control });
        ink
    }

    /// A button with its icon beside its label.
    pub fn button(&mut self, button: &Button, rect: Rect) {
        let ink = self.ground(button, Role::Button, rect, CORNER, theme::RAISED);
        let is_narrow = rect.width() < 150.0;
        let (style, mut inner) = (Type::bold(if is_narrow { 16.0 } else { 18.0 }, ink), rect.inflate(-6.0));
        let Some(icon) = button.icon.filter(|_| !is_narrow) else {
            return self.label(&button.label, style, inner, Align::Centre);
        };
        let accent = if ink == theme::CREAM { theme::GOLD } else { ink };
        self.icon(icon, vec2(rect.min.x + 28.0, rect.center().y), 20.0, accent);
        inner.min.x += 48.0;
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
        button.icon.into_iter().for_each(|icon| self.icon(icon, rect.center() - Vec2::Y * 8.0, 20.0, ink));
        let caption = Rect::from_center_size(rect.center() + Vec2::Y * 15.0, vec2(rect.width() - 2.0, 16.0));
        self.label(
            &button.label,
            Type::body(12.0, if button.enabled { theme::MUTED } else { ink }),
            caption,
            Align::Centre,
        );
    }

    pub fn setting(&mut self, setting: &Setting, rect: Rect) {
        let caption = boxed(rect.min + Vec2::X * 4.0, vec2(rect.width() - 4.0, 20.0));
        self.label(&setting.label, Type::body(15.0, theme::MUTED), caption, Align::Left);
        let track = Rect { min: vec2(rect.min.x, rect.max.y - TARGET), ..rect };
        self.fill(track, CORNER, theme::RAISED);
        let first_control = self.controls.len();
        match &setting.values {
            Values::Few(values) => {
                for ((name, action, chosen), cell) in values.iter().zip(columns(track, values.len(), 0.0)) {
                    let role = Role::Option { chosen: *chosen };
                    let ink = self.ground(
                        &Button::new(name.clone(), None, *action),
                        role,
                        cell,
                        CORNER,
                        Color32::TRANSPARENT,
                    );
                    self.label(name, Type::bold(16.0, ink), cell.inflate(-5.0), Align::Centre);
                }
            }
            Values::Steps { shown, less, more } => {
                let square = Vec2::splat(TARGET);
                self.icon_button(less, boxed(track.min, square), CORNER);
                self.icon_button(more, boxed(track.max - square, square), CORNER);
                let middle = Rect::from_center_size(track.center(), track.size() - vec2(2.0 * TARGET, 4.0));
                self.label(shown, Type::bold(16.0, theme::CREAM), middle, Align::Centre);
            }
        }
        for control in &mut self.controls[first_control..] {
            control.label = format!("{}: {}", setting.label, control.label);
        }
    }
}
