//! Seeded random input of every kind, on every screen. `OTAU_SOAK` is the number of runs.

use std::collections::BTreeSet;

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::{Glass, Rig, WINDOW};
use crate::game::base::settings::{Access, Language, SetLanguage};
use crate::game::base::{Action, Inbox};
use crate::game::board::sowing::Playback;
use crate::game::features::study::StudyCommand;
use crate::game::input::{PadEvent, Signal};
use crate::game::launch::Launch;
use crate::game::play::{NewGame, Pick};
use crate::game::ui::kit::{Control, Controls};
use crate::game::ui::navigation::{Nav, Screen, TextCommand};
use crate::rules::Variant;

/// Each run starts with an empty store.
const INPUTS_IN_A_RUN: u32 = 1000;
const TEXTS: [&str; 6] = [
    "1. 76 98 2. 21 (2. 43) {so?} 1-0",
    "[Variant \"oware\"]\n1. C f 2. A 1-0\n\n[Variant \"kalah\"]\n1. 3 6",
    "3,0/1,2 12-10 S",
    "1. 70",
    "Әйгерім <b>\"}",
    "",
];
const KEYS: &[KeyCode] = {
    use KeyCode::*;
    &[
        Digit1, Digit2, Digit3, Digit5, Digit7, Digit9, Minus, Equal, Enter, Enter, Space, Escape, Tab, ArrowLeft,
        ArrowRight, ArrowUp, ArrowDown, PageUp, PageDown, Home, End, Backspace, F1, KeyU, KeyR, KeyH, KeyM, KeyF, KeyC,
        KeyK, KeyQ, KeyW, KeyE, KeyS, KeyL, KeyA,
    ]
};

type Random = Xoshiro256PlusPlus;

/// Presses a control as a screen reader does, wherever it is scrolled to.
fn press(rig: &mut Rig, random: &mut Random, test: impl Fn(&Control) -> bool) {
    if let Some(control) = rig.get::<Controls>().list.iter().filter(|it| it.enabled && test(it)).choose(random) {
        rig.get::<Inbox<Signal>>().post(Signal::Press(control.id.value()));
    }
    rig.frames(1);
}

fn meddle(rig: &mut Rig, random: &mut Random) {
    let mut point = || rig.get::<Glass>().size * vec2(random.random(), random.random());
    let (here, there) = (point(), point());
    match random.random_range(0..200) {
        0 => rig.act(SetLanguage(Language::ALL.choose(random).copied())),
        1 => rig.act(NewGame::Start(Variant::ALL.choose(random).unwrap().rules().into())),
        2..4 => rig.resize(vec2(random.random_range(240.0..2000.0), random.random_range(240.0..1400.0)).round()),
        4 => rig.bring(TEXTS.choose(random).unwrap()),
        5..8 => rig
            .app
            .world_mut()
            .resource_mut::<Glass>()
            .typed
            .push(bevy_egui::egui::Event::Paste((*TEXTS.choose(random).unwrap()).into())),
        8..12 => {
            rig.touch(&[(0, TouchPhase::Started, here), (0, TouchPhase::Moved, there), (0, TouchPhase::Ended, there)]);
        }
        12..16 => {
            let y = random.random_range(-9.0..9.0);
            rig.send([WindowEvent::MouseWheel(MouseWheel {
                unit: MouseScrollUnit::Line,
                x: 0.0,
                y,
                window: WINDOW,
                phase: TouchPhase::Moved,
            })]);
        }
        16..22 => rig.tap_at(here),
        22..34 => rig.click_at(here),
        34..46 => rig.pad(random.random_range(0..2), PadEvent::Button(random.random_range(0..17))),
        46..90 => rig.keys(&[*KEYS.choose(random).unwrap()]),
        // Left to chance, few games would ever end.
        90..150 if rig.screen().is_none() => press(rig, random, |control| {
            control.is_cup() && control.playable
                || matches!(control.action.get(), Some(Pick::Direction(_) | Pick::Confirm))
        }),
        _ => press(rig, random, |control| !control.is_cup()),
    }
    rig.frame(*[0.0, 0.016, 0.1, 0.6, 2.0].choose(random).unwrap());
}

/// By what is on screen alone.
fn find_the_way_to_the_title(rig: &mut Rig) {
    let ways = [
        Action::from(Nav::Open(Screen::Title)),
        StudyCommand::Leave.into(),
        NewGame::DeclineLink.into(),
        TextCommand::Discard.into(),
    ];
    rig.set(|settings| settings.access = Access { flat: settings.access.flat, ..default() });
    for _ in 0..200 {
        let controls = rig.get::<Controls>();
        match controls.list.iter().find(|control| ways.contains(&control.action)) {
            _ if rig.screen() == Some(Screen::Title) => return,
            Some(way) => rig.get::<Inbox<Signal>>().post(Signal::Press(way.id.value())),
            None => rig.keys(&[KeyCode::Escape]),
        }
        rig.frames(2);
    }
    panic!("there is no way out of {:?}", rig.screen());
}

#[test]
fn random_input_brings_no_panic_and_no_dead_end_and_the_seeds_always_match() {
    let runs = std::env::var("OTAU_SOAK").map_or(1, |times| times.parse().unwrap());
    let (mut seen, mut undone_in_flight) = (BTreeSet::new(), 0);
    for seed in 0..runs {
        let (folder, random) = (tempfile::tempdir().unwrap(), &mut Random::seed_from_u64(seed));
        let mut rig = Rig::newcomer(Launch { seed, ..default() }, folder.path());
        println!("run {seed}");
        for input in 1..=INPUTS_IN_A_RUN {
            let (was_sowing, plies) = (rig.get::<Playback>().is_playing(), rig.plies());
            meddle(&mut rig, random);
            undone_in_flight += u32::from(was_sowing && rig.plies() < plies);
            seen.insert(rig.screen().map_or(rig.activity().name(), |screen| screen.name()));
            assert!(rig.get::<Controls>().list.iter().any(|control| control.enabled && control.focusable));
            if !rig.get::<Playback>().is_playing() {
                rig.assert_seeds_match();
            }
            if input % 125 == 0 {
                find_the_way_to_the_title(&mut rig);
            }
        }
    }
    println!("{} inputs, {undone_in_flight} moves left in flight, on {seen:?}", runs * u64::from(INPUTS_IN_A_RUN));
    assert!(seen.len() >= 12, "{seen:?}");
}
