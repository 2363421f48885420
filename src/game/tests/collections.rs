use std::fmt::Write;

use super::Rig;
use crate::game::base::{Document, HostReply, Inbox};
use crate::game::features::library::Library;
use crate::game::launch::Launch;

fn drop_files(rig: &mut Rig, files: &[(&str, &str)]) {
    let reply = |&(name, text): &(&str, &str)| {
        HostReply::brought(Document { name: Some(name.into()), text: text.into(), rules: None })
    };
    rig.get::<Inbox<HostReply>>().post_all(files.iter().map(reply));
    rig.rest();
}

fn game(white: &str) -> String {
    format!("[White \"{white}\"]\n1. 76 98 1-0\n\n")
}

#[test]
fn files_that_are_dropped_together_all_open_whatever_they_hold() {
    let mut rig = Rig::new(Launch::default());
    let (two, position) = (game("Anna") + &game("Boris"), "2-0-3-0-1-4-1-5-0-2-0-3-12-15-S");
    drop_files(&mut rig, &[("a.pgn", &two), ("b.txt", position), ("c.txt", "1. 76 11 11"), ("d.pgn", &game("Dana"))]);
    for shown in ["Files: 4", "1. Anna", "2. Boris", "b.txt · Oware", "c.txt · ", "5. Dana"] {
        assert!(rig.shows(shown), "{shown}");
    }
    rig.click("3. South – North");
    assert_eq!(rig.position().to_string(), "2,0,3,0,1,4/1,5,0,2,0,3 12-15 S");
    rig.clicks(&["Menu", "Leave the analysis", "5. Dana – North"]);
    assert!(rig.shows("Dana") && rig.screen().is_none());
}

#[test]
fn a_files_games_are_added_to_the_library_in_order_and_only_once() {
    let mut rig = Rig::new(Launch::default());
    let mut text = (0..120).fold(String::new(), |text, number| text + &game(&format!("Player {number}")));
    write!(text, "[White \"Flawed\"]\n1. 76 11 11 1-0").unwrap();
    drop_files(&mut rig, &[("club.pgn", &text)]);
    rig.click("Search");
    rig.write("player 11");
    rig.click("Add these games to the library");
    rig.rest();
    assert!(rig.shows("Games added to the library: 11"));
    rig.clicks(&["Show all", "Add these games to the library"]);
    rig.rest();
    assert!(rig.shows("Games added to the library: 109. Already there: 11"));
    rig.clicks(&["Back", "Library"]);
    rig.rest();
    let listing = &rig.get::<Library>().listing;
    assert_eq!(listing.found().len(), 120);
    assert!(rig.shows("Player 0 – North") && rig.shows("Player 1 – North"));
}

#[test]
fn adding_stops_and_says_so_when_the_library_cannot_be_written() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("library"), "a plain file").unwrap();
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    drop_files(&mut rig, &[("two.pgn", &(game("Anna") + &game("Boris")))]);
    rig.click("Add these games to the library");
    rig.rest();
    assert!(rig.has("Dismiss") && !rig.shows("library: 2"));
}

#[test]
fn a_search_finds_a_name_however_its_letters_were_typed() {
    let mut rig = Rig::new(Launch::default());
    let names = ["Пётр", "Нұрлан", "Әйгерім Қасым", "Ọláyẹmí", "Işık", "Jose"];
    drop_files(&mut rig, &[("names.pgn", &names.map(game).concat())]);
    for (name, sought) in names.into_iter().zip(["петр", "Нурлан", "касым айгерим", "olayemi", "ISIK", "José"])
    {
        rig.click("Search");
        rig.write(sought);
        assert!(rig.shows(&format!("{name} – North")) && rig.shows("1 game"), "{sought}");
        rig.click("Show all");
    }
}
