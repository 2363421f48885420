//! Round badges: an opponent's emblem on the colour of their sleeve, an icon or a number. And stars.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};

use super::drawing::{Align, Kit, pos};
use super::icons::{Icon, arc};
use super::theme;
use super::theme::Type;
use crate::journey::{Character, Stroke};

#[derive(Clone, Copy, Debug)]
pub enum Badge {
    Character(&'static Character),
    Icon(Icon),
    Number(usize),
}

/// A smooth line through these points.
pub fn curve(points: impl IntoIterator<Item = Vec2>) -> Vec<Vec2> {
    let spline = CubicCardinalSpline::new_catmull_rom(points).to_curve();
    spline.map_or(Vec::new(), |spline| spline.iter_positions(8 * spline.segments().len()).collect())
}

fn path(stroke: &Stroke) -> Vec<Vec2> {
    match *stroke {
        Stroke::Line(ref points) => points.iter().copied().map(Vec2::from).collect(),
        Stroke::Curve(ref points) => curve(points.iter().copied().map(Vec2::from)),
        Stroke::Ring([x, y, radius]) => arc((x, y), radius, 0.0, 360.0),
    }
}

impl Kit<'_> {
    /// An icon or a number that `is_gold` has been earned.
    pub fn badge(&mut self, badge: Badge, centre: Vec2, radius: f32, is_gold: bool) {
        let (ground, ink) = match badge {
            Badge::Character(&Character { sleeve: [red, green, blue], .. }) if !self.is_stark => {
                let is_pale = Color::srgb_u8(red, green, blue).luminance() > 0.3;
                (Color32::from_rgb(red, green, blue), if is_pale { theme::INK } else { theme::CREAM })
            }
            Badge::Icon(_) | Badge::Number(_) if is_gold => (theme::GOLD, theme::INK),
            _ => (theme::INK, theme::CREAM),
        };
        self.disc(centre, radius, ground);
        self.add(egui::Shape::circle_stroke(pos(centre), radius, (1.0, theme::EDGE)));
        match badge {
            Badge::Character(character) => {
                let pen = (1.3 * radius, (0.075 * radius).max(1.2));
                self.strokes(character.emblem.iter().map(path).collect(), centre, pen, ink);
            }
            Badge::Icon(icon) => self.icon(icon, centre, radius, ink),
            Badge::Number(number) => {
                let face = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
                self.label(&number.to_string(), Type::bold((1.1 * radius).round(), ink), face, Align::Centre);
            }
        }
    }

    /// Solid once it has been won, and until then an outline.
    pub fn star(&mut self, centre: Vec2, radius: f32, is_won: bool) {
        let reach = |index: u8| radius * if index.is_multiple_of(2) { 1.0 } else { 0.48 };
        let corner = |index| pos(centre + reach(index) * Vec2::from_angle(f32::from(index) * PI / 5.0 - FRAC_PI_2));
        let mut mesh = egui::Mesh::default();
        for index in (0..10).filter(|_| is_won) {
            mesh.indices.extend([0, 1, 2].map(|it| mesh.vertices.len() as u32 + it));
            for point in [pos(centre), corner(index), corner(index + 1)] {
                mesh.colored_vertex(point, theme::GOLD);
            }
        }
        self.add(mesh);
        let colour = if is_won { theme::GOLD } else { theme::FADED };
        self.add(egui::Shape::closed_line((0..10).map(corner).collect(), (1.2, colour)));
    }
}
