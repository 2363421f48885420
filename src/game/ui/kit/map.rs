//! The journey's map: a picture, with the way and the stops drawn over it.

use bevy::prelude::*;
use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Color32, Shape};

use super::badge::{Badge, curve};
use super::controls::Control;
use super::drawing::{Kit, area, boxed, pos};
use super::picture::Picture;
use super::theme;
use super::theme::CORNER;
use super::widgets::Button;
use crate::journey::Stop;

/// The longitude and latitude of the picture's top left and bottom right. `art/map.py` draws it, and has the same.
const EDGES: [Vec2; 2] = [vec2(-92.0, 62.0), vec2(88.0, -14.0)];
const SHAPE: f32 = 2.0;
/// On a narrower map the stops are too close to be pressed, and the list below has to do.
const PRESSABLE_WIDTH: f32 = 620.0;

#[derive(Debug)]
pub struct Pin {
    pub stop: &'static Stop,
    pub open: Button,
    pub is_finished: bool,
    pub is_current: bool,
}

impl Kit<'_> {
    /// In a short window it is made smaller, to leave room for what follows. Returns the height used.
    pub fn map(&mut self, pins: &[Pin], corner: Vec2, room: f32) -> f32 {
        let width = room.min(SHAPE * (0.47 * self.context.viewport_rect().height()).max(150.0));
        let rect = boxed(corner + Vec2::X * (room - width) / 2.0, vec2(width, width / SHAPE));
        let whole = area(boxed(Vec2::ZERO, Vec2::ONE));
        let tint = if self.is_stark { Color32::from_gray(90) } else { Color32::WHITE };
        if let Some(picture) = Picture::Map.texture(self.context) {
            self.add(RectShape::filled(area(rect), CORNER, tint).with_texture(picture, whole));
        }
        self.outline(rect, CORNER, 1.0, theme::EDGE);
        let at = |place: [f32; 2]| rect.min + rect.size() * (Vec2::from(place) - EDGES[0]) / (EDGES[1] - EDGES[0]);
        let radius = (width / 40.0).clamp(9.0, 16.0).min(width / 24.0);
        for pair in pins.windows(2) {
            let bends = [pair[0].stop.at].into_iter().chain(pair[1].stop.via.iter().copied()).chain([pair[1].stop.at]);
            let way: Vec<_> = curve(bends.map(at)).into_iter().map(pos).collect();
            let (colour, gap) = if pair[0].is_finished { (theme::GOLD, 0.16) } else { (theme::CREAM, 0.55) };
            for (margin, ink) in [(1.0, theme::INK), (0.0, colour)] {
                self.shapes.extend(Shape::dotted_line(&way, ink, gap * radius, 0.11 * radius + margin));
            }
        }
        for (number, pin) in (1..).zip(pins) {
            let (centre, id) = (at(pin.stop.at), self.next_id());
            if pin.is_current || pin.open.enabled && self.focus.points_at(id) && width >= PRESSABLE_WIDTH {
                self.disc(centre, 1.2 * radius + 2.0, theme::INK);
                self.disc(centre, 1.2 * radius + 1.0, theme::BRIGHT_GOLD);
            }
            self.badge(Badge::Number(number), centre, radius, pin.is_finished);
            if pin.open.enabled && width >= PRESSABLE_WIDTH {
                let target = Rect::from_center_size(centre, Vec2::splat(44.0));
                let control = Control::new(id, pin.open.label.clone(), pin.open.action.clone(), target);
                self.controls.push(Control { focusable: false, ..control });
            }
        }
        rect.height()
    }
}
