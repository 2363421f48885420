//! What the player has chosen, kept between runs.

mod access;
mod changes;
mod for_run;
mod keepsakes;
mod keymap;
mod language;
mod names;
mod shortcut;
mod trial;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub use access::{Access, Narration, Scanning, TextSize};
pub use changes::{LessMotion, SetLanguage, SetSettings};
pub use for_run::ForRun;
pub use keepsakes::{Keepsakes, Look};
pub use keymap::{Keymap, Remap};
pub use language::{Language, Languages};
pub use names::{Names, SetName};
pub use shortcut::{Readout, Shortcut};
pub use trial::{EndTrial, InputTrial, TryInput};

use crate::engine::Level;
use crate::rules::{BySide, Side};
use crate::session::{Form, Player, Seats, TimeControl};
use crate::store::Stored;

pub fn plugin(app: &mut App) {
    app.add_plugins((changes::plugin, keymap::plugin, names::plugin, trial::plugin));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of one another")]
pub struct Settings {
    pub opponent: OpponentChoice,
    pub speed: Speed,
    /// Pointing at a cup shows what its move would do.
    pub preview: bool,
    /// A relay's preview goes on past its first lap.
    pub previews_relays: bool,
    /// On a touch screen the first tap previews and the second plays.
    pub two_taps: bool,
    /// With none, as the system asks.
    pub reduced_motion: Option<bool>,
    #[serde(skip)]
    pub system_reduces_motion: bool,
    /// From 0 to `LOUDEST`.
    pub effects_volume: u8,
    pub ambience_volume: u8,
    /// With none, as loud as the ambience: whoever has silenced that is not to be surprised by music.
    pub music_volume: Option<u8>,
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
    /// Which of a team game's four seats the computer takes: South's two, then North's.
    pub computer_seats: [bool; 4],
    /// The forms of play that were last chosen. Each game takes those that it has.
    pub form: Form,
    pub access: Access,
    /// In free play the computer follows the player's rating, and not the level that is chosen.
    pub match_me: bool,
    /// In free play a friend, if one is chosen, is invited to another screen.
    pub friend_is_online: bool,
    /// In the journey's games. With none, until a stop has been finished.
    pub coach: Option<bool>,
    /// Opponents say a line now and then.
    pub table_talk: bool,
    /// A tournament's rounds have their clocks.
    pub timed_rounds: bool,
    pub keepsakes: Keepsakes,
}

impl Settings {
    pub fn plays_online(&self) -> bool {
        self.friend_is_online && !self.opponent.computer
    }

    pub const LOUDEST: u8 = 5;

    /// Whether moves and the camera jump to their end.
    pub fn is_still(&self) -> bool {
        self.access.flat || self.reduced_motion.unwrap_or(self.system_reduces_motion)
    }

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
            previews_relays: false,
            two_taps: true,
            reduced_motion: None,
            system_reduces_motion: false,
            effects_volume: 4,
            ambience_volume: 3,
            music_volume: None,
            quality: Quality::Auto,
            text_size: TextSize::Normal,
            clock: ClockChoice::Off,
            custom_clock: TimeControl { minutes: 10, increment: 5 },
            face_to_face: false,
            values: true,
            language: None,
            hole_names: false,
            computer_seats: [false, false, true, true],
            form: Form::default(),
            access: Access::default(),
            match_me: false,
            friend_is_online: false,
            coach: None,
            table_talk: true,
            timed_rounds: true,
            keepsakes: Keepsakes::default(),
        }
    }
}

impl Stored for Settings {
    const NAME: &str = "settings";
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
    pub fn seats(self) -> Seats {
        let player =
            |side| if self.computer && side != self.side { Player::Computer(self.level) } else { Player::Human };
        BySide::from_fn(player).into()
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
