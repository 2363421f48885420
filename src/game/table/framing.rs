//! Keeps the board filling the space that the overlay leaves it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

use super::{Board, Chart, Flat, Layout, Lens, Table};
use crate::game::Step;
use crate::game::action::Action;
use crate::game::platform::Pace;
use crate::game::play::Match;
use crate::game::settings::Settings;
use crate::rules::Side;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lens>()
        .init_resource::<Flat>()
        .init_resource::<Stage>()
        .init_resource::<Viewpoint>()
        .add_systems(Update, (steer, frame_board, frame_chart).chain().in_set(Step::Frame));
}

/// What the overlay leaves for the board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Stage {
    pub screen: Vec2,
    pub area: Rect,
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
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
    flipped: bool,
}

impl Viewpoint {
    pub const TILTS: [f32; 2] = [-0.35, 0.45];
    pub const ZOOMS: [f32; 2] = [-0.3, 0.2];

    /// The side that is nearest, or on the left when the board is turned.
    pub fn near_side(&self, game: &Match) -> Side {
        if self.flipped { !game.home_side() } else { game.home_side() }
    }
}

impl Layout {
    /// On a tall screen a board turns a quarter, so that its cups stay big enough to tap. The court is tall already.
    pub fn turns_on(&self, screen: Vec2) -> bool {
        screen.y > 1.15 * screen.x && self.table != Table::Court
    }

    /// The view from `near`'s seat that just fills `area`.
    pub fn framed(&self, screen: Vec2, area: Rect, near: Side, (mood, tilt): (Mood, f32)) -> Lens {
        let (quarter, pitch) = match self.table {
            _ if mood == Mood::Facing => (0.0, 1.48),
            _ if self.turns_on(screen) => (FRAC_PI_2, 1.22),
            Table::Steppe => (0.0, 1.2),
            Table::Court if screen.y > screen.x => (0.0, 1.25),
            Table::Carved | Table::Sand | Table::Court => (0.0, 1.06),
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

fn steer(mut actions: MessageReader<Action>, mut view: ResMut<Viewpoint>) {
    for action in actions.read() {
        match *action {
            Action::Tilt(angle) => view.tilt = (view.tilt + angle).clamp(Viewpoint::TILTS[0], Viewpoint::TILTS[1]),
            Action::Zoom(amount) => view.zoom = (view.zoom + amount).clamp(Viewpoint::ZOOMS[0], Viewpoint::ZOOMS[1]),
            Action::Flip => view.flipped = !view.flipped,
            Action::Start(..) | Action::Rematch => view.flipped = false,
            _ => {}
        }
    }
}

fn frame_board(
    (board, game, view): (Res<Board>, Res<Match>, Res<Viewpoint>),
    stage: Res<Stage>,
    settings: Res<Settings>,
    mut lens: ResMut<Lens>,
    mut pace: ResMut<Pace>,
    mut cutting: Local<u8>,
) {
    if stage.screen == Vec2::ZERO {
        return pace.keep_drawing();
    }
    let layout = &board.layout;
    let mut wanted = layout.framed(stage.screen, stage.area, view.near_side(&game), (stage.mood, view.tilt));
    if stage.mood == Mood::Showcase {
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
            pace.keep_drawing();
        }
        return;
    }
    let share = 1.0 - (-9.0 * pace.delta()).exp();
    lens.target = lens.target.lerp(wanted.target, share);
    lens.distance += (wanted.distance - lens.distance) * share;
    lens.pitch += (wanted.pitch - lens.pitch) * share;
    lens.yaw += turn * share;
    pace.keep_drawing();
}

fn frame_chart(
    (board, game, view): (Res<Board>, Res<Match>, Res<Viewpoint>),
    (stage, settings): (Res<Stage>, Res<Settings>),
    (mut flat, mut pace): (ResMut<Flat>, ResMut<Pace>),
) {
    let is_turned =
        stage.mood != Mood::Facing && stage.area.height() > stage.area.width() && board.layout.rules.has_stores();
    let chart = || Chart::new(board.layout.rules, stage.area, view.near_side(&game), is_turned);
    if flat.set_if_neq(Flat(settings.access.flat.then(chart))) {
        pace.keep_drawing();
    }
}
