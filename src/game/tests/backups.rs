use std::fs;
use std::path::Path;

use bevy::prelude::KeyCode::Digit1;

use super::Rig;
use super::library::filed;
use super::losses::{friends, open};
use super::released;
use crate::game::base::settings::{Names, Settings, Speed};

fn back_up(folder: &Path) -> String {
    let mut rig = open(folder);
    rig.clicks(&["Settings", "Back up everything"]);
    rig.sent().to_owned()
}

fn restore(rig: &mut Rig, backup: &str) {
    rig.bring(backup);
    rig.click("Restore");
    rig.rest();
}

#[test]
fn a_backup_carries_everything_to_an_empty_store() {
    let (old, new) = (released::folder(), tempfile::tempdir().unwrap());
    let mut rig = Rig::newcomer(crate::game::launch::Launch::default(), new.path());
    restore(&mut rig, &back_up(old.path()));
    assert!(rig.shows("Restored. New games in the library: 3"));
    released::assert_whole(&mut rig);
    released::assert_whole(&mut Rig::newcomer(crate::game::launch::Launch::default(), new.path()));
}

#[test]
fn a_restore_adds_to_what_is_here_and_a_second_one_adds_nothing() {
    let (old, new) = (released::folder(), tempfile::tempdir().unwrap());
    let mut rig = open(new.path());
    rig.clicks(&["Settings", "Sowing speed: Slow", "Back", "Free play", "Ayo", "Menu", "Resign", "Resign"]);
    let mut rig = friends(new.path(), &[]);
    rig.keys(&[Digit1, bevy::prelude::KeyCode::Escape]);
    let (position, backup) = (rig.position(), back_up(old.path()));
    restore(&mut rig, &backup);
    let once = back_up(new.path());
    restore(&mut rig, &backup);
    assert!(rig.shows("New games in the library: 0"));
    assert_eq!(back_up(new.path()), once);

    let mut rig = open(new.path());
    assert_eq!((rig.position(), filed(new.path()).len()), (position, 4), "the backup's own game goes to the library");
    assert_eq!((rig.get::<Settings>().speed, rig.get::<Settings>().effects_volume), (Speed::Slow, 3));
    assert_eq!(rig.get::<Names>().get(1), "Dana");
    rig.click("Your record");
    assert!(rig.shows("0 won, 0 drawn, 2 lost"));
}

#[test]
fn a_backup_that_is_cut_short_changes_nothing_and_a_damaged_part_is_left_out() {
    let (old, new) = (released::folder(), tempfile::tempdir().unwrap());
    let (backup, mut rig) = (back_up(old.path()), open(new.path()));
    rig.bring(&backup.chars().take(900).collect::<String>());
    assert!(rig.shows("cut short or damaged") && !new.path().join("library").exists());
    restore(&mut rig, &backup.replace("\"rating\":", "\"rating\":-1e99,\"was\":"));
    assert!(
        rig.shows("Part of the backup is damaged") && fs::read_dir(new.path().join("library")).unwrap().count() == 3
    );
}
