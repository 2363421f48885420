//! Backing everything up, and restoring it.

use bevy::prelude::*;

use super::parts::question;
use crate::game::base::text::{Words, shortened};
use crate::game::base::{Action, HostRequest};
use crate::game::features::backup::BackupCommand;
use crate::game::ui::kit::{Icon, Item, Labels, Page};
use crate::game::ui::navigation::Nav;

pub fn section(words: &Words) -> [Item; 3] {
    [
        words.button("back-up", Icon::Export, BackupCommand::Save).into(),
        words.button("restore", Icon::Folder, HostRequest::ChooseBackup).into(),
        Item::Footnote(words.get("backup-help")),
    ]
}

pub fn restore(In((date, games)): In<(String, usize)>, words: Res<Words>) -> Page {
    let detail = words.with("restore-detail", [("date", shortened(&date, 12).into()), ("count", games.into())]);
    let yes = words.button("restore", None, Action::both(BackupCommand::Restore, Nav::Back));
    question(&words, words.get("restore-question"), detail, "cancel", yes)
}
