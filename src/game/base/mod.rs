//! What every other layer stands on: states, settings, storage, text, and the ways to ask for a frame or for the host.

mod action;
mod board_style;
mod chance;
mod frame;
mod inbox;
mod network;
mod notice;
mod redraw;
mod request;
pub mod settings;
mod state;
mod storage;
mod system;
pub mod text;
pub mod thinker;
mod toast;

use bevy::prelude::*;

pub use action::{Acted, Action};
pub use board_style::BoardStyle;
pub use chance::Chance;
pub use frame::FrameSet;
pub use inbox::Inbox;
pub use network::{Call, NetReply, NetRequest};
pub use notice::{DismissNotice, Notice, Notices};
pub use redraw::{Alarm, Redraw, Waker, is_eventful};
pub use request::{Document, HostError, HostReply, HostRequest, TakesDrops};
pub use state::{Activity, GameIsLive, Pause};
pub use storage::{Restore, Revisit, Storage};
pub use system::{fresh_id, milliseconds_now, secret, today};
pub use toast::{Toast, Toasts};

pub fn plugin(app: &mut App) {
    app.add_plugins((frame::plugin, state::plugin, redraw::plugin, action::plugin, request::plugin))
        .add_plugins((network::plugin, notice::plugin, toast::plugin, storage::plugin))
        .add_plugins((settings::plugin, text::plugin, thinker::plugin));
}
