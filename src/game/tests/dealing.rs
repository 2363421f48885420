use bevy::prelude::*;

use super::Rig;
use crate::game::board::Seed;
use crate::game::board::sowing::Playback;
use crate::game::launch::Launch;
use crate::game::play::{GameCommand, NewGame};
use crate::record::Agreement;
use crate::rules::{Hole, Side};

fn seeds(rig: &mut Rig) -> Vec<Vec3> {
    let world = rig.app.world_mut();
    world.query_filtered::<&Transform, With<Seed>>().iter(world).map(|seed| seed.translation).collect()
}

/// With every seed in the stores, and more in North's.
fn finished() -> Rig {
    let mut rig = Rig::at_table("togyzqumalaq", "", 0);
    rig.click_move("1".parse().unwrap());
    rig.rest();
    rig.click_move("5".parse().unwrap());
    rig.act(GameCommand::Agree(Agreement::StopAndCount));
    rig.rest();
    rig
}

#[test]
fn a_rematch_deals_the_seeds_from_where_they_lay_in_under_two_seconds() {
    let mut rig = finished();
    let (mut before, mut frames) = (seeds(&mut rig), 0);
    rig.act(NewGame::Rematch);
    while frames < 2 || rig.get::<Playback>().is_playing() {
        rig.frame(1.0 / 60.0);
        let now = seeds(&mut rig);
        let longest = now.iter().zip(&before).map(|(now, was)| now.distance(*was)).fold(0.0, f32::max);
        assert!(longest < 6.0, "a seed jumped {longest} in frame {frames}");
        (before, frames) = (now, frames + 1);
    }
    assert!((60..120).contains(&frames), "{frames} frames");
    rig.assert_seeds_match();
}

#[test]
fn a_tap_on_a_cup_ends_the_deal_and_plays_nothing() {
    let mut rig = finished();
    rig.set(|settings| settings.two_taps = false);
    rig.act(NewGame::Rematch);
    rig.frames(4);
    rig.frame(0.8);
    assert!(rig.get::<Playback>().is_playing());
    rig.tap_at_once(rig.cup(Hole::new(Side::South, 5)));
    rig.frames(1);
    rig.assert_seeds_match();
    rig.rest();
    assert_eq!(rig.plies(), 0);
}

#[test]
fn with_reduced_motion_or_the_focus_the_seeds_are_simply_there() {
    for is_still in [true, false] {
        let mut rig = finished();
        rig.set(|settings| settings.reduced_motion = Some(is_still));
        rig.keys(if is_still { &[] } else { &[KeyCode::Tab] });
        rig.act(NewGame::Rematch);
        rig.frames(2);
        rig.assert_seeds_match();
    }
}

#[test]
fn a_new_game_in_the_link_that_opens_otau_is_ready_at_once() {
    let mut rig = Rig::new(Launch { link: Some("game=togyzqumalaq&plies=0&moves=".into()), ..default() });
    assert!(rig.screen().is_none() && !rig.get::<Playback>().is_playing());
    rig.assert_seeds_match();
}
