//! Frames of motion alone, through which most of the game sleeps.

use bevy::prelude::*;

use super::{Glass, Rig};
use crate::game::base::Redraw;
use crate::game::base::settings::TextSize;
use crate::game::board::sowing::Playback;
use crate::game::play::{Flip, Table};
use crate::game::ui::kit::Controls;
use crate::game::ui::navigation::Screen;
use crate::game::ui::voice::{Announcer, Outline};
use crate::rules::Side;

/// A capture, a claim, a refusal, an extra turn, a relay, and two moves that end their games.
const MOVES: [(&str, &str, &str); 7] = [
    ("togyzqumalaq", "", "7"),
    ("togyzqumalaq", "9,9,9,9,9,9,9,9,2/2,9,9,9,9,9,9,9,9 7-7 S", "9"),
    ("oware", "1,0,0,0,0,2/1,1,0,0,0,0 21-22 S", "6"),
    ("kalah", "", "3"),
    ("congkak", "", "2"),
    ("yamichki", "0,1,2,4,5,5,6,8/0,0,0,0,0,0,0,1 0-0 S", "5a"),
    ("togyzqumalaq", "0,0,0,0,0,0,0,0,0/1,20,20,20,20,20,20,20,21 0-0 N", "1"),
];

/// All that is written, can be pressed, or has been said.
fn overlay(rig: &Rig) -> String {
    let controls = rig.get::<Controls>().list.iter().map(|it| (it.id, &it.label, it.rect, it.playable, it.is_folded));
    format!("{:?} {:?} {:?}", rig.get::<Glass>().texts, controls.collect::<Vec<_>>(), rig.get::<Announcer>().news)
}

fn sowing() -> Rig {
    let mut rig = Rig::at_table("togyzqumalaq", "", 0);
    rig.keys(&[KeyCode::Digit7]);
    rig.frames(10);
    assert!(rig.get::<Playback>().is_playing() && !rig.get::<Redraw>().is_eventful());
    rig
}

#[test]
fn a_move_looks_the_same_in_every_frame_as_if_nothing_slept() {
    for ((game, position, mv), size) in MOVES.into_iter().zip([TextSize::Normal, TextSize::Huge].into_iter().cycle()) {
        let [mut sleeping, mut waking] = [(); 2].map(|()| {
            let mut rig = Rig::at_table(game, position, 0);
            rig.set(|settings| settings.text_size = size);
            rig.rest();
            rig.click_move(mv.parse().unwrap());
            rig
        });
        let (mut frames, mut eventful) = (0, 0);
        while !sleeping.get::<Redraw>().is_at_rest() {
            waking.wake();
            for rig in [&mut sleeping, &mut waking] {
                rig.frame(1.0 / 30.0);
            }
            assert_eq!(overlay(&sleeping), overlay(&waking), "{game} {mv}, frame {frames}");
            frames += 1;
            eventful += u32::from(sleeping.get::<Redraw>().is_eventful());
        }
        let [heard, due] = [&sleeping, &waking].map(|rig| serde_json::to_string(rig.get::<Outline>()).unwrap());
        assert_eq!(heard, due);
        assert!(3 * eventful < frames, "{game} {mv}: {eventful} of {frames}");
    }
}

#[test]
fn a_key_and_a_new_size_are_answered_while_seeds_fly() {
    let mut rig = sowing();
    rig.resize(vec2(390.0, 760.0));
    assert!(rig.control(|control| control.label == "Menu").rect.max.x < 390.0);
    rig.keys(&[KeyCode::Escape]);
    assert!(rig.screen() == Some(Screen::Pause) && rig.get::<Playback>().is_playing());
}

#[test]
fn a_message_that_asks_for_no_frame_waits_for_its_reader() {
    let mut rig = sowing();
    rig.app.world_mut().write_message(Flip);
    rig.frames(30);
    assert!(rig.get::<Playback>().is_playing());
    rig.rest();
    assert_eq!(rig.get::<Table>().near_side(), Side::North);
}
