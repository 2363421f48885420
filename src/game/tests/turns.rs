use bevy::prelude::KeyCode::{self, Digit1, Digit3, Digit6, Enter, Escape, KeyH, KeyR, KeyU};

use super::Rig;
use crate::game::base::thinker::Thinker;
use crate::game::board::Cup;
use crate::game::board::sowing::Playback;
use crate::game::play::Choice;
use crate::game::ui::navigation::Screen;
use crate::rules::{Ending, Hole, Position, Side, Variant};

const SOUTH_WINS_WITH_6: &str = "0,0,0,0,1,3/2,1,2,3,0,0 20-16 S";

fn ending(rig: &Rig) -> Option<Ending> {
    rig.position().outcome().map(|outcome| outcome.reason)
}

#[test]
fn undo_while_seeds_fly_and_the_computer_thinks_leaves_no_trace() {
    let mut rig = Rig::at_table("togyzqumalaq", "", 8);
    rig.keys(&[Digit3]);
    rig.frames(40);
    assert!(rig.get::<Playback>().is_playing() && rig.get::<Thinker>().is_busy());
    rig.keys(&[KeyU]);
    rig.assert_seeds_match();
    assert!(!rig.get::<Thinker>().is_busy());
    rig.rest();
    assert_eq!(rig.position(), Position::start(Variant::Togyzqumalaq.rules()));
}

#[test]
fn a_new_game_at_any_moment_of_a_move_gets_nothing_from_the_old_one() {
    for frames in [0, 30, 70, 110, 200] {
        for (card, variant) in [("Oware", Variant::Oware), ("Kalah", Variant::Kalah)] {
            let mut rig = Rig::at_table("oware", "", 2);
            rig.keys(&[Digit3]);
            rig.frames(frames);
            rig.keys(&[Escape]);
            for label in ["New game", card, "New game"] {
                rig.click(label);
            }
            // This ends the deal.
            rig.click_at(rig.cup(Hole::new(Side::South, 1)));
            rig.assert_seeds_match();
            rig.rest();
            assert_eq!(rig.position(), Position::start(variant.rules()));
        }
    }
}

#[test]
fn the_computer_waits_while_the_game_is_paused() {
    let mut rig = Rig::at_table("oware", "", 1);
    rig.keys(&[Digit3, Escape]);
    rig.rest();
    assert_eq!(rig.plies(), 1);
    rig.keys(&[Enter]);
    rig.rest();
    assert_eq!(rig.plies(), 2);
}

#[test]
fn undo_and_redo_step_over_the_computers_reply() {
    let mut rig = Rig::at_table("oware", "", 1);
    rig.keys(&[Digit3]);
    rig.rest();
    let replied = rig.position();
    rig.keys(&[KeyU]);
    assert_eq!(rig.plies(), 0);
    rig.keys(&[KeyR]);
    rig.rest();
    assert_eq!((rig.plies(), rig.position()), (2, replied));
    rig.keys(&[KeyU, Digit1]);
    assert!(!rig.session().can_redo());
}

#[test]
fn undo_from_a_finished_game_lets_play_go_on() {
    let mut rig = Rig::at_table("oware", SOUTH_WINS_WITH_6, 1);
    rig.keys(&[Digit6]);
    rig.rest();
    assert!(rig.shows("You win!") && rig.shows("over half of the 48 seeds"));
    rig.click("Undo");
    rig.keys(&[KeyCode::Digit5]);
    rig.rest();
    assert_eq!((rig.screen(), rig.plies()), (None, 2));
}

#[test]
fn a_rematch_swaps_the_sides() {
    let mut rig = Rig::at_table("oware", SOUTH_WINS_WITH_6, 1);
    rig.keys(&[Digit6]);
    rig.rest();
    rig.click("Rematch");
    assert_eq!(rig.session().seats().lone_human(), Some(Side::North));
}

#[test]
fn resigning_asks_first_with_cancel_in_focus_and_can_be_undone() {
    let mut rig = Rig::at_table("ayo", "", 1);
    rig.click("Menu");
    rig.click("Resign");
    rig.keys(&[Enter]);
    assert_eq!((rig.screen(), ending(&rig)), (Some(Screen::Pause), None));
    rig.click("Resign");
    rig.click("Resign");
    rig.rest();
    assert_eq!(ending(&rig), Some(Ending::Resigned(Side::South)));
    assert!(rig.shows("Computer wins") && rig.shows("You resigned."));
    rig.keys(&[KeyU]);
    assert_eq!((rig.screen(), ending(&rig)), (None, None));
}

#[test]
fn the_computer_takes_a_draw_only_when_it_is_behind() {
    for (stores, accepted) in [("20-4", true), ("4-20", false)] {
        let mut rig = Rig::at_table("oware", &format!("2,2,2,2,2,2/2,2,2,2,2,2 {stores} S"), 3);
        rig.click("Menu");
        rig.click("Offer a draw");
        rig.rest();
        assert_eq!(ending(&rig), accepted.then_some(Ending::DrawAgreed));
        assert_eq!(rig.shows("would rather play on"), !accepted);
    }
}

#[test]
fn stopping_is_proposed_when_nothing_can_be_captured_and_sweeps_the_rows() {
    let mut rig = Rig::at_table("ayo", "0,0,0,0,0,1/0,0,0,0,0,1 23-23 S", 0);
    assert!(rig.shows("Nothing more can be captured."));
    rig.click("Stop and count");
    rig.click("Agree");
    rig.rest();
    assert_eq!((ending(&rig), rig.position().store(Side::North)), (Some(Ending::Counted), 24));
}

#[test]
fn a_hint_marks_the_winning_move_and_does_not_play_it() {
    let mut rig = Rig::at_table("oware", SOUTH_WINS_WITH_6, 1);
    rig.keys(&[KeyH]);
    rig.rest();
    assert_eq!((rig.get::<Choice>().hint, rig.plies()), ("6".parse().ok(), 0));
}

#[test]
fn what_is_not_obvious_is_said() {
    for (game, position, key, words) in [
        (
            "togyzqumalaq",
            "0,0,0,0,0,0,0,0,10/1,1,1,1,1,1,1,1,2 71-71 S",
            KeyCode::Digit9,
            "the last hole can never be one",
        ),
        ("oware", "1,0,0,0,2,3/2,1,2,0,0,0 20-17 S", Digit6, "A grand slam"),
        ("oware", "1,0,0,0,2,1/0,0,0,0,0,0 22-22 S", Digit1, "the move must reach it"),
        ("oware", "0,0,0,0,0,1/0,0,0,0,0,3 22-22 S", Digit6, "the move must reach it"),
        ("pic", "2,3,0/1,1,1 32-32 S", Digit1, "North has no move, and passes."),
        ("pic", "2,3,1/1,1,2 31-31 S", Digit3, "A lone pebble cannot move."),
        ("kalah", "", Digit3, "South moves again."),
        ("togyzqumalaq", "", KeyCode::Digit7, "South takes 10 balls."),
    ] {
        let mut rig = Rig::at_table(game, position, 0);
        rig.keys(&[key]);
        rig.rest();
        assert!(rig.shows(words), "{game}: {words}");
    }
}

#[test]
fn counts_tick_one_at_a_time_as_seeds_land() {
    let mut rig = Rig::at_table("oware", "", 0);
    rig.keys(&[Digit1]);
    let mut lying = Vec::new();
    while rig.get::<Playback>().is_playing() {
        rig.frames(1);
        let world = rig.app.world_mut();
        lying.push(world.query::<&Cup>().iter(world).map(|cup| cup.pile.bodies().len()).sum::<usize>());
    }
    lying.dedup();
    assert_eq!(lying, [48, 44, 45, 46, 47, 48]);
}
