//! What the player has chosen, kept between runs.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Step;
use super::action::Action;
use super::platform::{Notices, Store, Stored};
use super::play::{Order, Player, Team, TimeControl};
use super::text::{Language, Tongues};
use crate::engine::Level;
use crate::rules::{BySide, Side};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, change_settings.in_set(Step::Decide));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of one another")]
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
    pub clock: ClockChoice,
    pub custom_clock: TimeControl,
    /// Two people sit across a tablet, and the far one's text is turned round.
    pub face_to_face: bool,
    /// The analysis board shows what each move is worth.
    pub values: bool,
    /// With none, the system's.
    pub language: Option<Language>,
    /// The steppe board shows its holes' Kazakh names.
    pub hole_names: bool,
}

impl Settings {
    pub const LOUDEST: u8 = 5;

    pub fn time_control(&self) -> Option<TimeControl> {
        let control = |minutes, increment| Some(TimeControl { minutes, increment });
        match self.clock {
            ClockChoice::Off => None,
            ClockChoice::Blitz => control(5, 2),
            ClockChoice::Rapid => control(20, 0),
            ClockChoice::Long => control(60, 0),
            ClockChoice::Custom => control(self.custom_clock.minutes.max(1), self.custom_clock.increment),
        }
    }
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
            clock: ClockChoice::Off,
            custom_clock: TimeControl { minutes: 10, increment: 5 },
            face_to_face: false,
            values: true,
            language: None,
            hole_names: false,
        }
    }
}

impl Stored for Settings {
    const NAME: &str = "settings";
    const VERSION: u32 = 1;
}

/// What the two people at this screen are called. The first is the one who plays the computer.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Names(pub [String; 2]);

impl Stored for Names {
    const NAME: &str = "names";
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ClockChoice {
    Off,
    Blitz,
    Rapid,
    Long,
    Custom,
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
    (mut for_run, mut tongues): (ResMut<QualityForRun>, ResMut<Tongues>),
    (mut store, mut notices): (ResMut<Store>, ResMut<Notices>),
) {
    for action in actions.read() {
        let changed = match *action {
            Action::Set(changed) => changed,
            Action::Speak(language) => {
                tongues.for_run = None;
                Settings { language, ..*settings }
            }
            Action::Start(Order { level: Some(level), .. }) => {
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
