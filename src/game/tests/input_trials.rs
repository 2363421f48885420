use std::path::Path;

use bevy::prelude::*;

use super::Rig;
use crate::game::base::settings::{Access, Scanning, SetSettings, Settings};
use crate::game::launch::Launch;
use crate::game::ui::navigation::Screen;

fn access(rig: &Rig) -> Access {
    rig.get::<Settings>().access
}

fn stored(folder: &Path) -> Access {
    access(&Rig::in_folder(Launch::default(), folder))
}

/// On the access page, with these settings, a helper has pressed this option.
fn trying(folder: &Path, before: Access, option: &str) -> Rig {
    let mut rig = Rig::in_folder(Launch::default(), folder);
    rig.click("Accessibility");
    rig.act(SetSettings(Settings { access: before, ..default() }));
    rig.frames(3);
    rig.act(rig.control(|control| control.label == option).action.clone());
    rig.frames(3);
    assert!(rig.screen() == Some(Screen::InputTrial) && access(&rig) != before);
    rig
}

const ONE_SWITCH: fn() -> Access = || Access { scanning: Scanning::One, ..default() };

#[test]
fn one_switch_cannot_lock_itself_out_however_it_is_pressed_and_a_restart_undoes_the_change_too() {
    for (option, presses) in
        ["Scanning: Two switches", "Scanning: Off"].into_iter().flat_map(|it| [0, 1, 2, 5].map(|n| (it, n)))
    {
        let folder = tempfile::tempdir().unwrap();
        let mut rig = trying(folder.path(), ONE_SWITCH(), option);
        assert_eq!(stored(folder.path()), ONE_SWITCH());
        for _ in 0..presses {
            if rig.screen() == Some(Screen::InputTrial) {
                rig.keys(&[KeyCode::Space]);
            }
        }
        (0..21).for_each(|_| rig.frame(1.0));
        assert_eq!((access(&rig), rig.screen()), (ONE_SWITCH(), Some(Screen::Access)), "{option}, {presses}");
        assert_eq!(stored(folder.path()), ONE_SWITCH());
    }
}

#[test]
fn a_change_that_is_confirmed_in_the_new_way_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = trying(folder.path(), ONE_SWITCH(), "Scanning: Two switches");
    rig.keys(&[KeyCode::Space, KeyCode::Enter]);
    (0..30).for_each(|_| rig.frame(1.0));
    assert_eq!([access(&rig), stored(folder.path())].map(|it| it.scanning), [Scanning::Two; 2]);
}

#[test]
fn a_resting_pointer_that_turns_itself_off_gets_itself_back() {
    let (folder, dwell) = (tempfile::tempdir().unwrap(), Access { dwell_tenths: 10, ..default() });
    let mut rig = trying(folder.path(), dwell, "Press by resting the pointer: Off");
    rig.frame(5.0);
    assert!(rig.shows("It changes back in 15 s."));
    rig.frame(15.0);
    assert_eq!(access(&rig), dwell);
}
