use bevy::prelude::*;
use bevy_egui::egui;
use fluent_bundle::FluentResource;

use super::Rig;
use crate::game::text::{ENGLISH, Words};
use crate::game::ui::theme::{self, Type};
use crate::rules::Variant;

#[test]
fn every_message_parses_and_can_be_worded_for_either_player() {
    assert!(FluentResource::try_new(ENGLISH.to_owned()).is_ok());
    let words = Words::default();
    let keys =
        ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic)).filter_map(|line| line.split_once(" ="));
    for ((key, _), who) in keys.flat_map(|key| [(key, "you"), (key, "other")]) {
        let names = ENGLISH.split('$').map(|rest| rest.split(|c: char| !c.is_alphabetic() && c != '-').next().unwrap());
        let text = words.with(key, names.map(|name| (name, if name == "who" { who.into() } else { 2.into() })));
        assert!(!text.is_empty() && !text.contains('{'), "{key}: {text}");
    }
}

#[test]
fn the_fonts_have_every_character() {
    let context = egui::Context::default();
    context.set_fonts(theme::fonts());
    let mut output = context.run_ui(default(), |ui| {
        for style in [Type::body, Type::bold, Type::display] {
            let font = style(12.0, theme::INK).font();
            let known = ui.fonts_mut(|fonts| fonts.fonts.font(&font.family).characters().clone());
            let missing: String =
                ENGLISH.chars().chain("·+ẹọṣ".chars()).filter(|c| *c != '\n' && !known.contains_key(c)).collect();
            assert_eq!(missing, "");
        }
    });
    output.textures_delta.clear();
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
