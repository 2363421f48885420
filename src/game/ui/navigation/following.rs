//! Opens and closes screens for what has happened below, and tells the layers there what they need of the screens.

use bevy::prelude::*;

use super::screen::{Failure, Field, Screen};
use super::stack::Screens;
use super::typing::Typing;
use crate::game::base::settings::InputTrial;
use crate::game::base::{Activity, HostReply, Pause, Redraw};
use crate::game::features::backup::BackupEvent;
use crate::game::features::lessons::Exercise;
use crate::game::features::library::{Exploring, ImportsWait, LibraryEvent, List, MiningShown, ShownList};
use crate::game::features::online::Online;
use crate::game::features::study::Study;
use crate::game::play::{Animating, Backdrop, Game, GameEvent};
use crate::rules::Position;
use crate::session::Session;

/// Another activity starts at the table, and coming back to the game finds the screens as they were left.
pub fn follow_activity(mut transitions: MessageReader<StateTransitionEvent<Activity>>, mut screens: ResMut<Screens>) {
    for transition in transitions.read() {
        let Some((from, to)) = transition.exited.zip(transition.entered) else { continue };
        match (from == Activity::Game, to == Activity::Game) {
            (true, false) => screens.left_behind = screens.close_all(),
            // The way on from a lesson has opened screens of its own.
            (false, true) if screens.is_at_title() => screens.left_behind.clear(),
            (false, true) => {
                screens.close_all();
                for screen in std::mem::take(&mut screens.left_behind) {
                    screens.open(screen);
                }
            }
            // A list that a game was picked from is where the player will want to go back to.
            (false, false) => {
                let closed = screens.close_all();
                if to == Activity::Exercise && closed.contains(&Screen::Mined) {
                    screens.left_in_study = closed;
                } else if closed.contains(&Screen::Collection) {
                    screens.left_behind.retain(|screen| *screen != Screen::Collection);
                    screens.left_behind.push(Screen::Collection);
                } else if (from, to) == (Activity::Exercise, Activity::Study) {
                    for screen in std::mem::take(&mut screens.left_in_study) {
                        screens.open(screen);
                    }
                }
            }
            (true, true) => {}
        }
    }
}

pub fn follow_game(mut events: MessageReader<GameEvent>, game: Res<Game>, mut screens: ResMut<Screens>) {
    let is_linked = |screen: &Screen| *screen == Screen::Linked;
    match (game.waiting_link().is_some(), screens.has(is_linked)) {
        (true, false) => screens.open(Screen::Linked),
        (false, true) => _ = screens.close_all(),
        _ => {}
    }
    for event in events.read() {
        match event {
            GameEvent::Began => _ = screens.close_all(),
            GameEvent::Unreplaced => {
                screens.close_while(Screen::is_passing);
                screens.open(Screen::Unfiled);
            }
        }
    }
}

/// Each new text of a lesson is read from its top.
pub fn follow_exercise(exercise: Res<Exercise>, mut screens: ResMut<Screens>) {
    if exercise.is_changed() && screens.top().is_none() {
        screens.scroll = 0.0;
    }
}

pub fn follow_trial(trial: Res<InputTrial>, mut screens: ResMut<Screens>) {
    let is_question = |screen: &Screen| *screen == Screen::InputTrial;
    match (trial.seconds_left().is_some(), screens.has(is_question)) {
        (true, false) => screens.open(Screen::InputTrial),
        (false, true) => screens.close_while(is_question),
        _ => {}
    }
}

pub fn follow_library(mut events: MessageReader<LibraryEvent>, mut screens: ResMut<Screens>) {
    for event in events.read() {
        match event {
            LibraryEvent::Imported => {
                screens
                    .close_while(|screen| matches!(screen, Screen::Failure(_) | Screen::Collection | Screen::Write(_)));
                screens.left_behind.retain(|screen| *screen != Screen::Collection);
            }
            LibraryEvent::Mended => screens.close_while(|screen| matches!(screen, Screen::Failure(_))),
            LibraryEvent::Listed => screens.open(Screen::Collection),
            LibraryEvent::Failed(error) => fail(&mut screens, Failure::Open(error.clone())),
        }
    }
}

pub fn follow_files(
    mut replies: MessageReader<HostReply>,
    mut backups: MessageReader<BackupEvent>,
    mut screens: ResMut<Screens>,
) {
    for reply in replies.read() {
        if let HostReply::Failed(error) = reply {
            fail(&mut screens, Failure::Host(error.clone()));
        }
    }
    for event in backups.read().cloned() {
        screens.close_while(|screen| matches!(screen, Screen::Failure(_) | Screen::Restore { .. }));
        screens.open(match event {
            BackupEvent::Opened { date, games } => Screen::Restore { date, games },
            BackupEvent::Failed(error) => Screen::Failure(Failure::Backup(error)),
        });
    }
}

fn fail(screens: &mut Screens, failure: Failure) {
    screens.close_while(|screen| matches!(screen, Screen::Failure(_)));
    screens.open(Screen::Failure(failure));
}

/// This is the one place where "paused" is worked out.
pub fn tell_layers_below(
    (screens, typing, pause): (Res<Screens>, Res<Typing>, Res<State<Pause>>),
    online: Res<Online>,
    mut next: ResMut<NextState<Pause>>,
    (mut shown, mut wait, mut backdrop): (ResMut<ShownList>, ResMut<ImportsWait>, ResMut<Backdrop>),
) {
    backdrop.set_if_neq(Backdrop(online.invited_to().map(Position::start).or_else(|| screens.backdrop())));
    let wanted = if screens.top().is_some() { Pause::Paused } else { Pause::Running };
    if *pause != wanted {
        next.set(wanted);
    }
    shown.set_if_neq(ShownList(match screens.top() {
        Some(Screen::Library) => Some(List::Library),
        Some(Screen::Collection) => Some(List::Collection),
        _ => None,
    }));
    wait.set_if_neq(ImportsWait(
        screens.has(|screen| matches!(screen, Screen::Write(Field::Comment(_)))) || typing.would_be_lost(&screens),
    ));
}

/// The explorer and the search for puzzles work only while they can be seen.
pub fn tell_library(
    (screens, study, activity): (Res<Screens>, Res<Study>, Res<State<Activity>>),
    (mut exploring, mut mining): (ResMut<Exploring>, ResMut<MiningShown>),
    mut redraw: ResMut<Redraw>,
) {
    let explores = *activity == Activity::Study && study.shows_explorer && screens.top().is_none();
    if exploring.set_if_neq(Exploring(explores)) | mining.set_if_neq(MiningShown(screens.top() == Some(&Screen::Mined)))
    {
        redraw.request();
    }
}

/// Opens the end screen once for each ending, when the board has shown it.
pub fn announce_end(
    (game, animating): (Res<Game>, Res<Animating>),
    (mut screens, mut redraw): (ResMut<Screens>, ResMut<Redraw>),
    mut announced: Local<Option<u64>>,
) {
    let is_due = game.is(Session::is_over) && !animating.0 && *announced != Some(game.revision());
    if is_due && screens.top().is_none() {
        screens.open(Screen::End);
        redraw.request();
    }
    if screens.top() == Some(&Screen::End) {
        *announced = Some(game.revision());
        if !game.is(Session::is_over) {
            screens.close_all();
        }
    }
}
