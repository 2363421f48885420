//! The analysis board: stepping through a record, branching from it, and reviewing it.

mod analyst;
mod commands;
mod editor;
mod keeping;

use bevy::prelude::*;

pub use commands::Command;
pub use editor::{Edit, Editor};

use super::Step;
use super::platform::fresh_id;
use super::play::{Change, Match, Mode};
use super::ui::{Screen, Screens};
use crate::engine::Report;
use crate::record::{NodeId, Reading, Record, Warning};
use crate::review::Review;

pub fn plugin(app: &mut App) {
    app.add_message::<Opening>()
        .init_resource::<Study>()
        .add_plugins((analyst::plugin, commands::plugin, editor::plugin, keeping::plugin))
        .add_systems(Update, open.in_set(Step::Resolve))
        .add_systems(Update, follow.run_if(resource_changed::<Match>).in_set(Step::Lay));
}

/// A record to put on the analysis board.
#[derive(Message)]
pub struct Opening {
    pub record: Record,
    pub warnings: Vec<Warning>,
    /// Its id, if it comes from the library.
    pub filed_as: Option<String>,
}

impl From<Record> for Opening {
    fn from(record: Record) -> Self {
        Self { record, warnings: Vec::new(), filed_as: None }
    }
}

impl From<Reading> for Opening {
    fn from(Reading { record, warnings }: Reading) -> Self {
        Self { record, warnings, filed_as: None }
    }
}

/// What goes with the record while it is studied.
#[derive(Resource, Default)]
pub struct Study {
    /// The line that is being stepped through, from the root. It passes through the node on the table.
    pub line: Vec<NodeId>,
    /// Nothing until one is asked for.
    pub review: Option<Review>,
    pub is_reviewing: bool,
    /// Every legal move's worth at a node, best first.
    values: Option<(NodeId, Vec<Report>)>,
    /// The mistake that the player is trying to better.
    pub trial: Option<NodeId>,
    pub warnings: Vec<Warning>,
    /// The record as the library has it, if it does.
    filed: Option<String>,
    /// The match's count of edits when it was last filed.
    edits_kept: u64,
    /// The screens to go back to.
    came_from: Vec<Screen>,
}

impl Study {
    pub fn values(&self, game: &Match) -> &[Report] {
        self.values
            .as_ref()
            .filter(|(node, _)| *node == game.at() && self.trial.is_none())
            .map_or(&[], |(_, values)| values)
    }

    /// The node that stepping forward leads to.
    pub fn next(&self, game: &Match) -> Option<NodeId> {
        self.line.get(game.plies() + 1).copied()
    }

    pub fn is_filed(&self) -> bool {
        self.filed.is_some()
    }

    fn pass_through(&mut self, record: &Record, node: NodeId) {
        self.line = record.back_from(node).collect();
        self.line.reverse();
        // Moves that were tried after the result are reached only by choosing them.
        let main: Vec<_> = std::iter::once(Record::ROOT).chain(record.main_line()).collect();
        if main.starts_with(&self.line) {
            self.line = main;
        } else {
            self.line.extend(record.line_after(node));
        }
    }

    /// Starts afresh, keeping only the way back.
    pub fn reset(&mut self, was: Mode, screens: &mut Screens) {
        let (closed, earlier) = (screens.close_all(), std::mem::take(&mut self.came_from));
        *self = Self { came_from: if was == Mode::Game { closed } else { earlier }, ..default() };
    }

    fn leave(&mut self, game: &mut Match, screens: &mut Screens) {
        game.step_out();
        screens.close_all();
        if game.mode() == Mode::Game {
            std::mem::take(self).came_from.into_iter().for_each(|screen| screens.open(screen));
        }
    }
}

fn open(
    mut openings: MessageReader<Opening>,
    (mut game, mut study, mut screens): (ResMut<Match>, ResMut<Study>, ResMut<Screens>),
    mut changes: MessageWriter<Change>,
) {
    let Some(Opening { record, warnings, filed_as }) = openings.read().last() else { return };
    study.reset(game.mode(), &mut screens);
    study.warnings.clone_from(warnings);
    study.filed = filed_as.as_ref().map(|_| record.to_string());
    game.study(record.clone(), filed_as.clone().unwrap_or_else(fresh_id));
    changes.write(Change::Jumped);
}

fn follow(game: Res<Match>, mut study: ResMut<Study>) {
    if game.mode() != Mode::Study {
        return;
    }
    let (record, at) = (game.record(), game.at());
    if study.line.get(game.plies()) != Some(&at) {
        study.pass_through(record, at);
    }
    let origin = |node| record.previous(node).map(|(before, _)| before);
    study.trial.take_if(|mistake| origin(*mistake) != Some(at) && origin(*mistake) != origin(at));
}
