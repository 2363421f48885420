use std::fs;

use bevy::prelude::*;

use super::Rig;
use crate::game::base::settings::{Quality, Settings, Speed, TextSize};
use crate::game::host::desktop::recording::Recording;
use crate::game::launch::Launch;
use crate::game::play::Table;
use crate::record;
use crate::rules::{Position, Side, Variant};
use crate::session::Player;

#[test]
fn settings_and_the_game_are_there_next_time_and_enter_continues() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    for label in ["Settings", "Sowing speed: Fast", "Back", "Free play", "Level: More", "Ayo"] {
        rig.click(label);
    }
    rig.keys(&[KeyCode::Digit4]);
    let position = rig.position();

    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.rest();
    assert_eq!((rig.position(), rig.get::<Settings>().speed), (position, Speed::Fast));
    assert_eq!(rig.get::<Table>().player(Side::North), Player::Computer("2".parse().unwrap()));
    rig.keys(&[KeyCode::Enter]);
    rig.rest();
    assert_eq!((rig.screen(), rig.plies()), (None, 2));
}

#[test]
fn the_first_stored_formats_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.json"), include_str!("../../../tests/data/store/game-1.json")).unwrap();
    fs::write(folder.path().join("settings.json"), include_str!("../../../tests/data/store/settings-1.json")).unwrap();
    let rig = Rig::in_folder(Launch::default(), folder.path());
    assert_eq!(rig.position().to_string(), "5,4,4,0,5,5/5,0,5,5,5,5 0-0 S");
    assert_eq!(rig.get::<Table>().player(Side::South), Player::Computer("6".parse().unwrap()));
    let settings = rig.get::<Settings>();
    assert_eq!(
        (settings.opponent.computer, settings.opponent.level.into(), settings.opponent.side),
        (false, 6u8, Side::North)
    );
    assert_eq!((settings.speed, settings.quality, settings.text_size), (Speed::Slow, Quality::Low, TextSize::Large));
    assert_eq!((settings.preview, settings.two_taps, settings.reduced_motion), (false, false, Some(true)));
    assert_eq!((settings.effects_volume, settings.ambience_volume), (2, 0));
}

#[test]
fn a_damaged_save_is_kept_aside_with_a_notice() {
    let illegal = r#"{"version":1,"data":{"record":"1. 70","south":["human"],"north":["human"]}}"#;
    let seatless = r#"{"version":1,"data":{"record":"1. 76","south":[],"north":["human"]}}"#;
    let folder = tempfile::tempdir().unwrap();
    let saves = [("{\"vers", "damaged"), (illegal, "damaged"), (seatless, "damaged")];
    for (number, (text, notice)) in (1..).zip(saves) {
        fs::write(folder.path().join("game.json"), text).unwrap();
        let mut rig = Rig::in_folder(Launch::default(), folder.path());
        assert!(rig.shows(notice), "{text}");
        for label in ["Dismiss", "Free play", "Ayo"] {
            rig.click(label);
        }
        assert_eq!(fs::read_to_string(folder.path().join(format!("game.kept-{number}.json"))).unwrap(), text);
    }
}

#[test]
fn a_store_that_cannot_be_written_gives_a_notice_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let store = folder.path().join("store");
    let mut rig = Rig::in_folder(Launch::default(), &store);
    fs::remove_dir_all(&store).unwrap();
    fs::write(store, "a file where the folder should be").unwrap();
    rig.keys(&[KeyCode::ArrowDown, KeyCode::Enter, KeyCode::Enter, KeyCode::Digit1]);
    assert!(rig.shows("cannot be saved") && rig.plies() == 1);
}

#[test]
fn the_record_file_follows_moves_undo_and_a_new_game() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.pgn");
    let mut rig = Rig::at_table("oware", "", 0);
    rig.app.add_systems(PostUpdate, Recording::new(file.clone(), false).into_system());
    let recorded = || record::read_one(&fs::read_to_string(&file).unwrap()).unwrap().final_position();
    for key in [KeyCode::Digit1, KeyCode::Digit2, KeyCode::KeyU] {
        rig.keys(&[key]);
        assert_eq!(recorded(), rig.position());
    }
    for label in ["Menu", "New game", "Kozdatu", "New game"] {
        rig.click(label);
    }
    assert_eq!(recorded().rules().to_string(), "kozdatu");
}

#[test]
fn a_game_opened_from_the_command_line_replaces_the_saved_one_only_once_it_is_played() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.json"), include_str!("../../../tests/data/store/game-1.json")).unwrap();
    let saved = || Rig::in_folder(Launch::default(), folder.path()).position();
    let before = saved();
    let record = Some(record::Record::new(Position::start(Variant::Kalah.rules())));
    let mut rig = Rig::in_folder(Launch { record, ..default() }, folder.path());
    assert_eq!(saved(), before);
    rig.keys(&[KeyCode::Digit3]);
    assert_eq!(saved(), rig.position());
}
