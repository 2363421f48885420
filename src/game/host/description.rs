//! The screen as data, for whatever follows or drives the game from outside its window.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::Serialize;

use crate::game::base::settings::Settings;
use crate::game::base::thinker::Thinker;
use crate::game::base::{Activity, Redraw};
use crate::game::input::Guard;
use crate::game::play::Table;
use crate::game::ui::kit::Controls;
use crate::game::ui::navigation::{Screen, Screens};
use crate::game::ui::voice::{Announcer, Outline};

#[derive(SystemParam)]
pub struct Description<'w> {
    outline: Res<'w, Outline>,
    announcer: Res<'w, Announcer>,
    settings: Res<'w, Settings>,
    screens: Res<'w, Screens>,
    activity: Res<'w, State<Activity>>,
    table: Res<'w, Table>,
    thinker: Res<'w, Thinker>,
    redraw: Res<'w, Redraw>,
    guard: Res<'w, Guard>,
    controls: Res<'w, Controls>,
}

#[derive(Serialize)]
struct Snapshot<'a> {
    screen: &'a str,
    /// Nothing will change until the player acts, and every control is ready for them.
    resting: bool,
    can_go_back: bool,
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
        let summary = Snapshot {
            screen: self.screens.top().map_or(self.activity.name(), Screen::name),
            resting: self.redraw.is_at_rest() && !self.thinker.is_busy() && !self.guard.is_up(),
            can_go_back: self.controls.back.is_some(),
            position: self.table.position.to_string(),
            plies: self.table.plies,
            outline: &self.outline,
            news: &self.announcer.news,
            speech: self.settings.access.speech,
        };
        serde_json::to_string(&summary).unwrap_or_default()
    }
}
