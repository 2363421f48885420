//! Ways in which a game, a setting or a note could be lost.

use std::fs;
use std::path::Path;

use bevy::prelude::KeyCode::{ArrowRight, Digit1, Digit2, Digit3, Digit6, End, Escape, KeyC, KeyF};

use super::Rig;
use super::library::filed;
use crate::game::features::study::StudyCommand;
use crate::game::launch::Launch;

pub fn open(folder: &Path) -> Rig {
    Rig::in_folder(Launch::default(), folder)
}

fn stored(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name).with_extension("json")).unwrap()
}

/// Aigerim and Dana at Oware, with five minutes each.
pub fn friends(folder: &Path, terms: &[&str]) -> Rig {
    fs::write(folder.join("names.json"), r#"{"version":1,"data":["Aigerim","Dana"]}"#).unwrap();
    let mut rig = open(folder);
    rig.clicks(&["Free play", "Play against: A friend", "Clock and names: No clock", "Clock, in minutes: 5 + 2"]);
    rig.clicks(terms);
    rig.clicks(&["Back", "Oware"]);
    rig
}

pub fn wait(rig: &mut Rig, seconds: u32) {
    (0..seconds).for_each(|_| rig.frame(1.0));
}

fn studying(text: &str) -> Rig {
    let mut rig = Rig::new(Launch::default());
    rig.bring(text);
    rig.rest();
    rig
}

fn exported(rig: &mut Rig) -> String {
    rig.clicks(&["Menu", "Copy the moves"]);
    rig.keys(&[Escape]);
    rig.sent().rsplit("\n\n").next().unwrap().trim().replace('\n', " ")
}

#[test]
fn a_library_that_cannot_be_written_stops_a_new_game_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("library"), "a file where the folder should be").unwrap();
    let mut rig = friends(folder.path(), &[]);
    rig.keys(&[Digit1, Digit2]);
    let position = rig.position();
    rig.clicks(&["Menu", "New game", "Kalah", "New game"]);
    assert_eq!((rig.position(), open(folder.path()).position()), (position, position));
    assert!(rig.shows("Your game of Oware would be lost") && rig.shows("library"));
    rig.click("Export");
    assert!(rig.sent().ends_with("1. A b *\n"), "{}", rig.sent());
    rig.click("Discard it and go on");
    assert_eq!(open(folder.path()).position().rules().to_string(), "kalah");
}

#[test]
fn a_finished_game_that_the_library_missed_is_filed_before_the_next_begins() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("library"), "").unwrap();
    let mut rig = friends(folder.path(), &[]);
    rig.keys(&[Digit1, Digit2]);
    rig.clicks(&["Menu", "Offer a draw", "Agree"]);
    fs::remove_file(folder.path().join("library")).unwrap();
    open(folder.path()).clicks(&["Free play", "Kalah"]);
    assert_eq!(filed(folder.path()), ["12"]);
}

#[test]
fn an_older_copy_keeps_what_a_newer_one_has_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let (mut older, mut newer) = (open(folder.path()), open(folder.path()));
    newer.clicks(&["Settings", "Sowing speed: Fast", "Back", "Free play", "Play against: A friend"]);
    newer.clicks(&["Clock and names: No clock", "Your friend’s name"]);
    newer.write("Dana");
    older.clicks(&["Free play", "Level: More", "Clock and names: No clock", "Your name"]);
    older.write("Aigerim");
    let settings = stored(folder.path(), "settings");
    assert!(settings.contains(r#""speed":"fast""#) && settings.contains(r#""level":2"#), "{settings}");
    assert!(stored(folder.path(), "names").contains(r#"["Aigerim","Dana"]"#));
}

#[test]
fn an_older_version_leaves_alone_what_a_newer_one_has_stored() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::newcomer(Launch::default(), folder.path());
    let newer = r#"{"version":2,"data":7}"#;
    fs::write(folder.path().join("progress.json"), r#"{"version":1,"data":{"journey":["kitchen"]}}"#).unwrap();
    for name in ["settings.json", "game.json"] {
        fs::write(folder.path().join(name), newer).unwrap();
    }
    rig.clicks(&["Free play", "Play against: A friend"]);
    assert!(rig.shows("newer Otau"));
    rig.clicks(&["Dismiss", "Ayo", "Skip it, and play"]);
    rig.keys(&[Digit1]);
    let progress = stored(folder.path(), "progress");
    assert!(progress.contains("kitchen") && progress.contains("ayo"), "{progress}");
    assert_eq!(
        (rig.plies(), ["settings", "game"].map(|name| stored(folder.path(), name))),
        (1, [newer; 2].map(String::from))
    );
}

#[test]
fn an_older_copy_catches_up_with_the_saved_game_instead_of_overwriting_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut older = friends(folder.path(), &[]);
    older.keys(&[Digit1]);
    let mut newer = open(folder.path());
    newer.click("Continue");
    newer.keys(&[Digit2, Digit3]);
    older.keys(&[Escape, Escape, Digit6]);
    assert!(stored(folder.path(), "game").contains("1. A b 2. C"), "{}", stored(folder.path(), "game"));

    newer.keys(&[Digit1]);
    assert_eq!(newer.position(), older.position());
    assert!(newer.shows("You have played on in another window") && filed(folder.path()).is_empty());
}

#[test]
fn an_idle_copy_does_not_displace_a_newer_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut older = friends(folder.path(), &[]);
    older.keys(&[Digit1]);
    let mut newer = open(folder.path());
    newer.clicks(&["Free play", "Kalah", "New game"]);
    wait(&mut older, 10);
    older.keys(&[KeyF, Escape]);
    assert_eq!(open(folder.path()).position(), newer.position());
}

#[test]
fn a_review_that_ends_under_a_comment_or_a_question_leaves_them_on_their_move() {
    for (opener, answer, left) in [
        (&["Comment"][..], "OK", "1. 5c {first} 4c {last} *"),
        (&["Menu", "Delete from here"], "Delete", "1. 5c {first} *"),
    ] {
        let mut rig = studying("[Variant \"yamichki\"] 1. 5c {first} 4c");
        rig.keys(&[End]);
        rig.clicks(opener);
        rig.act(StudyCommand::Review);
        rig.rest();
        if answer == "OK" {
            rig.write("last");
        } else {
            rig.click(answer);
        }
        assert_eq!(exported(&mut rig), left);
    }
}

#[test]
fn escape_asks_before_it_drops_a_typed_comment() {
    let mut rig = studying("1. 76 98");
    rig.keys(&[KeyC, Escape, ArrowRight, KeyC]);
    rig.type_text("a long thought");
    rig.keys(&[Escape]);
    assert!(rig.shows("Discard what you typed?"));
    rig.bring("1. 21");
    rig.clicks(&["Go on typing", "OK"]);
    rig.rest();
    rig.clicks(&["Menu", "Library", "Export these games"]);
    assert!(rig.sent().contains("1. 76(10) {a long thought} 98"), "{}", rig.sent());
}

#[test]
fn a_recorded_result_outlasts_a_new_main_line_and_deleted_moves() {
    let mut rig = studying("[Variant \"oware\"] 1. A a (1... b) 2. B 0-1");
    rig.clicks(&["1. A", "b", "Menu", "Make this the main line"]);
    assert_eq!(exported(&mut rig), "1. A b (1... a 2. B) 0-1");
    rig.clicks(&["Menu", "Delete from here", "Delete"]);
    assert_eq!(exported(&mut rig), "1. A a 2. B 0-1");
}

#[test]
fn a_trial_move_after_a_sheet_with_no_result_is_a_variation_until_it_is_promoted() {
    let mut rig = studying("[Variant \"oware\"] 1. A a");
    rig.keys(&[End, Digit2]);
    assert_eq!(exported(&mut rig), "1. A a (1... a 2. B) *");
    rig.clicks(&["Menu", "Make this the main line"]);
    assert_eq!(exported(&mut rig), "1. A a 2. B *");
}

#[test]
fn the_editor_undoes_a_cleared_board_and_another_game() {
    let mut rig = studying("[Variant \"oware\"] 1. A a");
    rig.keys(&[End]);
    let position = rig.position();
    rig.clicks(&["Menu", "Edit the position", "Clear", "Game: More"]);
    assert!(rig.has("Undo"));
    rig.clicks(&["Undo", "Undo"]);
    assert!(rig.position() == position && !rig.has("Undo"));
    rig.click("Cancel");
    assert_eq!((rig.position(), rig.plies()), (position, 2));
}

#[test]
fn a_reload_gives_no_time_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = friends(folder.path(), &[]);
    rig.keys(&[Digit1]);
    rig.rest();
    wait(&mut rig, 40);
    let clock = rig.text_starting("4:");
    let mut rig = open(folder.path());
    rig.click("Continue");
    assert_eq!(rig.text_starting("4:"), clock);
}

#[test]
fn a_reload_keeps_the_board_the_way_round_that_it_was() {
    let folder = tempfile::tempdir().unwrap();
    friends(folder.path(), &[]).keys(&[KeyF]);
    let mut rig = open(folder.path());
    rig.click("Continue");
    rig.rest();
    assert_eq!(rig.near_name(["Aigerim", "Dana"]), "Dana");
}

#[test]
fn a_reload_on_the_end_screen_keeps_the_series() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = friends(folder.path(), &[]);
    rig.clicks(&["Menu", "Offer a draw", "Agree"]);
    let mut rig = open(folder.path());
    assert!(rig.has("Last game"));
    rig.clicks(&["Last game", "Rematch"]);
    assert!(rig.shows("Series: Aigerim ½–½ Dana"));
}
