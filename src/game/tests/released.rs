//! A whole data folder, and links, as the first release wrote them.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use tempfile::TempDir;

use super::Rig;
use crate::game::base::Notices;
use crate::game::base::settings::{Keymap, Names, Settings, Shortcut, Speed};
use crate::game::features::lessons::{Progress, Task};
use crate::game::launch::Launch;
use crate::record::{self, Agreement, Record};
use crate::rules::{BySide, Side, Variant};
use crate::session::link;

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/released/1541d8f");

pub fn folder() -> TempDir {
    let (from, copy) = (Path::new(RELEASED).join("data"), tempfile::tempdir().unwrap());
    fs::create_dir(copy.path().join("library")).unwrap();
    let files = [from.clone(), from.join("library")].into_iter().flat_map(|it| fs::read_dir(it).unwrap());
    for file in files.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        fs::copy(&file, copy.path().join(file.strip_prefix(&from).unwrap())).unwrap();
    }
    copy
}

/// From the title screen.
pub fn assert_whole(rig: &mut Rig) {
    let (settings, session) = (*rig.get::<Settings>(), rig.session());
    assert_eq!((settings.speed, settings.effects_volume, settings.face_to_face), (Speed::Fast, 3, true));
    assert_eq!([0, 1].map(|person| rig.get::<Names>().get(person)), ["Әйгерім", "Пётр \"П\""]);
    assert_eq!(rig.get::<Keymap>().meaning(KeyCode::KeyZ), Some(Shortcut::Undo));
    assert!(rig.get::<Progress>().is_done(&Task::Step(Variant::Ayo, 0)));
    assert_eq!((rig.plies(), session.series(), session.form().hidden_counts), (1, BySide::new(1, 1), true));
    assert!((session.seconds_left().unwrap()[Side::South] - 302.0).abs() < 0.5);
    assert_eq!(session.record().player(Side::North), Some("Әйгерім"));
    rig.click("Your record");
    assert!(rig.shows("Rating 549 · 0 won, 0 drawn, 1 lost"));
    rig.clicks(&["Back", "Library", "Export these games"]);
    let games: Vec<_> = record::read(rig.sent(), None).map(|game| game.unwrap().record).collect();
    let endings: Vec<_> = games.iter().map(Record::agreement).collect();
    assert_eq!(
        endings,
        [Some(Agreement::Draw), Some(Agreement::Recorded(Some(Side::South))), Some(Agreement::Resign(Side::South))]
    );
    assert!(
        games[1].main_line().any(|node| games[1].comment(node) == "жақсы\nsecond line")
            && rig.sent().contains("(1... b)")
            && rig.shows("South – Otau 1")
    );
    assert_eq!(rig.get::<Notices>().current(), None);
}

#[test]
fn a_released_data_folder_opens_whole_and_its_game_goes_on() {
    let folder = folder();
    let mut rig = Rig::newcomer(Launch::default(), folder.path());
    assert_whole(&mut rig);
    rig.clicks(&["Back", "Continue"]);
    rig.keys(&[KeyCode::Digit2]);
    assert_eq!(Rig::newcomer(Launch::default(), folder.path()).plies(), 2);
}

#[test]
fn released_links_open_at_the_position_that_they_were_made_in() {
    let links = fs::read_to_string(Path::new(RELEASED).join("links.tsv")).unwrap();
    assert_eq!(links.lines().count(), 15);
    for (text, position) in links.lines().map(|line| line.split_once('\t').unwrap()) {
        let rig = Rig::new(Launch { link: Some(text.to_owned()), ..default() });
        assert_eq!((rig.position().to_string(), link::write(rig.session().record())), (position.into(), text.into()));
    }
}
