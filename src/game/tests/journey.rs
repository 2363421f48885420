use std::path::Path;

use bevy::prelude::*;

use super::Rig;
use crate::engine::{Engine, Limits};
use crate::game::base::{Activity, BoardStyle};
use crate::game::board::{Board, Venue};
use crate::game::features::journey::PlayerTravels;
use crate::game::features::lessons::Exercise;
use crate::game::features::study::Study;
use crate::game::launch::Launch;
use crate::game::play::Table;
use crate::game::ui::kit::Controls;
use crate::game::ui::navigation::{Nav, Screen};
use crate::journey::{Travels, billing, bout_of, encounter, stops};
use crate::record::Record;
use crate::rules::{Hole, Move, Position, Side, Variant};
use crate::session::{Billing, GameResult, Occasion, Session};
use crate::store::text_of;

pub fn open(folder: &Path) -> Rig {
    let mut rig = Rig::newcomer(Launch::default(), folder);
    rig.set(|settings| settings.reduced_motion = Some(true));
    rig
}

/// A store in which every bout of so many stops has been won.
pub fn folder_after(finished: usize) -> tempfile::TempDir {
    let won = stops()[..finished].iter().flat_map(|stop| &stop.encounters).filter(|it| it.bout().is_some());
    let results: serde_json::Map<_, _> = won.map(|it| (it.id.clone(), "won".into())).collect();
    let travels: Travels = serde_json::from_value(serde_json::json!({ "results": results })).unwrap();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("journey.json"), text_of(&travels)).unwrap();
    folder
}

fn click_starting(rig: &mut Rig, starts: &[&str]) {
    let list = &rig.get::<Controls>().list;
    let found = starts.iter().find_map(|start| list.iter().find(|it| it.enabled && it.label.starts_with(start)));
    let label = found.unwrap_or_else(|| rig.control(|_| false)).label.clone();
    rig.click(&label);
    rig.rest();
}

pub fn best_move(rig: &Rig, engine: &mut Engine) -> Move {
    let record = rig.session().record();
    engine.search(&record.history(record.end()), Limits::nodes(20_000), || false, |_| {}).unwrap().best
}

/// It goes ahead whatever the coach says.
fn play(rig: &mut Rig, mv: Move) {
    rig.click_move(mv);
    if rig.has("Make this move") {
        rig.click("Make this move");
    }
    rig.rest();
}

/// At the table for the first whole game.
pub fn facing_cousin(folder: &Path) -> Rig {
    let travels = r#"{"version":1,"data":{"results":{"kitchen-finish":"won"}}}"#;
    std::fs::write(folder.join("journey.json"), travels).unwrap();
    let mut rig = open(folder);
    rig.clicks(&["Journey", "Begin: The kitchen", "Next: A game with Cousin", "Play"]);
    rig.rest();
    rig
}

pub fn play_worst(rig: &mut Rig) {
    let mut engine = Engine::new();
    while rig.screen().is_none() {
        let mv = engine.analyse(&[rig.position()], Limits::depth(4), || false, |_| {}).pop().unwrap().best;
        play(rig, mv);
    }
    assert_eq!(rig.session().result(), Some(GameResult::Lost));
}

#[test]
fn a_fresh_profile_goes_the_whole_way_by_the_controls() {
    let (folder, mut engine) = (tempfile::tempdir().unwrap(), Engine::new());
    let (mut rig, mut met) = (open(folder.path()), Vec::new());
    rig.clicks(&["Journey", "Begin: The kitchen"]);
    while rig.screen() != Some(Screen::Journey) {
        match (rig.screen(), rig.activity()) {
            (None, Activity::Exercise) if rig.get::<Table>().awaits_human() => {
                let exercise = rig.get::<Exercise>();
                met.push(exercise.encounter.unwrap());
                let answer = exercise.task.answer(rig.plies()).unwrap();
                play(&mut rig, answer);
            }
            (None, Activity::Game) => {
                met.push(bout_of(rig.session()).unwrap().0);
                let mv = best_move(&rig, &mut engine);
                play(&mut rig, mv);
            }
            (Some(Screen::Encounter(_)), _) => {
                if rig.has("Clock, in minutes: No clock") {
                    rig.click("Clock, in minutes: No clock");
                }
                click_starting(&mut rig, &["Play"]);
            }
            _ => click_starting(&mut rig, &["Next", "Go on", "Travel on", "Play again", "Journey", "Cross-table"]),
        }
    }
    met.dedup();
    assert_eq!(met, stops().iter().flat_map(|stop| &stop.encounters).collect::<Vec<_>>());
    let mut rig = open(folder.path());
    rig.click("Your record");
    assert!(rig.shows("Stops: 8 of 8") && rig.shows("Your title: ") && rig.shows("Accuracy: from"));
    assert!(rig.shows("Rating: from 600 to "));
}

#[test]
fn any_of_six_stops_can_be_the_first_and_looking_round_leaves_the_game_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = facing_cousin(folder.path());
    play(&mut rig, Move::new(3));
    let position = rig.position();
    let mut rig = open(folder.path());
    rig.click("Journey");
    assert!(
        ["The courtyard", "The sports hall", "The porch", "The veranda"].iter().all(|stop| rig.has(stop))
            && !rig.has("The camp")
    );
    rig.click("The yurt");
    rig.rest();
    assert_eq!(rig.get::<Board>().layout.venue(), Venue::Yurt);
    rig.clicks(&["Next: Five holes of five", "Leave", "Back"]);
    assert!(rig.has("Go on: The yurt"));
    rig.clicks(&["The kitchen", "Next: A game with Cousin", "Continue"]);
    rig.rest();
    assert_eq!((rig.position(), rig.screen()), (position, None));
}

#[test]
fn a_loss_offers_advice_the_turning_point_and_a_head_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = facing_cousin(folder.path());
    play_worst(&mut rig);
    assert!(rig.shows("Advice: offer a small capture") && rig.shows("See? Just take everything."));
    let lost = rig.session().record().clone();
    click_starting(&mut rig, &["Costliest move"]);
    let study = rig.get::<Study>();
    assert!(rig.activity() == Activity::Study && study.mistake_ahead().is_some());
    assert_eq!(study.position().side(), Side::South);
    rig.clicks(&["Menu", "Leave the analysis"]);
    click_starting(&mut rig, &["Go back to the turning point"]);
    assert!(lost.history(lost.end()).contains(&rig.position()) && rig.session().was_helped());
    assert_eq!((rig.screen(), rig.position().side()), (None, Side::South));
    assert!(rig.shows("This is where the game turned."));
    play_worst(&mut rig);
    rig.click("Start 4 ahead");
    assert_eq!(rig.session().record().position(Record::ROOT).store(Side::South), 4);
}

#[test]
fn a_challenge_hides_what_it_says_and_has_no_coach() {
    let folder = folder_after(stops().len());
    let mut rig = open(folder.path());
    rig.set(|settings| settings.coach = Some(true));
    let mut enter = |stop: &str, challenge: &str| {
        rig.act(Nav::Open(Screen::Title));
        rig.frames(2);
        rig.clicks(&["Journey", stop]);
        click_starting(&mut rig, &["This stop"]);
        rig.clicks(&[challenge, "Play"]);
        rig.rest();
        assert!(!rig.session().is_coached());
        let has_preview = rig.get::<Controls>().list.iter().any(|control| control.has_preview);
        (has_preview, rig.get::<Table>().hides(Hole::new(Side::North, 1)))
    };
    assert_eq!(enter("The camp", "Without the preview"), (false, false));
    assert_eq!(enter("The yurt", "Count by eye"), (true, true));
}

#[test]
fn a_round_has_a_clock_and_no_help() {
    let folder = folder_after(stops().len());
    let mut rig = open(folder.path());
    rig.clicks(&["Journey", "The yurt"]);
    click_starting(&mut rig, &["This stop"]);
    rig.clicks(&["Round 1", "Play"]);
    play(&mut rig, Move::new(7));
    assert!(rig.session().is_rated() && rig.session().seconds_left().is_some() && rig.plies() == 2);
    rig.keys(&[KeyCode::KeyU, KeyCode::KeyH]);
    assert!(rig.session().is_rated() && rig.plies() == 2);
    rig.click("Menu");
    assert!(!rig.has("Analyse") && !rig.has("Call the coach") && rig.has("Resign"));
}

#[test]
fn keepsakes_are_earned_and_go_into_the_games_that_they_fit() {
    let folder = folder_after(1);
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.clicks(&["Your record", "Keepsakes"]);
    assert!(!rig.has("Pieces: Seeds"));
    for choice in ["Pieces: Glass", "Board: Beech", "The kitchen: Night"] {
        rig.click(choice);
        rig.rest();
    }
    let look = |game: &str| {
        let mut rig = Rig::in_folder(Launch::default(), folder.path());
        rig.clicks(&["Free play", game]);
        rig.rest();
        let look = rig.get::<Board>().look;
        (look.board, look.pieces, look.is_other_hour)
    };
    assert_eq!(look("Oware"), (BoardStyle::Shop, BoardStyle::Shop, true));
    assert_eq!(look("Togyzqumalaq"), (BoardStyle::Steppe, BoardStyle::Shop, false));
    assert_eq!(look("Yamichki"), (BoardStyle::Court, BoardStyle::Court, false));
    let mut rig = open(folder.path());
    rig.clicks(&["Journey", "The courtyard", "Next: Twos and threes"]);
    assert_eq!(rig.get::<Board>().look.board, BoardStyle::Carved);
}

#[test]
fn progress_is_in_the_backup_and_an_older_window_takes_none_away() {
    let (old, new) = (folder_after(2), tempfile::tempdir().unwrap());
    let mut rig = open(old.path());
    rig.clicks(&["Settings", "Back up everything"]);
    let (backup, mut older) = (rig.sent().to_owned(), open(new.path()));
    let mut rig = open(new.path());
    rig.bring(&backup);
    rig.click("Restore");
    rig.rest();
    older.clicks(&["Journey", "The yurt", "Next: Five holes of five"]);
    let mut rig = open(new.path());
    assert!(rig.get::<PlayerTravels>().last_visit(stops().last().unwrap()).is_some());
    rig.click("Your record");
    assert!(rig.shows("Stops: 2 of 8"));
}

#[test]
fn a_win_that_is_certain_is_taken_with_one_press_and_is_in_the_record() {
    let folder = tempfile::tempdir().unwrap();
    let start = Position::parse(Variant::Kalah.rules(), "1,1,1,1,1,1/1,1,1,1,1,1 24-12 S").unwrap();
    let billing = Billing { start, ..billing(encounter("kitchen-cousin").unwrap()).unwrap() };
    let session = Session::billed(billing, Occasion { id: "1-1".into(), date: "2026.01.01".into(), seed: 0 });
    std::fs::write(folder.path().join("game.json"), text_of(&session)).unwrap();
    let mut rig = open(folder.path());
    rig.click("Continue");
    play(&mut rig, Move::new(6));
    rig.click("Take the win");
    rig.rest();
    assert_eq!((rig.screen(), rig.session().result()), (Some(Screen::End), Some(GameResult::Won)));
    rig.click("Best move");
    assert!(rig.shows("The move was hole ") && rig.shows("Cousin"));
    let mut rig = open(folder.path());
    rig.click("Your record");
    assert!(rig.shows("1 won, 0 drawn, 0 lost"));
}
