//! The analysis board: stepping through a record, branching from it, and reviewing it.

mod analyst;
mod editor;
mod keeping;

use bevy::prelude::*;

pub use editor::{Edit, Editor};

use super::Step;
use super::action::Action;
use super::platform::fresh_id;
use super::play::{Change, Decided, Decision, Match, Mode};
use super::settings::{OpponentChoice, Settings};
use super::ui::{Screen, Screens};
use crate::engine::Report;
use crate::record::{NodeId, Reading, Record, Warning};
use crate::review::Review;
use crate::rules::Move;

pub fn plugin(app: &mut App) {
    app.add_message::<Opening>()
        .init_resource::<Study>()
        .add_plugins((analyst::plugin, editor::plugin, keeping::plugin))
        .add_systems(Update, play.in_set(Step::Decide))
        .add_systems(Update, (open, obey).chain().in_set(Step::Resolve))
        .add_systems(Update, follow.run_if(resource_changed::<Match>).in_set(Step::Lay));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Study the game on the table.
    Analyse,
    /// Review the study or, from a game, study it and review it.
    Review,
    CancelReview,
    /// Write the review into the record.
    Annotate,
    Leave,
    GoTo(NodeId),
    /// Go back to this node of the main line, and follow that.
    Rejoin(NodeId),
    /// Go to this share of the way through the main line.
    Seek(f32),
    Play(Move),
    /// Look for a better move than the one that led to this node.
    Retry(NodeId),
    /// Go to where the move that led to this node was about to be made.
    Examine(NodeId),
    Promote,
    Delete,
    Keep,
    PlayOn,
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

fn play(mut actions: MessageReader<Action>, game: Res<Match>, mut decisions: MessageWriter<Decision>) {
    for action in actions.read() {
        if let (Action::Study(Command::Play(mv)), Mode::Study) = (*action, game.mode()) {
            decisions.write(Decision { revision: game.revision(), deed: Decided::Move(mv) });
        }
    }
}

fn obey(
    mut actions: MessageReader<Action>,
    settings: Res<Settings>,
    (mut game, mut study, mut screens): (ResMut<Match>, ResMut<Study>, ResMut<Screens>),
    mut changes: MessageWriter<Change>,
) {
    for action in actions.read() {
        match (*action, game.mode()) {
            (Action::Study(command @ (Command::Analyse | Command::Review)), Mode::Game) => {
                study.reset(Mode::Game, &mut screens);
                // A finished game is in the library already, and its variations join it there.
                let id = if game.is_over() { game.id.clone() } else { fresh_id() };
                study.filed = game.is_over().then(|| game.labelled_record().to_string());
                game.study_own(id);
                study.is_reviewing = command == Command::Review;
            }
            (_, Mode::Game) => continue,
            (Action::Open(Screen::Title), _) => game.return_to_game(),
            (Action::Study(Command::Leave), _) => study.leave(&mut game, &mut screens),
            (Action::Study(Command::PlayOn), Mode::Study) => {
                let opponent = OpponentChoice { side: game.position().side(), ..settings.opponent };
                let line = game.record().line_to(game.at());
                game.begin(line, opponent.teams());
                screens.close_all();
            }
            (Action::Study(command), Mode::Study) => {
                screens.close_all();
                if !move_about(command, &mut game, &mut study) {
                    continue;
                }
            }
            _ => continue,
        }
        changes.write(Change::Jumped);
    }
}

/// Returns whether the table has to show another position.
fn move_about(command: Command, game: &mut Match, study: &mut Study) -> bool {
    let was_at = game.at();
    match command {
        Command::Review => study.is_reviewing = true,
        Command::CancelReview => (study.is_reviewing, study.review) = (false, None),
        Command::GoTo(node) => {
            study.trial = None;
            game.go_to(node);
        }
        Command::Rejoin(node) => {
            study.pass_through(game.record(), node);
            game.go_to(node);
        }
        Command::Seek(share) => {
            study.pass_through(game.record(), Record::ROOT);
            study.trial = None;
            game.go_to(study.line[(share.clamp(0.0, 1.0) * (study.line.len() - 1) as f32).round() as usize]);
        }
        Command::Retry(node) | Command::Examine(node) => {
            study.pass_through(game.record(), node);
            study.trial = (command == Command::Retry(node)).then_some(node);
            game.go_to(game.record().origin(node));
        }
        Command::Promote => game.amend(|record, at| {
            record.promote(at);
            at
        }),
        Command::Delete => {
            (study.line, study.trial) = (Vec::new(), None);
            game.amend(|record, at| {
                record.remove(at);
                record.origin(at)
            });
        }
        _ => {}
    }
    game.at() != was_at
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
