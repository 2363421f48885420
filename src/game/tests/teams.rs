use bevy::prelude::*;

use super::Rig;
use crate::game::launch::Launch;
use crate::game::ui::voice::Announcer;
use crate::rules::Side;

fn heard(rig: &Rig) -> String {
    rig.get::<Announcer>().news.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" ")
}

/// A move that neither ends the game nor lets any reply end it.
fn play_safely(rig: &mut Rig) {
    let position = rig.position();
    let is_open = |position: crate::rules::Position| position.outcome().is_none();
    let is_safe = |&mv: &_| {
        let after = position.play_traced(mv).unwrap().0;
        is_open(after) && after.legal_moves().all(|reply| is_open(after.play_traced(reply).unwrap().0))
    };
    rig.click_move(position.legal_moves().find(is_safe).unwrap());
    rig.rest();
}

#[test]
fn partners_alternate_and_whoever_is_to_move_is_shown_and_announced_even_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.clicks(&[
        "Free play",
        "House rules for Yamichki",
        "Teams of two: On",
        "Player 3: A person",
        "Player 4: A person",
    ]);
    for name in ["Ivan", "Maria", "Petar"] {
        rig.click("The player’s name");
        rig.write(name);
    }
    rig.click("Play");
    for (name, waiting) in [("Ivan", "Petar"), ("Petar", "Maria"), ("Maria", "Player 4"), ("Player 4", "Ivan")] {
        assert!(heard(&rig).contains(&format!("{name} to move.")), "{}", heard(&rig));
        assert!(rig.shows(name) && rig.shows(waiting));
        play_safely(&mut rig);
        assert!(heard(&rig).contains(&format!("{name} plays circle")), "{}", heard(&rig));
        rig = Rig::in_folder(Launch::default(), folder.path());
        rig.keys(&[KeyCode::Enter]);
        rig.rest();
    }
    let game = rig.session();
    assert_eq!(Side::BOTH.map(|side| game.record().player(side)), [Some("Ivan & Maria"), Some("Petar & ?")]);
}

#[test]
fn the_computer_can_be_a_partner_and_undo_goes_back_to_the_person() {
    let mut rig = Rig::new(Launch::default());
    rig.clicks(&[
        "Free play",
        "House rules for Yamichki",
        "Teams of two: On",
        "Player 2: Computer",
        "Player 3: A person",
    ]);
    rig.clicks(&["Player 4: A person", "Play"]);
    rig.rest();
    play_safely(&mut rig);
    play_safely(&mut rig);
    assert!(rig.plies() == 3 && heard(&rig).contains("Computer 2 plays circle"), "{}", heard(&rig));
    rig.keys(&[KeyCode::KeyU]);
    assert_eq!((rig.plies(), rig.session().is_rated()), (1, false));
}

#[test]
fn the_end_screen_names_the_winning_pair_and_the_next_game_is_for_the_same_teams() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.clicks(&["Free play", "House rules for Yamichki", "Teams of two: On", "Play", "Menu", "Resign", "Resign"]);
    rig.rest();
    assert!(rig.shows("Computer 3 and Computer 4 win"));
    rig = Rig::in_folder(Launch::default(), folder.path());
    rig.click("Free play");
    assert!(rig.shows("Teams of two"));
    rig.click("Yamichki");
    assert!(rig.session().seats().has_teams());
    rig.clicks(&["Menu", "New game", "Oware"]);
    assert!(!rig.session().seats().has_teams());
}
