use bevy::prelude::*;

use super::Rig;
use super::journey::{facing_cousin, folder_after, open};
use crate::game::play::Advice;
use crate::game::ui::navigation::Screen;
use crate::game::ui::voice::Outline;
use crate::rules::Move;

/// North's hole 6 would take six from South's holes 1 and 2.
const THREATENED: &str = "2,2,0,0,5,5/5,5,0,0,2,2 10-10 S";

fn coached() -> Rig {
    let mut rig = Rig::at_table("ayo", THREATENED, 1);
    rig.clicks(&["Menu", "Call the coach"]);
    rig.rest();
    rig
}

#[test]
fn it_names_the_threat_and_explains_a_hint() {
    let mut rig = coached();
    assert!(rig.shows("Computer threatens to take 6 at your hole 2."));
    rig.click("Hint");
    rig.rest();
    assert!(rig.shows("Try the one that is lit. It "));
    rig.clicks(&["Menu", "Play without the coach"]);
    rig.rest();
    assert!(*rig.get::<Advice>() == Advice::default());
}

#[test]
fn it_asks_before_a_blunder_and_says_why_and_either_answer_works() {
    let mut rig = coached();
    let (blunder, _) = rig.get::<Advice>().doubts[0];
    assert!(!rig.session().was_helped());
    rig.click_move(blunder);
    rig.rest();
    assert!(rig.shows("Are you sure? You could lose ") && rig.plies() == 0 && rig.session().was_helped());
    assert!(rig.get::<Outline>().passages.iter().any(|passage| passage.text.starts_with("Are you sure?")));
    rig.keys(&[KeyCode::Escape]);
    assert!(rig.shows("Try the one that is lit. It stops a capture of 6.") && rig.screen().is_none());
    rig.click_move(blunder);
    rig.click("Make this move");
    assert!(rig.plies() > 0);
}

#[test]
fn a_sound_move_is_made_at_once() {
    let mut rig = coached();
    let sound = rig.position().legal_moves().find(|&mv| rig.get::<Advice>().doubt(mv).is_none()).unwrap();
    rig.click_move(sound);
    assert!(rig.plies() > 0 && !rig.session().was_helped());
}

#[test]
fn it_comes_to_a_rated_game_only_after_a_question() {
    let mut rig = Rig::at_table("ayo", "", 1);
    rig.click_move(Move::new(1));
    rig.rest();
    rig.clicks(&["Menu", "Call the coach"]);
    assert!(rig.screen() == Some(Screen::CallCoach) && rig.session().is_rated());
    rig.click("Call the coach");
    assert!(rig.session().is_coached() && !rig.session().is_rated());
}

#[test]
fn it_is_there_unasked_only_until_a_stop_is_finished() {
    let folder = tempfile::tempdir().unwrap();
    assert!(facing_cousin(folder.path()).session().is_coached());
    assert!(open(folder.path()).session().is_coached());
    let folder = folder_after(1);
    let mut rig = open(folder.path());
    rig.clicks(&["Journey", "The kitchen", "This stop: 7 of 9", "Grandma", "Play"]);
    assert!(!rig.session().is_coached());
}
