//! The views of a board.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::layout::{BoardStyle, Layout, PROW};
use super::lens::Lens;
use super::venue::Venue;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shot {
    /// Low and from a corner, behind the title.
    #[default]
    Showcase,
    /// Square on, for play.
    Playing,
    /// From nearly overhead and never turned, for two people across a tablet.
    Facing,
    /// Drawn back into the room, when the game is over.
    Parting,
}

impl Shot {
    pub fn is_low(self) -> bool {
        matches!(self, Self::Showcase | Self::Parting)
    }
}

impl Layout {
    /// On a tall screen a board turns a quarter, so that its cups stay big enough to tap. The court is tall already.
    pub fn turns_on(&self, screen: Vec2) -> bool {
        screen.y > 1.15 * screen.x && self.style != BoardStyle::Court
    }

    /// The view from `near`'s seat that just fills `area`.
    pub fn framed(&self, screen: Vec2, area: Rect, near: Side, (shot, tilt): (Shot, f32)) -> Lens {
        let (quarter, pitch) = match self.style {
            _ if shot == Shot::Facing => (0.0, 1.48),
            _ if self.turns_on(screen) => (FRAC_PI_2, 1.22),
            BoardStyle::Steppe | BoardStyle::FourRow => (0.0, 1.2),
            BoardStyle::Court if screen.y > screen.x => (0.0, 1.25),
            // Its wells are shallow, so a low view hides nothing, and the pucks show their sides.
            BoardStyle::Court => (0.0, 0.88),
            _ => (0.0, 1.06),
        };
        let seat = if near == Side::South { 0.0 } else { PI };
        let lens = Lens { yaw: seat + quarter, pitch: (pitch + tilt).clamp(0.7, 1.5), seat, screen, ..default() };
        match shot {
            Shot::Showcase | Shot::Parting => self.arriving(lens, area),
            Shot::Playing if self.style == BoardStyle::Court && screen.x > screen.y => {
                lens.fitted(&self.corners(self.half + vec2(0.6, 1.4)), area)
            }
            // On a phone the cups need the room more than the prows do.
            Shot::Playing if self.style == BoardStyle::Boat && self.turns_on(screen) => {
                lens.fitted(&self.corners(self.half - Vec2::X * PROW), area)
            }
            Shot::Playing | Shot::Facing => lens.fitted(&self.corners(self.half + 0.6), area),
        }
    }

    /// The board lies low in the picture, with the room above it.
    fn arriving(&self, lens: Lens, area: Rect) -> Lens {
        let eye = Quat::from_rotation_z(lens.seat) * Venue::EYE * self.venue_scale() + Vec3::Z * self.ground;
        // The room is baked only so far up, and an area that is much taller than it is wide would look over its edge.
        let area = Rect { max: area.max.with_y(area.max.y.min(area.min.y + area.width())), ..area };
        let (aside, above) = match self.style {
            BoardStyle::Steppe | BoardStyle::FourRow => (0.03, 0.44),
            // There must be room for the sky.
            BoardStyle::Sand => (0.05, 0.66),
            BoardStyle::Court => (0.02, 0.46),
            _ => (0.06, 0.56),
        };
        let part =
            Rect { min: area.min + area.size() * vec2(aside, above), max: area.max - area.size() * vec2(aside, 0.03) };
        Lens { rise: lens.screen.y / 2.0 - area.center().y, ..lens }.aimed(eye, &self.corners(self.half), part)
    }

    fn corners(&self, half: Vec2) -> Vec<Vec3> {
        let corners = [half, -half, half.with_x(-half.x), half.with_y(-half.y)];
        corners.into_iter().flat_map(|corner| [corner.extend(0.0), corner.extend(self.ground)]).collect()
    }
}
