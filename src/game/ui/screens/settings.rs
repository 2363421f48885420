//! The settings screen.

use bevy::prelude::*;

use super::choices::{Choices, ON_OR_OFF};
use super::parts::header;
use super::{backup, keys};
use crate::game::base::settings::{Language, Languages, Quality, SetLanguage, Settings, Speed};
use crate::game::base::text::Words;
use crate::game::board::{Steer, Viewpoint};
use crate::game::ui::kit::{Icon, Item, Labels, Page, PageShape, Setting};
use crate::game::ui::navigation::{Nav, Screen};

pub fn page(choices: Choices, languages: Res<Languages>, viewpoint: Res<Viewpoint>) -> Page {
    let words = &*choices.words;
    let speeds = [("speed-slow", Speed::Slow), ("speed-normal", Speed::Normal), ("speed-fast", Speed::Fast)];
    let qualities = [("quality-auto", Quality::Auto), ("quality-low", Quality::Low), ("quality-high", Quality::High)];
    let chosen = languages.for_run.or(choices.settings.language);
    let language = |language: Option<Language>| {
        let name = language.map_or_else(|| words.get("language-system"), |language| language.entry().1.to_owned());
        (name, SetLanguage(language).into(), language == chosen)
    };
    let mut settings = vec![
        words.choice_of("language", [None].into_iter().chain(Language::ALL.map(Some)).map(language)),
        choices.one_of("speed", |settings| &mut settings.speed, &speeds),
        choices.one_of("preview", |settings| &mut settings.preview, &ON_OR_OFF),
        choices.one_of(
            "previews-relays",
            |settings| &mut settings.previews_relays,
            &[("preview-first-lap", false), ("preview-whole-move", true)],
        ),
        choices.one_of("table-talk", |settings| &mut settings.table_talk, &ON_OR_OFF),
        volume(&choices, "effects-volume", |settings| &mut settings.effects_volume),
        volume(&choices, "ambience-volume", |settings| &mut settings.ambience_volume),
        volume(&choices, "music-volume", |settings| settings.music_volume.get_or_insert(settings.ambience_volume)),
        choices.one_of("two-taps", |settings| &mut settings.two_taps, &[("taps-two", true), ("taps-one", false)]),
    ];
    if !choices.settings.access.flat {
        settings.extend([
            choices.one_of("quality", |settings| &mut settings.quality, &qualities),
            camera(words, "tilt", viewpoint.tilt, Viewpoint::TILTS, Steer::Tilt),
            camera(words, "zoom", viewpoint.zoom, Viewpoint::ZOOMS, Steer::Zoom),
            choices.one_of("hole-names", |settings| &mut settings.hole_names, &ON_OR_OFF),
        ]);
    }
    let mut items = vec![
        words.button("access", Icon::Person, Nav::Open(Screen::Access)).into(),
        Item::Settings(settings),
        keys::opener(words),
    ];
    items.extend(backup::section(words));
    Page { shape: PageShape::Side, header: Some(header(words, "settings")), items }
}

fn volume(choices: &Choices, key: &str, field: fn(&mut Settings) -> &mut u8) -> Setting {
    let percent = |now: u8| u32::from(now.min(Settings::LOUDEST)) * 100 / u32::from(Settings::LOUDEST);
    let stops: Vec<_> = (0..=Settings::LOUDEST).collect();
    choices.along(key, field, &stops, |now| choices.words.with("volume", [("percent", percent(now).into())]))
}

/// What a drag or a pinch on the table does, for those who cannot make one.
fn camera(words: &Words, key: &str, now: f32, [least, most]: [f32; 2], action: fn(f32) -> Steer) -> Setting {
    const STEP: f32 = 0.1;
    let steps = [(now > least + 0.01).then(|| action(-STEP)), (now < most - 0.01).then(|| action(STEP))];
    let shown = ((now / STEP).round() as i32).to_string().replace('-', "−");
    words.steps(words.get(key), shown, [Icon::Minus, Icon::Plus], steps)
}
