//! The brief light on a cup that has been taken, claimed or refused.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::game::base::Redraw;
use crate::game::base::settings::Settings;
use crate::game::board::sowing::{Happened, Skip};
use crate::game::play::Change;
use crate::game::ui::kit::theme;
use crate::rules::{Event, Hole, Refusal, Side};

pub const FLASH_SECONDS: f32 = 1.3;

/// The cups that are lit just now.
#[derive(Resource, Default)]
pub struct Flashes(pub Vec<Flash>);

pub struct Flash {
    pub hole: Hole,
    pub mover: Side,
    pub colour: Color32,
    pub taken: u8,
    /// With none it stays until the next move, for a move that is not shown in motion.
    pub age: Option<f32>,
}

pub fn kindle(
    (mut changes, mut skips): (MessageReader<Change>, MessageReader<Skip>),
    mut happenings: MessageReader<Happened>,
    (mut flashes, settings): (ResMut<Flashes>, Res<Settings>),
    mut redraw: ResMut<Redraw>,
) {
    let stale = changes.read().count() + skips.read().count() > 0;
    flashes.0.retain_mut(|flash| {
        if let Some(age) = &mut flash.age {
            *age += redraw.delta();
            redraw.animate();
        }
        flash.age < Some(FLASH_SECONDS) && !stale
    });
    for happened in happenings.read().filter(|happened| !happened.skipped || settings.is_still()) {
        let (hole, colour, taken) = match happened.event {
            Event::Capture { hole, count, .. } | Event::Seize { hole, count } => {
                (hole, theme::side_colour(happened.event.taker(happened.mover)), count)
            }
            Event::Claim(hole) | Event::Takasia(hole) => (hole, theme::side_colour(happened.mover), 0),
            Event::Refused(_, Refusal::House) => continue,
            Event::Refused(hole, _) => (hole, theme::CORAL, 0),
            _ => continue,
        };
        // A claim comes with its capture, and a relay can take from one circle twice.
        let earlier = flashes.0.extract_if(.., |flash| flash.hole == hole && flash.age.is_none());
        let taken = earlier.fold(taken, |sum, flash| sum.saturating_add(flash.taken));
        flashes.0.push(Flash { hole, mover: happened.mover, colour, taken, age: (!happened.skipped).then_some(0.0) });
    }
}
