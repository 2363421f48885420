//! The settings screen.

use super::choices::ON_OR_OFF;
use crate::game::action::Action;
use crate::game::settings::{Quality, Settings, Speed};
use crate::game::table::Viewpoint;
use crate::game::text::Language;
use crate::game::ui::Screen;
use crate::game::ui::icons::Icon;
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::view::View;
use crate::game::ui::widgets::Setting;

pub fn page(view: &View) -> Page {
    let speeds = [("speed-slow", Speed::Slow), ("speed-normal", Speed::Normal), ("speed-fast", Speed::Fast)];
    let qualities = [("quality-auto", Quality::Auto), ("quality-low", Quality::Low), ("quality-high", Quality::High)];
    let chosen = view.tongues.for_run.or(view.settings.language);
    let language = |language: Option<Language>| {
        let name = language.map_or_else(|| view.words.get("language-system"), |language| language.entry().1.to_owned());
        (name, Action::Speak(language), language == chosen)
    };
    let mut settings = vec![
        view.choice_of("language", [None].into_iter().chain(Language::ALL.map(Some)).map(language)),
        view.one_of("speed", |settings| &mut settings.speed, &speeds),
        view.one_of("preview", |settings| &mut settings.preview, &ON_OR_OFF),
        volume(view, "effects-volume", |settings| &mut settings.effects_volume),
        volume(view, "ambience-volume", |settings| &mut settings.ambience_volume),
        view.one_of("two-taps", |settings| &mut settings.two_taps, &[("taps-two", true), ("taps-one", false)]),
    ];
    if !view.settings.access.flat {
        settings.extend([
            view.one_of("quality", |settings| &mut settings.quality, &qualities),
            camera(view, "tilt", view.viewpoint.tilt, Viewpoint::TILTS, Action::Tilt),
            camera(view, "zoom", view.viewpoint.zoom, Viewpoint::ZOOMS, Action::Zoom),
            view.one_of("hole-names", |settings| &mut settings.hole_names, &ON_OR_OFF),
        ]);
    }
    let items = vec![
        view.button("access", Icon::Person, Action::Open(Screen::Access)).into(),
        Item::Settings(settings),
        super::keys::opener(view),
    ];
    Page { shape: Shape::Side, header: Some(view.header("settings")), items }
}

fn volume(view: &View, key: &str, field: fn(&mut Settings) -> &mut u8) -> Setting {
    let percent = |now: u8| u32::from(now.min(Settings::LOUDEST)) * 100 / u32::from(Settings::LOUDEST);
    let stops: Vec<_> = (0..=Settings::LOUDEST).collect();
    view.along(key, field, &stops, |now| view.words.with("volume", [("percent", percent(now).into())]))
}

/// What a drag or a pinch on the table does, for those who cannot make one.
fn camera(view: &View, key: &str, now: f32, [least, most]: [f32; 2], action: fn(f32) -> Action) -> Setting {
    const STEP: f32 = 0.1;
    let steps = [(now > least + 0.01).then(|| action(-STEP)), (now < most - 0.01).then(|| action(STEP))];
    let shown = ((now / STEP).round() as i32).to_string().replace('-', "−");
    view.steps(view.words.get(key), shown, [Icon::Minus, Icon::Plus], steps)
}
