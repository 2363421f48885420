//! Which lessons have been offered, and which steps and puzzles done.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Exercise, Learn};
use crate::game::base::{FrameSet, Restore, Storage};
use crate::learn::task::{Content, Phase, Task};
use crate::rules::Variant;
use crate::store::Stored;

pub fn plugin(app: &mut App) {
    let progress: Progress = app.world_mut().resource_mut::<Storage>().load();
    app.insert_resource(progress).add_systems(Update, grow.in_set(FrameSet::React));
}

/// Everything is kept by name, so that lessons and puzzles can change between versions.
#[derive(Resource, Default, PartialEq, Eq, Serialize, Deserialize)]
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

    pub fn is_done(&self, task: &Task) -> bool {
        match task.content() {
            Content::Step(step) => self.steps.contains(&step.key),
            Content::Puzzle(_) => self.puzzles.contains(&*task.id()),
        }
    }

    /// Progress only grows, so another copy's or a backup's is simply added in.
    fn absorb(&mut self, Self { offered, steps, puzzles }: &Self) {
        self.offered.extend(offered.iter().cloned());
        self.steps.extend(steps.iter().cloned());
        self.puzzles.extend(puzzles.iter().cloned());
    }

    fn finish(&mut self, task: &Task) {
        match task.content() {
            Content::Step(step) => {
                self.offer(task.game());
                self.steps.insert(step.key.clone());
            }
            Content::Puzzle(puzzle) => _ = self.puzzles.insert(puzzle.id()),
        }
    }
}

pub(super) fn grow(
    (mut commands, mut restores): (MessageReader<Learn>, MessageReader<Restore>),
    exercise: Res<Exercise>,
    (mut progress, mut storage): (ResMut<Progress>, ResMut<Storage>),
) {
    let mut gained = Progress::default();
    for command in commands.read() {
        if let Learn::Offered(variant) = *command {
            gained.offer(variant);
        }
    }
    if exercise.is_changed() && exercise.phase == Phase::Done && exercise.own_puzzle().is_none() {
        gained.finish(&exercise.task);
    }
    restores.read().filter_map(|restore| storage.restored(restore)).for_each(|backup| gained.absorb(&backup));
    if gained != Progress::default() {
        gained.absorb(&progress);
        storage.update(&mut *progress, |progress| progress.absorb(&gained));
    }
}
