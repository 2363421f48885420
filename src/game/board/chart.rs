//! A board as a grid of cells on screen: the flat view, and the diagrams of the rules pages.

use bevy::prelude::*;

use super::layout::{facing, folded, handedness};
use crate::rules::{Hole, Place, Rules, Side};

/// The flat view's board, when that is the view in use.
#[derive(Resource, Default, PartialEq)]
pub struct Flat(pub Option<Chart>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chart {
    rules: Rules,
    centre: Vec2,
    /// A cell's size: along its row, and across.
    cell: Vec2,
    /// The way on screen that South's row runs.
    along: Vec2,
}

impl Chart {
    /// The columns and rows of a board, with a column at each end for any store.
    pub fn cells(rules: Rules) -> Vec2 {
        let rows =
            if rules.has_stores() { vec2(rules.holes().into(), 2.0) } else { vec2((rules.holes() / 2).into(), 4.0) };
        rows + Vec2::X * 2.0 * Self::margin(rules)
    }

    fn margin(rules: Rules) -> f32 {
        f32::from(rules.has_stores() || rules.has_seeds_in_hand())
    }

    /// The largest board in `area`, with `near` at the bottom or, if it `is_turned`, on the left.
    pub fn new(rules: Rules, area: Rect, near: Side, is_turned: bool) -> Self {
        let room = (if is_turned { area.size().yx() } else { area.size() } / Self::cells(rules)).max(Vec2::ONE);
        let deepest = if is_turned { 3.2 } else { 1.9 };
        let along = if is_turned { Vec2::Y } else { Vec2::X } * facing(near);
        Self { rules, centre: area.center(), cell: room.min(room.yx() * vec2(1.5, deepest)), along }
    }

    /// The shorter side of a cell.
    pub fn unit(&self) -> f32 {
        self.cell.min_element()
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_center_size(self.centre, self.along.rotate(self.cell * Self::cells(self.rules)).abs())
    }

    /// A place's whole cell. A store's takes two rows.
    pub fn rect(&self, place: impl Into<Place>) -> Rect {
        let cells = Self::cells(self.rules);
        let (side, column, row, rows) = match place.into() {
            Place::Store(side) => (side, cells.x - 0.5, cells.y - 1.0, 2.0),
            Place::Hole(Hole { side, number }) if self.rules.has_stores() => (side, f32::from(number) + 0.5, 1.5, 1.0),
            Place::Hole(hole) => {
                let (column, is_inner) = folded(self.rules, hole);
                (hole.side, f32::from(column) - 0.5 + Self::margin(self.rules), 3.5 - f32::from(is_inner), 1.0)
            }
        };
        let offset = (vec2(column, row) - cells / 2.0) * self.cell * facing(side) * vec2(handedness(self.rules), 1.0);
        Rect::from_center_size(
            self.centre + self.along.rotate(offset),
            self.along.rotate(self.cell * vec2(1.0, rows)).abs(),
        )
    }

    /// From a hole's middle to the edge that is furthest from where its seeds pass.
    pub fn outwards(&self, hole: Hole) -> Vec2 {
        let is_inner = !self.rules.has_stores() && folded(self.rules, hole).1;
        self.along.perp() * self.cell.y / 2.0 * facing(hole.side) * if is_inner { -1.0 } else { 1.0 }
    }
}
