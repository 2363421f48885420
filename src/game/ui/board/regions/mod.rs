//! Shares the screen between the board and what surrounds it.

mod bars;
mod facing;
mod panel;

use bevy::prelude::*;

use super::view::BoardView;
use crate::game::base::Activity;
use crate::game::base::settings::TextSize;
use crate::game::board::{Chart, Shot};
use crate::game::ui::kit::theme::is_cramped;
use crate::rules::Side;

/// Where each part goes. None of them overlaps another.
#[derive(Resource, Default)]
pub struct Regions {
    pub board: Rect,
    /// Both are empty where there is no room for them.
    pub near_plate: Rect,
    pub far_plate: Rect,
    pub toolbar: Rect,
    /// The status line or, on the analysis board, the panel.
    pub status: Rect,
    /// The status line again, for someone across a tablet.
    pub far_status: Option<Rect>,
    /// The panel has room only for the smaller running text.
    pub is_tight: bool,
    /// There is no room for the usual margins either.
    pub is_cramped: bool,
}

/// The height of all that the panel held in the last frame.
#[derive(Resource, Default, PartialEq)]
pub struct PanelLength(pub f32);

impl Regions {
    pub fn of(view: &BoardView, screen: Vec2, panel_length: f32) -> Self {
        let (is_cramped, is_wide) = (is_cramped(screen), screen.x > 1.3 * screen.y);
        let regions = match **view.activity {
            Activity::Game => Self::largest(view, screen, Self::for_game(view, screen)),
            Activity::Exercise if is_cramped => Self::reading(screen, panel_length),
            Activity::Exercise => Self::docked(screen, 350.0, panel_length),
            _ if is_cramped => Self::cramped(screen, is_wide, true),
            Activity::Study => Self::docked(screen, f32::INFINITY, 0.0),
            Activity::Editor => Self::docked(screen, 560.0, 0.0),
        };
        Self { is_cramped, ..regions }
    }

    /// The arrangements that would do, the best looking first.
    fn for_game(view: &BoardView, screen: Vec2) -> Vec<Self> {
        let (is_tall, is_wide) = (screen.y > screen.x, screen.x > 1.3 * screen.y);
        let mut all = match view.is_face_to_face() {
            _ if is_cramped(screen) => Vec::new(),
            true if is_tall || screen.y >= 500.0 => return vec![Self::facing(screen)],
            true => return vec![Self::facing(screen), Self::facing_from_flank(screen)],
            false if is_tall || screen.x < 560.0 => vec![Self::stacked(screen)],
            false => vec![Self::bars(screen), Self::flanks(screen)],
        };
        // Whoever needs very large text needs a large board too, and the margins give way to it.
        if all.is_empty() || !is_tall && view.settings.text_size >= TextSize::Huge {
            all.push(Self::cramped(screen, false, false));
            all.extend(is_wide.then(|| [Self::cramped(screen, true, false), Self::thin(screen)]).into_iter().flatten());
        }
        all
    }

    fn largest(view: &BoardView, screen: Vec2, all: Vec<Self>) -> Self {
        let layout = &view.board.layout;
        let size = |regions: &Self| {
            if view.settings.access.flat {
                let chart = Chart::new(layout.rules, regions.board, Side::South, false);
                chart.unit() * chart.bounds().size().element_product()
            } else {
                layout.framed(screen, regions.board, Side::South, (Shot::Playing, 0.0)).scale()
            }
        };
        all.into_iter().reduce(|best, next| if size(&next) > size(&best) { next } else { best }).unwrap_or_default()
    }
}
