//! Measures and sets text.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::epaint::Galley;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Color32, Shape};

use super::drawing::{Align, Kit, boxed, pos};
use super::theme::Type;

/// Text is never made smaller than this to fit, in points at the usual zoom.
const SMALLEST: f32 = 8.0;

impl Kit<'_> {
    fn set(&self, text: &str, style: Type, width: f32, align: Align) -> Arc<Galley> {
        let halign = match align {
            Align::Left => egui::Align::Min,
            Align::Centre => egui::Align::Center,
            Align::Right => egui::Align::Max,
        };
        self.typesetter.set(self.context, text, style, width, halign)
    }

    fn write(&mut self, galley: Arc<Galley>, at: Vec2, colour: Color32) {
        self.add(Shape::galley_with_override_text_color(pos(at), galley, colour));
    }

    /// The size of text wrapped at `width`.
    pub fn measure(&self, text: &str, style: Type, width: f32) -> Vec2 {
        let size = self.set(text, style, width, Align::Left).size();
        vec2(size.x, size.y)
    }

    /// All digits are as wide as one another, so a count that has changed need not be set to be measured.
    pub fn figure_width(&self, digits: &str, style: Type) -> f32 {
        self.measure("0", style, f32::INFINITY).x * digits.len() as f32
    }

    /// The width below which a word would have to be broken.
    pub fn least_width(&self, text: &str, style: Type) -> f32 {
        let longest_word = text.split_whitespace().max_by_key(|word| word.chars().count()).unwrap_or_default();
        self.measure(longest_word, style, f32::INFINITY).x
    }

    /// The type, made smaller if a word would otherwise be broken.
    pub fn unbroken(&self, text: &str, style: Type, width: f32) -> Type {
        style.sized(
            (style.size * width / (self.least_width(text, style) + 1.0))
                .floor()
                .clamp(SMALLEST.min(style.size), style.size),
        )
    }

    /// Wrapped text that takes the height it needs, which is returned.
    pub fn paragraph(&mut self, text: &str, style: Type, corner: Vec2, width: f32, align: Align) -> f32 {
        let galley = self.set(text, style, width, align);
        let (height, x) = (galley.size().y, corner.x + width * f32::from(align as u8) / 2.0);
        self.write(galley, vec2(x, corner.y), style.colour);
        height
    }

    /// One line in the middle of a box's height, cut short if it is too long. For text that players supply.
    pub fn clipped(&mut self, text: &str, style: Type, rect: Rect) {
        const MOST: usize = 300;
        let line = text.chars().take(MOST).map(|c| if c.is_control() { ' ' } else { c }).collect();
        let mut job = LayoutJob::simple_singleline(line, style.font(), style.colour);
        job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width());
        let galley = self.context.fonts_mut(|fonts| fonts.layout_job(job));
        let top = rect.center().y - galley.size().y / 2.0;
        self.write(galley, vec2(rect.min.x, top), style.colour);
    }

    /// Text in the middle of a box's height, made smaller if that is the only way to fit it.
    pub fn label(&mut self, text: &str, mut style: Type, rect: Rect, align: Align) {
        if self.is_unseen {
            return;
        }
        // Most labels are one short line, which need be set only once.
        let line = self.set(text, style, f32::INFINITY, Align::Left);
        if line.size().x <= rect.width() && line.rows.len() == 1 && line.size().y <= 1.5 * style.size {
            let spare = rect.size() - vec2(line.size().x, line.size().y);
            let corner = rect.min + spare * vec2(f32::from(align as u8), 1.0) / 2.0;
            return self.write(line, corner, style.colour);
        }
        let fits = |style: Type| {
            self.measure(text, style, rect.width()).y <= rect.height().max(1.5 * style.size)
                && self.least_width(text, style) <= rect.width()
        };
        while style.size > SMALLEST / self.context.zoom_factor().min(1.5) && !fits(style) {
            style = style.sized(style.size - 1.0);
        }
        let top = rect.center().y - self.measure(text, style, rect.width()).y / 2.0;
        self.paragraph(text, style, vec2(rect.min.x, top), rect.width(), align);
    }

    /// A label that is a number. Where it is seen from both sides, one that would read as another is underlined.
    pub fn figure(&mut self, digits: &str, style: Type, rect: Rect, align: Align) {
        if !(self.is_two_way && digits.contains(['6', '9']) && digits.chars().all(|digit| "01689".contains(digit))) {
            return self.label(digits, style, rect, align);
        }
        self.label(digits, style, boxed(rect.min - Vec2::Y * (0.08 * style.size).round(), rect.size()), align);
        let Some(inked) = self.shapes.last().map(Shape::visual_bounding_rect) else { return };
        let weight = (0.12 * inked.height()).max(1.2);
        self.fill(boxed(vec2(inked.min.x, inked.max.y + weight), vec2(inked.width(), weight)), 0.0, style.colour);
    }
}
