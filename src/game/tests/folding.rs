use bevy::prelude::*;

use super::Rig;
use crate::game::base::settings::TextSize;
use crate::game::ui::navigation::Screen;
use crate::rules::Move;

fn after_a_move(size: Vec2) -> Rig {
    let mut rig = Rig::at_table("togyzqumalaq", "", 0);
    rig.resize(size);
    rig.rest();
    assert!(rig.shows("Undo"), "a newcomer sees the tools");
    rig.click_move(Move::new(1));
    rig.rest();
    rig
}

#[test]
fn a_move_folds_the_tools_away_and_a_touch_brings_them_back_without_pressing_one() {
    for size in [vec2(1280.0, 720.0), vec2(360.0, 720.0), vec2(844.0, 390.0)] {
        for label in ["Undo", "Menu"] {
            let mut rig = after_a_move(size);
            assert!(!rig.shows("Undo") && rig.has("Undo"), "at {size}");
            let place = rig.place_of(|control| control.label == label);
            rig.tap_at(place);
            rig.frame(0.2);
            rig.tap_at_once(place);
            rig.rest();
            assert!(rig.shows("Undo") && rig.plies() == 1 && rig.screen().is_none(), "{label} at {size}");
            rig.tap_at(place);
            rig.rest();
            assert!(rig.plies() == 0 || rig.screen() == Some(Screen::Pause), "{label} at {size}");
        }
    }
}

#[test]
fn the_mouse_and_the_keys_bring_the_tools_back_and_shortcuts_work_without_them() {
    let mut rig = after_a_move(vec2(1280.0, 720.0));
    for (place, is_shown) in [(rig.place_of(|control| control.label == "Hint"), true), (vec2(300.0, 5.0), false)] {
        rig.move_mouse(place);
        rig.rest();
        assert_eq!(rig.shows("Undo"), is_shown);
    }
    rig.keys(&[KeyCode::KeyU]);
    assert_eq!(rig.plies(), 0);
    rig.keys(&[KeyCode::Tab]);
    rig.rest();
    assert!(rig.shows("Undo"));
}

#[test]
fn the_tools_stay_for_large_text_the_flat_board_and_dwell() {
    for aid in 0..3 {
        let mut rig = after_a_move(vec2(1280.0, 720.0));
        rig.set(|settings| match aid {
            0 => settings.text_size = TextSize::Large,
            1 => settings.access.flat = true,
            _ => settings.access.dwell_tenths = 50,
        });
        rig.frame(0.3);
        rig.frames(2);
        assert!(rig.shows("Undo"), "aid {aid}");
    }
}
