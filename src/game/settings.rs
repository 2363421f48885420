//! What the player has chosen, kept between runs.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Step;
use super::action::Action;
use super::platform::{Notices, Store, Stored};
use super::play::{Player, Team};
use crate::engine::Level;
use crate::rules::{BySide, Side};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, change_settings.in_set(Step::Decide));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub opponent: OpponentChoice,
    pub speed: Speed,
    /// Pointing at a cup shows what its move would do.
    pub preview: bool,
    /// On a touch screen the first tap previews and the second plays.
    pub two_taps: bool,
    pub reduced_motion: bool,
    /// From 0 to `LOUDEST`.
    pub effects_volume: u8,
    pub ambience_volume: u8,
    pub quality: Quality,
    pub text_size: TextSize,
}

impl Settings {
    pub const LOUDEST: u8 = 5;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            opponent: OpponentChoice { computer: true, level: Level::WEAKEST, side: Side::South },
            speed: Speed::Normal,
            preview: true,
            two_taps: true,
            reduced_motion: false,
            effects_volume: 4,
            ambience_volume: 3,
            quality: Quality::Auto,
            text_size: TextSize::Normal,
        }
    }
}

impl Stored for Settings {
    const NAME: &str = "settings";
    const VERSION: u32 = 1;
}

/// Who the next game is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpponentChoice {
    pub computer: bool,
    pub level: Level,
    /// The person's side, against the computer.
    pub side: Side,
}

impl OpponentChoice {
    pub fn teams(self) -> BySide<Team> {
        BySide::from_fn(|side| {
            if self.computer && side != self.side { Player::Computer(self.level) } else { Player::Human }.into()
        })
    }

    /// Takes on the nearest choice to these players.
    pub fn seat(&mut self, players: BySide<Player>) {
        self.computer = false;
        for side in Side::BOTH {
            if let Player::Computer(level) = players[side] {
                *self = Self { computer: true, level, side: !side };
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

impl Speed {
    pub fn factor(self) -> f32 {
        match self {
            Self::Slow => 0.6,
            Self::Normal => 1.0,
            Self::Fast => 2.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// High, until the device proves slow.
    Auto,
    Low,
    High,
}

/// A quality from the command line, which holds until the player picks one and is never stored.
#[derive(Resource)]
pub struct QualityForRun(pub Option<Quality>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextSize {
    Normal,
    Large,
    Largest,
}

impl TextSize {
    pub fn factor(self) -> f32 {
        match self {
            Self::Normal => 1.0,
            Self::Large => 1.15,
            Self::Largest => 1.3,
        }
    }
}

fn change_settings(
    mut actions: MessageReader<Action>,
    mut settings: ResMut<Settings>,
    mut for_run: ResMut<QualityForRun>,
    (mut store, mut notices): (ResMut<Store>, ResMut<Notices>),
) {
    for action in actions.read() {
        let changed = match *action {
            Action::Set(changed) => changed,
            Action::Start(_, Some(level)) => {
                Settings { opponent: OpponentChoice { computer: true, level, ..settings.opponent }, ..*settings }
            }
            _ => continue,
        };
        if changed.quality != settings.quality {
            for_run.0 = None;
        }
        *settings = changed;
        store.save(&changed, &mut notices);
    }
}
