//! Dwell selection, confirmed moves, the pause after a press, remapped keys, and settings for one run.

use std::fs;

use bevy::prelude::*;

use super::Rig;
use crate::game::base::Inbox;
use crate::game::base::settings::{ForRun, LessMotion, Scanning, Settings};
use crate::game::board::sowing::Playback;
use crate::game::launch::Launch;
use crate::game::ui::navigation::{Aid, Screen};
use crate::rules::{Hole, Side};

fn rest_on(rig: &mut Rig, label: &str, seconds: f32) {
    rig.move_mouse(rig.place_of(|control| control.label == label));
    (0..(10.0 * seconds) as u32).for_each(|_| rig.frame(0.1));
}

#[test]
fn a_resting_pointer_turns_dwell_on_unaided_and_then_plays_once_for_each_rest() {
    let mut rig = Rig::new(Launch::default());
    rest_on(&mut rig, "Free play", 5.0);
    assert_eq!(rig.screen(), Some(Screen::Title));
    rest_on(&mut rig, "Accessibility", 3.5);
    assert_eq!(rig.screen(), Some(Screen::Invite(Aid::Dwell)));
    rest_on(&mut rig, "Yes", 2.0);
    rest_on(&mut rig, "Free play", 1.0);
    assert_eq!(rig.screen(), Some(Screen::Title));
    rest_on(&mut rig, "Free play", 9.0);
    assert_eq!(rig.screen(), Some(Screen::Picker));
    for label in ["Play against: A friend", "Kozdatu"] {
        rest_on(&mut rig, label, 4.0);
    }
    rest_on(&mut rig, "South, hole 1", 20.0);
    assert_eq!(rig.plies(), 1);
}

#[test]
fn a_move_waits_to_be_confirmed_and_can_be_called_off() {
    for (game, keys) in [("oware", &[KeyCode::Digit3][..]), ("yamichki", &[KeyCode::Digit3, KeyCode::ArrowLeft])] {
        let mut rig = Rig::at_table(game, "", 0);
        rig.set(|settings| settings.access.confirm = true);
        rig.keys(keys);
        rig.click("Cancel");
        assert!(rig.plies() == 0 && !rig.has("Make this move"));
        rig.keys(keys);
        assert_eq!(rig.plies(), 0);
        rig.keys(&[KeyCode::Enter, KeyCode::Enter]);
        assert_eq!(rig.plies(), 1);
    }
}

#[test]
fn a_second_press_within_half_a_second_is_ignored_if_that_is_asked_for() {
    let mut rig = Rig::at_table("oware", "", 0);
    rig.set(|settings| (settings.access.debounce, settings.reduced_motion) = (true, Some(true)));
    rig.keys(&[KeyCode::Digit1, KeyCode::Digit1]);
    rig.frame(0.2);
    rig.click_at(rig.cup(Hole::new(Side::North, 1)));
    assert_eq!(rig.plies(), 1);
    rig.frame(0.2);
    rig.keys(&[KeyCode::Digit1]);
    assert_eq!(rig.plies(), 2);
}

#[test]
fn a_click_anywhere_can_be_the_switch() {
    let mut rig = Rig::at_table("oware", "", 0);
    rig.set(|settings| (settings.access.scanning, settings.access.click_is_switch) = (Scanning::One, true));
    rig.click_at(rig.cup(Hole::new(Side::South, 5)));
    assert_eq!(rig.position().row(Side::South), [0, 5, 5, 5, 5, 4]);
}

#[test]
fn a_key_is_remapped_on_the_help_sheet_and_stays_so_until_it_is_reset() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.keys(&[KeyCode::KeyK]);
    rig.click("Play hole 2");
    rig.keys(&[KeyCode::KeyU]);
    let key_of = |rig: &Rig, label| rig.control(|control| control.label == label).value.clone();
    assert_eq!([key_of(&rig, "Play hole 2"), key_of(&rig, "Undo")], ["U", "2"]);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(
        json(&fs::read_to_string(folder.path().join("keys.json")).unwrap()),
        json(include_str!("../../../tests/data/store/keys-1.json"))
    );

    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.keys(&[KeyCode::ArrowDown, KeyCode::Enter, KeyCode::Enter, KeyCode::KeyU]);
    assert_eq!(rig.position().row(Side::South)[1], 1);
    rig.keys(&[KeyCode::Digit2, KeyCode::KeyK]);
    assert_eq!(rig.plies(), 0);
    rig.click("The usual keys");
    assert_eq!(key_of(&rig, "Undo"), "U");
}

#[test]
fn someone_who_is_scanning_cannot_lose_their_switch() {
    let mut rig = Rig::new(Launch::default());
    rig.keys(&[KeyCode::KeyK]);
    rig.click("Press, or the switch");
    rig.keys(&[KeyCode::KeyJ]);
    rig.set(|settings| settings.access.scanning = Scanning::Two);
    rig.click("Undo");
    rig.keys(&[KeyCode::KeyJ, KeyCode::Enter]);
    rig.click("The usual keys");
    assert_eq!(rig.control(|control| control.label == "Press, or the switch").value, "J");
}

#[test]
fn flags_hold_for_the_run_and_are_stored_only_when_the_player_changes_them() {
    let folder = tempfile::tempdir().unwrap();
    let for_run = ForRun { flat: Some(true), scanning: Some(Scanning::One), ..default() };
    let mut rig = Rig::in_folder(Launch { for_run, ..default() }, folder.path());
    rig.clicks(&["Accessibility", "Scanning: Two switches", "Keep it"]);
    assert!(rig.get::<Settings>().access.flat);
    let stored = Rig::in_folder(Launch::default(), folder.path()).get::<Settings>().access;
    assert_eq!((stored.flat, stored.scanning), (false, Scanning::Two));
}

#[test]
fn motion_follows_the_system_until_the_player_chooses_and_a_still_move_leaves_its_captures_marked() {
    for (chosen, is_still) in [(None, true), (Some(false), false)] {
        let mut rig = Rig::at_table("togyzqumalaq", "", 0);
        rig.get::<Inbox<LessMotion>>().post(LessMotion(true));
        rig.set(|settings| settings.reduced_motion = chosen);
        rig.keys(&[KeyCode::Digit7]);
        assert_eq!(rig.get::<Playback>().is_playing(), !is_still);
        rig.rest();
        assert_eq!(rig.shows("+10"), is_still);
    }
}
