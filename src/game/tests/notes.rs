use bevy::prelude::*;

use super::Rig;
use crate::game::base::Activity;
use crate::game::features::editor::Edit;
use crate::game::features::study::Study;
use crate::game::launch::Launch;
use crate::game::ui::kit::Scroll;
use crate::game::ui::navigation::Screen;
use crate::rules::{Hole, Side};

fn play(rig: &mut Rig, keys: &[KeyCode]) {
    for &key in keys {
        rig.keys(&[key]);
        rig.rest();
    }
}

fn comment(rig: &mut Rig, text: &str) {
    rig.rest();
    rig.click("Comment");
    rig.write(text);
}

fn assert_one_row_with(rig: &mut Rig, notes: [&str; 2]) {
    let record = rig.get::<Study>().record().to_string();
    assert!(notes.iter().all(|note| record.contains(note)), "{record}");
    rig.clicks(&["Menu", "Library"]);
    rig.rest();
    assert!(rig.shows("1 game"));
}

#[test]
fn a_game_that_is_reviewed_twice_has_one_row_with_the_notes_of_both_times() {
    let mut rig = Rig::at_table("oware", "", 0);
    play(&mut rig, &[KeyCode::Digit1, KeyCode::Digit2]);
    rig.clicks(&["Menu", "Resign", "South resigns"]);
    rig.rest();
    rig.click("Review");
    rig.rest();
    play(&mut rig, &[KeyCode::Home, KeyCode::End]);
    comment(&mut rig, "first");
    rig.clicks(&["Menu", "Leave the analysis", "Review"]);
    rig.rest();
    rig.click("All marked moves");
    play(&mut rig, &[KeyCode::End]);
    play(&mut rig, &[KeyCode::Home]);
    comment(&mut rig, " second");
    assert_one_row_with(&mut rig, ["first", "second"]);
}

#[test]
fn notes_on_a_game_in_progress_are_still_there_when_it_has_gone_on() {
    let mut rig = Rig::at_table("oware", "", 0);
    play(&mut rig, &[KeyCode::Digit1]);
    rig.clicks(&["Menu", "Analyse"]);
    comment(&mut rig, "first");
    play(&mut rig, &[KeyCode::Digit5]);
    rig.clicks(&["Menu", "Leave the analysis", "Resume"]);
    play(&mut rig, &[KeyCode::Digit2, KeyCode::Digit3]);
    rig.clicks(&["Menu", "Analyse"]);
    assert_eq!(rig.position(), rig.session().position());
    comment(&mut rig, "second");
    assert_one_row_with(&mut rig, ["first", "second"]);
}

/// It has been reviewed, and the panel explains its worst move.
fn at_a_mistake() -> Rig {
    let mut rig = Rig::new(Launch::default());
    rig.bring("[Variant \"yamichki\"] 1. 5c 4c");
    rig.click("Review");
    rig.rest();
    rig.click("1… 4c??  ·  The losing move");
    rig.rest();
    rig
}

#[test]
fn a_comment_on_the_mistake_panel_belongs_to_the_mistake_and_is_shown_there() {
    let mut rig = at_a_mistake();
    let (mistake, ..) = rig.get::<Study>().mistake_ahead().unwrap();
    comment(&mut rig, "too quick");
    assert!(rig.get::<Study>().record().comment(mistake) == "too quick" && rig.shows("too quick"));
}

#[test]
fn the_main_line_after_a_good_try_does_not_scold_again() {
    let mut rig = at_a_mistake();
    let (mistake, assessment, _) = rig.get::<Study>().mistake_ahead().unwrap();
    let best = assessment.best.best;
    rig.click("Try it again");
    rig.rest();
    rig.click_move(best);
    rig.rest();
    rig.click("Main line");
    rig.rest();
    assert_eq!((rig.get::<Study>().at(), rig.get::<Study>().trial), (mistake, None));
}

#[test]
fn word_that_a_game_was_kept_goes_by_itself_and_a_text_is_corrected_with_its_error_in_view() {
    let mut rig = Rig::new(Launch::default());
    rig.bring("1. 76 98");
    rig.clicks(&["Menu", "Keep in the library"]);
    assert!(rig.shows("Kept in the library"));
    (0..10).for_each(|_| rig.frame(1.0));
    assert!(!rig.shows("Kept in the library"));
    rig.bring("1. 76 98 2. 11 11");
    let error = rig.text_starting("Line 1");
    rig.click("Correct the text");
    assert!(matches!(rig.screen(), Some(Screen::Write(_))) && rig.shows(&error));
}

#[test]
fn the_editor_starts_a_game_on_the_side_that_is_chosen_and_its_error_stays_in_view() {
    let mut rig = Rig::at_table("oware", "", 0);
    rig.resize(vec2(360.0, 720.0));
    rig.clicks(&["Menu", "Analyse", "Menu", "Edit the position", "Empty"]);
    rig.act(Scroll(f32::MAX));
    rig.rest();
    assert!(rig.has_in_view("Still to place") && !rig.has("Play"));
    rig.act(Edit::Select(Hole::new(Side::South, 2).into()));
    rig.rest();
    rig.clicks(&["The rest", "Play", "Play against: Computer", "You play: North", "Play"]);
    rig.rest();
    assert_eq!((rig.activity(), rig.plies(), rig.session().is_rated()), (Activity::Game, 1, false));
    assert_eq!(rig.session().seats().lone_human(), Some(Side::North));
    assert!(rig.session().record().to_string().contains("0,8,4,4,4,4/"));
}
