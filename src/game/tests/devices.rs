//! From the title screen to the end of a game, with one device and no other.

use bevy::prelude::*;

use super::Rig;
use crate::game::base::settings::{ForRun, Scanning, Settings};
use crate::game::base::thinker::Thinker;
use crate::game::base::{Action, Activity};
use crate::game::board::sowing::Playback;
use crate::game::input::PadEvent;
use crate::game::launch::Launch;
use crate::game::play::{Advice, Pick};
use crate::game::ui::kit::{Control, Controls, Focus, Scroll};
use crate::game::ui::navigation::{Aid, Screen};
use crate::learn;
use crate::rules::Variant;

#[derive(Clone, Copy, Debug)]
enum Device {
    Keyboard,
    Gamepad,
    OneSwitch,
    TwoSwitches,
}

impl Device {
    const ALL: [Self; 4] = [Self::Keyboard, Self::Gamepad, Self::OneSwitch, Self::TwoSwitches];

    fn start(self) -> (Rig, tempfile::TempDir) {
        let scanning = match self {
            Self::Keyboard | Self::Gamepad => None,
            Self::OneSwitch => Some(Scanning::One),
            Self::TwoSwitches => Some(Scanning::Two),
        };
        let folder = tempfile::tempdir().unwrap();
        (Rig::newcomer(Launch { for_run: ForRun { scanning, ..default() }, ..default() }, folder.path()), folder)
    }

    fn step(self, rig: &mut Rig) {
        match self {
            Self::Keyboard => rig.keys(&[KeyCode::Tab]),
            Self::Gamepad => rig.pad(0, PadEvent::Button(5)),
            Self::OneSwitch => rig.frame(1.6),
            Self::TwoSwitches => rig.keys(&[KeyCode::Space]),
        }
    }

    fn press(self, rig: &mut Rig) {
        match self {
            Self::Keyboard | Self::TwoSwitches => rig.keys(&[KeyCode::Enter]),
            Self::Gamepad => rig.pad(0, PadEvent::Button(0)),
            Self::OneSwitch => rig.keys(&[KeyCode::Space]),
        }
    }

    /// Steps to a control and presses it. On the way it enters the control's group, or scrolls it into view.
    fn choose(self, rig: &mut Rig, is_wanted: impl Fn(&Control) -> bool) {
        for _ in 0..600 {
            let (focus, focused, wanted) = (rig.get::<Focus>(), rig.focused(), rig.control(&is_wanted));
            let way = (wanted.rect.center() - wanted.clip.center()).y;
            let is_the_way = match focused.action.get() {
                Some(Scroll(points)) => !wanted.is_in_view() && points * way > 0.0,
                _ => focus.is_on_group && focused.group == wanted.group && wanted.is_in_view(),
            };
            if focus.is_shown_on(wanted.id) {
                assert!(focused.is_in_view(), "{self:?}: {focused:?}");
                return self.press(rig);
            } else if is_the_way {
                self.press(rig);
            } else {
                self.step(rig);
            }
        }
        panic!("{self:?} does not reach {:?}", rig.control(is_wanted));
    }

    fn choose_each(self, rig: &mut Rig, labels: &[&str]) {
        for label in labels {
            self.choose(rig, |control| control.label == *label);
        }
    }

    fn play(self, rig: &mut Rig, mv: crate::rules::Move) {
        let side = rig.position().side();
        self.choose(rig, |control| control.action == Action::from(Pick::Hole(crate::rules::Hole::new(side, mv.hole))));
        if let Some(direction) = mv.direction {
            self.choose(rig, |control| control.action == Action::from(Pick::Direction(direction)));
        }
    }
}

/// A scanning game is never quite at rest.
fn await_turn(rig: &mut Rig) {
    rig.frames(2);
    while rig.get::<Playback>().is_playing() || rig.get::<Thinker>().is_busy() {
        rig.frame(0.5);
    }
    rig.frames(3);
}

fn play_from_title_to_end(device: Device) {
    for game in ["Bestemshe", "Yamichki"] {
        let (mut rig, _folder) = device.start();
        device.choose_each(&mut rig, &["Free play", game, "Skip it, and play"]);
        while let Some(mv) = rig.position().legal_moves().last() {
            let plies = rig.plies();
            device.play(&mut rig, mv);
            assert!(rig.plies() > plies && rig.get::<Focus>().shown, "{device:?}: {mv} in {}", rig.position());
            await_turn(&mut rig);
        }
        assert_eq!(rig.screen(), Some(Screen::End));
        device.choose_each(&mut rig, &["Review", "Menu", "Leave the analysis"]);
        assert_eq!(rig.activity(), Activity::Game);
    }
}

#[test]
fn the_keyboard_alone_goes_from_the_title_to_the_end_of_a_game() {
    play_from_title_to_end(Device::Keyboard);
}

#[test]
fn a_gamepad_alone_goes_from_the_title_to_the_end_of_a_game() {
    play_from_title_to_end(Device::Gamepad);
}

#[test]
fn one_switch_alone_goes_from_the_title_to_the_end_of_a_game() {
    play_from_title_to_end(Device::OneSwitch);
}

#[test]
fn two_switches_alone_go_from_the_title_to_the_end_of_a_game() {
    play_from_title_to_end(Device::TwoSwitches);
}

#[test]
fn every_device_sets_out_on_the_journey_and_answers_the_coach_on_a_phone() {
    for device in Device::ALL {
        let (mut rig, _folder) = device.start();
        rig.resize(vec2(360.0, 720.0));
        device
            .choose_each(&mut rig, &["Journey", "Begin: The kitchen", "This stop: 0 of 9", "Finish the game", "Play"]);
        while rig.get::<Advice>().best.is_none() {
            rig.frames(1);
        }
        let (blunder, _) = rig.get::<Advice>().doubts[0];
        device.play(&mut rig, blunder);
        assert!(rig.shows("Are you sure?"), "{device:?}");
        device.choose_each(&mut rig, &["Make this move"]);
        assert!(rig.plies() > 0, "{device:?}");
    }
}

#[test]
fn every_device_takes_a_lesson_and_starts_a_puzzle_on_a_phone() {
    for device in Device::ALL {
        let (mut rig, _folder) = device.start();
        rig.resize(vec2(360.0, 720.0));
        device.choose_each(&mut rig, &["Learn", "Yamichki", "Take the lesson"]);
        let steps = &learn::lesson(Variant::Yamichki).steps;
        for step in &steps[..2] {
            device.play(&mut rig, step.answer());
            (0..2).for_each(|_| await_turn(&mut rig));
            device.choose_each(&mut rig, &["Next"]);
        }
        assert_eq!(rig.position(), steps[2].position, "{device:?}");
        device.choose_each(&mut rig, &["Leave", "Back", "Puzzles: Oware", "Puzzle 40"]);
        assert_eq!(rig.position(), learn::puzzles(Variant::Oware)[39].position, "{device:?}");
    }
}

#[test]
fn a_name_is_spelt_from_letters_on_screen_by_those_who_have_no_keys() {
    for device in [Device::Gamepad, Device::OneSwitch] {
        let (mut rig, _folder) = device.start();
        let steps = ["Free play", "Clock and names: No clock", "Your name", "A", "d", "x", "Erase", "a", "OK"];
        device.choose_each(&mut rig, &steps);
        assert!(rig.has("Ada"), "{device:?}");
    }
}

#[test]
fn a_switch_turns_scanning_on_unaided_and_a_whole_keyboard_is_not_asked() {
    let mut rig = Rig::new(Launch::default());
    rig.keys(&[KeyCode::Space]);
    assert_eq!(rig.screen(), Some(Screen::Invite(Aid::Switch)));
    Device::OneSwitch.choose_each(&mut rig, &["Yes", "Free play"]);
    assert_eq!((rig.screen(), rig.get::<Settings>().access.scanning), (Some(Screen::Picker), Scanning::One));

    let mut rig = Rig::new(Launch::default());
    rig.keys(&[KeyCode::ArrowDown, KeyCode::ArrowUp, KeyCode::Space]);
    assert_eq!(rig.screen(), Some(Screen::Journey));
}

#[test]
fn scanning_stops_on_each_legal_move_and_once_on_the_tools_at_the_chosen_pace() {
    let mut rig = Rig::at_table("oware", "0,4,0,4,0,4/6,6,6,6,6,6 0-0 S", 0);
    rig.set(|settings| (settings.access.scanning, settings.access.scan_tenths) = (Scanning::One, 20));
    let mut stops: Vec<(String, f32)> = Vec::new();
    while stops.len() < 6 {
        rig.frame(0.1);
        match stops.last_mut() {
            Some((label, seconds)) if *label == rig.focused().label => *seconds += 0.1,
            _ => stops.push((rig.focused().label.clone(), 0.0)),
        }
    }
    let labels: Vec<_> = stops.iter().map(|(label, _)| label.trim_start_matches("South, ")).collect();
    assert_eq!(labels, ["hole 2", "hole 4", "hole 6", "Hint", "hole 2", "hole 4"]);
    assert!(stops[0].1 > 2.5 && stops[1..5].iter().all(|stop| (stop.1 - 2.0).abs() < 0.25), "{stops:?}");
}

#[test]
fn two_gamepads_each_keep_to_their_player_and_one_can_play_both() {
    let mut rig = Rig::at_table("oware", "", 0);
    rig.set(|settings| settings.reduced_motion = Some(true));
    let mut tries = |pad| {
        let plies = rig.plies();
        for _ in 0..12 {
            let is_on_move = rig.focused().is_cup() && rig.focused().playable && rig.get::<Focus>().shown;
            if rig.plies() == plies {
                rig.pad(pad, PadEvent::Button(if is_on_move { 0 } else { 5 }));
            }
        }
        rig.plies() > plies
    };
    assert_eq!([0, 0, 0, 1, 1, 0, 0, 1].map(&mut tries), [true, true, true, true, false, true, false, true]);
}

#[test]
fn going_back_finds_the_focus_where_it_was_left() {
    let mut rig = Rig::at_table("oware", "", 1);
    Device::Keyboard.choose(&mut rig, |control| control.label == "You, hole 4");
    await_turn(&mut rig);
    rig.keys(&[KeyCode::Escape]);
    Device::Keyboard.choose_each(&mut rig, &["Settings"]);
    for label in ["Settings", "You, hole 4"] {
        rig.keys(&[KeyCode::Escape]);
        assert!(rig.focused().label == label && rig.get::<Focus>().shown, "{:?}", rig.get::<Controls>().scene);
    }
}

#[test]
fn a_stick_takes_one_step_each_time_that_it_leans() {
    let mut rig = Rig::new(Launch::default());
    for (value, label) in [
        (0.3, "Journey"),
        (0.7, "Free play"),
        (1.0, "Free play"),
        (0.5, "Free play"),
        (0.1, "Free play"),
        (0.9, "Daily game"),
    ] {
        rig.pad(0, PadEvent::Axis(1, value));
        assert_eq!(rig.focused().label, label, "at {value}");
    }
}

#[test]
fn a_trackpad_scrolls_as_far_on_a_dense_screen_and_its_pinch_zooms_the_table() {
    use bevy::input::gestures::PinchGesture;
    use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
    use bevy::input::touch::TouchPhase;
    use bevy::window::{WindowEvent, WindowResolution};

    use crate::game::board::Lens;
    use crate::game::ui::navigation::Screens;

    for density in [1.0, 2.0] {
        let mut rig = Rig::at_table("oware", "", 0);
        let resolution = WindowResolution::default().with_scale_factor_override(density);
        rig.app.world_mut().spawn(Window { resolution, ..default() });
        rig.rest();
        let scale = rig.get::<Lens>().scale();
        rig.send([WindowEvent::PinchGesture(PinchGesture(-0.1))]);
        rig.rest();
        assert!(rig.get::<Lens>().scale() < 0.97 * scale);
        rig.clicks(&["Menu", "New game"]);
        let (unit, phase, window) = (MouseScrollUnit::Pixel, TouchPhase::Moved, super::WINDOW);
        rig.send([WindowEvent::MouseWheel(MouseWheel { unit, x: 0.0, y: -50.0 * density, window, phase })]);
        assert!((rig.get::<Screens>().scroll - 50.0).abs() < 0.01);
    }
}
