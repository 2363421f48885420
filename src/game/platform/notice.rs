//! Trouble that the player should know of, and that does not stop play.

use bevy::prelude::*;

use crate::game::Step;
use crate::game::action::Action;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, dismiss.in_set(Step::Decide));
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    NotSaved {
        cause: String,
    },
    #[cfg(not(target_arch = "wasm32"))]
    NotRecorded {
        cause: String,
    },
    NotLoaded {
        cause: String,
    },
    /// Something stored could not be understood, and is kept under another name.
    SetAside {
        newer: bool,
        kept_as: String,
    },
    BadLink(crate::game::link::Fault),
    EngineFailed,
    AnalysisFailed,
}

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

fn dismiss(mut actions: MessageReader<Action>, mut notices: ResMut<Notices>) {
    if actions.read().any(|action| *action == Action::DismissNotice) {
        notices.dismissed = (notices.dismissed + 1).min(notices.raised.len());
    }
}
