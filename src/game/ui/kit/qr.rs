//! A QR code.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Mesh};
use qrcode::{Color, EcLevel, QrCode};

use super::controls::Emphasis;
use super::drawing::{Kit, area, boxed};

/// The white border that a camera needs, in the code's own squares.
const QUIET: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Qr {
    text: String,
    /// Row by row, whether each square is dark.
    squares: Arc<[bool]>,
}

impl Qr {
    /// It is worked out again only for another text.
    pub fn of(&mut self, text: &str) -> Self {
        if self.text != text {
            let colours = QrCode::with_error_correction_level(text, EcLevel::L).map(QrCode::into_colors);
            let squares = colours.into_iter().flatten().map(|colour| colour == Color::Dark).collect();
            *self = Self { text: text.to_owned(), squares };
        }
        self.clone()
    }
}

impl Kit<'_> {
    /// Its squares are whole pixels, and a mesh has no soft edges to show between them. Returns the height used.
    pub fn qr(&mut self, qr: &Qr, label: &str, corner: Vec2, width: f32) -> f32 {
        let (side, scale) = (qr.squares.len().isqrt(), self.context.pixels_per_point());
        let across = (side + 2 * QUIET) as f32;
        let square = (width.min(210.0) * scale / across).floor().max(1.0) / scale;
        let corner = ((corner + Vec2::X * (width - square * across) / 2.0) * scale).round() / scale;
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(area(boxed(corner, Vec2::splat(square * across))), Color32::WHITE);
        for index in (0..qr.squares.len()).filter(|&index| qr.squares[index]) {
            let place = vec2((QUIET + index % side) as f32, (QUIET + index / side) as f32);
            mesh.add_colored_rect(area(boxed(corner + square * place, Vec2::splat(square))), Color32::BLACK);
        }
        self.say(label, Emphasis::Quiet);
        self.add(mesh);
        square * across
    }
}
