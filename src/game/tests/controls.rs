use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::*;

use super::Rig;
use crate::game::base::Action;
use crate::game::board::Lens;
use crate::game::board::sowing::Playback;
use crate::game::features::lessons::{Learn, Task};
use crate::game::features::study::StudyGame;
use crate::game::launch::Launch;
use crate::game::ui::navigation::Screen;
use crate::rules::{Hole, Side, Variant};

fn last_move(rig: &Rig) -> String {
    let record = rig.session().record();
    record.previous(record.end()).unwrap().1.to_string()
}

#[test]
fn keys_pressed_within_one_slow_frame_each_reach_their_own_screen() {
    let mut rig = Rig::new(Launch::default());
    rig.keys(&[KeyCode::ArrowDown, KeyCode::Enter, KeyCode::ArrowRight, KeyCode::Enter, KeyCode::Digit2]);
    assert_eq!((rig.position().rules(), last_move(&rig).as_str()), (Variant::Bestemshe.rules(), "2"));
}

#[test]
fn the_arrows_and_enter_play_a_cup() {
    let mut rig = Rig::at_table("oware", "", 0);
    rig.keys(&[KeyCode::ArrowRight, KeyCode::ArrowRight, KeyCode::ArrowRight, KeyCode::Enter]);
    assert_eq!(last_move(&rig), "3");
}

#[test]
fn yamichki_sows_the_way_that_the_arrow_points_on_screen() {
    for (keys, played) in [
        (&[KeyCode::Digit2, KeyCode::ArrowRight][..], "2a"),
        (&[KeyCode::Digit2, KeyCode::ArrowLeft], "2c"),
        (&[KeyCode::Digit6, KeyCode::ArrowLeft], "6a"),
        (&[KeyCode::Digit6, KeyCode::Escape, KeyCode::Digit7, KeyCode::ArrowRight], "7c"),
        (&[KeyCode::Digit6, KeyCode::ArrowLeft, KeyCode::Digit2, KeyCode::ArrowLeft], "2a"),
    ] {
        let mut rig = Rig::at_table("yamichki", "", 0);
        rig.keys(keys);
        assert_eq!(last_move(&rig), played);
    }
}

#[test]
fn a_first_tap_previews_and_a_second_plays() {
    let mut rig = Rig::at_table("togyzqumalaq", "", 0);
    rig.resize(vec2(360.0, 720.0));
    let cup = rig.cup(Hole::new(Side::South, 7));
    rig.move_mouse(cup);
    rig.tap_at(cup);
    assert!(rig.plies() == 0 && rig.shows("+10") && rig.shows("Tap it again"));
    rig.tap_at(cup);
    assert_eq!(last_move(&rig), "7");
    assert!(!rig.shows("Tap it again"));
}

#[test]
fn a_lesson_and_a_study_also_ask_for_the_second_tap_until_something_else_is_done() {
    for action in
        [Action::from(Learn::Begin(Task::Step(Variant::Ayo, 0), None)), Action::from(StudyGame { with_review: false })]
    {
        let mut rig = Rig::at_table("ayo", "", 0);
        rig.act(action.clone());
        rig.frames(2);
        rig.rest();
        rig.tap_at(rig.cup(Hole::new(Side::South, 4)));
        assert!(rig.shows("Tap it again"), "{action:?}");
        rig.keys(&[KeyCode::Digit4]);
        rig.frames(2);
        assert!(rig.plies() > 0 && !rig.shows("Tap it again"), "{action:?}");
    }
}

#[test]
fn the_preview_and_the_second_tap_can_be_turned_off() {
    let mut rig = Rig::at_table("togyzqumalaq", "", 0);
    for label in ["Menu", "Settings", "Show where a move lands: Off", "Back", "Resume"] {
        rig.click(label);
    }
    rig.rest();
    let cup = rig.cup(Hole::new(Side::South, 7));
    rig.move_mouse(cup);
    assert!(!rig.shows("+10"));
    rig.tap_at(cup);
    assert_eq!(rig.plies(), 1);
}

#[test]
fn a_click_skips_the_sowing_and_plays_nothing() {
    let mut rig = Rig::at_table("oware", "", 0);
    rig.keys(&[KeyCode::Digit1]);
    rig.click_at(rig.cup(Hole::new(Side::North, 2)));
    assert!(!rig.get::<Playback>().is_playing() && rig.plies() == 1);
    rig.assert_seeds_match();
}

#[test]
fn nothing_reaches_the_board_through_a_page() {
    let mut rig = Rig::at_table("oware", "", 0);
    let cup = rig.cup(Hole::new(Side::South, 6));
    rig.keys(&[KeyCode::F1, KeyCode::Digit1]);
    rig.click_at(cup);
    assert_eq!((rig.screen(), rig.plies()), (Some(Screen::Rules), 0));
}

#[test]
fn a_cup_of_the_other_row_says_why_it_cannot_be_played() {
    let mut rig = Rig::at_table("oware", "", 1);
    rig.click_at(rig.cup(Hole::new(Side::North, 2)));
    assert!(rig.plies() == 0 && rig.shows("Pick one of yours."));
}

#[test]
fn a_drag_tilts_and_a_pinch_zooms_without_playing() {
    let mut rig = Rig::at_table("oware", "", 0);
    let (cup, before) = (rig.cup(Hole::new(Side::South, 3)), *rig.get::<Lens>());
    rig.touch(&[(0, Started, cup), (0, Moved, cup + Vec2::Y * 80.0), (0, Ended, cup + Vec2::Y * 80.0)]);
    rig.rest();
    let tilted = *rig.get::<Lens>();
    let far = cup + Vec2::X * 300.0;
    rig.touch(&[
        (0, Started, cup),
        (1, Started, cup + Vec2::X * 100.0),
        (1, Moved, far),
        (1, Ended, far),
        (0, Ended, cup),
    ]);
    rig.rest();
    assert!(tilted.pitch > before.pitch && rig.get::<Lens>().distance < tilted.distance && rig.plies() == 0);
}
