use bevy::prelude::*;

use super::Rig;
use crate::game::launch::Launch;

#[test]
fn a_newcomer_is_told_where_to_start_and_later_sees_the_games_last_played() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.click("Free play");
    assert!(rig.shows("Start here") && !rig.has_in_view("Bao"));
    rig.clicks(&["Play against: A friend", "Bao"]);
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.click("Free play");
    assert!(rig.shows("Last played") && rig.has_in_view("Bao"));
}

#[test]
fn a_search_finds_a_game_by_another_name_and_says_when_it_is_only_a_relative() {
    for (sought, game, is_relative) in [
        ("mancala", "Avalanche", false),
        ("Sungka", "Congkak", false),
        ("congklak", "Congkak", false),
        ("pallanguzhi", "Ali Guli Mane", true),
    ] {
        let mut rig = Rig::new(Launch::default());
        rig.clicks(&["Free play", "Search"]);
        rig.write(sought);
        assert!(rig.has(game) && !rig.has("Oware"), "{sought}");
        assert_eq!(rig.shows("a near relative"), is_relative, "{sought}");
    }
}

#[test]
fn a_small_laptop_shows_the_names_of_the_first_cards_without_scrolling() {
    let mut rig = Rig::new(Launch::default());
    for size in [vec2(1100.0, 620.0), vec2(1280.0, 620.0), vec2(1366.0, 650.0)] {
        rig.resize(size);
        rig.click("Free play");
        assert!(rig.has_in_view("Kozdatu"), "at {size}");
        rig.keys(&[KeyCode::Escape]);
    }
}
