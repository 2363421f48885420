//! A rating changes only as the player has been told that it will.

use std::fs;
use std::path::Path;

use bevy::prelude::KeyCode::{Digit1, Digit6, KeyH};

use super::Rig;
use super::losses::open;

fn against_computer(folder: &Path, game: &str) -> Rig {
    let mut rig = open(folder);
    rig.clicks(&["Free play", game]);
    rig
}

fn ratings(folder: &Path) -> String {
    let mut rig = open(folder);
    rig.click("Your record");
    if rig.shows("Rating ") { rig.text_starting("Rating ") } else { String::new() }
}

fn is_saved_as_rated(folder: &Path) -> bool {
    fs::read_to_string(folder.join("game.json")).unwrap().contains(r#""stakes":"rated""#)
}

#[test]
fn two_copies_rate_one_game_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = against_computer(folder.path(), "Ayo");
    let mut second = open(folder.path());
    second.click("Continue");
    for rig in [&mut first, &mut second] {
        rig.clicks(&["Menu", "Resign", "Resign"]);
        rig.rest();
    }
    assert_eq!(ratings(folder.path()), "Rating 549 · 0 won, 0 drawn, 1 lost");
}

#[test]
fn stop_and_count_asks_first_and_shows_the_count() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = against_computer(folder.path(), "Oware");
    rig.keys(&[Digit6]);
    rig.rest();
    rig.clicks(&["Menu", "Stop and count"]);
    rig.rest();
    assert_eq!((rig.position().outcome(), &*ratings(folder.path())), (None, ""));
    assert!(rig.shows("for your rating") && rig.focused().label == "Play on");
}

#[test]
fn a_draw_before_any_move_is_not_rated() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = open(folder.path());
    rig.clicks(&["Free play", "Level: More", "Kalah", "Menu", "Offer a draw"]);
    let was_told = rig.shows("too early");
    if rig.has("Offer it") {
        rig.click("Offer it");
    }
    rig.rest();
    assert_eq!((rig.shows("The players agreed to a draw."), &*ratings(folder.path())), (true, ""));
    assert!(was_told && rig.shows("Not rated, because it was agreed so early."));
}

#[test]
fn analysing_a_rated_game_asks_first() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = against_computer(folder.path(), "Oware");
    rig.keys(&[Digit1]);
    rig.rest();
    rig.clicks(&["Menu", "Analyse"]);
    assert!(is_saved_as_rated(folder.path()) && rig.shows("will no longer be rated"));
    rig.click("Analyse");
    rig.rest();
    assert!(!is_saved_as_rated(folder.path()) && rig.shows("Best: "));
}

#[test]
fn a_rated_position_gets_no_values_by_way_of_the_editor_or_the_clipboard() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = against_computer(folder.path(), "Oware");
    rig.keys(&[Digit1]);
    rig.rest();
    let position = rig.position().to_string();
    rig.clicks(&["Menu", "Title screen", "Library", "Set up a position", "Analyse"]);
    rig.rest();
    assert!(!rig.shows("Best: ") && rig.shows("will no longer be rated"));
    rig.click("Cancel");
    rig.bring(&position);
    rig.rest();
    assert!(!rig.shows("Best: ") && rig.shows("its values are hidden") && is_saved_as_rated(folder.path()));
    rig.clicks(&["Show the values", "Analyse"]);
    rig.rest();
    assert!(rig.shows("Best: ") && !is_saved_as_rated(folder.path()));
}

#[test]
fn a_hint_says_that_it_has_unrated_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = against_computer(folder.path(), "Zacoc");
    rig.keys(&[KeyH]);
    assert!(rig.shows("This game is no longer rated."));
}

#[test]
fn an_undo_after_the_end_says_that_the_rating_stands() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = against_computer(folder.path(), "Ayo");
    for labels in [&["Menu", "Resign", "Resign"][..], &["Undo", "Menu", "Resign", "Resign"]] {
        rig.clicks(labels);
        rig.rest();
    }
    assert!(!rig.shows("Not rated") && rig.shows("Your rating is 549. This game counted when it first ended (−51)"));
}
