use std::fs;
use std::path::Path;

use bevy::prelude::*;

use super::Rig;
use crate::game::base::Activity;
use crate::game::base::settings::Names;
use crate::game::features::library::Library;
use crate::game::launch::Launch;
use crate::game::ui::navigation::Screen;
use crate::record;
use crate::rules::Side;

const FILED: &str = include_str!("../../../tests/data/store/library-1.json");

/// Every game in the library, as its plain moves.
pub fn filed(folder: &Path) -> Vec<String> {
    let mut rig = Rig::in_folder(Launch::default(), folder);
    rig.click("Library");
    if !rig.has("Export these games") {
        return Vec::new();
    }
    rig.click("Export these games");
    let moves = |record: &record::Record| {
        record.main_line().map(|node| record.previous(node).unwrap().1.to_string()).collect::<String>()
    };
    record::read(rig.sent(), None).map(|game| moves(&game.unwrap().record)).collect()
}

fn two_players(folder: &Path, game: &str) -> Rig {
    let mut rig = Rig::in_folder(Launch::default(), folder);
    rig.clicks(&["Free play", "Play against: A friend", game]);
    rig
}

#[test]
fn finished_and_abandoned_games_go_to_the_library_and_can_be_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = two_players(folder.path(), "Oware");
    rig.keys(&[KeyCode::Digit1, KeyCode::Digit2]);
    assert!(filed(folder.path()).is_empty());
    rig.clicks(&["Menu", "Resign", "South resigns"]);
    rig.rest();
    rig.click("Rematch");
    rig.keys(&[KeyCode::Digit3]);
    rig.clicks(&["Menu", "New game", "Kalah", "New game"]);
    assert_eq!(filed(folder.path()), ["3", "12"]);

    rig.clicks(&["Menu", "Title screen", "Library", "Delete South – North"]);
    rig.keys(&[KeyCode::Enter]);
    assert!(rig.shows("2 games") && rig.shows("0–1"), "Cancel has the focus");
    rig.clicks(&["Delete South – North", "Delete"]);
    assert!(rig.shows("1 game") && filed(folder.path()) == ["12"]);
}

#[test]
fn two_running_copies_keep_each_others_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut rigs = ["Oware", "Ayo"].map(|game| two_players(folder.path(), game));
    for keys in
        [[KeyCode::Digit1, KeyCode::Digit4], [KeyCode::Digit2, KeyCode::Digit5], [KeyCode::Digit3, KeyCode::Digit6]]
    {
        rigs.iter_mut().zip(keys).for_each(|(rig, key)| rig.keys(&[key]));
    }
    assert_eq!(Rig::in_folder(Launch::default(), folder.path()).position(), rigs[1].position());
    assert!(filed(folder.path()).contains(&"123".to_owned()));
}

#[test]
fn two_copies_that_annotate_one_game_both_keep_their_work() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("library")).unwrap();
    fs::write(folder.path().join("library/1.json"), FILED).unwrap();
    let mut rigs = [(); 2].map(|()| Rig::in_folder(Launch::default(), folder.path()));
    for rig in &mut rigs {
        rig.clicks(&["Library", "Aigerim – Otau 3"]);
    }
    for (rig, comment) in rigs.iter_mut().zip(["first", "second"]) {
        rig.click("Comment");
        rig.write(comment);
    }
    let all: String = fs::read_dir(folder.path().join("library"))
        .unwrap()
        .map(|it| fs::read_to_string(it.unwrap().path()).unwrap())
        .collect();
    assert!(all.contains("{first}") && all.contains("{second}"), "{all}");
}

#[test]
fn ten_thousand_games_are_listed_from_the_first_frame_and_searched() {
    let folder = tempfile::tempdir().unwrap();
    let library = folder.path().join("library");
    fs::create_dir(&library).unwrap();
    for number in 0..10_000 {
        fs::write(library.join(format!("{number:05}.json")), FILED.replace("Aigerim", &format!("Player {number}x")))
            .unwrap();
    }
    fs::write(library.join("00007.json"), "{").unwrap();
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.click("Library");
    assert!(rig.shows("Player 9999x") && rig.shows("so far"));
    rig.rest();
    assert!(rig.shows("9999 games") && rig.shows("damaged") && library.join("00007.kept-1.json").exists());
    rig.clicks(&["Dismiss", "Page: More"]);
    assert!(rig.shows("Player 9979x") && !rig.shows("Player 9999x"));
    rig.click("Search");
    rig.write("4321X oware 1-0");
    assert_eq!(rig.get::<Library>().listing.found().len(), 1);
    rig.click("Player 4321x – Otau 3");
    assert_eq!(rig.activity(), Activity::Study);
    rig.clicks(&["Menu", "Leave the analysis"]);
    assert_eq!(rig.screen(), Some(Screen::Library));
}

#[test]
fn the_first_formats_of_the_library_names_and_terms_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("library")).unwrap();
    fs::write(folder.path().join("library/1.json"), FILED).unwrap();
    fs::write(folder.path().join("names.json"), include_str!("../../../tests/data/store/names-1.json")).unwrap();
    fs::write(folder.path().join("game.json"), include_str!("../../../tests/data/store/game-1-timed.json")).unwrap();
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    assert_eq!([0, 1].map(|person| rig.get::<Names>().get(person)), ["Aigerim", "Дана"]);
    let game = rig.session();
    assert_eq!((game.seconds_left().unwrap()[Side::North], game.series()[Side::South]), (281.5, 3));
    assert!(game.form().hidden_counts && game.record().player(Side::North) == Some("Дана"));
    rig.click("Library");
    assert!(rig.shows("Oware · 2 moves · 2026.12.25") && rig.shows("1–0"));
    rig.clicks(&["Aigerim – Otau 3", "Menu", "Export"]);
    assert!(rig.sent().ends_with("1. A a {quiet} (1... b) 2. B 1-0\n"), "{}", rig.sent());
}

#[test]
fn a_file_of_games_is_listed_and_a_bad_one_says_why() {
    let mut rig = Rig::new(Launch::default());
    rig.bring(include_str!("../../../tests/data/records/one-bad-of-three.pgn"));
    assert!(rig.shows("3 games") && rig.has("2. This cannot be read"));
    rig.click("2. This cannot be read");
    assert!(rig.shows("does not fit"));
    rig.clicks(&["Back", "3. South – North", "End"]);
    assert!(rig.plies() > 0 && rig.activity() == Activity::Study);
}

#[test]
fn typed_moves_with_a_fault_can_be_corrected_or_read_as_the_game_on_the_table() {
    let mut rig = Rig::new(Launch::default());
    rig.clicks(&["Library", "Type the moves"]);
    rig.write("1. 76 98\n2. 66 {oh");
    assert!(rig.shows("Line 2. “{” is never closed."));
    rig.click("Correct the text");
    rig.write("}");
    rig.click("End");
    assert!(rig.plies() == 3 && rig.shows("oh"));

    let mut rig = Rig::at_table("bestemshe", "", 0);
    rig.bring("1. 21(6) 21(6)");
    rig.clicks(&["Read it as Bestemshe", "End"]);
    assert_eq!((rig.plies(), rig.position().rules().to_string().as_str()), (2, "bestemshe"));
}

#[test]
fn a_pasted_position_finds_its_game_or_says_what_is_wrong() {
    let mut rig = Rig::at_table("oware", "", 0);
    for (text, game) in [("1,0,0,0,2,0/3,2,3,0,0,0 20–17 N\n", "oware"), ("3,0/1,2 12-10 S", "tihbat")] {
        rig.bring(text);
        assert_eq!(rig.position().rules().to_string(), game);
    }
    rig.clicks(&["Menu", "Copy the position"]);
    assert_eq!(rig.sent(), "3,0/1,2 12-10 S");
    rig.bring("3,0/1,2 12-11 S");
    assert!(rig.shows("has 29 in all, but this game has 28"));
}

#[test]
fn dropping_a_file_is_offered_only_where_it_works() {
    let mut rig = Rig::new(Launch::default());
    rig.click("Library");
    assert!(rig.shows("drop a record"));
    rig.app.insert_resource(crate::game::base::TakesDrops(false));
    rig.wake();
    rig.frames(1);
    assert!(rig.shows("open a record") && !rig.shows("drop"));
}
