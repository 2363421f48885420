//! The access settings, and the two offers that let a switch or a head pointer reach them unaided.

use bevy::prelude::*;

use super::choices::{Choices, ON_OR_OFF};
use super::keys;
use super::parts::{header, question};
use crate::game::base::Action;
use crate::game::base::settings::{Access, EndTrial, InputTrial, Keymap, Narration, Scanning, Shortcut, TextSize};
use crate::game::base::text::Words;
use crate::game::ui::kit::{Item, Labels, Page, PageShape, Setting};
use crate::game::ui::navigation::{Aid, Nav};

const SCAN_TENTHS: [u8; 11] = [4, 6, 8, 10, 12, 15, 20, 25, 30, 40, 60];
const DWELL_TENTHS: [u8; 5] = [6, 10, 15, 20, 30];

pub fn page(choices: Choices, keymap: Res<Keymap>) -> Page {
    let words = &*choices.words;
    let narrations = [("narration-brief", Narration::Brief), ("narration-full", Narration::Full)];
    let mut hearing = vec![choices.one_of("narration", |settings| &mut settings.access.narration, &narrations)];
    if cfg!(target_arch = "wasm32") {
        hearing.push(choices.one_of("speech", |settings| &mut settings.access.speech, &ON_OR_OFF));
    }
    let subhead = |key| Item::Subhead(words.get(key));
    let items = vec![
        subhead("access-seeing"),
        Item::Settings(seeing(&choices)),
        subhead("access-pressing"),
        Item::Settings(pressing(&choices)),
        Item::Footnote(words.with("switch-help", [("key", keys::name_of(words, &keymap, Shortcut::Switch).into())])),
        subhead("access-hearing"),
        Item::Settings(hearing),
        keys::opener(words),
    ];
    Page { shape: PageShape::Column, header: Some(header(words, "access")), items }
}

fn seeing(choices: &Choices) -> Vec<Setting> {
    let motions = [("motion-system", None), ("on", Some(true)), ("off", Some(false))];
    vec![
        choices.one_of(
            "board-view",
            |settings| &mut settings.access.flat,
            &[("view-table", false), ("view-flat", true)],
        ),
        choices.along(
            "text-size",
            |settings| &mut settings.text_size,
            &TextSize::ALL,
            |it| format!("{}%", it.percent()),
        ),
        choices.one_of("reduced-motion", |settings| &mut settings.reduced_motion, &motions),
    ]
}

fn pressing(choices: &Choices) -> Vec<Setting> {
    let words = &*choices.words;
    let access = choices.settings.access;
    let seconds =
        |tenths: u8| words.with("seconds", [("whole", (tenths / 10).into()), ("tenths", (tenths % 10).into())]);
    let switches = [("off", Scanning::Off), ("switches-one", Scanning::One), ("switches-two", Scanning::Two)];
    let mut settings = vec![choices.on_trial("switches", |settings| &mut settings.access.scanning, &switches)];
    if access.scanning == Scanning::One {
        settings.push(choices.along("scan-pace", |settings| &mut settings.access.scan_tenths, &SCAN_TENTHS, seconds));
    }
    if access.scanning != Scanning::Off {
        settings.push(choices.on_trial("click-is-switch", |settings| &mut settings.access.click_is_switch, &ON_OR_OFF));
    }
    let on = if access.dwell_tenths > 0 { access.dwell_tenths } else { Access::USUAL_DWELL_TENTHS };
    settings.push(choices.on_trial("dwell", |settings| &mut settings.access.dwell_tenths, &[("on", on), ("off", 0)]));
    if access.dwell_tenths > 0 {
        settings.push(choices.along(
            "dwell-time",
            |settings| &mut settings.access.dwell_tenths,
            &DWELL_TENTHS,
            seconds,
        ));
    }
    settings.extend([
        choices.one_of("confirm-moves", |settings| &mut settings.access.confirm, &ON_OR_OFF),
        choices.one_of("debounce", |settings| &mut settings.access.debounce, &ON_OR_OFF),
    ]);
    if !access.only_presses() {
        settings.push(choices.one_of("scroll-buttons", |settings| &mut settings.access.scroll_buttons, &ON_OR_OFF));
    }
    settings
}

pub fn invite(In(aid): In<Aid>, choices: Choices) -> Page {
    let words = &*choices.words;
    let (topic, settings) = match aid {
        Aid::Switch => ("switch", choices.set(|settings| &mut settings.access.scanning, Scanning::One)),
        Aid::Dwell => ("dwell", choices.set(|settings| &mut settings.access.dwell_tenths, Access::USUAL_DWELL_TENTHS)),
    };
    let [asked, detail] = ["question", "detail"].map(|part| words.get(&format!("{topic}-{part}")));
    question(words, asked, detail, "no", words.button("yes", None, Action::both(settings, Nav::Back)))
}

/// Going back has the focus, so that the change is kept only by someone who can both move the focus and press.
pub fn trial(words: Res<Words>, trial: Res<InputTrial>) -> Page {
    let answer = |key, keeps| words.button(key, None, EndTrial { keeps });
    let items = vec![
        Item::Headline(words.get("trial-question")),
        Item::Lead(words.get("trial-detail")),
        Item::Buttons(vec![answer("trial-undo", false).primary(), answer("trial-keep", true)]),
        Item::Footnote(words.with("trial-left", [("count", trial.seconds_left().unwrap_or(0).into())])),
    ];
    Page { shape: PageShape::Dialog, header: None, items }
}
