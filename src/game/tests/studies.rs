use bevy::prelude::*;

use super::Rig;
use crate::engine::{Engine, Limits, Score};
use crate::game::base::Activity;
use crate::game::base::text::Words;
use crate::game::features::study::Study;
use crate::game::launch::Launch;
use crate::game::play::Table;
use crate::game::ui::kit::Controls;
use crate::game::ui::navigation::Screen;
use crate::record;
use crate::rules::{Hole, Side};
use crate::session::Player;

const SHEET: &str = include_str!("../../../tests/data/records/clean.pgn");

fn studying(text: &str) -> Rig {
    let mut rig = Rig::new(Launch::default());
    rig.bring(text);
    rig.rest();
    rig
}

#[test]
fn a_study_steps_jumps_branches_and_exports_what_was_added() {
    let mut rig = studying("[Variant \"oware\"] 1. A a 2. B b 3. C 1-0");
    rig.keys(&[KeyCode::ArrowRight, KeyCode::ArrowRight]);
    rig.rest();
    rig.keys(&[KeyCode::Digit6, KeyCode::Digit6, KeyCode::KeyC]);
    rig.write("a \"try\" {here}");
    rig.keys(&[KeyCode::ArrowLeft, KeyCode::ArrowLeft]);
    assert!(rig.has("B") && rig.has("F"), "both continuations are offered");
    rig.keys(&[KeyCode::End]);
    assert!(rig.plies() == 4 && rig.shows("a \"try\" {here}"));
    rig.clicks(&["Main line", "3. C"]);
    rig.rest();
    rig.keys(&[KeyCode::Digit3]);
    rig.clicks(&["Menu", "Export"]);
    assert!(
        rig.sent().ends_with("1. A a 2. B (2. F f {a \"try\" {here\\}}) 2... b 3. C (3. C c) 1-0\n"),
        "{}",
        rig.sent()
    );

    let mut again = studying(rig.sent());
    again.clicks(&["1… a", "F", "Menu", "Make this the main line", "Menu", "Copy the moves"]);
    assert!(again.sent().contains("1. A a 2. F (2. B b"), "{}", again.sent());
    again.clicks(&["Delete from here", "Delete", "Menu", "Copy the moves"]);
    assert!(!again.sent().contains("2. F") && again.plies() == 2);
    again.rest();
}

#[test]
fn an_annotators_signs_are_listed_and_exported() {
    let mut rig = studying("1. 76! 98?! 2. 66");
    assert!(rig.shows("76(10)!") && rig.shows("98?!"));
    rig.clicks(&["Menu", "Export"]);
    assert!(rig.sent().ends_with("1. 76(10)! 98?! 2. 66 *\n"), "{}", rig.sent());
}

#[test]
fn every_legal_move_has_its_value_on_its_cup() {
    for text in [SHEET, "[Variant \"yamichki\"]"] {
        let rig = studying(text);
        let values = rig.get::<Study>().values();
        assert_eq!(values.len(), rig.position().legal_moves().len());
        for report in values {
            let (text, cup) =
                (rig.get::<Words>().value(report.score), rig.cup(Hole::new(Side::South, report.best.hole)));
            let is_there = |(shown, rect): &(String, bevy_egui::egui::Rect)| {
                shown.ends_with(&text)
                    && (rect.center().x - cup.x).abs() < 15.0
                    && (rect.center().y - cup.y).abs() < 50.0
            };
            assert!(rig.get::<super::Glass>().texts.iter().any(is_there), "{report:?}");
        }
        assert!(rig.shows("Best: "));
    }
}

#[test]
fn one_tap_from_the_end_screen_shows_the_losing_move_which_can_be_tried_again() {
    let mut rig = Rig::at_table("yamichki", "", 0);
    let best = |rig: &Rig| Engine::new().search(&[rig.position()], Limits::depth(2), || false, |_| {}).unwrap();
    rig.click_move("5c".parse().unwrap());
    rig.rest();
    assert_eq!(best(&rig).score, Score::Win(1));
    rig.click_move(best(&rig).best);
    rig.rest();
    rig.click("Review");
    rig.rest();
    assert!(rig.plies() == 0 && rig.shows("5c??  ·  The losing move") && rig.shows("This allowed a winning reply."));
    assert!(rig.shows("Accuracy: South 0%, North 100%."));
    rig.clicks(&["1. 5c??  ·  The losing move", "Try it again"]);
    rig.rest();
    assert!(!rig.shows("was better") && !rig.shows("Best: ") && rig.shows("better move than 5c"));
    for (mv, verdict) in [("5c", "Blunder"), ("6a", "A good move")] {
        rig.click_move(mv.parse().unwrap());
        rig.rest();
        assert!(rig.shows(&format!("{mv}  ·  {verdict}")), "{mv}");
        rig.click(if mv == "5c" { "Try it again" } else { "Main line" });
        rig.rest();
    }
    rig.clicks(&["Menu", "Keep the review as comments", "Menu", "Export"]);
    assert!(
        rig.sent().replace('\n', " ").contains("1. 5c?? {The losing move. This allowed a winning reply."),
        "{}",
        rig.sent()
    );
    rig.click("Leave the analysis");
    assert_eq!((rig.screen(), rig.plies()), (Some(Screen::End), 2));
}

#[test]
fn a_review_shows_its_progress_and_can_be_cancelled() {
    let mut rig = studying(SHEET);
    // A click takes frames, in which the review could finish.
    let press = |rig: &mut Rig, label: &str| {
        let action = rig.control(|control| control.label == label).action.clone();
        rig.act(action);
    };
    press(&mut rig, "Review");
    rig.frames(1);
    assert!(rig.shows("Reviewing: 0 of 24"));
    press(&mut rig, "Cancel");
    rig.rest();
    assert!(rig.has("Review") && !rig.shows("Blunders"));
    rig.click("Review");
    rig.rest();
    let graph = rig.control(|control| control.label.starts_with("Graph")).rect;
    rig.click_at(graph.center());
    assert!(rig.shows("Blunders") && rig.plies() == 12);
}

#[test]
fn analysing_a_game_in_progress_keeps_it_saved_and_makes_it_unrated() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.clicks(&["Free play", "Oware"]);
    rig.keys(&[KeyCode::Digit1]);
    rig.rest();
    let position = rig.position();
    rig.clicks(&["Menu", "Analyse", "Analyse", "Start"]);
    assert!(rig.has("You, hole 1") && rig.has("Computer, hole 1"), "the players keep their names");
    rig.keys(&[KeyCode::Digit5, KeyCode::Digit5]);
    let next = Rig::in_folder(Launch::default(), folder.path());
    assert_eq!((next.position(), next.session().is_rated()), (position, false));
    rig.clicks(&["Menu", "Leave the analysis", "Resume"]);
    rig.rest();
    assert_eq!((rig.position(), rig.activity()), (position, Activity::Game));
}

#[test]
fn a_review_names_a_hole_as_the_table_does_and_writes_it_in_by_its_side() {
    let mut rig = Rig::at_table("oware", "0,5,5,5,5,4/0,5,5,5,5,4 0-0 S", 1);
    rig.keys(&[KeyCode::Digit2]);
    rig.rest();
    rig.clicks(&["Menu", "Analyse", "Review"]);
    rig.rest();
    rig.click("Start");
    rig.rest();
    assert!(rig.shows("This allowed a capture of 4 at your hole 2."));
    rig.clicks(&["Menu", "Keep the review as comments", "Menu", "Export"]);
    assert!(rig.sent().replace('\n', " ").contains("a capture of 4 at South’s hole 2."), "{}", rig.sent());
}

#[test]
fn the_editor_says_what_is_wrong_and_its_position_can_be_played_from() {
    let mut rig = Rig::new(Launch::default());
    rig.clicks(&["Library", "Set up a position"]);
    rig.rest();
    rig.clicks(&["North’s hole 9", "Tuzdyq: On"]);
    assert!(rig.shows("Still to place: 9 balls") && !rig.has("Analyse"));
    rig.clicks(&["South’s store", "The rest"]);
    assert!(rig.shows("North’s hole 9 is the last of its row") && !rig.has("Analyse"));
    rig.clicks(&["North’s hole 9", "Tuzdyq: Off", "North’s hole 2", "Tuzdyq: On", "North’s hole 9", "Five more"]);
    rig.keys(&[KeyCode::Equal; 5]);
    rig.keys(&[KeyCode::Minus]);
    rig.clicks(&["North’s store", "The rest", "To move: North", "Analyse"]);
    rig.rest();
    assert_eq!(rig.position().to_string(), "9,9,9,9,9,9,9,9,9/9,x,9,9,9,9,9,9,8 9-1 N");
    rig.clicks(&["Menu", "Play on from here", "Play"]);
    rig.keys(&[KeyCode::Digit1]);
    rig.rest();
    assert!(rig.plies() == 2 && rig.get::<Table>().player(Side::North) == Player::Human);
}

#[test]
fn a_long_game_lists_only_the_moves_in_view() {
    let mut record = record::Record::new(crate::rules::Position::start("oware,holes=12,seeds=10".parse().unwrap()));
    let mut at = record::Record::ROOT;
    for ply in 0..300_u32 {
        let position = *record.position(at);
        let gain = |mv: &crate::rules::Move| {
            (position.play_traced(*mv).unwrap().0.store(position.side()), (mv.hole + (ply % 7) as u8) % 12)
        };
        at = record.play(at, position.legal_moves().min_by_key(gain).unwrap()).unwrap();
    }
    let mut rig = studying(&record.to_string());
    rig.keys(&[KeyCode::KeyM]);
    assert!(rig.shows("150.") && !rig.shows("20."));
    let last =
        rig.get::<Controls>().list.iter().rfind(|control| control.label.starts_with("150…")).unwrap().label.clone();
    rig.click(&last);
    assert_eq!(rig.plies(), 300);
}
