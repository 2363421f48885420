use bevy::prelude::*;

use super::Rig;
use crate::game::features::study::{DateError, Detail, Study};
use crate::game::launch::Launch;
use crate::game::ui::navigation::Screen;
use crate::record::{self, Agreement};
use crate::rules::Side;

#[test]
fn names_event_date_and_result_are_edited_and_kept_in_the_library() {
    let mut rig = Rig::new(Launch::default());
    rig.bring("[Variant \"oware\"] [South \"Ama\"] [North \"Kofi\"] 1. A a 2. B *");
    rig.keys(&[KeyCode::End]);
    rig.rest();
    rig.keys(&[KeyCode::Digit2]);
    rig.rest();
    rig.clicks(&["Menu", "Names and result"]);
    for (label, text) in [
        ("South’s player: Ama", "Efua \"E\" ]"),
        ("Event: Not given", " Club\nnight "),
        ("Date: Not given", "7.3.2026"),
    ] {
        rig.click(label);
        rig.write(text);
    }
    rig.click("North’s player: Kofi");
    rig.write(" ");
    rig.clicks(&["Result: 0–1", "Back", "Library"]);
    rig.rest();
    assert!(rig.shows("1 game") && rig.shows("2026.03.07 · Club night") && rig.shows("0–1"));
    rig.clicks(&["Efua \"E\" ] – North", "Menu", "Copy the moves"]);
    let copied = record::read_one(rig.sent()).unwrap();
    assert_eq!((copied.agreement(), copied.main_line().count()), (Some(Agreement::Recorded(Some(Side::North))), 3));
    rig.clicks(&["Names and result", "Result: None"]);
    let record = rig.get::<Study>().record();
    assert_eq!((record.final_position().outcome(), record.main_line().count()), (None, 3));
}

#[test]
fn a_date_that_is_refused_stays_in_the_box_with_the_reason() {
    let mut rig = Rig::new(Launch::default());
    rig.bring("1. 76 98");
    rig.clicks(&["Menu", "Names and result", "Date: Not given"]);
    rig.write("03/04/2026");
    assert!(matches!(rig.screen(), Some(Screen::Write(_))) && rig.shows("03/04/2026") && rig.shows("Either number"));
    rig.click("Cancel");
    assert!(rig.has("Date: Not given"));
}

#[test]
fn dates_are_read_as_people_write_them_and_never_guessed() {
    let same = ["2026.03.21", "2026-3-21", "21.03.2026", "21/3/2026", "3/21/2026", "2026/03/21", " 21. 03. 2026. "];
    assert!(same.iter().all(|text| Detail::Date.read(text).as_deref() == Ok("2026.03.21")));
    for (text, read) in [
        ("2026", Ok("2026.??.??")),
        ("2026.??.??", Ok("2026.??.??")),
        ("03.2026", Ok("2026.03.??")),
        ("04/04/2026", Ok("2026.04.04")),
        ("29.02.2024", Ok("2024.02.29")),
        ("29.02.2100", Err(DateError::NoSuchDay)),
        ("2026-13-01", Err(DateError::NoSuchDay)),
        ("03/04/2026", Err(DateError::Ambiguous)),
        ("2026.??.05", Err(DateError::Shape)),
        ("21.03.26", Err(DateError::Shape)),
        ("last spring", Err(DateError::Shape)),
    ] {
        assert_eq!(Detail::Date.read(text), read.map(str::to_owned), "{text}");
    }
}
