//! The bodies of requests and answers.

use serde::{Deserialize, Serialize};

use crate::record::Agreement;
use crate::rules::{BySide, Side};
use crate::session::{Form, Snapshot, TimeControl};

/// What a new game is to be.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub game: String,
    /// Its maker's.
    pub side: Option<Side>,
    pub clock: Option<TimeControl>,
    #[serde(default)]
    pub form: Form,
    #[serde(default)]
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Created {
    pub id: String,
    pub token: String,
    pub invitation: String,
    #[serde(flatten)]
    pub code: Code,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Code {
    pub code: String,
    /// In seconds.
    pub expires_in: f32,
}

/// What a short code stands for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Invitation {
    pub id: String,
    pub invitation: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JoinRequest {
    pub invitation: String,
    /// A guest who brings their own can safely ask again when the answer is lost.
    pub token: Option<String>,
    #[serde(default)]
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seated {
    pub token: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveRequest {
    pub ply: usize,
    #[serde(rename = "move")]
    pub mv: String,
    pub branch: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActRequest {
    #[serde(flatten)]
    pub act: Act,
    pub ply: Option<usize>,
    pub branch: Option<u64>,
}

/// All that a player can do besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", content = "what", rename_all = "kebab-case")]
pub enum Act {
    Offer(Proposal),
    Accept(Proposal),
    Decline(Proposal),
    Resign,
    /// By the pie rule.
    Swap,
    Say(Courtesy),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proposal {
    Draw,
    Count,
    TakeBack,
    /// Or the next game of a match.
    Rematch,
}

impl Proposal {
    pub fn id(self) -> &'static str {
        ["draw", "count", "take-back", "rematch"][self as usize]
    }

    /// How it would end the game, if it would.
    pub fn agreement(self) -> Option<Agreement> {
        match self {
            Self::Draw => Some(Agreement::Draw),
            Self::Count => Some(Agreement::StopAndCount),
            Self::TakeBack | Self::Rematch => None,
        }
    }
}

/// Each player reads these in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Courtesy {
    Hello,
    GoodLuck,
    GoodMove,
    BackSoon,
    Thanks,
    GoodGame,
}

impl Courtesy {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::GoodMove, Self::BackSoon, Self::Thanks, Self::GoodGame];

    pub fn id(self) -> &'static str {
        ["hello", "good-luck", "good-move", "back-soon", "thanks", "good-game"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offered {
    pub by: Side,
    pub what: Proposal,
    pub declined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Said {
    pub by: Side,
    pub what: Courtesy,
    /// The one that it made.
    pub revision: u64,
}

/// A game as one player or a spectator sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    #[serde(flatten)]
    pub snapshot: Snapshot,
    pub position: String,
    pub legal: Vec<String>,
    pub result: Option<String>,
    pub turn: Option<Side>,
    pub you: Option<Side>,
    pub seated: BySide<bool>,
    pub connected: BySide<bool>,
    /// Seconds until the mover's clock starts to run down, or none while no clock runs.
    pub clock_starts_in: Option<f32>,
    pub offer: Option<Offered>,
    pub said: Option<Said>,
    /// Rises with every stored change.
    pub revision: u64,
    /// Rises when a ply's number comes to mean another position or player: at a take-back, a swap or a rematch.
    pub branch: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refusal {
    pub error: String,
}
