//! A notice: a banner about trouble that does not stop play. It stays until it is dismissed.

use bevy::prelude::*;

use super::frame::FrameSet;
use crate::record::LinkError;
use crate::store;
use crate::store::backup::BackupError;

pub fn plugin(app: &mut App) {
    app.add_message::<DismissNotice>().add_systems(Update, dismiss.in_set(FrameSet::Decide));
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Store(store::Error),
    /// Something stored was damaged, and is kept under this name.
    SetAside(String),
    /// Part of a backup could not be restored.
    Backup(BackupError),
    /// With the cause.
    #[cfg(not(target_arch = "wasm32"))]
    NotRecorded(String),
    /// The file that is being recorded to is kept, as it was, under this name.
    #[cfg(not(target_arch = "wasm32"))]
    OriginalKept(String),
    BadLink(LinkError),
    EngineFailed,
    AnalysisFailed,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct DismissNotice;

#[derive(Resource, Default)]
pub struct Notices {
    raised: Vec<Notice>,
    dismissed: usize,
}

impl Notices {
    /// Each notice is shown once, however often its trouble recurs.
    pub fn raise(&mut self, notice: Notice) {
        if !self.raised.contains(&notice) {
            warn!("{notice:?}");
            self.raised.push(notice);
        }
    }

    pub fn current(&self) -> Option<&Notice> {
        self.raised.get(self.dismissed)
    }
}

fn dismiss(mut dismissals: MessageReader<DismissNotice>, mut notices: ResMut<Notices>) {
    notices.dismissed = (notices.dismissed + dismissals.read().count()).min(notices.raised.len());
}
