//! Arrangements for two people who sit across a tablet or a phone.

use bevy::prelude::*;

use super::Regions;
use crate::game::ui::kit::boxed;

impl Regions {
    /// Each has a plate and a status line at their own edge.
    pub(super) fn facing(screen: Vec2) -> Self {
        let is_small = screen.min_element() < 500.0;
        let mut room = Rect::from_corners(Vec2::ZERO, screen).inflate(if is_small { -6.0 } else { -16.0 });
        let plate = vec2((0.42 * room.width()).min(250.0), if is_small { 56.0 } else { 68.0 });
        let mut board = Rect::new(2.0, room.min.y + plate.y + 6.0, screen.x - 2.0, room.max.y - plate.y - 6.0);
        let toolbar = if screen.y > screen.x {
            board.max.y -= 62.0;
            Rect::from_center_size(vec2(screen.x / 2.0, board.max.y + 34.0), vec2(room.width().min(440.0), 56.0))
        } else {
            let toolbar = upright_toolbar(room);
            board.max.x = toolbar.min.x - 6.0;
            if toolbar.height() > board.height() {
                room.max.x = board.max.x;
            }
            toolbar
        };
        let near_plate = boxed(vec2(room.min.x, room.max.y - plate.y), plate);
        let status = Rect::new(near_plate.max.x + 6.0, near_plate.min.y, room.max.x, room.max.y);
        let turned = |rect: Rect| Rect::from_corners(2.0 * room.center() - rect.min, 2.0 * room.center() - rect.max);
        Self {
            board,
            near_plate,
            far_plate: turned(near_plate),
            toolbar,
            status,
            far_status: Some(turned(status)),
            ..default()
        }
    }

    /// On a low screen the plates and status lines share a column, and the board has the whole height.
    pub(super) fn facing_from_flank(screen: Vec2) -> Self {
        let room = Rect::from_corners(Vec2::ZERO, screen).inflate(-6.0);
        let (plate, toolbar) = (vec2(180.0, 56.0), upright_toolbar(room));
        let near_plate = boxed(vec2(room.min.x, room.max.y - plate.y), plate);
        let status = Rect::new(room.min.x, room.center().y + 3.0, near_plate.max.x, near_plate.min.y - 6.0);
        let across = |rect: Rect| Rect::new(rect.min.x, screen.y - rect.min.y, rect.max.x, screen.y - rect.max.y);
        Self {
            board: Rect::new(near_plate.max.x + 6.0, 2.0, toolbar.min.x - 6.0, screen.y - 2.0),
            near_plate,
            far_plate: across(near_plate),
            toolbar,
            status,
            far_status: Some(across(status)),
            ..default()
        }
    }
}

fn upright_toolbar(room: Rect) -> Rect {
    Rect::from_center_size(vec2(room.max.x - 34.0, room.center().y), vec2(68.0, room.height().min(368.0)))
}
