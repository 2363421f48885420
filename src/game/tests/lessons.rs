use std::fs;

use bevy::prelude::*;

use super::Rig;
use crate::game::base::text::Words;
use crate::game::base::{Action, Activity};
use crate::game::features::lessons::{Learn, Progress, Task};
use crate::game::launch::Launch;
use crate::game::play::{Choice, NewGame};
use crate::game::ui::kit::Controls;
use crate::game::ui::navigation::Screen;
use crate::learn;
use crate::rules::Variant;

#[test]
fn every_lesson_is_offered_once_and_taken_by_mouse_with_a_wrong_try_at_each_step() {
    let (folder, words) = (tempfile::tempdir().unwrap(), Words::default());
    for &variant in Variant::ALL {
        let name = words.get(&format!("{variant}-name"));
        let mut rig = Rig::newcomer(Launch::default(), folder.path());
        rig.click("Free play");
        rig.clicks(&[&name, "Take the lesson"]);
        for step in &learn::lesson(variant).steps {
            rig.rest();
            assert!(rig.shows(&words.get(&step.key)), "{}", step.key);
            if let Some(wrong) = step.position.legal_moves().find(|&mv| !step.accepts(mv)) {
                let (key, count) = step.why_not(wrong);
                rig.click_move(wrong);
                rig.rest();
                assert!(rig.shows(&words.with(&key, [("count", count.unwrap_or(0).into())])), "{}", step.key);
                rig.click("Try again");
                rig.rest();
            }
            rig.click_move(step.answer());
            rig.rest();
            assert!(rig.shows(&words.get(&format!("{}-done", step.key))), "{}", step.key);
            assert_eq!(rig.plies(), 1 + usize::from(step.reply.is_some()));
            rig.click(if rig.has("Next") { "Next" } else { "Play" });
        }
        assert_eq!((rig.activity(), rig.position().rules()), (Activity::Game, variant.rules()));
        rig.clicks(&["Menu", "New game", &name]);
        assert_eq!(rig.screen(), None);
    }
}

#[test]
fn a_lesson_that_is_skipped_is_not_offered_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::newcomer(Launch::default(), folder.path());
    rig.clicks(&["Free play", "Ayo", "Skip it, and play"]);
    let mut rig = Rig::newcomer(Launch::default(), folder.path());
    rig.clicks(&["Free play", "Ayo"]);
    assert_eq!(rig.screen(), None);
}

#[test]
fn a_lesson_is_likened_only_to_a_game_that_the_player_has_met() {
    for has_met_ayo in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        if has_met_ayo {
            Rig::newcomer(Launch::default(), folder.path()).clicks(&["Free play", "Ayo", "Skip it, and play"]);
        }
        let mut rig = Rig::newcomer(Launch::default(), folder.path());
        rig.clicks(&["Free play", "Oware"]);
        assert!(rig.shows("New to Oware?"));
        assert_eq!(rig.shows("This lesson shows how the game differs from Ayo."), has_met_ayo);
    }
}

#[test]
fn a_puzzle_is_hinted_retried_and_solved_and_two_copies_both_keep_their_progress() {
    let folder = tempfile::tempdir().unwrap();
    let mut rigs = [(); 2].map(|()| Rig::newcomer(Launch::default(), folder.path()));
    let longest = |variant| (0..).zip(learn::puzzles(variant)).max_by_key(|(_, puzzle)| puzzle.solution.len()).unwrap();
    for (rig, variant) in rigs.iter_mut().zip([Variant::Oware, Variant::Yamichki]) {
        let (index, puzzle) = longest(variant);
        rig.act(Learn::Begin(Task::Puzzle(variant, index), None));
        rig.rest();
        rig.click_move(puzzle.position.legal_moves().find(|&mv| mv != puzzle.solution[0]).unwrap());
        rig.rest();
        rig.click("Try again");
        for &mv in puzzle.solution.iter().step_by(2) {
            rig.rest();
            rig.keys(&[KeyCode::KeyH]);
            assert_eq!(rig.get::<Choice>().hint, Some(mv));
            rig.click_move(mv);
        }
        rig.rest();
        assert!(rig.shows("Solved!") && rig.has("Next puzzle"));
    }
    let mut rig = Rig::newcomer(Launch::default(), folder.path());
    let is_done = |variant| rig.get::<Progress>().is_done(&Task::Puzzle(variant, longest(variant).0));
    assert!(is_done(Variant::Oware) && is_done(Variant::Yamichki));
    rig.clicks(&["Learn", "Today’s puzzle", "Leave"]);
    assert_eq!(rig.screen(), Some(Screen::Learn));
}

#[test]
fn the_first_format_of_progress_opens_whole() {
    let (folder, sample) = (tempfile::tempdir().unwrap(), include_str!("../../../tests/data/store/progress-1.json"));
    fs::write(folder.path().join("progress.json"), sample).unwrap();
    let mut rig = Rig::newcomer(Launch::default(), folder.path());
    assert!(
        rig.get::<Progress>().was_offered(Variant::Togyzqumalaq) && !rig.get::<Progress>().was_offered(Variant::Ayo)
    );
    rig.clicks(&["Learn", "Togyzqumalaq", "Go on from step 2"]);
    assert!(rig.shows("Step 2 of") && sample.contains(&serde_json::to_string(rig.get::<Progress>()).unwrap()));
}

#[test]
fn the_picker_finds_a_game_by_any_of_its_names() {
    let mut rig = Rig::new(Launch::default());
    rig.click("Free play");
    for (sought, games) in [
        ("Wari", &["ayo", "oware"][..]),
        ("okwe", &["ayo"]),
        ("Toguz korgool", &["togyzqumalaq"]),
        ("ТОҒЫЗ", &["togyzqumalaq"]),
        ("Hefari", &["zacoc"]),
        ("Mancala", &["kalah", "avalanche"]),
        ("chess", &[]),
    ] {
        rig.click("Search");
        rig.write(sought);
        let game = |action: &Action| {
            if let Some(NewGame::Start(setup)) = action.get() { Some(setup.rules.variant().id()) } else { None }
        };
        assert_eq!(
            rig.get::<Controls>().list.iter().filter_map(|control| game(&control.action)).collect::<Vec<_>>(),
            games
        );
        rig.click("Show all");
    }
}

#[test]
fn a_rules_page_has_diagrams_unless_a_house_rule_makes_them_untrue() {
    let has_diagram = |game: &str| {
        let mut rig = Rig::at_table(game, "", 0);
        rig.keys(&[KeyCode::F1]);
        rig.shows("Before")
    };
    assert!(Variant::ALL.iter().all(|variant| has_diagram(variant.id())) && !has_diagram("oware,holes=4"));
}

#[test]
fn a_course_goes_on_where_it_was_left_and_is_not_called_finished_with_a_step_skipped() {
    let folder = tempfile::tempdir().unwrap();
    let steps = &learn::lesson(Variant::Ayo).steps;
    let answer = |rig: &mut Rig, index: usize| {
        rig.rest();
        rig.click_move(steps[index].answer());
        rig.rest();
    };
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.clicks(&["Learn", "Ayo", "Take the lesson", "Skip"]);
    answer(&mut rig, 1);
    rig = Rig::in_folder(Launch::default(), folder.path());
    rig.click("Learn");
    assert!(rig.shows(&format!("Steps done: 1 of {}", steps.len())));
    rig.clicks(&["Ayo", "Go on from step 3"]);
    (3..steps.len()).for_each(|_| rig.click("Skip"));
    answer(&mut rig, steps.len() - 1);
    assert!(rig.shows("Those that you skipped") && !rig.shows("the whole lesson"));
    rig.click("Leave");
    assert!(rig.has("Go on from step 1"));
}
