//! The screen as data, for whatever drives the game from outside its window.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::Serialize;

use super::Pace;
use crate::game::opponent::Opponent;
use crate::game::play::Match;
use crate::game::ui::{Controls, Focus, Role, Screens};

#[derive(SystemParam)]
pub struct Description<'w> {
    controls: Res<'w, Controls>,
    focus: Res<'w, Focus>,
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
    /// Shift and Tab, and Tab alone, would go on past the game's own controls.
    tab_leaves: [bool; 2],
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
    /// The description as JSON, if it differs from `last`, which it then replaces.
    pub fn if_changed<'a>(&self, last: &'a mut String) -> Option<&'a str> {
        let json = self.to_json();
        (json != std::mem::replace(last, json.clone())).then_some(last)
    }

    fn to_json(&self) -> String {
        let controls = self.controls.list.iter().map(|control| {
            let (corner, size) = (control.rect.min * self.controls.zoom, control.rect.size() * self.controls.zoom);
            let area = [corner.x, corner.y, size.x, size.y].map(f32::round);
            Control { label: &control.label, role: control.role, enabled: control.enabled && control.playable, area }
        });
        let summary = Summary {
            screen: self.screens.top().map_or(self.game.mode().name(), |screen| screen.name()).to_owned(),
            resting: self.pace.is_at_rest() && !self.opponent.is_thinking(),
            tab_leaves: self.focus.is_at_ends(&self.controls),
            position: self.game.position().to_string(),
            plies: self.game.plies(),
            controls: controls.collect(),
        };
        serde_json::to_string(&summary).unwrap_or_default()
    }
}
