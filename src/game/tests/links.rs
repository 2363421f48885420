use std::fs;
use std::path::Path;

use bevy::prelude::*;

use super::Rig;
use crate::game::launch::Launch;
use crate::game::ui::navigation::Screen;
use crate::record::LinkError;
use crate::session::link;

const OWARE: &str = "game=oware&plies=2&moves=4-2";

fn follow(link: &str, folder: &Path) -> Rig {
    Rig::in_folder(Launch { link: Some(link.to_owned()), ..default() }, folder)
}

/// A folder that holds one move of Togyzqumalaq against the computer, and the text of that save.
fn folder_with_a_game() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    Rig::in_folder(Launch::default(), folder.path()).keys(&[
        KeyCode::ArrowDown,
        KeyCode::Enter,
        KeyCode::Enter,
        KeyCode::Digit7,
    ]);
    let text = saved(folder.path());
    (folder, text)
}

fn saved(folder: &Path) -> String {
    fs::read_to_string(folder.join("game.json")).unwrap()
}

#[test]
fn links_of_the_first_format_open_and_are_written_back_the_same() {
    for (link, position) in [
        (OWARE, "5,4,4,0,5,5/5,0,5,5,5,5 0-0 S"),
        ("game=yamichki&plies=1&moves=1a", "1,4,1,3,3,0,3,3/2,2,2,2,2,2,0,2 0-0 N"),
        ("game=tihbat,seeds=3&plies=0&moves=", "3,3/3,3 0-0 S"),
        ("game=pic&from=2,3,0/x,1,2_32-32_S&end=counted&plies=0&moves=", "0,0,0/x,0,0 37-35 S"),
    ] {
        let record = link::read(link).unwrap();
        assert_eq!((record.final_position().to_string().as_str(), link::write(&record).as_str()), (position, link));
    }
}

#[test]
fn a_link_cut_short_anywhere_is_noticed() {
    for length in 0..OWARE.len() {
        assert_eq!(link::read(&OWARE[..length]).err(), Some(LinkError::Incomplete), "{}", &OWARE[..length]);
    }
}

#[test]
fn a_damaged_link_says_what_is_wrong_and_leaves_the_saved_game_alone() {
    let (folder, before) = folder_with_a_game();
    for (link, words) in [
        ("game=oware&plies=3&moves=4-2", "part of it is missing"),
        ("game=<b>go</b>&plies=0&moves=", "names no game"),
        ("game=oware&from=1,2&plies=0&moves=", "position is not possible"),
        ("game=oware&plies=3&moves=4-2-4", "move 3 cannot be played"),
    ] {
        let rig = follow(link, folder.path());
        assert!(rig.shows(words) && rig.shows("Continue") && !rig.shows("<b>"), "{link}");
        assert_eq!(saved(folder.path()), before);
    }
}

#[test]
fn a_link_shows_its_game_and_asks_before_it_replaces_an_unfinished_one() {
    let (folder, before) = folder_with_a_game();
    let mut rig = follow(OWARE, folder.path());
    assert_eq!((rig.screen(), rig.plies(), saved(folder.path())), (Some(Screen::Linked), 2, before));
    rig.click("Back to my game");
    // The computer may have replied by now.
    assert!(rig.position().rules().to_string() == "togyzqumalaq" && saved(folder.path()).contains("1. 76(10)"));
    follow(OWARE, folder.path()).click("Play on here");
    assert!(saved(folder.path()).contains("oware"));
}

#[test]
fn a_link_to_the_saved_game_opens_without_asking() {
    let (folder, _) = folder_with_a_game();
    let rig = follow("game=togyzqumalaq&plies=1&moves=7", folder.path());
    assert!(rig.screen().is_none() && rig.session().seats().lone_human().is_some());
}
