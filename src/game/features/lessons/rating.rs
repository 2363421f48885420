//! The puzzle rating, which follows from how each puzzle went at its first try and decides which comes next.

use std::collections::{BTreeMap, HashSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::progress::{self, Progress};
use super::{Exercise, Learn};
use crate::game::base::{Activity, FrameSet, Restore, Storage};
use crate::learn::puzzles;
use crate::learn::task::{Phase, Task};
use crate::rules::{Variant, mix};
use crate::store::Stored;

const FIRST_RATING: f32 = 900.0;
/// The next puzzle is aimed this far below the rating, so that about two in three are solved.
const EASE: f32 = 120.0;
/// A puzzle's rating is blurred by so much either way when it is chosen, which mixes the difficulties.
const BLUR: u64 = 125;

pub fn plugin(app: &mut App) {
    let tries: Tries = app.world_mut().resource_mut::<Storage>().load();
    app.insert_resource(tries).add_systems(Update, count.before(progress::grow).in_set(FrameSet::React));
}

/// Each game's first tries, in order.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Tries(BTreeMap<String, Vec<Try>>);

#[derive(Clone, Serialize, Deserialize)]
struct Try {
    id: String,
    difficulty: u8,
    solved: bool,
}

impl Stored for Tries {
    const NAME: &str = "puzzle-tries";
    const VERSION: u32 = 1;
}

fn rating_of(difficulty: u8) -> f32 {
    500.0 + 250.0 * f32::from(difficulty)
}

/// Elo's rule. The first tries count for more, so that a strong player soon leaves the easy puzzles.
fn rating_after(tries: &[Try]) -> f32 {
    (0..).zip(tries).fold(FIRST_RATING, |rating, (count, it): (u32, _)| {
        let expected = 1.0 / (1.0 + 10_f32.powf((rating_of(it.difficulty) - rating) / 400.0));
        rating + (40.0 + 1200.0 / (count + 6) as f32) * (f32::from(it.solved) - expected)
    })
}

impl Tries {
    fn of(&self, game: Variant) -> &[Try] {
        self.0.get(game.id()).map_or(&[], Vec::as_slice)
    }

    pub fn rating(&self, game: Variant) -> i32 {
        rating_after(self.of(game)).round() as i32
    }

    /// What this puzzle did to the rating, if it was the last to count.
    pub fn change(&self, task: &Task) -> Option<i32> {
        let (_, earlier) = self.of(task.game()).split_last().filter(|(last, _)| last.id == task.id())?;
        Some(self.rating(task.game()) - rating_after(earlier).round() as i32)
    }

    /// The unsolved puzzle that suits the rating best. Those that were missed come back when all have been tried.
    pub fn next(&self, game: Variant, progress: &Progress, after: Option<&Task>) -> Option<Task> {
        let (aim, tried) =
            (rating_after(self.of(game)) - EASE, self.of(game).iter().map(|it| &*it.id).collect::<HashSet<_>>());
        // Skipping changes no rating, and must not go to and fro between the two that suit best.
        let turn = if let Some(&Task::Puzzle(_, index)) = after { index as u64 + 1 } else { 0 };
        let unfitness = |(index, task): &(usize, Task)| {
            let blur = (mix(mix(turn, tried.len() as u64), *index as u64) % (2 * BLUR + 1)) as f32 - BLUR as f32;
            (tried.contains(&*task.id()), (rating_of(puzzles(game)[*index].difficulty) + blur - aim).abs() as u32)
        };
        let all = (0..puzzles(game).len()).map(|index| (index, Task::Puzzle(game, index)));
        all.filter(|(_, task)| Some(task) != after && !progress.is_done(task)).min_by_key(unfitness).map(|it| it.1)
    }

    fn add(&mut self, game: &str, new: &Try) {
        let tries = self.0.entry(game.to_owned()).or_default();
        if tries.iter().all(|it| it.id != new.id) {
            tries.push(new.clone());
        }
    }
}

/// A wrong move or a hint is a miss. Leaving a puzzle is nothing.
fn count(
    (mut commands, mut restores): (MessageReader<Learn>, MessageReader<Restore>),
    (exercise, progress, activity): (Res<Exercise>, Res<Progress>, Res<State<Activity>>),
    (mut tries, mut storage): (ResMut<Tries>, ResMut<Storage>),
) {
    let is_hinted = commands.read().filter(|&it| *it == Learn::Hint).count() > 0 && *activity == Activity::Exercise;
    let is_judged = exercise.is_changed() && matches!(exercise.phase, Phase::Done | Phase::Wrong(..));
    if let Task::Puzzle(game, index) = exercise.task
        && (is_hinted || is_judged)
        && !progress.is_done(&exercise.task)
    {
        let (id, difficulty) = (exercise.task.id().into(), puzzles(game)[index].difficulty);
        let first = Try { id, difficulty, solved: exercise.phase == Phase::Done };
        storage.update(&mut *tries, |tries| tries.add(game.id(), &first));
    }
    for restore in restores.read() {
        let Some(Tries(backup)) = storage.restored(restore) else { continue };
        storage.update(&mut *tries, |tries| {
            for (game, it) in backup.iter().flat_map(|(game, all)| all.iter().map(move |it| (game, it))) {
                tries.add(game, it);
            }
        });
    }
}
