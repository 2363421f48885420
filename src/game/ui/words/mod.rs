//! The table in words: who is who, what has happened and what lies where. Screens and screen readers share them.

mod messages;
mod naming;
mod narration;
mod readouts;
mod status;

pub use messages::{cause_text, failure_text, notice_text, toast_text};
pub use naming::{Narrator, Subject};
pub use readouts::sentences;
