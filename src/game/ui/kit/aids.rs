//! What scanning and dwell selection add to a screen.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::drawing::Kit;
use super::theme;

impl Kit<'_> {
    /// Frames the group that a switch would enter.
    pub fn scanned_group(&mut self) {
        let focused = self.controls.iter().find(|control| self.focus.is_on_group && self.focus.is_on(control.id));
        let Some(group) = focused.and_then(|control| control.group) else { return };
        let members = self.controls.iter().filter(|control| control.group == Some(group) && control.focusable);
        let whole = members.map(|control| control.rect.intersect(control.clip)).filter(|seen| !seen.is_empty());
        self.frame(whole.fold(Rect::EMPTY, |whole, seen| whole.union(seen)), theme::CORNER);
    }

    /// A ring round the pointer, which closes as its rest nears a press.
    pub fn dwell_ring(&mut self) {
        const RADIUS: f32 = 19.0;
        // A pointer that is only passing over gets none.
        let Some(centre) = self.focus.pointer.filter(|_| self.focus.dwelt > 0.2) else { return };
        let arc = |share: f32| {
            (0..=40u8)
                .map(move |step| centre + RADIUS * Vec2::from_angle(share * TAU * f32::from(step) / 40.0 - FRAC_PI_2))
        };
        self.line(arc(1.0), 8.0, theme::INK);
        self.line(arc(self.focus.dwelt), 4.5, theme::CREAM);
    }
}
