use super::Rig;
use crate::game::base::Activity;
use crate::game::features::lessons::{Exercise, Learn, Progress, Task, Tries};
use crate::game::launch::Launch;
use crate::game::ui::navigation::Screen;
use crate::learn::task::Content;
use crate::learn::{Goal, Puzzle, link, puzzles};
use crate::record::Record;
use crate::rules::{Move, Side, Variant};

fn current(rig: &Rig) -> Puzzle {
    let Content::Puzzle(puzzle) = rig.get::<Exercise>().task.content() else { panic!("a step") };
    puzzle.clone()
}

fn solve(rig: &mut Rig) {
    let puzzle = current(rig);
    for _ in 0..puzzle.moves() {
        rig.rest();
        rig.click_move(puzzle.solution[rig.plies()]);
    }
    rig.rest();
    assert!(rig.shows("Solved!"), "{puzzle:?}");
}

fn wrong_move(puzzle: &Puzzle) -> Move {
    puzzle.position.legal_moves().find(|&mv| mv != puzzle.solution[0]).unwrap()
}

/// Two games in which an Oware puzzle was missed.
pub fn missed() -> (&'static Puzzle, String) {
    let puzzle = puzzles(Variant::Oware).iter().find(|it| matches!(it.goal, Goal::Take(_)) && it.moves() == 2).unwrap();
    let mut record = Record::new(puzzle.position);
    record.play(Record::ROOT, wrong_move(puzzle)).unwrap();
    (puzzle, format!("{record}\n{record}"))
}

#[test]
fn puzzles_grow_harder_as_they_are_solved_and_only_a_first_try_is_rated() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    let rating = |rig: &Rig| rig.get::<Tries>().rating(Variant::Kalah);
    rig.clicks(&["Learn", "Puzzles: Kalah"]);
    let mut difficulties = Vec::new();
    for _ in 0..12 {
        rig.click("Next puzzle");
        rig.rest();
        difficulties.push(current(&rig).difficulty);
        solve(&mut rig);
    }
    assert!(difficulties[0] <= 2 && difficulties[11] >= 3, "{difficulties:?}");
    let before = rating(&rig);
    rig.click("Next puzzle");
    rig.rest();
    rig.click_move(wrong_move(&current(&rig)));
    rig.rest();
    let after = rating(&rig);
    assert!(after < before && rig.shows(&format!("Puzzle rating: {after} (−{})", before - after)));
    rig.click("Try again");
    solve(&mut rig);
    assert_eq!([rating(&rig), rating(&Rig::in_folder(Launch::default(), folder.path()))], [after; 2]);
}

#[test]
fn a_hint_is_a_miss() {
    let mut rig = Rig::new(Launch::default());
    rig.act(Learn::Begin(Task::Puzzle(Variant::Ayo, 0), None));
    rig.rest();
    rig.click("Hint");
    solve(&mut rig);
    assert!(rig.get::<Tries>().change(&Task::Puzzle(Variant::Ayo, 0)).unwrap() < 0);
}

#[test]
fn a_files_puzzle_is_found_once_and_its_link_opens_it_for_someone_else() {
    let (puzzle, text) = missed();
    let mut rig = Rig::new(Launch::default());
    rig.bring(&text);
    rig.rest();
    rig.click("Find puzzles");
    rig.rest();
    assert!(rig.shows("Puzzles: 1 · games searched: 2 of 2") && rig.shows("Missed: 1."));
    rig.click(&rig.text_starting("Add at least"));
    rig.rest();
    rig.click("Copy link");
    let fragment = rig.sent().trim_start_matches('#').to_owned();
    rig.click("Leave");
    assert_eq!(rig.screen(), Some(Screen::Mined));
    let mut pupil = Rig::new(Launch { link: Some(fragment), ..Launch::default() });
    pupil.rest();
    assert_eq!((pupil.activity(), pupil.screen(), pupil.position()), (Activity::Exercise, None, puzzle.position));
    solve(&mut pupil);
    assert!(!pupil.get::<Progress>().is_done(&Task::Single(puzzle.clone().into())));
}

#[test]
fn any_position_of_a_study_becomes_a_puzzle_with_the_moves_that_follow_as_its_answer() {
    let mut rig = Rig::new(Launch::default());
    rig.bring("[Variant \"oware\"] 1. F c 2. B e");
    rig.rest();
    rig.keys(&[bevy::prelude::KeyCode::ArrowRight]);
    rig.rest();
    let asked = rig.position();
    rig.clicks(&["Menu", "Make a puzzle", "Answer: c B e"]);
    rig.rest();
    assert!(
        rig.shows("Find the best play. You have 2 moves.") && rig.position().row(Side::South) == asked.row(Side::North)
    );
    solve(&mut rig);
    rig.click("Back");
    rig.rest();
    assert_eq!((rig.activity(), rig.position()), (Activity::Study, asked));
}

#[test]
fn a_pasted_link_opens_its_puzzle_or_says_that_it_is_damaged() {
    let (puzzle, mut rig) = (&puzzles(Variant::Yamichki)[200], Rig::new(Launch::default()));
    let address = format!("https://example.org/#{}", link::write(puzzle));
    rig.bring(&address[..address.len() - 1]);
    rig.rest();
    assert!(rig.shows("This link is damaged") && rig.activity() == Activity::Game);
    rig.bring(&address);
    rig.rest();
    assert_eq!(rig.position(), puzzle.position);
}
