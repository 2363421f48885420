//! The access settings, and the two offers that let a switch or a head pointer reach them unaided.

use super::choices::ON_OR_OFF;
use super::{keys, menus};
use crate::game::action::Action;
use crate::game::settings::{Access, Narration, Scanning, TextSize};
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::view::View;
use crate::game::ui::widgets::Setting;
use crate::game::ui::{Aid, Shortcut};

const SCAN_TENTHS: [u8; 11] = [4, 6, 8, 10, 12, 15, 20, 25, 30, 40, 60];
const DWELL_TENTHS: [u8; 5] = [6, 10, 15, 20, 30];

pub fn page(view: &View) -> Page {
    let narrations = [("narration-brief", Narration::Brief), ("narration-full", Narration::Full)];
    let mut hearing = vec![view.one_of("narration", |settings| &mut settings.access.narration, &narrations)];
    if cfg!(target_arch = "wasm32") {
        hearing.push(view.one_of("speech", |settings| &mut settings.access.speech, &ON_OR_OFF));
    }
    let subhead = |key| Item::Subhead(view.words.get(key));
    let items = vec![
        subhead("access-seeing"),
        Item::Settings(seeing(view)),
        subhead("access-pressing"),
        Item::Settings(pressing(view)),
        Item::Footnote(view.words.with("switch-help", [("key", keys::name_of(view, Shortcut::Switch).into())])),
        subhead("access-hearing"),
        Item::Settings(hearing),
        keys::opener(view),
    ];
    Page { shape: Shape::Column, header: Some(view.header("access")), items }
}

fn seeing(view: &View) -> Vec<Setting> {
    let motions = [("motion-system", None), ("on", Some(true)), ("off", Some(false))];
    vec![
        view.one_of("board-view", |settings| &mut settings.access.flat, &[("view-table", false), ("view-flat", true)]),
        view.along("text-size", |settings| &mut settings.text_size, &TextSize::ALL, |it| format!("{}%", it.percent())),
        view.one_of("reduced-motion", |settings| &mut settings.reduced_motion, &motions),
    ]
}

fn pressing(view: &View) -> Vec<Setting> {
    let access = view.settings.access;
    let seconds =
        |tenths: u8| view.words.with("seconds", [("whole", (tenths / 10).into()), ("tenths", (tenths % 10).into())]);
    let switches = [("off", Scanning::Off), ("switches-one", Scanning::One), ("switches-two", Scanning::Two)];
    let mut settings = vec![view.one_of("switches", |settings| &mut settings.access.scanning, &switches)];
    if access.scanning == Scanning::One {
        settings.push(view.along("scan-pace", |settings| &mut settings.access.scan_tenths, &SCAN_TENTHS, seconds));
    }
    if access.scanning != Scanning::Off {
        settings.push(view.one_of("click-is-switch", |settings| &mut settings.access.click_is_switch, &ON_OR_OFF));
    }
    let on = if access.dwell_tenths > 0 { access.dwell_tenths } else { Access::USUAL_DWELL_TENTHS };
    settings.push(view.one_of("dwell", |settings| &mut settings.access.dwell_tenths, &[("on", on), ("off", 0)]));
    if access.dwell_tenths > 0 {
        settings.push(view.along("dwell-time", |settings| &mut settings.access.dwell_tenths, &DWELL_TENTHS, seconds));
    }
    settings.extend([
        view.one_of("confirm-moves", |settings| &mut settings.access.confirm, &ON_OR_OFF),
        view.one_of("debounce", |settings| &mut settings.access.debounce, &ON_OR_OFF),
    ]);
    if !access.only_presses() {
        settings.push(view.one_of("scroll-buttons", |settings| &mut settings.access.scroll_buttons, &ON_OR_OFF));
    }
    settings
}

pub fn invite(view: &View, aid: Aid) -> Page {
    let (topic, settings) = match aid {
        Aid::Switch => ("switch", view.setting_to(|settings| &mut settings.access.scanning, Scanning::One)),
        Aid::Dwell => {
            ("dwell", view.setting_to(|settings| &mut settings.access.dwell_tenths, Access::USUAL_DWELL_TENTHS))
        }
    };
    let [question, detail] = ["question", "detail"].map(|part| view.words.get(&format!("{topic}-{part}")));
    menus::question(view, question, detail, "no", view.button("yes", None, Action::Set(settings)))
}
