//! The settings screen.

use crate::game::action::Action;
use crate::game::settings::{Quality, Settings, Speed, TextSize};
use crate::game::text::Language;
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::view::View;
use crate::game::ui::widgets::Setting;

const SWITCH: [(&str, bool); 2] = [("on", true), ("off", false)];

pub fn page(view: &View) -> Page {
    let speeds = [("speed-slow", Speed::Slow), ("speed-normal", Speed::Normal), ("speed-fast", Speed::Fast)];
    let qualities = [("quality-auto", Quality::Auto), ("quality-low", Quality::Low), ("quality-high", Quality::High)];
    let sizes =
        [("size-normal", TextSize::Normal), ("size-large", TextSize::Large), ("size-largest", TextSize::Largest)];
    let chosen = view.tongues.for_run.or(view.settings.language);
    let language = |language: Option<Language>| {
        let name = language.map_or_else(|| view.words.get("language-system"), |language| language.entry().1.to_owned());
        (name, Action::Speak(language), language == chosen)
    };
    let settings = vec![
        view.choice_of("language", [None].into_iter().chain(Language::ALL.map(Some)).map(language)),
        view.one_of("speed", |settings| &mut settings.speed, &speeds),
        view.one_of("preview", |settings| &mut settings.preview, &SWITCH),
        volume(view, "effects-volume", |settings| &mut settings.effects_volume),
        volume(view, "ambience-volume", |settings| &mut settings.ambience_volume),
        view.one_of("text-size", |settings| &mut settings.text_size, &sizes),
        view.one_of("quality", |settings| &mut settings.quality, &qualities),
        view.one_of("two-taps", |settings| &mut settings.two_taps, &[("taps-two", true), ("taps-one", false)]),
        view.one_of("reduced-motion", |settings| &mut settings.reduced_motion, &SWITCH),
        view.one_of("hole-names", |settings| &mut settings.hole_names, &SWITCH),
    ];
    let items = vec![
        Item::Settings(settings),
        Item::Subhead(view.words.get("keys")),
        Item::Footnote(view.words.get("keys-help")),
    ];
    Page { shape: Shape::Side, header: Some(view.header("settings")), items }
}

fn volume(view: &View, key: &str, field: fn(&mut Settings) -> &mut u8) -> Setting {
    let now = (*field(&mut view.settings.clone())).min(Settings::LOUDEST);
    let shown = view.words.with("volume", [("percent", (u32::from(now) * 100 / u32::from(Settings::LOUDEST)).into())]);
    view.stepped(key, field, shown, [now.checked_sub(1), (now < Settings::LOUDEST).then_some(now + 1)])
}
