//! The flat view: each cup is a cell with a large numeral, light where it can be played.

use bevy::prelude::*;

use super::geometry::ROUNDING;
use super::view::BoardView;
use crate::game::board::Chart;
use crate::game::ui::kit::theme::Type;
use crate::game::ui::kit::{Align, Icon, Kit, theme};
use crate::rules::{Hole, Place, Side};

/// The empty cells, which marks are drawn over.
pub fn flat_board(kit: &mut Kit, view: &BoardView) {
    let Some(chart) = view.flat.0 else { return };
    let (corner, line) = (ROUNDING * chart.unit(), (0.025 * chart.unit()).clamp(1.0, 3.0));
    for place in view.board.layout.spots.iter().map(|spot| spot.place) {
        match (place, view.cell(place)) {
            (Place::Hole(hole), Some(cell)) if view.can_play(hole) => kit.fill(cell, corner, theme::CREAM),
            (Place::Hole(_), Some(cell)) => kit.outline(cell, corner, line, theme::CREAM),
            (Place::Store(side), Some(cell)) => kit.outline(cell, corner, 1.5 * line, theme::side_colour(side)),
            (_, None) => {}
        }
    }
    // With two rows a side, a line tells whose they are.
    if !view.board.layout.rules.has_stores() {
        let across = chart.outwards(Hole::new(Side::South, 1)).normalize();
        let (board, reach) = (chart.bounds(), across.perp().abs() * chart.bounds().half_size());
        kit.line([board.center() - reach, board.center() + reach], 1.5 * line, theme::FADED);
    }
}

pub fn flat_count(kit: &mut Kit, view: &BoardView, chart: &Chart, hole: Hole) {
    let (cell, outwards) = (chart.rect(hole), chart.outwards(hole));
    let ink = if view.can_play(hole) { theme::INK } else { theme::CREAM };
    let size = (cell.size() * vec2(0.58, 0.68)).min_element().min(outwards.length()).round();
    let centre = cell.center() + 0.08 * outwards;
    // The hole's number is small and in a corner, so that nobody takes it for a count.
    let small = (0.36 * size).clamp(10.0, 26.0).min(0.6 * size).round();
    let corner = |aside: f32| {
        let way = (outwards + aside * outwards.perp()).signum();
        cell.center() + way * (cell.half_size() - 0.1 * chart.unit() - vec2(0.75, 0.7) * small)
    };
    let mut room = Rect::from_center_size(centre, vec2(0.76 * cell.width(), 1.2 * size));
    if cell.size().max_element() > 1.6 * size + small && small * kit.context.zoom_factor() > 9.0 {
        let (number, style) = (hole.number.to_string(), Type::body(small, ink));
        let nook = Rect::from_center_size(corner(1.0), Vec2::splat(1.4 * small));
        // Where the two are level, a wide count is made smaller rather than touch it.
        let apart = (nook.center() - centre).abs();
        let is_level = apart.y < 0.45 * (size + small);
        let width = if is_level { 2.0 * apart.x - kit.least_width(&number, style) - 2.0 } else { room.width() };
        if width > 0.4 * size {
            room = Rect::from_center_size(centre, vec2(width.min(room.width()), room.height()));
            kit.facing(view.is_across(hole.side), nook.center(), |kit| kit.figure(&number, style, nook, Align::Centre));
        }
    }
    if view.table.position.is_burnt(hole) {
        kit.icon(Icon::Close, centre, 0.9 * size, ink);
    } else if view.is_marked(hole.into()) {
        kit.emblem(!hole.side, centre, 0.4 * size);
    } else {
        let write = |kit: &mut Kit| kit.figure(&view.told(hole), Type::bold(size, ink), room, Align::Centre);
        kit.facing(view.is_across(hole.side), centre, write);
    }
    if view.table.position.is_unplayed(hole) {
        kit.disc(corner(-1.0), 0.35 * small, ink);
    }
}

/// The owner's emblem and name stand before the count, whichever way the store lies.
pub fn flat_store(kit: &mut Kit, view: &BoardView, chart: &Chart, side: Side) {
    let (cell, unit) = (chart.rect(Place::Store(side)), chart.unit());
    let (large, small) = ((0.62 * unit).round(), (0.22 * unit).clamp(9.0, 26.0).round());
    let count = view.count(Place::Store(side)).to_string();
    let name = view.short_name(side);
    let (room, caption) = if cell.width() > cell.height() {
        let part = |at: f32| {
            Rect::from_center_size(cell.center() + Vec2::X * at * cell.width(), vec2(0.32 * cell.width(), unit))
        };
        (part(0.04), part(-0.29))
    } else {
        let part = |rise: f32, share: f32| {
            Rect::from_center_size(cell.center() - Vec2::Y * rise, vec2(share * cell.width(), unit))
        };
        (part(0.0, 0.62), part((0.72 * unit).min(cell.half_size().y - 0.42 * unit), 0.7))
    };
    kit.facing(view.is_across(side), cell.center(), |kit| {
        kit.figure(&count, Type::bold(large, theme::side_colour(side)), room, Align::Centre);
        let style = Type::body(small, theme::CREAM);
        let is_named = kit.least_width(&name, style.sized(9.0)) < caption.width() && unit > 3.0 * small;
        let step = Vec2::Y * if is_named { 0.6 * small } else { 0.0 };
        kit.emblem(side, caption.center() - step, 0.45 * small);
        if is_named {
            let line = Rect::from_center_size(caption.center() + step, vec2(caption.width(), small));
            kit.label(&name, style, line, Align::Centre);
        }
    });
}
