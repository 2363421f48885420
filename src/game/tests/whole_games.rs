use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::Rig;
use crate::game::base::text::Words;
use crate::game::board::sowing::{LONGEST_TURN, Playback};
use crate::game::board::{Board, Seed};
use crate::game::launch::Launch;
use crate::game::ui::navigation::Screen;
use crate::rules::Variant;

/// From the title screen to the end screen by mouse. `rest` checks every cup after every move.
fn play_through(variant: Variant, opponent: &str) {
    let mut rig = Rig::new(Launch::default());
    rig.click("Free play");
    rig.click(&format!("Play against: {opponent}"));
    rig.click(&Words::default().get(&format!("{variant}-name")));
    rig.rest();
    assert_eq!((rig.screen(), rig.position().rules()), (None, variant.rules()));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    while let Some(mv) = rig.position().legal_moves().choose(&mut random) {
        let plies = rig.plies();
        rig.click_move(mv);
        assert_eq!(rig.plies(), plies + 1, "{variant}: {mv} in {}", rig.position());
        rig.rest();
    }
    assert_eq!(rig.screen(), Some(Screen::End), "{variant}");
}

#[test]
fn two_people_play_each_game_to_its_end() {
    for &variant in Variant::ALL {
        play_through(variant, "A friend");
    }
}

#[test]
fn each_game_is_played_to_its_end_against_the_computer() {
    for &variant in Variant::ALL {
        play_through(variant, "Computer");
    }
}

/// Big hands, tolls, claims, captures, sweeps and relays.
const BUSY_MOVES: [(&str, &str, &str); 7] = [
    ("togyzqumalaq", "45,2,13,13,x,3,12,12,1/12,12,0,1,2,3,12,2,13 2-2 S", "1"),
    ("togyzqumalaq", "0,0,0,0,0,0,0,0,1/40,40,40,39,0,0,0,0,0 1-1 S", "9"),
    ("ayo", "1,0,0,0,2,30/2,1,2,0,0,0 5-5 S", "6"),
    ("kalah", "1,0,0,0,0,0/9,9,9,9,9,2 0-0 S", "1"),
    ("pic", "9,9,3/x,2,9 20-20 S", "3"),
    ("yamichki", "0,1,2,4,5,5,6,8/0,0,0,0,0,0,0,1 0-0 S", "5a"),
    ("yamichki", "2,2,2,2,2,2,2,2/2,2,2,2,2,2,2,2 0-0 S", "6a"),
];

fn seeds(rig: &mut Rig) -> Vec<Transform> {
    let world = rig.app.world_mut();
    world.query_filtered::<&Transform, With<Seed>>().iter(world).copied().collect()
}

#[test]
fn no_seed_passes_through_the_board_or_jumps_and_no_turn_outlasts_the_limit() {
    for (game, position, mv) in BUSY_MOVES {
        let mut rig = Rig::at_table(game, position, 0);
        let spots = rig.get::<Board>().layout.spots.clone();
        let surface =
            |at: Vec2| spots.iter().map(|spot| spot.hollow.height(spot.hollow.offset(at).length())).fold(0.0, f32::min);
        rig.click_move(mv.parse().unwrap());
        let (mut before, mut seconds) = (seeds(&mut rig), 0.0);
        while rig.get::<Playback>().is_playing() {
            rig.frame(1.0 / 120.0);
            seconds += 1.0 / 120.0;
            let now = seeds(&mut rig);
            for (seed, was) in now.iter().zip(&before).filter(|(seed, _)| seed.scale.x > 0.9) {
                let (at, half_height) = (seed.translation, if game == "yamichki" { 0.25 } else { 1.0 });
                assert!(
                    at.z - 0.8 * half_height > surface(at.truncate()),
                    "{game}: {at} is in the board at {seconds} s"
                );
                // A long relay is hurried on purpose.
                assert!(game == "yamichki" || at.distance(was.translation) < 3.0, "{game}: {at} jumped at {seconds} s");
            }
            before = now;
        }
        assert!(seconds > 0.5 && seconds <= LONGEST_TURN, "{game} took {seconds} s");
        rig.rest();
    }
}

#[test]
fn half_second_frames_lose_no_seed_and_take_no_longer() {
    for (game, position, mv) in BUSY_MOVES {
        let [smooth, jerky] = [1.0 / 60.0, 0.5].map(|step: f32| {
            let mut rig = Rig::at_table(game, position, 0);
            rig.click_move(mv.parse().unwrap());
            let frames = std::iter::from_fn(|| rig.get::<Playback>().is_playing().then(|| rig.frame(step))).count();
            rig.rest();
            frames as f32 * step
        });
        assert!((smooth - jerky).abs() <= 0.52, "{game}: {smooth} s against {jerky} s");
    }
}
