//! The table in words: who is who, what has happened and what lies where. Screens and screen readers share them.

mod coaching;
mod messages;
mod naming;
mod narration;
mod readouts;
mod status;

pub use messages::{
    cause_text, failure_text, friend_name, name_or, notice_text, open_error_text, toast_text, typing_error,
};
pub use naming::{Narrator, Subject};
pub use readouts::sentences;
pub use status::points;
