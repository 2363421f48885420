//! What the player can ask of a study.

use bevy::prelude::*;

use super::Study;
use crate::game::Step;
use crate::game::action::Action;
use crate::game::platform::fresh_id;
use crate::game::play::{Change, Decision, Deed, Match, Mode};
use crate::game::settings::{OpponentChoice, Settings};
use crate::game::ui::{Screen, Screens};
use crate::record::{NodeId, Record};
use crate::rules::Move;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (play.in_set(Step::Decide), obey.after(super::open).in_set(Step::Resolve)));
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

fn play(mut actions: MessageReader<Action>, game: Res<Match>, mut decisions: MessageWriter<Decision>) {
    for action in actions.read() {
        if let (Action::Study(Command::Play(mv)), Mode::Study) = (*action, game.mode()) {
            decisions.write(Decision { revision: game.revision(), deed: Deed::Move(mv) });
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
pub(super) fn move_about(command: Command, game: &mut Match, study: &mut Study) -> bool {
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
