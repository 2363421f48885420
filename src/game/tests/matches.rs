use bevy::prelude::*;

use super::{Glass, Rig};
use crate::game::board::sowing::Playback;
use crate::game::launch::Launch;
use crate::game::play::{Choice, Table};
use crate::game::ui::voice::Outline;
use crate::rules::{Ending, Position, Side};

/// At the picker, after choosing these terms.
fn on_terms(opponent: &str, terms: &[&str]) -> Rig {
    let mut rig = Rig::new(Launch::default());
    rig.clicks(&["Free play", opponent, "Clock and names: No clock"]);
    rig.clicks(terms);
    rig.click("Back");
    rig
}

fn left(rig: &Rig) -> [u32; 2] {
    Side::BOTH.map(|side| rig.session().seconds_left().unwrap()[side].round() as u32)
}

fn wait(rig: &mut Rig, seconds: u32) {
    (0..seconds).for_each(|_| rig.frame(1.0));
}

#[test]
fn a_clock_runs_only_while_its_player_is_free_to_move() {
    let mut rig = on_terms("Play against: A friend", &["Clock, in minutes: 5 + 2"]);
    rig.click("Oware");
    wait(&mut rig, 5);
    rig.keys(&[KeyCode::Digit1]);
    while rig.get::<Playback>().is_playing() {
        rig.frame(0.5);
    }
    assert_eq!(left(&rig), [302, 300]);
    wait(&mut rig, 10);
    assert!(rig.shows("4:50") && rig.shows("5:02"));
    rig.keys(&[KeyCode::Escape]);
    wait(&mut rig, 30);
    rig.keys(&[KeyCode::Escape, KeyCode::Digit1]);
    assert_eq!(left(&rig), [302, 292]);
    rig.keys(&[KeyCode::KeyU]);
    assert_eq!(left(&rig), [302, 300]);
    wait(&mut rig, 302);
    assert_eq!(rig.position().outcome().unwrap().reason, Ending::OutOfTime(Side::North));
    assert!(rig.shows("North ran out of time.") && rig.shows("South wins"));
}

#[test]
fn the_computer_does_not_lose_on_time_however_slow_the_frames() {
    let mut rig = on_terms("Play against: Computer", &["Clock, in minutes: Other"]);
    rig.click("Oware");
    rig.keys(&[KeyCode::Digit1, KeyCode::Space, KeyCode::Space]);
    while rig.plies() < 2 {
        rig.frame(2.0);
    }
    assert!(left(&rig)[1] >= 603, "{:?}", left(&rig));
}

#[test]
fn names_and_the_series_follow_the_players_when_they_swap_sides() {
    let mut rig = on_terms("Play against: A friend", &[]);
    rig.click("Clock and names: No clock");
    for (field, name) in [("Your name", "  Aigerim "), ("Your friend’s name", "Дана { $x }")] {
        rig.click(field);
        rig.write(name);
    }
    rig.clicks(&["Back", "Kalah", "Menu", "Resign", "Aigerim resigns"]);
    rig.rest();
    assert!(rig.shows("Дана { $x } wins"));
    rig.clicks(&["Rematch", "Menu", "Offer a draw", "Agree"]);
    rig.rest();
    assert!(rig.shows("Series: Aigerim ½–1½ Дана { $x }"));
    assert_eq!(rig.session().record().player(Side::North), Some("Aigerim"));
}

#[test]
fn face_to_face_turns_the_far_players_text_and_only_that() {
    let mut rig = on_terms("Play against: A friend", &["Sitting: Face to face"]);
    rig.click("Oware");
    rig.keys(&[KeyCode::Digit1]);
    for size in [vec2(1280.0, 720.0), vec2(768.0, 1024.0)] {
        rig.resize(size);
        rig.rest();
        let turned = &rig.get::<Glass>().turned;
        let count = |text: &str| turned.iter().filter(|shown| *shown == text).count();
        assert_eq!([count("4"), count("5"), count("South"), count("Undo")], [6, 0, 0, 0], "{turned:?}");
        assert!(count("North") > 0 && count("To move") == 1);
        let prompts = rig.get::<Glass>().texts.iter().filter(|(text, _)| text.starts_with("Pick a hole")).count();
        assert_eq!((prompts, count("Pick a hole whose number stands out.")), (1, 1), "only the mover is prompted");
    }
}

#[test]
fn face_to_face_underlines_each_number_that_would_read_as_another() {
    let mut rig = Rig::at_table("oware", "6,1,0,2,0,3/9,1,0,0,4,0 16-6 S", 0);
    assert_eq!(rig.get::<Glass>().underlines, []);
    for flat in [false, true] {
        rig.set(|settings| (settings.face_to_face, settings.access.flat) = (true, flat));
        rig.rest();
        let Glass { texts, underlines, .. } = rig.get::<Glass>();
        let nearest = |bar| &texts.iter().min_by_key(|(_, rect)| rect.distance_to_pos(bar) as u32).unwrap().0;
        let mut underlined: Vec<_> = underlines.iter().copied().map(nearest).collect();
        let mut doubtful: Vec<_> =
            texts.iter().map(|it| &it.0).filter(|it| ["6", "9", "16"].contains(&&***it)).collect();
        underlined.sort();
        doubtful.sort();
        assert!(underlined == doubtful && doubtful.len() >= 4, "{underlined:?} of {doubtful:?}");
    }
}

#[test]
fn house_rules_are_chosen_in_the_picker_within_their_limits() {
    let mut rig = Rig::new(Launch::default());
    rig.clicks(&["Free play", "House rules for Bestemshe", "Tuzdyq: On", "In each hole at the start: More"]);
    (0..5).for_each(|_| rig.click("Holes on each side: Less"));
    rig.click("Play");
    assert_eq!(rig.position().rules().to_string(), "bestemshe,holes=2,seeds=6,tuzdyq=on");
    assert!(!rig.session().is_rated());
}

#[test]
fn hidden_counts_are_in_no_numeral_label_or_preview() {
    let mut rig = Rig::new(Launch::default());
    rig.clicks(&["Free play", "House rules for Ayo", "Hidden counts: On", "Play"]);
    rig.rest();
    let hidden = rig.get::<Outline>().controls.iter().filter(|control| control.value == "hidden");
    assert!(hidden.map(|control| &control.label[..8]).eq(["Computer"; 6]));
    assert_eq!(rig.get::<Glass>().texts.iter().filter(|(text, _)| text == "?").count(), 6);
}

#[test]
fn a_shuffled_start_is_alike_for_both_and_the_party_form_allows_only_the_drawn_circle() {
    for seed in 0..6 {
        let mut rig = Rig::new(Launch { seed, ..default() });
        rig.clicks(&["Free play", "House rules for Yamichki", "Shuffled start: On", "Party form: On", "Play"]);
        rig.rest();
        let start = rig.position();
        assert!(start.row(Side::South) == start.row(Side::North) && start != Position::start(start.rules()));
        let drawn = rig.get::<Choice>().circle.unwrap();
        rig.keys(&[KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit8, KeyCode::ArrowLeft]);
        let game = rig.session();
        assert_eq!(game.record().previous(game.record().main_line().next().unwrap()).unwrap().1.hole, drawn.number);
        let reply = game.drawn();
        rig.rest();
        assert!(reply.is_none_or(|circle| rig.get::<Table>().last_lifted() == Some(circle)));
    }
}
