//! What the player can ask of a study.

use bevy::prelude::*;

use super::details::Detail;
use super::keeping::study_of;
use super::state::Study;
use crate::game::base::settings::{OpponentChoice, Settings};
use crate::game::base::text::Words;
use crate::game::base::{Activity, FrameSet, HostRequest, Storage, fresh_id};
use crate::game::play::{Begin, Change, Chosen, Game, OpenStudy};
use crate::journey::character_of;
use crate::record::{Agreement, NodeId, Record};
use crate::review::Assessment;
use crate::rules::{Move, Side};

pub fn plugin(app: &mut App) {
    app.add_message::<StudyCommand>()
        .add_message::<StudyGame>()
        .add_message::<StudyMove>()
        .add_systems(Update, (open, obey).chain().in_set(FrameSet::Resolve));
}

/// Study the game being played, which waits unchanged.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct StudyGame {
    pub with_review: bool,
}

/// Study the game that has ended, at the move with this index in its main line.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct StudyMove(pub usize, pub Assessment);

/// One that changes a move names its node, so it cannot fall on another if the study has moved meanwhile.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum StudyCommand {
    Review,
    CancelReview,
    /// Write the review into the record.
    Annotate,
    /// Save it as a page to print.
    SavePage,
    ShowStory,
    ShowExplorer(bool),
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
    Promote(NodeId),
    Delete(NodeId),
    Comment(NodeId, String),
    /// With a value that [`Detail::read`] has given.
    SetDetail(Detail, String),
    SetResult(Option<Agreement>),
    Keep,
    Export,
    ExportForAuale,
    CopyMoves,
    CopyPosition,
    /// With the player on this side.
    PlayOn(Side),
    Leave,
}

fn open(
    (mut records, mut games): (MessageReader<OpenStudy>, MessageReader<StudyGame>),
    mut moves: MessageReader<StudyMove>,
    (game, mut storage): (Res<Game>, ResMut<Storage>),
    (mut study, mut next): (ResMut<Study>, ResMut<NextState<Activity>>),
) {
    let brought = records.read().last().map(|OpenStudy { record, warnings, filed_as, plies, explores }| {
        let mut study = Study::new(record.clone(), filed_as.clone().unwrap_or_else(fresh_id));
        (study.warnings, study.filed) = (warnings.clone(), filed_as.as_ref().map(|_| record.to_string()));
        study.go_to(record.main_line().take(*plies).last().unwrap_or(Record::ROOT));
        study.shows_explorer = *explores;
        study
    });
    let picked = moves.read().last();
    let asked = games.read().last().copied().or(picked.map(|_| StudyGame { with_review: false }));
    let own = asked.zip(game.session().filter(|it| it.is_over() || !game.is_online())).map(|(asked, session)| {
        let mut study = study_of(session, &mut storage.store);
        (study.played_as, study.home) = (session.seats().lone_human(), session.near_side());
        study.character = character_of(session);
        study.is_reviewing = asked.with_review;
        study.go_to(study.record().end());
        let found = picked.and_then(|StudyMove(ply, it)| Some((study.record().main_line().nth(*ply)?, it.clone())));
        if let Some((node, assessment)) = found {
            study.review.get_or_insert_default().insert(node, assessment);
            study.examine(node);
            study.picked = Some(node);
        }
        study
    });
    if let Some(mut opened) = brought.or(own) {
        opened.serial = study.serial + 1;
        *study = opened;
        next.set(Activity::Study);
    }
}

fn obey(
    (mut commands, mut moves): (MessageReader<StudyCommand>, MessageReader<Chosen>),
    (activity, settings, words): (Res<State<Activity>>, Res<Settings>, Res<Words>),
    (mut study, mut next): (ResMut<Study>, ResMut<NextState<Activity>>),
    (mut changes, mut requests, mut games): (MessageWriter<Change>, MessageWriter<HostRequest>, MessageWriter<Begin>),
) {
    for chosen in moves.read() {
        changes.write_batch(chosen.made_in(Activity::Study, study.position()).and_then(|mv| study.play(mv)));
    }
    for command in commands.read().filter(|_| *activity == Activity::Study) {
        match *command {
            StudyCommand::Play(mv) => _ = changes.write_batch(study.play(mv)),
            StudyCommand::Review => (study.is_reviewing, study.shows_explorer) = (true, false),
            StudyCommand::CancelReview => (study.is_reviewing, study.review) = (false, None),
            StudyCommand::Annotate => annotate(&mut study, &words),
            StudyCommand::ShowStory => (study.shows_story, study.trial, study.drill) = (true, None, None),
            StudyCommand::ShowExplorer(shows) => (study.shows_explorer, study.shows_story) = (shows, false),
            StudyCommand::SavePage => {
                let page = study.review.as_ref().map(|review| words.page(&words.article(study.record(), review)));
                requests.write_batch(page.map(|page| HostRequest::save_page(study.record(), page)));
            }
            StudyCommand::Comment(node, ref text) => study.amend(|record| record.set_comment(node, text)),
            StudyCommand::SetDetail(detail, ref value) => study.amend(|record| detail.set(record, value)),
            StudyCommand::SetResult(result) => study.set_result(result),
            StudyCommand::Keep => study.is_edited = true,
            StudyCommand::Export => _ = requests.write(HostRequest::export(study.record())),
            StudyCommand::ExportForAuale => _ = requests.write_batch(HostRequest::export_for_auale(study.record())),
            StudyCommand::CopyMoves => _ = requests.write(HostRequest::Copy(study.record().to_string())),
            StudyCommand::CopyPosition => _ = requests.write(HostRequest::Copy(study.position().to_string())),
            StudyCommand::PlayOn(side) => {
                let seats = OpponentChoice { side, ..settings.opponent }.seats();
                games.write(Begin::after(study.record().line_to(study.at()), seats));
            }
            StudyCommand::Leave => next.set(Activity::Game),
            _ => {
                let was_at = study.at();
                move_about(command, &mut study);
                changes.write_batch((study.at() != was_at).then_some(Change::Jumped));
            }
        }
    }
}

fn move_about(command: &StudyCommand, study: &mut Study) {
    study.trial = None;
    study.drill.take_if(|drill| {
        !matches!(*command, StudyCommand::Examine(node) | StudyCommand::Retry(node) if node == drill.mistake)
            && !drill.is_revision()
    });
    let node = match *command {
        StudyCommand::GoTo(node) => node,
        StudyCommand::Rejoin(node) => {
            study.pass_through(node);
            node
        }
        StudyCommand::Seek(share) => {
            study.pass_through(Record::ROOT);
            study.line()[(share.clamp(0.0, 1.0) * (study.line().len() - 1) as f32).round() as usize]
        }
        StudyCommand::Examine(node) => return study.examine(node),
        StudyCommand::Retry(node) => {
            study.examine(node);
            return study.trial = Some(node);
        }
        StudyCommand::Promote(node) => {
            study.amend(|record| record.promote(node));
            study.pass_through(node);
            node
        }
        StudyCommand::Delete(node) => {
            let origin = study.record().origin(node);
            study.amend(|record| record.remove(node));
            study.pass_through(origin);
            origin
        }
        _ => return,
    };
    study.go_to(node);
}

fn annotate(study: &mut Study, words: &Words) {
    if let Some(annotated) = study.review.as_ref().map(|review| words.annotated(study.record(), review)) {
        study.amend(|record| *record = annotated);
    }
}
