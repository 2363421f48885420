use bevy::prelude::*;

use super::Rig;
use crate::game::board::sowing::Playback;
use crate::game::features::lessons::{Exercise, Learn, Phase, Task};
use crate::game::launch::Launch;
use crate::game::ui::navigation::Screen;
use crate::learn;
use crate::rules::{Hole, Side, Variant};

/// The last move of a game is being shown. Returns where the end screen will have this button.
fn ending(label: &str) -> (Rig, Vec2) {
    let [mut seen, rig] = [(); 2].map(|()| {
        let mut rig = Rig::at_table("oware", "1,0,0,0,0,1/2,0,0,0,1,4 23-16 S", 0);
        rig.keys(&[KeyCode::Digit6]);
        assert!(rig.get::<Playback>().is_playing());
        rig
    });
    seen.rest();
    (rig, seen.place_of(|control| control.label == label))
}

#[test]
fn a_double_tap_that_skips_the_last_move_leaves_the_end_screen_up() {
    for label in ["Rematch", "Review"] {
        let (mut rig, place) = ending(label);
        rig.tap_at_once(place);
        rig.frames(6);
        assert_eq!(rig.screen(), Some(Screen::End));
        rig.tap_at_once(place);
        rig.rest();
        assert_eq!(rig.screen(), Some(Screen::End), "{label}");
        rig.tap_at_once(place);
        assert_eq!(rig.screen(), None, "{label}");
    }
}

#[test]
fn a_tap_that_comes_just_too_late_to_skip_presses_nothing() {
    let (mut rig, place) = ending("Rematch");
    while rig.screen().is_none() {
        rig.frame(0.05);
    }
    rig.frames(6);
    rig.tap_at_once(place);
    assert_eq!(rig.screen(), Some(Screen::End));
}

#[test]
fn a_key_that_is_pressed_twice_to_skip_does_not_start_a_rematch() {
    let (mut rig, _) = ending("Rematch");
    for _ in 0..2 {
        rig.keys(&[KeyCode::Enter]);
        rig.frames(4);
    }
    rig.rest();
    assert_eq!(rig.screen(), Some(Screen::End));
    rig.keys(&[KeyCode::Enter]);
    assert_eq!(rig.plies(), 0);
}

#[test]
fn a_double_click_on_any_button_of_the_table_or_its_menu_does_what_one_click_does() {
    let paths: [&[&str]; 5] =
        [&["Menu"], &["Menu", "Resume"], &["Menu", "Resign"], &["Menu", "Title screen"], &["Menu", "Settings"]];
    for (size, path) in [vec2(360.0, 720.0), vec2(844.0, 390.0)].into_iter().flat_map(|size| paths.map(|it| (size, it)))
    {
        let [once, twice] = [false, true].map(|is_double| {
            let mut rig = Rig::at_table("oware", "", 0);
            rig.resize(size);
            rig.clicks(path);
            if is_double {
                rig.frames(6);
                rig.click_at_once();
            }
            rig.rest();
            (rig.screen(), rig.position(), *rig.get::<crate::game::base::settings::Settings>())
        });
        assert_eq!(once, twice, "{path:?} at {size}");
    }
}

#[test]
fn a_double_click_in_a_lesson_leaves_the_explanation_to_be_read() {
    for is_still in [false, true] {
        let mut rig = Rig::new(Launch::default());
        rig.set(|settings| settings.reduced_motion = Some(is_still));
        rig.act(Learn::Begin(Task::Step(Variant::Togyzqumalaq, 0), None));
        rig.rest();
        let step = &learn::lesson(Variant::Togyzqumalaq).steps[0];
        let wrong = step.position.legal_moves().find(|&mv| !step.accepts(mv)).unwrap();
        rig.click_at(rig.cup(Hole::new(Side::South, wrong.hole)));
        for _ in 0..if is_still { 1 } else { 2 } {
            rig.frames(6);
            rig.click_at_once();
        }
        rig.rest();
        assert!(matches!(rig.get::<Exercise>().phase, Phase::Wrong(..)) && rig.has("Try again"), "{is_still}");
    }
}

#[test]
fn a_quick_press_that_is_aimed_somewhere_else_counts_and_so_does_a_second_on_the_same_button() {
    let mut rig = Rig::at_table("oware", "", 0);
    rig.set(|settings| settings.reduced_motion = Some(true));
    rig.keys(&[KeyCode::Digit1, KeyCode::Digit1]);
    rig.rest();
    rig.click("Undo");
    rig.click_at_once();
    assert_eq!(rig.plies(), 0);
    rig.click("Menu");
    rig.tap_at_once(rig.place_of(|control| control.label == "Settings"));
    assert_eq!(rig.screen(), Some(Screen::Settings));
}
