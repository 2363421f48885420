//! The settings that fit the game to a player's sight, hearing and movement.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of one another")]
pub struct Access {
    /// A still board seen from above, in high contrast.
    pub flat: bool,
    pub scanning: Scanning,
    /// How long scanning stays on each stop, in tenths of a second.
    pub scan_tenths: u8,
    /// For a switch that is wired as a mouse button, or a screen that is used as one.
    pub click_is_switch: bool,
    /// How long a pointer must rest on a control to press it, in tenths of a second. Zero is never.
    pub dwell_tenths: u8,
    /// A move is made only when it has been picked and then confirmed.
    pub confirm: bool,
    /// A press that closely follows another is ignored.
    pub debounce: bool,
    pub scroll_buttons: bool,
    pub narration: Narration,
    /// The browser says aloud what a screen reader would.
    pub speech: bool,
}

impl Default for Access {
    fn default() -> Self {
        Self {
            flat: false,
            scanning: Scanning::Off,
            scan_tenths: 15,
            click_is_switch: false,
            dwell_tenths: 0,
            confirm: false,
            debounce: false,
            scroll_buttons: false,
            narration: Narration::Brief,
            speech: false,
        }
    }
}

impl Access {
    pub const USUAL_DWELL_TENTHS: u8 = 15;

    /// Whether the player can only press what is on screen, with no wheel and no letter keys.
    pub fn only_presses(self) -> bool {
        self.scanning != Scanning::Off || self.dwell_tenths > 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scanning {
    Off,
    /// The focus steps by itself, and the switch presses.
    One,
    /// One switch steps, and the other presses.
    Two,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Narration {
    Brief,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextSize {
    Normal,
    Large,
    Largest,
    Huge,
    Double,
}

impl TextSize {
    pub const ALL: [Self; 5] = [Self::Normal, Self::Large, Self::Largest, Self::Huge, Self::Double];

    pub fn percent(self) -> u8 {
        match self {
            Self::Normal => 100,
            Self::Large => 115,
            Self::Largest => 130,
            Self::Huge => 160,
            Self::Double => 200,
        }
    }
}
