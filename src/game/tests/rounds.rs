use super::Rig;
use crate::game::launch::Launch;
use crate::game::ui::navigation::Screen;
use crate::rules::{Hole, Move, Side};

fn with_form(game: &str, opponent: &str, form: &str) -> Rig {
    let mut rig = Rig::new(Launch::default());
    rig.set(|it| it.reduced_motion = Some(true));
    rig.clicks(&["Free play", opponent, &format!("House rules for {game}"), form, "Play"]);
    rig.rest();
    rig
}

#[test]
fn a_round_leads_to_the_next_with_its_burnt_holes() {
    let mut rig = with_form("Ali Guli Mane", "Play against: A friend", "Match: On");
    while let Some(mv) = rig.position().legal_moves().next() {
        rig.click_move(mv);
        rig.rest();
    }
    let (end, loser) = (rig.position(), !rig.position().outcome().unwrap().winner.unwrap());
    assert!(rig.screen() == Some(Screen::End) && rig.shows("Round 1"));
    rig.click("Next round");
    rig.rest();
    assert_eq!(Some(rig.position()), end.next_round(Side::North));
    assert!(rig.shows("Round 2") && rig.position().is_burnt(Hole::new(loser, 1)));
}

#[test]
fn a_person_is_offered_the_other_side_and_the_computer_takes_a_strong_first_turn() {
    for (opponent, is_offered) in [("Play against: A friend", true), ("Play against: Computer", false)] {
        let mut rig = with_form("Kalah", opponent, "Pie rule: On");
        for hole in [3, 6] {
            assert!(!rig.has("Swap"));
            rig.click_move(Move::new(hole));
            rig.rest();
        }
        if is_offered {
            rig.click("Swap");
            rig.rest();
        }
        assert!(rig.shows("changed sides") && rig.session().near_side() == Side::North, "{opponent}");
        assert_eq!(rig.plies(), 2);
    }
}
