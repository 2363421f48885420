//! Keeps the board filling the space that the overlay leaves it.

use bevy::prelude::*;

use super::chart::{Chart, Flat};
use super::entities::Board;
use super::layout::BoardStyle;
use super::lens::Lens;
use super::shots::Shot;
use crate::game::base::settings::Settings;
use crate::game::base::{Acted, FrameSet, Redraw};
use crate::game::play::Table;

const GLIDE_SECONDS: f32 = 1.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lens>()
        .init_resource::<Glide>()
        .init_resource::<Flat>()
        .init_resource::<Stage>()
        .init_resource::<Viewpoint>()
        .add_message::<Steer>()
        .add_systems(Update, (steer, frame_board, frame_chart).chain().in_set(FrameSet::Frame));
}

/// What the overlay leaves for the board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Stage {
    pub screen: Vec2,
    pub area: Rect,
    pub shot: Shot,
    /// The player goes from cup to cup with the focus, and may be having each one read out.
    pub has_focus: bool,
}

/// The camera's long move between the low view and the seat.
#[derive(Resource, Default)]
pub struct Glide {
    /// Where it began, and how many seconds ago.
    from: Option<(Lens, f32)>,
    was_low: Option<bool>,
}

impl Glide {
    pub fn is_under_way(&self) -> bool {
        self.from.is_some()
    }
}

/// The player's own adjustments.
#[derive(Resource, Default)]
pub struct Viewpoint {
    pub tilt: f32,
    /// The logarithm of the magnification.
    pub zoom: f32,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    /// In radians.
    Tilt(f32),
    Zoom(f32),
}

impl Viewpoint {
    pub const TILTS: [f32; 2] = [-0.35, 0.45];
    pub const ZOOMS: [f32; 2] = [-0.3, 0.2];
}

fn steer(mut steers: MessageReader<Steer>, mut view: ResMut<Viewpoint>) {
    for steer in steers.read() {
        match *steer {
            Steer::Tilt(angle) => view.tilt = (view.tilt + angle).clamp(Viewpoint::TILTS[0], Viewpoint::TILTS[1]),
            Steer::Zoom(amount) => view.zoom = (view.zoom + amount).clamp(Viewpoint::ZOOMS[0], Viewpoint::ZOOMS[1]),
        }
    }
}

fn frame_board(
    (board, table, view): (Res<Board>, Res<Table>, Res<Viewpoint>),
    (stage, settings): (Res<Stage>, Res<Settings>),
    mut acts: MessageReader<Acted>,
    (mut lens, mut glide, mut redraw): (ResMut<Lens>, ResMut<Glide>, ResMut<Redraw>),
    mut cutting: Local<u8>,
) {
    if stage.screen == Vec2::ZERO {
        return redraw.request();
    }
    let (layout, is_low) = (&board.layout, stage.shot.is_low());
    let mut wanted = layout.framed(stage.screen, stage.area, table.near_side(), (stage.shot, view.tilt));
    if !is_low {
        wanted.distance *= (-view.zoom).exp();
    }
    // A new board or window is cut to, not glided to. The overlay needs a second frame to make room for it.
    *cutting = if board.is_changed() || lens.screen != stage.screen { 2 } else { cutting.saturating_sub(1) };
    let may_glide = !settings.is_still();
    if (acts.read().count() > 0 || !may_glide) && glide.from.take().is_some() {
        *cutting = 1;
    }
    if glide.was_low.replace(is_low) == Some(!is_low) && may_glide {
        glide.from = Some((*lens, -redraw.delta()));
    }
    let next = match &mut glide.from {
        Some((from, seconds)) if *seconds + redraw.delta() < GLIDE_SECONDS => {
            *seconds += redraw.delta();
            redraw.animate();
            from.towards(&wanted, SmootherStepCurve.sample_clamped(*seconds / GLIDE_SECONDS))
        }
        None if *cutting == 0 && !settings.is_still() && !lens.is_close_to(&wanted) => {
            redraw.animate();
            lens.towards(&wanted, 1.0 - (-9.0 * redraw.delta()).exp())
        }
        _ => {
            glide.from = None;
            wanted
        }
    };
    if lens.set_if_neq(next) {
        redraw.animate();
    }
}

fn frame_chart(
    (board, table): (Res<Board>, Res<Table>),
    (stage, settings): (Res<Stage>, Res<Settings>),
    (mut flat, mut redraw): (ResMut<Flat>, ResMut<Redraw>),
) {
    let is_long = board.layout.style != BoardStyle::Court;
    let is_turned = stage.shot != Shot::Facing && stage.area.height() > stage.area.width() && is_long;
    let chart = || Chart::new(board.layout.rules, stage.area, table.near_side(), is_turned);
    if flat.set_if_neq(Flat(settings.access.flat.then(chart))) {
        redraw.request();
    }
}
