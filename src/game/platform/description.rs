//! The screen as data, for whatever drives the game from outside its window.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::Serialize;

use super::Pace;
use crate::game::opponent::Opponent;
use crate::game::play::Match;
use crate::game::ui::{Controls, Role, Screens};

#[derive(SystemParam)]
pub struct Description<'w> {
    controls: Res<'w, Controls>,
    screens: Res<'w, Screens>,
    game: Res<'w, Match>,
    opponent: Res<'w, Opponent>,
    pace: Res<'w, Pace>,
}

#[derive(Serialize)]
struct Summary<'a> {
    screen: String,
    /// Nothing will change until the player acts.
    resting: bool,
    position: String,
    plies: usize,
    controls: Vec<Control<'a>>,
}

#[derive(Serialize)]
struct Control<'a> {
    label: &'a str,
    role: Role,
    enabled: bool,
    /// Left, top, width and height, in the window's logical pixels.
    area: [f32; 4],
}

impl Description<'_> {
    pub fn to_json(&self) -> String {
        let controls = self.controls.list.iter().map(|control| {
            let (corner, size) = (control.rect.min * self.controls.zoom, control.rect.size() * self.controls.zoom);
            let area = [corner.x, corner.y, size.x, size.y].map(f32::round);
            Control { label: &control.label, role: control.role, enabled: control.enabled && control.playable, area }
        });
        let summary = Summary {
            screen: self.screens.top().map_or("table", |screen| screen.name()).to_owned(),
            resting: self.pace.is_at_rest() && !self.opponent.is_thinking(),
            position: self.game.position().to_string(),
            plies: self.game.record().main_line().count(),
            controls: controls.collect(),
        };
        serde_json::to_string(&summary).unwrap_or_default()
    }
}
