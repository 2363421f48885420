use super::Rig;
use super::journey::{facing_cousin, folder_after, open};
use crate::game::launch::Launch;
use crate::game::play::Table;
use crate::rules::{Move, Side};

#[test]
fn an_opponent_greets_remembers_and_can_be_silenced() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = facing_cousin(folder.path());
    assert!(rig.shows("If I can take it") && rig.shows("Cousin") && !rig.shows("Computer"));
    rig.click_move(Move::new(3));
    rig.rest();
    assert!(!rig.shows("If I can take it"));
    rig.clicks(&["Menu", "Resign", "Resign"]);
    rig.rest();
    rig.click("Play again");
    rig.rest();
    assert!(rig.shows("The last one was mine."));
    rig.clicks(&["Menu", "Settings", "Opponents talk: Off", "Back", "Resume"]);
    assert!(!rig.shows("The last one was mine."));
}

#[test]
fn those_who_have_been_met_play_any_game_unrated() {
    let mut rig = Rig::new(Launch::default());
    rig.click("Free play");
    assert!(!rig.has("Opponents you have met"));
    let folder = folder_after(1);
    let mut rig = open(folder.path());
    rig.clicks(&["Free play", "Opponents you have met"]);
    assert!(!rig.has("Trader"));
    rig.clicks(&["Grandma", "Oware", "Menu", "Resign", "Resign"]);
    rig.rest();
    rig.click("Rematch");
    rig.rest();
    assert_eq!(rig.get::<Table>().character_on(Side::South).unwrap().id, "grandmother");
    assert!(!rig.session().is_rated() && rig.plies() == 1);
}

#[test]
fn match_me_is_rated_and_eases_after_a_loss() {
    let mut rig = Rig::new(Launch::default());
    rig.clicks(&["Free play", "Play against: Match me", "Ayo"]);
    let tenths = |rig: &Rig| rig.session().pairing().strength.unwrap().tenths();
    assert!(rig.session().is_rated() && tenths(&rig) == 14);
    rig.clicks(&["Menu", "Resign", "Resign"]);
    rig.rest();
    assert!(rig.shows("Your rating is 560 (−40)"));
    rig.click("Rematch");
    assert!(rig.session().is_rated() && tenths(&rig) == 12);
}
