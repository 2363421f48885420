//! Which lessons have been offered, and which steps and puzzles done.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Task;
use crate::game::Step;
use crate::game::action::Action;
use crate::game::platform::{Notices, Store, Stored};
use crate::game::ui::Screen;
use crate::learn;
use crate::rules::Variant;

pub fn plugin(app: &mut App) {
    let has_grown = |progress: Res<Progress>| progress.is_changed() && !progress.is_added();
    app.add_systems(Update, (note_offers, save.run_if(has_grown)).chain().in_set(Step::React));
}

/// Everything is kept by name, so that lessons and puzzles can change between versions.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    offered: BTreeSet<String>,
    steps: BTreeSet<String>,
    puzzles: BTreeSet<String>,
}

impl Stored for Progress {
    const NAME: &str = "progress";
    const VERSION: u32 = 1;
}

impl Progress {
    pub fn was_offered(&self, variant: Variant) -> bool {
        self.offered.contains(variant.id())
    }

    pub fn offer(&mut self, variant: Variant) {
        self.offered.insert(variant.id().to_owned());
    }

    pub fn is_done(&self, task: Task) -> bool {
        match task {
            Task::Step(variant, index) => self.steps.contains(&learn::lesson(variant).steps[index].key),
            Task::Puzzle(variant, index) => self.puzzles.contains(&learn::puzzles(variant)[index].id()),
        }
    }

    pub(super) fn finish(&mut self, task: Task) {
        match task {
            Task::Step(variant, index) => {
                self.offer(variant);
                self.steps.insert(learn::lesson(variant).steps[index].key.clone());
            }
            Task::Puzzle(variant, index) => _ = self.puzzles.insert(learn::puzzles(variant)[index].id()),
        }
    }
}

fn note_offers(mut actions: MessageReader<Action>, mut progress: ResMut<Progress>) {
    for action in actions.read() {
        if let Action::Open(Screen::Offer(order)) = action {
            progress.offer(order.rules.variant());
        }
    }
}

/// Progress only grows, so another running copy's is simply added in.
fn save(mut progress: ResMut<Progress>, mut store: ResMut<Store>, mut notices: ResMut<Notices>) {
    let (_lock, own) = (store.lock(), progress.bypass_change_detection());
    if let Some(Progress { offered, steps, puzzles }) = store.load(&mut notices) {
        own.offered.extend(offered);
        own.steps.extend(steps);
        own.puzzles.extend(puzzles);
    }
    store.replace(own, &mut notices);
}
