use std::fs;

use bevy::prelude::*;
use tempfile::TempDir;

use super::Rig;
use crate::engine::{Engine, Limits};
use crate::game::features::ratings::PlayerRatings;
use crate::game::launch::Launch;
use crate::game::ui::navigation::Screen;
use crate::rules::Variant;
use crate::session::Results;

pub fn folder_with_ratings() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ratings.json"), include_str!("../../../tests/data/store/ratings-1.json")).unwrap();
    folder
}

fn sit_down(folder: &TempDir, card: &str) -> Rig {
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.click("Free play");
    rig.click(card);
    rig
}

fn win(rig: &mut Rig) {
    while rig.screen() != Some(Screen::End) {
        rig.click_move(Engine::new().search(&[rig.position()], Limits::nodes(20_000), || false, |_| {}).unwrap().best);
        rig.rest();
    }
    assert!(rig.shows("You win!"));
}

fn resign(rig: &mut Rig) {
    for label in ["Menu", "Resign", "Resign"] {
        rig.click(label);
    }
    rig.rest();
}

fn standing(rig: &Rig, variant: Variant) -> Option<(i32, [u32; 3])> {
    let standing = rig.get::<PlayerRatings>().standing(variant)?;
    let Results { won, drawn, lost } = standing.results();
    Some((standing.rating, [won, drawn, lost]))
}

#[test]
fn a_win_raises_the_rating_and_offers_the_next_rank() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = sit_down(&folder, "Zacoc");
    win(&mut rig);
    assert!(rig.shows("Your rating is 629 (+29)"));
    rig.click("Play Fourth Degree");
    assert_eq!((rig.session().seats().challenged(), rig.plies()), ("2".parse().ok(), 0));
    resign(&mut rig);
    assert!(rig.shows("Your rating is 602 (−27)") && !rig.shows("Play Third Degree"));
    assert_eq!(standing(&Rig::in_folder(Launch::default(), folder.path()), Variant::Zacoc), Some((602, [1, 0, 1])));
}

#[test]
fn an_undo_or_a_hint_leaves_a_game_unrated_even_after_a_restart() {
    for help in [KeyCode::KeyU, KeyCode::KeyH] {
        let folder = tempfile::tempdir().unwrap();
        let mut rig = sit_down(&folder, "Zacoc");
        for key in [KeyCode::Digit1, help] {
            rig.keys(&[key]);
            rig.rest();
        }
        let mut rig = Rig::in_folder(Launch::default(), folder.path());
        rig.click("Continue");
        resign(&mut rig);
        assert!(rig.shows("Not rated") && standing(&rig, Variant::Zacoc).is_none(), "{help:?}");
    }
}

#[test]
fn a_game_counts_once_however_often_it_is_undone_or_reopened() {
    let folder = tempfile::tempdir().unwrap();
    sit_down(&folder, "Ayo").keys(&[KeyCode::Digit1]);
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.click("Continue");
    resign(&mut rig);
    assert_eq!(standing(&Rig::in_folder(Launch::default(), folder.path()), Variant::Ayo), Some((549, [0, 0, 1])));
    rig.click("Undo");
    resign(&mut rig);
    assert_eq!(standing(&rig, Variant::Ayo), Some((549, [0, 0, 1])));
}

#[test]
fn only_a_usual_game_against_the_computer_is_rated() {
    let is_rated = |game, position, level| Rig::at_table(game, position, level).session().is_rated();
    assert!(is_rated("oware", "", 3));
    assert!(!is_rated("oware", "", 0));
    assert!(!is_rated("oware,seeds=3", "", 3));
    assert!(!is_rated("oware", "2,2,2,2,2,2/2,2,2,2,2,2 20-4 S", 3));
}

#[test]
fn two_running_copies_keep_each_others_results() {
    let folder = tempfile::tempdir().unwrap();
    let mut rigs = [sit_down(&folder, "Ayo"), sit_down(&folder, "Ayo")];
    rigs.iter_mut().for_each(resign);
    assert_eq!(standing(&Rig::in_folder(Launch::default(), folder.path()), Variant::Ayo).unwrap().1, [0, 0, 2]);
}

#[test]
fn the_first_format_of_ratings_opens_whole_and_its_page_offers_the_next_rank() {
    let folder = folder_with_ratings();
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.click("Your record");
    assert!(rig.shows("Rating 912 · 3 won, 1 drawn, 4 lost") && rig.shows("Rating 2210 · 14 won, 3 drawn, 120 lost"));
    assert!(rig.shows("Play International Master"));
    rig.click("Play Second Degree");
    assert_eq!(
        (rig.position().rules(), rig.session().seats().challenged()),
        (Variant::Oware.rules(), "4".parse().ok())
    );
}
