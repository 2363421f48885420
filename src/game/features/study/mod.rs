//! The analysis board: stepping through a record, branching from it, and reviewing it.

mod analyst;
mod commands;
mod details;
mod drill;
mod keeping;
mod state;

use bevy::prelude::*;

pub use commands::{StudyCommand, StudyGame, StudyMove};
pub use details::{DateError, Detail};
pub use drill::{DrillCommand, Missed};
pub use state::Study;

use crate::game::base::settings::Settings;
use crate::game::base::{Activity, FrameSet};
use crate::game::play::{Marks, Mistake, Table, supplies};
use crate::record::Record;
use crate::review::Reason;
use crate::rules::{Position, Variant};
use crate::session::Seats;

pub fn plugin(app: &mut App) {
    let shows = supplies::<Study>(Activity::Study).or_eager(supplies::<Settings>(Activity::Study));
    app.insert_resource(Study::new(Record::new(Position::start(Variant::Togyzqumalaq.rules())), String::new()))
        .add_plugins((analyst::plugin, commands::plugin, drill::plugin, keeping::plugin))
        .add_systems(Update, supply.run_if(shows).in_set(FrameSet::Supply));
}

fn supply(study: Res<Study>, settings: Res<Settings>, mut table: ResMut<Table>) {
    let mistake = study.mistake_ahead().map(|(node, assessment, grade)| Mistake {
        played: assessment.played.best,
        better: assessment.best.best,
        grade,
        point: assessment.reason(study.record(), node).and_then(Reason::hole),
    });
    let values = if settings.values { study.values().to_vec() } else { Vec::new() };
    Table {
        you: study.played_as,
        home: study.home,
        character: study.character,
        marks: Marks { values, mistake, ..default() },
        ..Table::of(study.record(), study.at(), Seats::two_people(), |_| true)
    }
    .show(&mut table);
}
