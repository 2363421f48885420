//! Words for notices, toasts and failures.

use super::naming::LONGEST_NAME;
use crate::game::base::text::{Words, shortened};
use crate::game::base::{HostError, Notice, Toast};
use crate::game::features::library::OpenError;
use crate::game::features::study::DateError;
use crate::game::ui::navigation::{Failure, Screens, Typing, TypingError};
use crate::record::LinkError;
use crate::store;
use crate::store::backup::BackupError;

pub fn notice_text(words: &Words, notice: &Notice) -> String {
    let (key, detail) = match notice {
        Notice::Store(error @ store::Error::Unwritable(_)) => ("notice-not-saved", cause_text(words, error)),
        Notice::Store(error @ store::Error::Unreadable(_)) => ("notice-not-loaded", cause_text(words, error)),
        Notice::Store(error @ store::Error::Newer(_)) => return cause_text(words, error),
        Notice::SetAside(name) => ("notice-damaged", name.clone()),
        Notice::Backup(BackupError::Newer) => ("notice-backup-newer", String::new()),
        Notice::Backup(_) => ("notice-backup-damaged", String::new()),
        #[cfg(not(target_arch = "wasm32"))]
        Notice::NotRecorded(cause) => ("notice-not-recorded", cause.clone()),
        #[cfg(not(target_arch = "wasm32"))]
        Notice::OriginalKept(name) => ("notice-original-kept", name.clone()),
        Notice::BadLink(LinkError::Incomplete) => ("notice-link-incomplete", String::new()),
        Notice::BadLink(LinkError::Game) => ("notice-link-game", String::new()),
        Notice::BadLink(LinkError::Position) => ("notice-link-position", String::new()),
        Notice::BadLink(LinkError::Move(number)) => return words.with("notice-link-move", [("number", number.into())]),
        Notice::AnalysisFailed => ("notice-analysis-failed", String::new()),
        Notice::EngineFailed => ("notice-engine-failed", String::new()),
    };
    words.with(key, [("detail", detail.into())])
}

/// A browser gives only the name of its error.
pub fn cause_text(words: &Words, error: &store::Error) -> String {
    match error {
        store::Error::Newer(name) => words.with("notice-newer", [("detail", name.as_str().into())]),
        store::Error::Unreadable(cause) | store::Error::Unwritable(cause) => match cause.as_str() {
            "QuotaExceededError" => words.get("storage-full"),
            "SecurityError" => words.get("storage-refused"),
            cause => cause.to_owned(),
        },
    }
}

pub fn toast_text(words: &Words, toast: &Toast) -> String {
    match toast {
        Toast::Copied => words.get("copied"),
        Toast::Kept => words.get("kept"),
        Toast::Saved(name) => words.with("saved-as", [("detail", name.into())]),
        Toast::Unrated => words.get("now-unrated"),
        Toast::TakenUp => words.get("taken-up"),
        Toast::Overtaken => words.get("overtaken"),
        Toast::SatDown(name) => words.with("sat-down", [("name", friend_name(words, name).into())]),
        Toast::Said(name, courtesy) => {
            let name = name.as_ref().map_or(words.get("name-you"), |name| friend_name(words, name));
            words
                .with("said-by", [("name", name.into()), ("text", words.get(&format!("say-{}", courtesy.id())).into())])
        }
        Toast::Restored(games) => words.with("restored", [("count", games.into())]),
        Toast::Added { added, known: 0 } => words.with("added", [("count", added.into())]),
        Toast::Added { added, known } => words.with("added-some", [("count", added.into()), ("known", known.into())]),
        Toast::Linked { copied } => words.get(if *copied { "link-copied" } else { "link-in-address-bar" }),
    }
}

/// What is wrong with the text in the text box.
pub fn typing_error(words: &Words, typing: &Typing, screens: &Screens) -> Option<String> {
    let own = typing.error.map(|error| match error {
        TypingError::Date(DateError::Shape) => words.get("date-unread"),
        TypingError::Date(DateError::NoSuchDay) => words.get("date-impossible"),
        TypingError::Date(DateError::Ambiguous) => words.get("date-ambiguous"),
        TypingError::Server => words.get("server-unread"),
        TypingError::Invitation => words.get("invitation-unread"),
    });
    own.or_else(|| screens.failure().map(|failure| failure_text(words, failure)))
}

/// What someone at another screen is called, given the name that they chose.
pub fn friend_name(words: &Words, name: &str) -> String {
    name_or(words, name, "name-friend")
}

/// A name that someone chose or, if they chose none, the text with this key.
pub fn name_or(words: &Words, name: &str, key: &str) -> String {
    if name.is_empty() { words.get(key) } else { shortened(name, LONGEST_NAME) }
}

pub fn failure_text(words: &Words, failure: &Failure) -> String {
    let (key, detail) = match failure {
        Failure::Open(error) => return open_error_text(words, error),
        Failure::Backup(BackupError::NotABackup) => ("backup-not-one", ""),
        Failure::Backup(BackupError::Damaged) => ("backup-damaged", ""),
        Failure::Backup(BackupError::Newer) => ("backup-newer", ""),
        Failure::Host(HostError::Unreadable(cause)) => ("host-unreadable", cause.as_str()),
        Failure::Host(HostError::TooLarge) => ("host-too-large", ""),
        Failure::Host(HostError::NotPasted) => ("host-not-pasted", ""),
        #[cfg(target_arch = "wasm32")]
        Failure::Host(HostError::NotCopied) => ("host-not-copied", ""),
        #[cfg(not(target_arch = "wasm32"))]
        Failure::Host(HostError::NotExported(cause)) => ("host-not-exported", cause.as_str()),
        #[cfg(not(target_arch = "wasm32"))]
        Failure::Host(HostError::NoDialog { takes_drops: true }) => ("host-no-dialog", ""),
        #[cfg(not(target_arch = "wasm32"))]
        Failure::Host(HostError::NoDialog { takes_drops: false }) => ("host-no-dialog-or-drop", ""),
    };
    words.with(key, [("detail", detail.into())])
}

pub fn open_error_text(words: &Words, error: &OpenError) -> String {
    match error {
        OpenError::Record(error) | OpenError::Stored(error) => words.read_error(error),
        OpenError::Position(error) => words.position_error(error),
    }
}
