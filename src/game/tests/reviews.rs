use bevy::prelude::*;

use super::{Glass, Rig};
use crate::game::base::Activity;
use crate::game::launch::Launch;
use crate::game::play::Table;
use crate::rules::{Hole, Side};

const THROWN: &str = "[Variant \"yamichki\"] [White \"Ani <b>\"] [Black \"Boris\"] 1. 5c";
const SHEET: &str = include_str!("../../../tests/data/records/clean.pgn");

fn reviewed(mut rig: Rig, text: &str) -> Rig {
    rig.bring(text);
    rig.rest();
    rig.click("Review");
    rig.rest();
    rig
}

#[test]
fn a_review_opens_with_its_story_names_the_players_and_is_saved_as_a_page() {
    let mut rig = reviewed(Rig::new(Launch::default()), THROWN);
    assert!(rig.shows("The story") && rig.shows("Accuracy: Ani <b> 0%.") && !rig.shows("Blunders"));
    assert!(rig.has("Learn from Ani <b>’s mistakes") && !rig.has("Learn from Boris’s mistakes"));
    rig.click("All marked moves");
    assert!(rig.shows("Blunders") && rig.shows("Ani <b>’s chances fell"));
    rig.clicks(&["The story", "Menu", "Save the review as a page"]);
    assert!(rig.sent().contains("<h1>Ani &lt;b&gt; – Boris</h1>") && !rig.sent().contains("Ani <b>"), "{}", rig.sent());
}

#[test]
fn the_hole_that_a_reason_names_is_pointed_at() {
    let rig = reviewed(Rig::new(Launch::default()), "[Variant \"oware\"] [FEN \"0,5,5,5,5,4/0,5,5,5,5,4 0-0 S\"] 1. B");
    assert_eq!(rig.get::<Table>().marks.mistake.and_then(|it| it.point), Some(Hole::new(Side::South, 2)));
}

#[test]
fn a_mistake_that_is_missed_again_comes_back_another_day_until_it_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = reviewed(Rig::in_folder(Launch::default(), folder.path()), THROWN);
    rig.click("Learn from Ani <b>’s mistakes");
    assert!(rig.shows("Mistake 1 of 1") && !rig.shows("was better"));
    rig.click("The answer");
    assert!(rig.shows("was better") && rig.shows("kept for another day") && rig.has("The story"));

    let learn = || {
        let mut rig = Rig::in_folder(Launch::default(), folder.path());
        rig.click("Learn");
        rig
    };
    assert!(!learn().has("Your mistakes"), "it is not due on the same day");
    let file = folder.path().join("mistakes.json");
    std::fs::write(&file, std::fs::read_to_string(&file).unwrap().replace("\":\"20", "\":\"19")).unwrap();
    let mut rig = learn();
    rig.click("Your mistakes");
    rig.rest();
    assert!(rig.activity() == Activity::Study && rig.shows("better move than 5c"));
    rig.click_move("6a".parse().unwrap());
    rig.rest();
    assert!(rig.shows("A good move") && !rig.shows("kept for another day"));
    rig.click("Leave the analysis");
    assert!(!learn().has("Your mistakes") && !folder.path().join("library").exists());
}

#[test]
fn an_illegible_move_is_offered_the_one_that_fits_and_the_study_says_so() {
    let mut rig = Rig::new(Launch::default());
    rig.bring(&SHEET.replace("9. 52 ", "9. ?? "));
    rig.rest();
    assert!(rig.activity() == Activity::Game && rig.shows("This cannot be read"));
    rig.click("9. 52 for “??”");
    rig.rest();
    assert!(rig.screen().is_none() && rig.shows("The slip here is read as 9. 52"));
    rig.keys(&[KeyCode::End]);
    assert_eq!(rig.plies(), 24);
}

#[test]
fn the_board_names_each_hole_as_the_moves_do_and_marks_the_mistake() {
    let signs = |text| reviewed(Rig::new(Launch::default()), text).get::<Glass>().whole.clone();
    let oware = signs("[Variant \"oware\"] [FEN \"0,5,5,5,5,4/0,5,5,5,5,4 0-0 S\"] 1. B");
    let has = |sign: &str| oware.iter().any(|text| text.trim_end_matches(['?', '!']) == sign);
    assert!(["B", "C", "F"].map(has) == [true; 3] && !has("A") && !has("c"), "{oware:?}");
    assert!(signs(THROWN).contains(&"5??".to_owned()));
}
