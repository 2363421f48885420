//! What a screen reader is given, and what it can do.

use accesskit::{Action, ActionRequest, Live, Node, NodeId, TreeId, TreeUpdate};
use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::Rig;
use crate::game::audio::Ears;
use crate::game::base::settings::Narration;
use crate::game::host::desktop::screen_reader::Tree;
use crate::game::launch::Launch;
use crate::game::play::NewGame;
use crate::game::ui::voice::Announcer;
use crate::rules::{Hole, Side, Variant};
use crate::session::{Form, Setup};

fn tree(rig: &mut Rig) -> TreeUpdate {
    rig.app.world_mut().run_system_once(|tree: Tree| tree.update(NodeId(0), 1.0)).unwrap()
}

fn node(rig: &mut Rig, name: &str) -> (NodeId, Node) {
    let is_named = |(_, node): &(NodeId, Node)| node.label().is_some_and(|label| label.starts_with(name));
    tree(rig).nodes.into_iter().find(is_named).unwrap_or_else(|| panic!("no node is named `{name}`"))
}

fn act(rig: &mut Rig, action: Action, name: &str) {
    let (target_node, node) = node(rig, name);
    assert!(node.supports_action(action));
    let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
    rig.app.world_mut().write_message(bevy::a11y::ActionRequest(request));
    rig.frames(4);
}

fn latest(rig: &Rig) -> &str {
    &rig.get::<Announcer>().news.back().unwrap().1
}

#[test]
fn a_cup_is_pressed_through_an_accesskit_action() {
    let mut rig = Rig::new(Launch::default());
    act(&mut rig, Action::Click, "Free play");
    act(&mut rig, Action::Click, "Togyzqumalaq");
    act(&mut rig, Action::Focus, "You, hole 7");
    let (id, cup) = node(&mut rig, "You, hole 7");
    assert_eq!((tree(&mut rig).focus, cup.value()), (id, Some("9 balls")));
    assert_eq!(cup.description(), Some("Lands in Computer’s hole 6, making 10. Takes 10 balls."));
    act(&mut rig, Action::Click, "You, hole 7");
    assert_eq!(rig.position().store(Side::South), 10);
    assert_eq!(node(&mut rig, "You play hole 7. You take 10 balls.").1.live(), Some(Live::Polite));
}

#[test]
fn a_move_is_narrated_briefly_or_in_full_from_its_trace() {
    for (game, position, mv, brief, full) in [
        (
            "togyzqumalaq",
            "9,9,9,9,9,9,9,9,4/9,9,2,9,9,9,9,9,9 6-6 S",
            "9",
            "South plays hole 9. South takes 3 balls. Tuzdyq! Every ball that lands there now goes to South. That is North’s hole 3.",
            "South sows 4 balls from hole 9. The last lands in North’s hole 3, making 3.",
        ),
        (
            "togyzqumalaq",
            "9,9,9,9,9,9,9,9,5/9,x,9,8,9,9,9,9,9 7-7 S",
            "9",
            "South plays hole 9.",
            "The last lands in North’s hole 4, making 9. Claimed holes send 1 ball to South’s kazan. Score: South 8, North 7.",
        ),
        (
            "oware",
            "4,4,4,4,4,2/1,2,4,4,4,4 3-4 S",
            "6",
            "South plays hole 6. South takes 5 seeds.",
            "South takes 3 seeds from North’s hole 2. South takes 2 seeds from North’s hole 1. Score: South 8, North 4.",
        ),
        (
            "kalah",
            "",
            "3",
            "South plays hole 3. The last seed reached the store: South moves again.",
            "lands in South’s store, making 1.",
        ),
        (
            "yamichki",
            "",
            "1a",
            "South plays circle 1 anticlockwise.",
            "South sows 2 pucks from circle 1 anticlockwise. Then 3 pucks from South’s circle 3.",
        ),
    ] {
        for (narration, words) in [(Narration::Brief, brief), (Narration::Full, full)] {
            let mut rig = Rig::at_table(game, position, 0);
            rig.set(|settings| settings.access.narration = narration);
            rig.click_move(mv.parse().unwrap());
            assert!(latest(&rig).contains(words), "{}", latest(&rig));
        }
    }
}

#[test]
fn keys_read_out_a_cup_the_rows_the_score_and_the_last_move_and_show_it_too() {
    let mut rig = Rig::at_table("togyzqumalaq", "9,9,9,9,9,9,9,9,5/9,x,9,8,9,9,9,9,9 7-7 S", 0);
    for (key, words) in [
        (KeyCode::KeyQ, "South, hole 1. 9 balls. Lands in South’s hole 9, making 6."),
        (KeyCode::KeyW, "South’s row: 9, 9, 9, 9, 9, 9, 9, 9, 5."),
        (KeyCode::KeyE, "North’s row: 9, South’s tuzdyq, 9, 8, 9, 9, 9, 9, 9."),
        (KeyCode::KeyS, "Score: South 7, North 7. South to move."),
        (KeyCode::KeyL, "No moves have been made yet."),
    ] {
        rig.keys(&[key]);
        assert!(latest(&rig) == words && rig.shows(words), "{}", latest(&rig));
    }
}

#[test]
fn hidden_counts_are_hidden_from_a_screen_reader_too() {
    let mut rig = Rig::new(Launch::default());
    let setup = Setup { form: Form { hidden_counts: true, ..default() }, ..Variant::Ayo.rules().into() };
    rig.act(NewGame::Start(setup));
    rig.rest();
    assert_eq!(node(&mut rig, "Computer, hole 2").1.value(), Some("hidden"));
    assert_eq!(node(&mut rig, "You, hole 6").1.description(), Some("Lands in Computer’s hole 4."));
}

#[test]
fn pages_refusals_hints_and_lessons_are_announced() {
    let mut rig = Rig::at_table("oware", "0,4,4,4,4,8/4,4,4,4,4,4 0-0 S", 1);
    for _ in 0..2 {
        let before = rig.get::<Announcer>().news.back().unwrap().0;
        rig.keys(&[KeyCode::Digit1]);
        assert_eq!(
            rig.get::<Announcer>().news.back(),
            Some(&(before + 1, "There is nothing there to sow.".to_owned()))
        );
    }
    rig.keys(&[KeyCode::KeyH]);
    rig.rest();
    assert!(latest(&rig).starts_with("Hint: try hole "), "{}", latest(&rig));
    rig.keys(&[KeyCode::F1]);
    assert_eq!(latest(&rig), "Oware.");
    rig.keys(&[KeyCode::KeyA]);
    assert!(latest(&rig).contains("Sowing. Lift all the seeds"), "{}", latest(&rig));
    rig.clicks(&["About this game", "Take the lesson"]);
    assert!(latest(&rig).contains("Step 1 of"), "{}", latest(&rig));
}

#[test]
fn sounds_are_panned_from_left_to_right_along_the_near_row() {
    let mut rig = Rig::at_table("oware", "", 0);
    for near in Side::BOTH {
        let row = move |ears: Ears| [1, 2, 3, 4, 5, 6].map(|number| ears.panning_of(Hole::new(near, number)));
        let pans = rig.app.world_mut().run_system_once(row).unwrap();
        assert!(pans.is_sorted() && pans[0] < -0.4 && pans[5] > 0.4, "{pans:?}");
        rig.keys(&[KeyCode::KeyF]);
    }
}
