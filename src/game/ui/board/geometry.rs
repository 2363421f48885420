//! Where the board's places are on screen, in whichever view is in use.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::view::BoardView;
use crate::game::board::{BoardStyle, Spot};
use crate::rules::Place;

/// The gap round each cell of the flat board, and the radius of its corners, in units of its shorter side.
const GAP: f32 = 0.085;
pub const ROUNDING: f32 = 0.16;

impl BoardView<'_, '_> {
    /// What is drawn of a place's cell, in the flat view.
    pub fn cell(&self, place: impl Into<Place>) -> Option<Rect> {
        self.flat.0.map(|chart| chart.rect(place).inflate(-GAP * chart.unit()))
    }

    /// Where marks go. On the flat board that is clear of the numeral.
    pub fn centre(&self, place: impl Into<Place>) -> Vec2 {
        match (place.into(), self.flat.0) {
            (Place::Hole(hole), Some(chart)) => chart.rect(hole).center() - chart.outwards(hole) * 0.62,
            (store, Some(chart)) => {
                let rect = chart.rect(store);
                rect.center() + if rect.width() > rect.height() { Vec2::X } else { Vec2::Y } * 0.36 * rect.size()
            }
            (place, None) => self.on_screen(self.board.layout.spot(place).hollow.centre),
        }
    }

    /// Where a point of the 3D board's top is.
    pub fn on_screen(&self, point: Vec2) -> Vec2 {
        self.lens.project(point.extend(0.0))
    }

    /// A cup's rim, grown by `margin` on the board.
    pub fn rim(&self, place: impl Into<Place>, margin: f32) -> Vec<Vec2> {
        let place = place.into();
        let hollow = self.board.layout.spot(place).hollow;
        // The court's circles have a cord to stay clear of.
        let margin = margin + if self.board.layout.style == BoardStyle::Court { 0.4 } else { 0.0 };
        let project = self.lens.projection();
        let point = |step: u8| {
            let way = Vec2::from_angle((f32::from(step) + 0.5) / 48.0 * TAU);
            let Some((chart, cell)) = self.flat.0.zip(self.cell(place)) else {
                let point = hollow.centre + way.signum() * hollow.reach + way * (hollow.rim() + margin);
                return project(point.extend(0.0));
            };
            let [corner, gap] = [ROUNDING, GAP].map(|share| share * chart.unit());
            cell.center() + way.signum() * (cell.half_size() - corner) + way * (corner + 0.85 * gap)
        };
        (0..48).map(point).collect()
    }

    /// A box of this size, just clear of a cup's rim.
    pub fn label_box(&self, spot: &Spot, size: Vec2) -> Rect {
        let gap = match self.board.layout.style {
            // A hollow in the sand has a heaped lip.
            BoardStyle::Sand => 1.2,
            // The counts of the two inner rows share one strip.
            BoardStyle::Court => 0.1,
            BoardStyle::FourRow => 0.25,
            _ => 0.45,
        };
        let edge = spot.hollow.centre + spot.label_side * (spot.hollow.half_size() + gap);
        let [anchor, beyond] = [edge, edge + spot.label_side].map(|it| it.extend(0.0)).map(self.lens.projection());
        let outward = (beyond - anchor).normalize_or_zero();
        self.kept_on_screen(anchor + outward * (outward.abs().dot(size) / 2.0), size)
    }

    pub fn kept_on_screen(&self, centre: Vec2, size: Vec2) -> Rect {
        let margin = size / 2.0 + 2.0;
        Rect::from_center_size(centre.min(self.lens.screen - margin).max(margin), size)
    }

    /// The part of the screen that plays a hole: its share of the row, and its numeral.
    pub fn target(&self, spot: &Spot) -> Rect {
        if let Some(chart) = self.flat.0 {
            return chart.rect(spot.place);
        }
        let size = spot.hollow.half_size();
        let is_store = matches!(spot.place, Place::Store(_));
        let half = if is_store { size } else { vec2(self.board.layout.pitch / 2.0, size.y + 0.5) };
        let edges = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(|way| way * half);
        let points = edges.into_iter().chain((!is_store).then(|| spot.label_side * (half + 2.5)));
        self.lens.bounds_of(points.map(|point| (spot.hollow.centre + point).extend(0.0)))
    }
}
