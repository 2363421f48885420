//! The screen as data, for whatever follows or drives the game from outside its window.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::Serialize;

use super::Pace;
use crate::game::opponent::Opponent;
use crate::game::play::Match;
use crate::game::settings::Settings;
use crate::game::ui::{Announcer, Outline, Screens};

#[derive(SystemParam)]
pub struct Description<'w> {
    outline: Res<'w, Outline>,
    announcer: Res<'w, Announcer>,
    settings: Res<'w, Settings>,
    screens: Res<'w, Screens>,
    game: Res<'w, Match>,
    opponent: Res<'w, Opponent>,
    pace: Res<'w, Pace>,
}

#[derive(Serialize)]
struct Summary<'a> {
    screen: &'a str,
    /// Nothing will change until the player acts.
    resting: bool,
    position: String,
    plies: usize,
    #[serde(flatten)]
    outline: &'a Outline,
    news: &'a VecDeque<(u64, String)>,
    speech: bool,
}

impl Description<'_> {
    /// The description as JSON, if it differs from `last`, which it then replaces.
    pub fn if_changed<'a>(&self, last: &'a mut String) -> Option<&'a str> {
        let json = self.to_json();
        (json != std::mem::replace(last, json.clone())).then_some(last)
    }

    fn to_json(&self) -> String {
        let summary = Summary {
            screen: self.screens.top().map_or(self.game.mode().name(), |screen| screen.name()),
            resting: self.pace.is_at_rest() && !self.opponent.is_thinking(),
            position: self.game.position().to_string(),
            plies: self.game.plies(),
            outline: &self.outline,
            news: &self.announcer.news,
            speech: self.settings.access.speech,
        };
        serde_json::to_string(&summary).unwrap_or_default()
    }
}
