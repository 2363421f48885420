use bevy::prelude::*;

use super::Rig;
use crate::game::board::sowing::Playback;
use crate::game::board::{Board, Cup};
use crate::game::ui::voice::Outline;
use crate::rules::{Hole, Side};

const BEFORE_A_SAFARI: &str = "0,0,0,0,0,0,0,0,0,1,0,7h,0,0,0,0/0,0,0,0,0,0,0,1,0,2,0,7h,0,0,4,0 21-21 S";
const GO_ON: &str = "Safari: lift the house and go on";

fn lying(rig: &Rig, side: Side, number: u8) -> usize {
    let cup = rig.get::<Board>().cup(Hole::new(side, number));
    rig.app.world().get::<Cup>(cup).unwrap().pile.bodies().len()
}

fn at_the_house(is_still: bool) -> Rig {
    let mut rig = Rig::at_table("bao", BEFORE_A_SAFARI, 0);
    rig.set(|it| it.reduced_motion = Some(is_still));
    rig.keys(&[KeyCode::Digit0]);
    while rig.get::<Playback>().is_playing() {
        assert!(!rig.has("Stop in the house"));
        rig.frame(0.25);
    }
    rig.frames(2);
    assert!(rig.shows("You have reached your house"));
    assert_eq!((rig.plies(), lying(&rig, Side::South, 12), lying(&rig, Side::North, 15)), (0, 8, 0));
    rig
}

#[test]
fn the_safari_is_asked_at_the_house_and_the_move_goes_on_from_there() {
    for (answer, house, is_still) in [("Stop in the house", 8, false), (GO_ON, 0, false), (GO_ON, 0, true)] {
        let mut rig = at_the_house(is_still);
        rig.click(answer);
        while rig.get::<Playback>().is_playing() {
            assert_eq!(lying(&rig, Side::North, 15), 0, "the capture is shown again");
            rig.frame(0.25);
        }
        rig.rest();
        assert_eq!((rig.plies(), lying(&rig, Side::South, 12)), (1, house));
    }
}

#[test]
fn escape_at_the_house_puts_the_seeds_back() {
    let mut rig = at_the_house(false);
    rig.keys(&[KeyCode::Escape]);
    rig.rest();
    assert_eq!((rig.plies(), rig.screen(), lying(&rig, Side::North, 15)), (0, None, 4));
}

#[test]
fn a_hole_that_cannot_be_played_says_why() {
    let mut rig = Rig::at_table("bao", BEFORE_A_SAFARI, 0);
    rig.keys(&[KeyCode::Equal]);
    assert!(rig.shows("You can capture, so you must"));
}

#[test]
fn the_house_a_takasia_and_the_seeds_in_hand_are_read_out() {
    let said = |position, text: &str| {
        let rig = Rig::at_table("bao", position, 0);
        rig.get::<Outline>().passages.iter().any(|passage| passage.text.contains(text))
    };
    assert!(said(BEFORE_A_SAFARI, "9 to 16: 0, 1, 0, 7 in the house, 0, 0, 0, 0. In hand: 21"));
    assert!(said("1,1,1,1,1,1,1,1,0,0,2,1,1,0,0,0/6,7,6,6,5,5,4,6,0,0,0,4t,0,0,0,3 0-0 N", "4 under a takasia"));
}

#[test]
fn a_relay_is_previewed_for_one_lap_unless_all_of_it_is_asked_for() {
    let mut rig = Rig::at_table("ayoayo", "1,1,0,0,0,2/1,0,5,0,3,0 17-18 S", 0);
    let forecast = |rig: &Rig| rig.get::<Outline>().controls[0].detail.clone();
    assert_eq!(forecast(&rig), "Lands in South’s hole 2, making 2. The relay goes on from there.");
    rig.set(|it| it.previews_relays = true);
    rig.frames(2);
    assert_eq!(forecast(&rig), "Lands in South’s hole 4, making 1. Takes 6 seeds.");
}
