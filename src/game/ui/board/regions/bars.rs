//! Arrangements with a status line, for a game that is seen from one side.

use bevy::prelude::*;

use super::Regions;
use crate::game::ui::kit::boxed;
use crate::game::ui::kit::theme::{TARGET, bar_height};

impl Regions {
    pub(super) fn stacked(screen: Vec2) -> Self {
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
            ..default()
        }
    }

    pub(super) fn bars(screen: Vec2) -> Self {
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
            ..default()
        }
    }

    pub(super) fn flanks(screen: Vec2) -> Self {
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
            ..default()
        }
    }

    /// One thin bar above the board and one below, on a wide screen with few points.
    pub(super) fn thin(screen: Vec2) -> Self {
        const GAP: f32 = 2.0;
        let (room, bar) = (Rect::from_corners(Vec2::ZERO, screen).inflate(-GAP), bar_height(screen));
        let plate = vec2((0.36 * room.width()).min(room.width() - 6.0 * bar - GAP), bar);
        let (beside, foot) = (room.min.x + plate.x + GAP, room.max.y - bar);
        Self {
            board: Rect::new(room.min.x, room.min.y + bar + GAP, room.max.x, foot - GAP),
            near_plate: boxed(vec2(room.min.x, foot), plate),
            far_plate: boxed(room.min, plate),
            toolbar: Rect::new(beside, room.min.y, room.max.x, room.min.y + bar),
            status: Rect::new(beside, foot, room.max.x, room.max.y),
            ..default()
        }
    }
}
