//! The widget for a setting. Where it is narrow it takes more rows, and keeps the size of its type.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::controls::Role;
use super::drawing::{Align, Kit, boxed, columns};
use super::theme;
use super::theme::{CORNER, TARGET, Type};
use super::widgets::Button;
use crate::game::base::Action;

const CAPTION: Type = Type::body(15.0, theme::MUTED);
const VALUE: Type = Type::bold(16.0, theme::CREAM);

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

impl Kit<'_> {
    fn caption_height(&self, setting: &Setting, width: f32) -> f32 {
        (self.measure(&setting.label, CAPTION, width - 4.0).y + 3.0).max(24.0)
    }

    /// How many of the values stand side by side. A stepped one counts as three with its buttons, or else two.
    fn abreast(&self, values: &Values, width: f32) -> usize {
        match values {
            Values::Few(values) => {
                let least = |(name, ..): &(String, _, _)| self.least_width(name, VALUE.sized(13.0)) + 10.0;
                let most = ((width / values.iter().map(least).fold(44.0, f32::max)) as usize).clamp(1, values.len());
                values.len().div_ceil(values.len().div_ceil(most))
            }
            Values::Steps { shown, .. } => {
                2 + usize::from(self.least_width(shown, VALUE.sized(13.0)) < width - 2.0 * TARGET)
            }
        }
    }

    pub fn setting_height(&self, setting: &Setting, width: f32) -> f32 {
        let cells = if let Values::Few(values) = &setting.values { values.len() } else { 3 };
        self.caption_height(setting, width) + TARGET * cells.div_ceil(self.abreast(&setting.values, width)) as f32
    }

    /// It stands on the foot of `rect`, so that its buttons are level with its neighbours'.
    pub fn setting(&mut self, setting: &Setting, rect: Rect) {
        let (width, first_control) = (rect.width(), self.controls.len());
        let top = rect.max.y - self.setting_height(setting, width);
        self.paragraph(&setting.label, CAPTION, vec2(rect.min.x + 4.0, top), width - 4.0, Align::Left);
        let track = Rect { min: vec2(rect.min.x, top + self.caption_height(setting, width)), ..rect };
        self.fill(track, CORNER, theme::RAISED);
        let abreast = self.abreast(&setting.values, width);
        let row = |index: usize| boxed(track.min + Vec2::Y * TARGET * index as f32, vec2(width, TARGET));
        match &setting.values {
            Values::Few(values) => {
                let fitted =
                    |(name, ..): &(String, _, _)| self.unbroken(name, VALUE, width / abreast as f32 - 10.0).size;
                let size = values.iter().map(fitted).fold(VALUE.size, f32::min);
                for (index, values) in values.chunks(abreast).enumerate() {
                    for ((name, action, chosen), cell) in values.iter().zip(columns(row(index), values.len(), 0.0)) {
                        let (button, role) =
                            (Button::new(name.clone(), None, action.clone()), Role::Option { chosen: *chosen });
                        let ink = self.ground(&button, role, cell, CORNER, Color32::TRANSPARENT);
                        self.label(name, Type::bold(size, ink), cell.inflate(-5.0), Align::Centre);
                    }
                }
            }
            Values::Steps { shown, less, more } => {
                let square = Vec2::splat(TARGET);
                for (button, corner) in [(less, vec2(track.min.x, track.max.y - TARGET)), (more, track.max - square)] {
                    self.icon_button(button, boxed(corner, square), CORNER);
                    self.describe(shown.clone());
                }
                let margin = vec2(if abreast == 3 { 2.0 * TARGET } else { 10.0 }, 4.0);
                self.label(
                    shown,
                    VALUE,
                    Rect::from_center_size(row(0).center(), row(0).size() - margin),
                    Align::Centre,
                );
            }
        }
        if self.is_stark {
            self.outline(track, CORNER, 1.5, theme::EDGE);
        }
        for control in &mut self.controls[first_control..] {
            control.label = format!("{}: {}", setting.label, control.label);
        }
    }
}
