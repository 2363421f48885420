use std::collections::{BTreeMap, BTreeSet};

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui;
use fluent_bundle::FluentResource;

use super::{Rig, WINDOW};
use crate::game::base::settings::{Language, Languages};
use crate::game::base::text::Words;
use crate::game::launch::Launch;
use crate::game::ui::kit::theme;
use crate::game::ui::kit::theme::Type;
use crate::journey;
use crate::rules::Variant;

/// Each message's key and its source.
fn messages(language: Language) -> BTreeMap<&'static str, String> {
    let mut messages: Vec<(&str, String)> = Vec::new();
    for line in language.entry().2.iter().flat_map(|text| text.lines()).filter(|line| !line.starts_with('#')) {
        match line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)) {
            Some((key, value)) => messages.push((key, value.to_owned())),
            None => messages.last_mut().into_iter().for_each(|(_, value)| *value += line),
        }
    }
    let (count, by_key) = (messages.len(), messages.into_iter().collect::<BTreeMap<_, _>>());
    assert_eq!(by_key.len(), count, "{language:?} has a key twice");
    by_key
}

/// The arguments that a message uses, itself or through others.
fn arguments(messages: &BTreeMap<&str, String>, key: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for placeable in messages[key].split('{').skip(1) {
        let name = placeable.split_whitespace().next().unwrap().trim_end_matches('}');
        match name.strip_prefix('$') {
            Some(argument) => _ = found.insert(argument.to_owned()),
            None if messages.contains_key(name) => found.extend(arguments(messages, name)),
            None => {}
        }
    }
    found
}

#[test]
fn every_language_has_the_same_messages_with_the_same_arguments_and_can_word_them() {
    let english = messages(Language::English);
    for language in Language::ALL {
        assert!(language.entry().2.iter().all(|&text| FluentResource::try_new(text.to_owned()).is_ok()));
        let (own, words) = (messages(language), Words::new(language));
        assert_eq!(own.keys().collect::<Vec<_>>(), english.keys().collect::<Vec<_>>());
        for (key, who) in own.keys().flat_map(|key| [(key, "you"), (key, "other")]) {
            let names = arguments(&own, key);
            assert_eq!(names, arguments(&english, key), "{language:?}: {key}");
            let text =
                words.with(key, names.iter().map(|name| (&**name, if name == "who" { who.into() } else { 2.into() })));
            assert!(!text.is_empty() && !text.contains('{'), "{key}: {text}");
        }
    }
}

#[test]
fn counts_take_each_languages_plurals() {
    let games = |language, count: u32| {
        Words::new(language).with("games-found", [("count", count.into()), ("state", "all".into())])
    };
    let noun = |language, count| games(language, count).replace(char::is_numeric, "");
    assert_ne!(noun(Language::English, 1), noun(Language::English, 21));
    assert_eq!(noun(Language::Kazakh, 1), noun(Language::Kazakh, 5));
    let russian = [1, 21, 2, 34, 5, 11].map(|count| noun(Language::Russian, count));
    assert!(russian[0] == russian[1] && russian[2] == russian[3] && russian[4] == russian[5]);
    assert_eq!(russian.iter().collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn the_fonts_have_every_character() {
    let context = egui::Context::default();
    context.set_fonts(theme::fonts());
    let text: String = Language::ALL.into_iter().flat_map(|language| messages(language).into_values()).collect();
    let mut output = context.run_ui(default(), |ui| {
        for style in [Type::body, Type::bold, Type::display] {
            let font = style(12.0, theme::INK).font();
            let known = ui.fonts_mut(|fonts| fonts.fonts.font(&font.family).characters().clone());
            let missing: BTreeSet<_> =
                text.chars().chain("·+−½…ẹọṣҚ".chars()).filter(|c| !known.contains_key(c)).collect();
            assert_eq!(missing, BTreeSet::new());
        }
    });
    output.textures_delta.clear();
}

#[test]
fn the_language_follows_the_system_until_one_is_picked_and_switches_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let start = |for_run| {
        let languages = Languages::new(["de-DE", "kk_KZ.UTF-8", "ru"], for_run);
        Rig::in_folder(Launch { languages, ..default() }, folder.path())
    };
    let speaks = |rig: &Rig, language| rig.shows(&Words::new(language).get("settings"));
    assert!(speaks(&start(None), Language::Kazakh));
    let mut rig = start(Some(Language::English));
    rig.clicks(&["Settings", "Language · Тіл · Язык: Русский"]);
    assert!(speaks(&rig, Language::Russian) && speaks(&start(None), Language::Russian));
}

#[test]
fn keys_go_by_their_place_on_a_kazakh_layout() {
    let mut rig = Rig::at_table("togyzqumalaq", "", 0);
    for (key_code, letter, plies) in [(KeyCode::Digit7, "ү", 1), (KeyCode::KeyU, "г", 0)] {
        let (logical_key, text) = (Key::Character(letter.into()), Some(letter.into()));
        let press =
            KeyboardInput { key_code, logical_key, state: ButtonState::Pressed, text, repeat: false, window: WINDOW };
        rig.send([WindowEvent::KeyboardInput(press)]);
        assert_eq!(rig.plies(), plies);
    }
}

#[test]
fn each_game_has_a_rules_page_that_follows_its_house_rules() {
    let page = |game: &str| {
        let mut rig = Rig::at_table(game, "", 0);
        rig.keys(&[KeyCode::F1]);
        rig
    };
    assert!(Variant::ALL.iter().all(|variant| page(variant.id()).shows("Winning")));
    assert!(
        page("bestemshe,tuzdyq=on").shows("becomes your tuzdyq") && !page("bestemshe").shows("becomes your tuzdyq")
    );
    assert!(page("um-dyar,holes=4,seeds=8").shows("no greater than 8") && page("oware,seeds=5").shows("first to 31"));
}

#[test]
fn the_journeys_data_has_all_its_words() {
    let (english, mut keys) = (messages(Language::English), Vec::new());
    for stop in journey::stops() {
        let mut topics = vec!["name", "where", "story", "gift", "hour", "other-hour"];
        topics.extend(["pieces", "board"].into_iter().filter(|_| stop.game().rules().has_stores()));
        keys.extend(topics.into_iter().map(|topic| format!("stop-{}-{topic}", stop.id)));
        keys.extend(stop.encounters.iter().filter(|it| it.bout().is_none()).map(|it| it.id.clone()));
        for character in &stop.characters {
            let topics = &["name", "about", "hello", "beaten"][..if character.style.is_some() { 4 } else { 1 }];
            keys.extend(topics.iter().map(|topic| format!("{}-{topic}", character.id)));
        }
    }
    keys.retain(|key| !english.contains_key(key.as_str()));
    assert_eq!(keys, [""; 0]);
}
