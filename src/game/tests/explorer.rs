use bevy::prelude::*;

use super::Rig;
use crate::engine::book;
use crate::game::base::text::spelt;
use crate::game::features::library::{Explore, Explorer, List};
use crate::game::features::study::Study;
use crate::game::launch::Launch;
use crate::game::play::Game;
use crate::rules::{Move, Variant};

pub const GAMES: &str = "\
[White \"Нұрлан\"] [Black \"Ani\"] [Result \"1-0\"]\n1. 76 98 1-0\n
[White \"Ani\"] [Black \"Нұрлан\"] [Result \"0-1\"]\n1. 76 87 0-1\n
[White \"Ani\"] [Black \"Boris\"] [Result \"1/2-1/2\"]\n1. 98 1/2-1/2\n";

pub fn exploring(text: &str) -> Rig {
    let mut rig = Rig::new(Launch::default());
    rig.bring(text);
    rig.rest();
    rig.click("Opening explorer");
    rig.rest();
    rig
}

fn said<'a>(rig: &'a Rig, mv: &str) -> &'a str {
    &rig.control(|control| control.label.starts_with(mv)).value
}

#[test]
fn a_files_moves_are_listed_with_their_results_and_a_game_opens_where_the_explorer_was() {
    let mut rig = exploring(GAMES);
    assert!(said(&rig, "76").starts_with("2 games. South won 1, drawn 0, North won 1. Book value"));
    assert!(
        said(&rig, "98").starts_with("1 game. South won 0, drawn 1")
            && said(&rig, "65").starts_with("0 games. Book value")
    );
    rig.click(&spelt(rig.position(), &[Move::new(7)]));
    rig.rest();
    assert_eq!((rig.plies(), rig.get::<Explorer>().games()), (1, 2));
    rig.click("Ani – Нұрлан");
    rig.rest();
    let study = rig.get::<Study>();
    assert!(rig.plies() == 1 && study.line().len() == 3 && !study.shows_explorer);
}

#[test]
fn a_player_is_found_however_the_name_is_typed_and_on_either_side() {
    let mut rig = exploring(GAMES);
    rig.click("One player’s games");
    rig.write("нурлан");
    rig.rest();
    assert_eq!(rig.get::<Explorer>().games(), 2);
    rig.click("Playing as: North");
    rig.rest();
    assert!(said(&rig, "76").starts_with("1 game. South won 0, drawn 0, North won 1"));
}

#[test]
fn the_librarys_index_grows_a_few_games_in_each_frame_and_leaves_out_moves_that_were_only_tried() {
    let mut rig = Rig::new(Launch::default());
    rig.bring(&(0..100).fold(String::new(), |text, round| text + &format!("[Round \"{round}\"]\n1. 76 98 1-0\n\n")));
    rig.rest();
    rig.click("Add these games to the library");
    rig.rest();
    rig.act(Explore::Begin(List::Library, Variant::Togyzqumalaq));
    let mut counts = Vec::new();
    for _ in 0..8 {
        rig.frames(1);
        counts.push(rig.get::<Explorer>().games());
    }
    assert!(counts.iter().any(|count| (1..100).contains(count)) && counts[7] == 100, "{counts:?}");
    rig.click_move(Move::new(3));
    rig.rest();
    assert!(rig.get::<Study>().is_filed());
    rig.keys(&[KeyCode::Home]);
    rig.rest();
    assert_eq!(rig.get::<Explorer>().games(), 100);
}

#[test]
fn the_book_says_nothing_of_a_rated_games_position() {
    let mut rig = Rig::new(Launch::default());
    rig.clicks(&["Free play", "Oware"]);
    rig.rest();
    rig.click_move(Move::new(6));
    rig.rest();
    rig.act(Explore::Begin(List::Library, Variant::Oware));
    rig.rest();
    rig.click_move(Move::new(6));
    rig.rest();
    assert!(rig.get::<Game>().is(|session| session.is_helped_by(&rig.position())));
    assert!(!book::values(&rig.position()).is_empty() && !rig.shows("opening book"));
}
