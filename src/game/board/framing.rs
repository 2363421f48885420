//! Keeps the board filling the space that the overlay leaves it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

use super::chart::{Chart, Flat};
use super::entities::Board;
use super::layout::{BoardStyle, Layout};
use super::lens::Lens;
use crate::game::base::settings::Settings;
use crate::game::base::{FrameSet, Redraw};
use crate::game::play::Table;
use crate::rules::Side;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lens>()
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
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shot {
    /// Low and from a corner, behind the title.
    #[default]
    Showcase,
    /// Square on, for play.
    Playing,
    /// From nearly overhead and never turned, for two people across a tablet.
    Facing,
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
            BoardStyle::Steppe => (0.0, 1.2),
            BoardStyle::Court if screen.y > screen.x => (0.0, 1.25),
            BoardStyle::Carved | BoardStyle::Sand | BoardStyle::Court => (0.0, 1.06),
        };
        let yaw = quarter + if near == Side::South { 0.0 } else { PI };
        let pitch = (pitch + tilt).clamp(0.7, 1.5);
        Lens { yaw, pitch, screen, ..default() }.fitted(&self.corners(self.half + 0.6), area)
    }

    fn corners(&self, half: Vec2) -> Vec<Vec3> {
        let corners = [half, -half, half.with_x(-half.x), half.with_y(-half.y)];
        corners.into_iter().flat_map(|corner| [corner.extend(0.0), corner.extend(self.ground)]).collect()
    }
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
    stage: Res<Stage>,
    settings: Res<Settings>,
    mut lens: ResMut<Lens>,
    mut redraw: ResMut<Redraw>,
    mut cutting: Local<u8>,
) {
    if stage.screen == Vec2::ZERO {
        return redraw.request();
    }
    let layout = &board.layout;
    let mut wanted = layout.framed(stage.screen, stage.area, table.near_side(), (stage.shot, view.tilt));
    if stage.shot == Shot::Showcase {
        let posed = Lens { yaw: wanted.yaw - 0.42, pitch: 0.78, ..wanted };
        wanted = posed.fitted(&layout.corners(layout.half * 0.8), stage.area);
    } else {
        wanted.distance *= (-view.zoom).exp();
    }
    // A new board or window is cut to, not glided to. The overlay needs a second frame to make room for it.
    *cutting = if board.is_changed() || lens.screen != stage.screen { 2 } else { cutting.saturating_sub(1) };
    let turn = (wanted.yaw - lens.yaw + PI).rem_euclid(TAU) - PI;
    let travel = lens.target.distance(wanted.target) + (lens.distance - wanted.distance).abs() / 4.0;
    if *cutting > 0 || settings.is_still() || travel + 50.0 * (turn.abs() + (lens.pitch - wanted.pitch).abs()) < 0.05 {
        if lens.set_if_neq(wanted) {
            redraw.request();
        }
        return;
    }
    let share = 1.0 - (-9.0 * redraw.delta()).exp();
    lens.target = lens.target.lerp(wanted.target, share);
    lens.distance += (wanted.distance - lens.distance) * share;
    lens.pitch += (wanted.pitch - lens.pitch) * share;
    lens.yaw += turn * share;
    redraw.request();
}

fn frame_chart(
    (board, table): (Res<Board>, Res<Table>),
    (stage, settings): (Res<Stage>, Res<Settings>),
    (mut flat, mut redraw): (ResMut<Flat>, ResMut<Redraw>),
) {
    let is_turned =
        stage.shot != Shot::Facing && stage.area.height() > stage.area.width() && board.layout.rules.has_stores();
    let chart = || Chart::new(board.layout.rules, stage.area, table.near_side(), is_turned);
    if flat.set_if_neq(Flat(settings.access.flat.then(chart))) {
        redraw.request();
    }
}
