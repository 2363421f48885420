//! The eight ranks as a row of medals, filled for those that the player has beaten.

use bevy::prelude::*;

use super::controls::Emphasis;
use super::drawing::{Align, Kit, boxed, columns};
use super::theme;
use super::theme::Type;

/// By level.
pub type Beaten = [bool; 8];

#[derive(Clone, Debug)]
pub struct Ranks {
    /// The player's rating and record, in words.
    pub caption: String,
    pub beaten: Beaten,
}

impl Kit<'_> {
    /// Returns the height used.
    pub fn ranks(&mut self, ranks: &Ranks, corner: Vec2, width: f32) -> f32 {
        let radius = (width / 16.0 - 2.0).min(16.0);
        let row = Rect::from_center_size(corner + vec2(width / 2.0, radius), vec2(width.min(340.0), 2.0 * radius));
        for ((level, beaten), cell) in (1..).zip(ranks.beaten).zip(columns(row, ranks.beaten.len(), 0.0)) {
            self.medal(cell.center(), radius, beaten);
            let (ink, face) = (if beaten { theme::INK } else { theme::MUTED }, Vec2::splat(1.6 * radius));
            self.label(
                &format!("{level}"),
                Type::bold(radius, ink),
                Rect::from_center_size(cell.center(), face),
                Align::Centre,
            );
        }
        self.say(&ranks.caption, Emphasis::News);
        let below = corner + Vec2::Y * (row.height() + 6.0);
        below.y - corner.y + self.paragraph(&ranks.caption, Type::body(15.0, theme::MUTED), below, width, Align::Centre)
    }

    /// The same, small enough for the corner of a card.
    pub fn pips(&mut self, beaten: Beaten, rect: Rect) {
        self.fill(rect, rect.height() / 2.0, theme::INK);
        for (beaten, cell) in beaten.into_iter().zip(columns(rect.inflate(-6.0), beaten.len(), 0.0)) {
            self.medal(cell.center(), 4.0, beaten);
        }
    }

    fn medal(&mut self, centre: Vec2, radius: f32, won: bool) {
        if won {
            self.disc(centre, radius, theme::GOLD);
        } else {
            self.outline(boxed(centre - radius, Vec2::splat(2.0 * radius)), radius, 1.0, theme::FADED);
        }
    }
}
