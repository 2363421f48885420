//! Shares the screen between the board and what surrounds it.

use bevy::prelude::*;

use super::view::BoardView;
use crate::game::base::Activity;
use crate::game::board::{Chart, Layout, Shot};
use crate::game::ui::kit::boxed;
use crate::game::ui::kit::theme::{TARGET, bar_height, is_cramped};
use crate::rules::Side;

/// Where each part goes. None of them overlaps another.
#[derive(Resource, Default)]
pub struct Regions {
    pub board: Rect,
    pub near_plate: Rect,
    pub far_plate: Rect,
    pub toolbar: Rect,
    /// The status line or, on the analysis board, the panel.
    pub status: Rect,
    /// The status line again, for someone across a tablet.
    pub far_status: Option<Rect>,
}

impl Regions {
    pub fn of(view: &BoardView, screen: Vec2) -> Self {
        match **view.activity {
            activity if is_cramped(screen) => Self::cramped(screen, activity != Activity::Game),
            Activity::Game if view.is_face_to_face() => Self::facing(screen),
            Activity::Game => Self::choose(screen, &view.board.layout, view.settings.access.flat),
            Activity::Study => Self::docked(screen, f32::INFINITY),
            Activity::Editor => Self::docked(screen, 560.0),
            Activity::Exercise => Self::docked(screen, 350.0),
        }
    }

    /// The arrangement that leaves the board largest.
    fn choose(screen: Vec2, layout: &Layout, is_flat: bool) -> Self {
        if screen.y > screen.x || screen.x < 560.0 {
            return Self::stacked(screen);
        }
        let size = |regions: &Self| {
            if is_flat {
                Chart::new(layout.rules, regions.board, Side::South, false).unit()
            } else {
                layout.framed(screen, regions.board, Side::South, (Shot::Playing, 0.0)).scale()
            }
        };
        let (bars, flanks) = (Self::bars(screen), Self::flanks(screen));
        if size(&flanks) > size(&bars) { flanks } else { bars }
    }

    /// Each of two people across a tablet has a plate and a status line at their own edge.
    fn facing(screen: Vec2) -> Self {
        let room =
            Rect::from_corners(Vec2::ZERO, screen).inflate(if screen.min_element() < 500.0 { -6.0 } else { -16.0 });
        let plate = vec2((0.42 * room.width()).min(250.0), if screen.min_element() < 500.0 { 56.0 } else { 68.0 });
        let near_plate = boxed(vec2(room.min.x, room.max.y - plate.y), plate);
        let status = Rect::new(near_plate.max.x + 6.0, near_plate.min.y, room.max.x, room.max.y);
        let turned = |rect: Rect| Rect::from_corners(screen - rect.min, screen - rect.max);
        let mut board = Rect::new(2.0, room.min.y + plate.y + 6.0, screen.x - 2.0, near_plate.min.y - 6.0);
        let toolbar = if screen.y > screen.x || board.height() < 280.0 {
            board.max.y -= 62.0;
            Rect::from_center_size(vec2(screen.x / 2.0, board.max.y + 34.0), vec2(room.width().min(440.0), 56.0))
        } else {
            board.max.x = room.max.x - 74.0;
            Rect::from_center_size(vec2(room.max.x - 34.0, screen.y / 2.0), vec2(68.0, board.height().min(368.0)))
        };
        Self { board, near_plate, far_plate: turned(near_plate), toolbar, status, far_status: Some(turned(status)) }
    }

    /// A panel beside the board or below it, with the toolbar at its foot. The two are at most `tallest` high.
    fn docked(screen: Vec2, tallest: f32) -> Self {
        let is_small = screen.min_element() < 500.0;
        let room = Rect::from_corners(Vec2::ZERO, screen).inflate(if is_small { -6.0 } else { -14.0 });
        let height = if is_small { 54.0 } else { 60.0 };
        let (panel, mut board) = if screen.y > screen.x {
            let top = room.max.y - (0.36 * screen.y).clamp(170.0, tallest.min(400.0));
            (Rect { min: vec2(room.min.x, top), ..room }, Rect::new(2.0, 0.0, screen.x - 2.0, top - 4.0))
        } else {
            let left = room.max.x - (0.3 * screen.x).clamp(284.0, 372.0).min(0.55 * screen.x);
            let spare = (room.height() - tallest).max(0.0) / 2.0;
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
            far_status: None,
        }
    }

    /// Thin bars and no margins. With `has_panel` the status line is a panel.
    fn cramped(screen: Vec2, has_panel: bool) -> Self {
        const GAP: f32 = 2.0;
        let (room, bar) = (Rect::from_corners(Vec2::ZERO, screen).inflate(-GAP), bar_height(screen));
        let is_wide = screen.x > 1.3 * screen.y;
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
            far_status: None,
        }
    }

    fn stacked(screen: Vec2) -> Self {
        let room = Rect::from_corners(Vec2::ZERO, screen).inflate(-6.0);
        let plate = vec2((room.width() / 2.0 - 3.0).min(300.0), 56.0);
        let tools = vec2(room.width().min(440.0), 56.0);
        let toolbar = boxed(vec2(room.center().x - tools.x / 2.0, room.max.y - tools.y), tools);
        let status = Rect::new(room.min.x, toolbar.min.y - 6.0 - TARGET, room.max.x, toolbar.min.y - 6.0);
        Self {
            board: Rect::new(2.0, room.min.y + plate.y + 6.0, screen.x - 2.0, status.min.y - 4.0),
            near_plate: boxed(room.min, plate),
            far_plate: boxed(vec2(room.max.x - plate.x, room.min.y), plate),
            toolbar,
            status,
            far_status: None,
        }
    }

    fn bars(screen: Vec2) -> Self {
        let (margin, plate) = if screen.y < 500.0 { (8.0, vec2(200.0, 56.0)) } else { (20.0, vec2(260.0, 72.0)) };
        let room = Rect::from_corners(Vec2::ZERO, screen).inflate(-margin);
        let tools = vec2((room.width() - plate.x - margin).min(392.0), plate.y.min(62.0));
        let near_plate = boxed(vec2(room.min.x, room.max.y - plate.y), plate);
        let beside = if screen.x > 1000.0 { plate.x + margin } else { 0.0 };
        Self {
            board: Rect::new(room.min.x, room.min.y + plate.y + 6.0, room.max.x, near_plate.min.y - 6.0),
            near_plate,
            far_plate: boxed(room.min, plate),
            toolbar: boxed(vec2(room.max.x - tools.x, room.min.y), tools),
            status: Rect::new(near_plate.max.x + margin, near_plate.min.y, room.max.x - beside, room.max.y),
            far_status: None,
        }
    }

    fn flanks(screen: Vec2) -> Self {
        let Self { near_plate, far_plate, .. } = Self::bars(screen);
        let margin = far_plate.min.x;
        let tools = vec2(68.0, (screen.y - 2.0 * margin).min(368.0));
        let toolbar = boxed(vec2(screen.x - margin - tools.x, (screen.y - tools.y) / 2.0), tools);
        Self {
            board: Rect::new(far_plate.max.x + 8.0, margin / 2.0, toolbar.min.x - 8.0, screen.y - margin / 2.0),
            near_plate,
            far_plate,
            toolbar,
            status: Rect::new(margin, far_plate.max.y + margin, far_plate.max.x, near_plate.min.y - margin),
            far_status: None,
        }
    }
}
