//! Sets text, and keeps the short pieces.
//!
//! egui forgets a piece as soon as a frame goes without it, and so would shape a count again each time that it came round.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::egui::epaint::Galley;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Color32, FontId};

use super::theme::Type;

/// So many pieces are kept, each of at most so many bytes.
const MOST_KEPT: usize = 1000;
const LONGEST_KEPT: usize = 48;

#[derive(Resource, Default)]
pub struct Typesetter {
    kept: Mutex<HashMap<u64, Arc<Galley>>>,
    /// A piece that egui is asked for in every frame. It sets this afresh only when all that it has set is void: for a
    /// new scale, or a new sheet of glyphs.
    witness: Option<Arc<Galley>>,
}

impl Typesetter {
    pub fn begin_frame(&mut self, context: &egui::Context) {
        let witness = context.fonts_mut(|fonts| fonts.layout_no_wrap(String::new(), FontId::default(), Color32::WHITE));
        let kept = self.kept.get_mut().unwrap_or_else(PoisonError::into_inner);
        if kept.len() > MOST_KEPT || !self.witness.as_ref().is_some_and(|old| Arc::ptr_eq(old, &witness)) {
            kept.clear();
        }
        self.witness = Some(witness);
    }

    /// The text is white, so that one piece serves for every colour.
    pub fn set(
        &self,
        context: &egui::Context,
        text: &str,
        style: Type,
        width: f32,
        halign: egui::Align,
    ) -> Arc<Galley> {
        let set = || {
            let job = LayoutJob { halign, ..LayoutJob::simple(text.to_owned(), style.font(), Color32::WHITE, width) };
            context.fonts_mut(|fonts| fonts.layout_job(job))
        };
        if text.len() > LONGEST_KEPT {
            return set();
        }
        let key = egui::util::hash((text, style.family, style.size.to_bits(), width.to_bits(), halign));
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_insert_with(set).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Canvas, theme};
    use super::*;

    #[test]
    fn a_piece_outlasts_frames_without_it_but_not_a_new_scale_or_new_glyphs() {
        let (Canvas(context), mut typesetter) = (Canvas::new(default()), Typesetter::default());
        let mut frame = |text| {
            context.begin_pass(default());
            typesetter.begin_frame(&context);
            let piece = typesetter.set(&context, text, Type::body(15.0, theme::CREAM), 99.0, egui::Align::Min);
            context.end_pass().textures_delta.clear();
            piece
        };
        let first = frame("12");
        (0..3).for_each(|_| _ = frame("13"));
        assert!(Arc::ptr_eq(&first, &frame("12")));

        context.set_zoom_factor(2.0);
        let zoomed = frame("12");
        assert!((zoomed.pixels_per_point - 2.0).abs() < 0.01);

        let mut fonts = theme::fonts();
        fonts.families.remove(&egui::FontFamily::Monospace);
        context.set_fonts(fonts);
        assert!(!Arc::ptr_eq(&zoomed, &frame("12")));
    }
}
