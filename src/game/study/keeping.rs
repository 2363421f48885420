//! Files a study in the library as soon as anything is added to it.

use bevy::prelude::*;

use super::{Command, Study};
use crate::game::Step;
use crate::game::action::Action;
use crate::game::library::{Archive, Tiding, Tidings};
use crate::game::platform::fresh_id;
use crate::game::play::{Match, Mode};
use crate::game::text::Words;
use crate::game::ui::phrases;
use crate::record;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (annotate, keep).chain().in_set(Step::React));
}

fn annotate(mut actions: MessageReader<Action>, (study, words): (Res<Study>, Res<Words>), mut game: ResMut<Match>) {
    let asked = actions.read().filter(|&&action| action == Action::Study(Command::Annotate)).count() > 0;
    if let Some(review) = study.review.as_ref().filter(|_| asked && game.mode() == Mode::Study) {
        game.amend(|record, at| {
            *record = review.annotate(record, |node, assessment, grade| {
                let explanation = words.explanation(record, node, assessment, |hole| words.hole(hole));
                format!("{}. {explanation}", words.get(phrases::grade_key(grade)))
            });
            at
        });
    }
}

fn keep(
    mut actions: MessageReader<Action>,
    (mut game, mut study, mut tidings): (ResMut<Match>, ResMut<Study>, ResMut<Tidings>),
    mut archive: Archive,
) {
    let asked = actions.read().filter(|&&action| action == Action::Study(Command::Keep)).count() > 0;
    if game.mode() != Mode::Study || !asked && game.edits() == study.edits_kept {
        return;
    }
    study.edits_kept = game.edits();
    let _lock = archive.store.lock();
    // If another running copy has changed the game meanwhile, both versions are kept.
    let stored = archive.text(&game.id).map(|text| record::read_one(&text).map_or(text, |read| read.to_string()));
    if stored.is_some() && stored != study.filed {
        game.bypass_change_detection().id = fresh_id();
    }
    if archive.file(&game.id, game.record()) {
        study.filed = Some(game.record().to_string());
        tidings.latest = asked.then_some(Tiding::Kept).or(tidings.latest.take());
    }
}
