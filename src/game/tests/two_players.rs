//! Two people, at one screen or by link.

use std::path::Path;

use bevy::prelude::KeyCode::{Digit1, Digit4};
use bevy::prelude::default;

use super::Rig;
use super::losses::{friends, open, wait};
use crate::game::launch::Launch;
use crate::game::play::GameCommand;
use crate::rules::{Ending, Hole, Side};

fn follow(link: &str, folder: &Path) -> Rig {
    Rig::in_folder(Launch { link: Some(link.to_owned()), ..default() }, folder)
}

#[test]
fn a_link_that_continues_a_game_keeps_its_names_clock_and_series() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = friends(folder.path(), &[]);
    rig.clicks(&["Menu", "Offer a draw", "Agree"]);
    rig.rest();
    rig.click("Rematch");
    rig.keys(&[Digit4]);
    let rig = follow("game=oware&plies=2&moves=4-2", folder.path());
    assert_eq!((rig.screen(), rig.plies()), (None, 2));
    assert!(rig.shows("Aigerim") && rig.shows("5:02") && rig.shows("½–½"));
}

#[test]
fn a_link_that_continues_a_game_keeps_the_computer_and_hidden_counts_and_asks_before_it_unrates() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = open(folder.path());
    rig.clicks(&["Free play", "House rules for Ayo", "Hidden counts: On", "Play"]);
    rig.keys(&[Digit4]);
    let mut rig = follow("game=ayo&plies=2&moves=4-2", folder.path());
    let was_asked = rig.shows("it will no longer be rated");
    if rig.has("Play on here") {
        rig.click("Play on here");
    }
    assert!(rig.plies() == 2 && rig.shows("Computer") && rig.shows("?"));
    assert!(was_asked);
}

#[test]
fn either_person_may_resign_whoever_is_to_move() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = friends(folder.path(), &[]);
    rig.clicks(&["Menu", "Resign"]);
    assert!(rig.has("Dana resigns") && rig.has("Aigerim resigns"));
    rig.click("Dana resigns");
    assert_eq!(rig.position().outcome().unwrap().reason, Ending::Resigned(Side::North));
}

#[test]
fn a_rematch_leaves_each_name_at_its_players_edge() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = friends(folder.path(), &["Sitting: Face to face"]);
    for _ in 0..2 {
        rig.clicks(&["Menu", "Offer a draw", "Agree"]);
        rig.rest();
        rig.click("Rematch");
        rig.rest();
        assert_eq!(rig.near_name(["Aigerim", "Dana"]), "Aigerim");
    }
}

#[test]
fn the_clock_does_not_run_against_a_friend_who_is_waiting_for_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = friends(folder.path(), &[]);
    rig.keys(&[Digit1]);
    rig.act(GameCommand::CopyLink);
    wait(&mut rig, 320);
    assert!(rig.position().outcome().is_none() && rig.shows("5:00"));
}

#[test]
fn a_link_seats_its_reader_at_the_side_that_is_to_move() {
    for (link, side) in [("game=oware&plies=1&moves=4", Side::North), ("game=oware&plies=2&moves=4-2", Side::South)] {
        let folder = tempfile::tempdir().unwrap();
        let mut rig = follow(link, folder.path());
        rig.rest();
        assert!(rig.cup(Hole::new(side, 1)).y > rig.cup(Hole::new(!side, 1)).y, "{link}");
    }
}
