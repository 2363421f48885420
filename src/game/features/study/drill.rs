//! Learning from mistakes: a side's errors are tried again in turn, and those that are missed come back another day.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::state::Study;
use crate::game::base::{Activity, FrameSet, Restore, Storage, fresh_id, today};
use crate::game::play::Change;
use crate::record::{NodeId, Record};
use crate::review::Review;
use crate::rules::{Position, Side};
use crate::store::Stored;

pub fn plugin(app: &mut App) {
    let missed: Missed = app.world_mut().resource_mut::<Storage>().load();
    app.insert_resource(missed)
        .add_message::<DrillCommand>()
        .add_systems(Update, obey.in_set(FrameSet::Resolve))
        .add_systems(Update, (judge, restore).in_set(FrameSet::React));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillCommand {
    /// Try this side's error that has this place among them.
    Try(Side, usize),
    /// Try a mistake that was missed on an earlier day.
    Revise,
}

/// The mistake that is being learnt from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Drill {
    pub mistake: NodeId,
    /// Whose errors are being gone through, and this one's place among them. A revision has neither.
    pub place: Option<(Side, usize)>,
    /// Whether a good move was found at the first try, once that is known.
    pub is_passed: Option<bool>,
}

impl Drill {
    pub fn is_revision(self) -> bool {
        self.place.is_none()
    }
}

/// The day on which each mistake was last missed, by its game, position and move with bars between.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Missed(BTreeMap<String, String>);

impl Stored for Missed {
    const NAME: &str = "mistakes";
    const VERSION: u32 = 1;
}

impl Missed {
    /// Those of earlier days, each as a game of that one move.
    pub fn due(&self) -> impl Iterator<Item = Record> {
        let today = today();
        let read = |name: &str| {
            let [game, position, mv] = name.split('|').collect::<Vec<_>>().try_into().ok()?;
            let mut record = Record::new(Position::parse(game.parse().ok()?, position).ok()?);
            record.play(Record::ROOT, mv.parse().ok()?).ok()?;
            Some(record)
        };
        self.0.iter().filter(move |(_, day)| **day != today).filter_map(move |(name, _)| read(name))
    }
}

fn obey(
    mut commands: MessageReader<DrillCommand>,
    missed: Res<Missed>,
    (mut study, mut next, mut changes): (ResMut<Study>, ResMut<NextState<Activity>>, MessageWriter<Change>),
) {
    let (mistake, place) = match commands.read().last() {
        Some(&DrillCommand::Try(side, index)) => {
            let errors = study.whole_review().map(|review| review.errors(study.record(), side));
            (errors.unwrap_or_default().get(index).copied(), Some((side, index)))
        }
        Some(DrillCommand::Revise) => {
            let Some(record) = missed.due().next() else { return };
            let (serial, side) = (study.serial + 1, record.position(Record::ROOT).side());
            *study = Study::new(record, fresh_id());
            (study.serial, study.played_as, study.home, study.review) =
                (serial, Some(side), side, Some(Review::default()));
            next.set(Activity::Study);
            (Some(study.record().end()), None)
        }
        None => return,
    };
    if let Some(mistake) = mistake {
        study.examine(mistake);
        (study.trial, study.drill) = (Some(mistake), Some(Drill { mistake, place, is_passed: None }));
        changes.write(Change::Jumped);
    }
}

/// The first try counts. Asking for the answer is a miss, and going elsewhere is neither.
fn judge(mut study: ResMut<Study>, (mut missed, mut storage): (ResMut<Missed>, ResMut<Storage>)) {
    let Some(drill) = study.drill.filter(|drill| drill.is_passed.is_none()) else { return };
    let (record, at) = (study.record(), study.at());
    let Some((before, mv)) = record.previous(drill.mistake) else { return };
    let is_passed = match (study.trial == Some(drill.mistake), at == before) {
        (false, true) => Some(false),
        (true, false) => study.review.as_ref().and_then(|review| Some(review.get(at)?.grade(record, at).is_none())),
        _ => None,
    };
    if let Some(is_passed) = is_passed {
        let name = format!("{}|{}|{mv}", record.rules(), record.position(before));
        storage.update(&mut *missed, |missed| {
            _ = if is_passed { missed.0.remove(&name) } else { missed.0.insert(name.clone(), today()) };
        });
        study.drill = Some(Drill { is_passed: Some(is_passed), ..drill });
    }
}

fn restore(mut restores: MessageReader<Restore>, (mut missed, mut storage): (ResMut<Missed>, ResMut<Storage>)) {
    for restore in restores.read() {
        let Some(Missed(backup)) = storage.restored(restore) else { continue };
        storage.update(&mut *missed, |missed| {
            for (name, day) in &backup {
                missed.0.entry(name.clone()).or_insert_with(|| day.clone());
            }
        });
    }
}
