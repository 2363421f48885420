//! Where a player's right hand goes for each thing that it does.

use bevy::prelude::*;

use super::gesture::Stance;
use super::handful::FINGERTIPS;
use crate::game::board::layout::{BoardStyle, Layout, facing};
use crate::game::board::lens::Lens;
use crate::physics::Hollow;
use crate::rules::{Hole, Side};

/// The end of the middle finger when the hand is open.
const POINTER: Vec3 = vec3(-0.9, 12.5, 0.0);
/// What the fingers and thumb close on.
const GRIP: Vec3 = vec3(0.0, 3.5, -3.0);

pub struct Arm<'a> {
    pub layout: &'a Layout,
    pub side: Side,
    /// The hand keeps from between the camera and the cup that it sows.
    pub lens: Lens,
}

impl Arm<'_> {
    /// Straight out to the far row, and across the body to the near one. There it must stay on the screen.
    fn yaw(&self, at: Vec2) -> f32 {
        let own = at * facing(self.side);
        let row = self.layout.spot(Hole::new(Side::North, 1)).hollow.centre.y;
        let across = if self.layout.style == BoardStyle::Steppe { 1.0 } else { 0.55 };
        let seat = if self.side == Side::South { 0.0 } else { std::f32::consts::PI };
        seat + 0.22f32.lerp(across, (0.5 - 0.5 * own.y / row).clamp(0.0, 1.0)) - 0.14 * own.x / self.layout.half.x
    }

    /// Moves a stance so that its `part` is at `point`.
    fn putting(part: Vec3, point: Vec3, stance: Stance) -> Stance {
        Stance { at: point - stance.transform().rotation * part, ..stance }
    }

    /// With `part` at this height, and seen at the edge of the cup that is nearest the player.
    fn beside(&self, cup: &Hollow, part: Vec3, height: f32, stance: Stance) -> Stance {
        let yaw = self.yaw(cup.centre);
        let back = Vec2::from_angle(yaw).rotate(Vec2::NEG_Y);
        let edge = (cup.centre + back * (back.abs().dot(cup.reach) + cup.rim() - 0.8)).extend(0.0);
        let to_eye = self.lens.transform().translation - edge;
        // From the title's low seat it would have to stand far off.
        let lean = (to_eye.truncate() / to_eye.z).clamp_length_max(0.7);
        Self::putting(part, edge + lean.extend(1.0) * height, Stance { yaw, ..stance })
    }

    /// Open, and pointing at a cup.
    pub fn poised(&self, cup: &Hollow) -> Stance {
        self.beside(cup, POINTER, 6.5, Stance { pitch: 0.24, ..default() })
    }

    /// Over a cup, with the fingers `closed` so far on what is in it.
    pub fn taking(&self, cup: &Hollow, closed: f32) -> Stance {
        let stance = Stance { yaw: self.yaw(cup.centre), pitch: 0.24, closed, ..default() };
        Self::putting(GRIP, cup.centre.extend(2.6 + 0.5 * closed), stance)
    }

    /// Palm up, and tipped for seeds to roll off the fingers into a cup.
    pub fn sowing(&self, cup: &Hollow) -> Stance {
        self.beside(cup, FINGERTIPS, 7.6, Stance { pitch: 0.33, roll: 3.0, cupped: 1.0, ..default() })
    }

    /// Half way through turning over, when it must be high enough for its edge to clear the board.
    pub fn turning(from: Stance, to: Stance) -> Stance {
        let (yaw, pitch, roll) =
            (from.yaw.midpoint(to.yaw), from.pitch.midpoint(to.pitch), from.roll.midpoint(to.roll));
        Stance { at: from.at.midpoint(to.at).with_z(9.0), yaw, pitch, roll, closed: from.closed * 0.8, cupped: 0.2 }
    }

    /// Drawn back from a stance until it is off the screen, and relaxed.
    pub fn away(&self, from: Stance) -> Stance {
        let screen = Rect::from_corners(Vec2::ZERO, self.lens.screen).inflate(8.0 * self.lens.scale());
        let back = Vec2::from_angle(from.yaw).rotate(Vec2::NEG_Y).extend(0.15);
        let relaxed = Stance { roll: 0.55 * from.roll, closed: 0.25, cupped: 0.0, ..from };
        let drawn = |steps: u8| Stance { at: from.at + back * 5.0 * f32::from(steps), ..relaxed };
        let is_unseen = |it: &Stance| !screen.contains(self.lens.project(it.transform().transform_point(POINTER)));
        (4..24).map(drawn).find(is_unseen).unwrap_or(drawn(24))
    }
}
