//! Arrangements with a panel: for a study, the editor or a lesson.

use bevy::prelude::*;

use super::Regions;
use crate::game::ui::kit::boxed;
use crate::game::ui::kit::theme::bar_height;

const GAP: f32 = 2.0;

impl Regions {
    /// A panel beside the board or below it, with the toolbar at its foot. The two are at most `tallest` high, unless the
    /// panel has `wanted` more, which it gets while the board keeps a third of the screen.
    pub(super) fn docked(screen: Vec2, tallest: f32, wanted: f32) -> Self {
        let is_small = screen.min_element() < 500.0;
        let room = Rect::from_corners(Vec2::ZERO, screen).inflate(if is_small { -6.0 } else { -14.0 });
        let height = if is_small { 54.0 } else { 60.0 };
        let usual = if screen.y > screen.x { (0.36 * screen.y).clamp(170.0, tallest.min(400.0)) } else { tallest };
        let grown = usual.max(wanted + 60.0);
        let (panel, mut board) = if screen.y > screen.x {
            let top = room.max.y - grown.min(usual.max(0.6 * screen.y));
            (Rect { min: vec2(room.min.x, top), ..room }, Rect::new(2.0, 0.0, screen.x - 2.0, top - 4.0))
        } else {
            let left = room.max.x - (0.3 * screen.x).clamp(284.0, 372.0).min(0.55 * screen.x);
            let spare = (room.height() - grown).max(0.0) / 2.0;
            (
                Rect::new(left, room.min.y + spare, room.max.x, room.max.y - spare),
                Rect { max: vec2(left - 10.0, room.max.y), ..room },
            )
        };
        let right = board.max.x.min(room.max.x);
        let plate = vec2(((right - room.min.x) / 2.0 - 3.0).min(280.0), height);
        board.min.y = room.min.y + height + 4.0;
        let toolbar = Rect { min: vec2(panel.min.x, panel.max.y - 56.0), ..panel };
        Self {
            board,
            near_plate: boxed(room.min, plate),
            far_plate: boxed(vec2(right - plate.x, room.min.y), plate),
            toolbar,
            status: Rect { max: vec2(panel.max.x, toolbar.min.y - 4.0), ..panel },
            is_tight: usual.min(room.height()) < 320.0,
            ..default()
        }
    }

    /// Thin bars and no margins. With `has_panel` the status line is a panel.
    pub(super) fn cramped(screen: Vec2, is_wide: bool, has_panel: bool) -> Self {
        let (room, bar) = (Rect::from_corners(Vec2::ZERO, screen).inflate(-GAP), bar_height(screen));
        // On a wide screen the toolbar and the status share a column on the right, or else a foot.
        let (left, top) = match (is_wide, has_panel) {
            (true, _) => (room.max.x - (0.42 * screen.x).max(6.0 * bar).min(0.55 * screen.x), room.min.y),
            (false, true) => (room.min.x, 0.56 * screen.y),
            (false, false) => (room.min.x, room.max.y - 2.7 * bar),
        };
        let rest = if is_wide {
            Rect { max: vec2(left - GAP, room.max.y), ..room }
        } else {
            Rect { max: vec2(room.max.x, top - GAP), ..room }
        };
        let plate = vec2((rest.width() - GAP) / 2.0, bar);
        Self {
            board: Rect { min: rest.min + Vec2::Y * (bar + GAP), ..rest },
            near_plate: boxed(rest.min, plate),
            far_plate: boxed(vec2(rest.max.x - plate.x, rest.min.y), plate),
            toolbar: Rect { min: vec2(left, room.max.y - bar), ..room },
            status: Rect::new(left, top, room.max.x, room.max.y - bar - GAP),
            ..default()
        }
    }

    /// A lesson on a cramped screen. The plates go, and the panel has the height that it has `wanted`, if it can.
    pub(super) fn reading(screen: Vec2, wanted: f32) -> Self {
        let (room, bar) = (Rect::from_corners(Vec2::ZERO, screen).inflate(-GAP), bar_height(screen));
        let mut toolbar = Rect { min: vec2(room.min.x, room.max.y - bar), ..room };
        let mut board = Rect { max: vec2(room.max.x, toolbar.min.y - GAP), ..room };
        let status = if screen.x > screen.y {
            board.max.x = 0.45 * screen.x;
            toolbar.max.x = board.max.x;
            Rect { min: vec2(board.max.x + GAP, room.min.y), ..room }
        } else {
            let top = board.max.y - wanted.min(0.66 * screen.y);
            let status = Rect { min: vec2(room.min.x, top), ..board };
            board.max.y = top - GAP;
            status
        };
        Self { board, toolbar, status, is_tight: true, ..default() }
    }
}
