use bevy::prelude::*;

use super::Rig;
use crate::game::base::{Activity, Inbox};
use crate::game::input::Signal;
use crate::game::ui::kit::Controls;
use crate::game::ui::navigation::Screen;

/// The screens that the browser's Back button leads through, until it would leave the site.
fn way_out(rig: &mut Rig) -> Vec<&'static str> {
    let step = || {
        rig.get::<Controls>().back.as_ref()?;
        rig.get::<Inbox<Signal>>().post(Signal::Back);
        rig.rest();
        Some(rig.screen().as_ref().map_or(rig.activity().name(), Screen::name))
    };
    std::iter::from_fn(step).take(10).collect()
}

#[test]
fn back_closes_one_screen_at_a_time_and_leaves_only_from_the_title_with_the_game_kept() {
    let mut rig = Rig::at_table("oware", "", 0);
    rig.keys(&[KeyCode::Digit1]);
    rig.rest();
    rig.clicks(&["Menu", "Settings"]);
    assert_eq!(way_out(&mut rig), ["pause", "table", "title"]);
    rig.clicks(&["Continue", "Menu", "Analyse", "Menu", "Edit the position"]);
    assert_eq!(way_out(&mut rig), ["study", "pause", "table", "title"]);
    assert_eq!((rig.activity(), rig.plies()), (Activity::Game, 1));
}

#[test]
fn going_back_finds_a_long_page_scrolled_as_it_was_left() {
    let mut rig = Rig::at_table("oware", "", 0);
    rig.resize(vec2(360.0, 720.0));
    rig.clicks(&["Menu", "New game", "House rules for Kalah", "Back"]);
    assert!(rig.control(|control| control.label == "House rules for Kalah").is_in_view());
}
