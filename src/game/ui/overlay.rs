//! One frame of the overlay: its scale, and the page or the table's own furniture.

use bevy::prelude::*;
use bevy_egui::egui;

use super::pen::Pen;
use super::places::{self, Places};
use super::view::View;
use super::{Announcer, Canvas, Controls, Focus, Screen, Screens, Shortcut, Voice, page, screens, theme};
use crate::game::action::Action;
use crate::game::platform::{Notices, Pace};
use crate::game::play::Mode;
use crate::game::settings::TextSize;
use crate::game::study::Command;
use crate::game::table::{Mood, Stage};

/// The fewest points that the screen's shorter side is ever divided into, however large the text.
const LEAST_POINTS: f32 = 180.0;

/// Scales the overlay, and moves the focus when another screen or question has come.
pub fn set_scene(
    (canvas, screens, view): (Res<Canvas>, Res<Screens>, View),
    (mut controls, mut focus, mut pace): (ResMut<Controls>, ResMut<Focus>, ResMut<Pace>),
) {
    let zoom = canvas.0.zoom_factor();
    let wanted_zoom = zoom_for(canvas.screen() * zoom, view.settings.text_size);
    if (wanted_zoom - zoom).abs() > 0.01 {
        canvas.0.set_zoom_factor(wanted_zoom);
        pace.keep_drawing();
    }
    let (top, choice) = (screens.top(), &view.choice);
    let awaits_button = matches!(view.game.mode(), Mode::Exercise { is_open: false }) && !view.sowing.is_playing();
    let at_table = top.is_none().then(|| (view.game.mode().name(), choice.circle, choice.pending, awaits_button));
    let scene = egui::Id::new((top.map(Screen::name), at_table));
    if controls.scene != Some(scene) {
        focus.enter(scene, screens.depth(), &controls);
        if top.is_none() && (choice.is_asking() || awaits_button) {
            focus.clear();
        }
        // A question shows which answer Enter would give, and so does the offer to continue.
        let offers_to_continue = controls.scene.is_none() && view.game.has_begun() && !view.game.is_over();
        focus.shown |= top.is_some_and(Screen::is_question) || top == Some(Screen::Title) && offers_to_continue;
        controls.scene = Some(scene);
        pace.keep_drawing();
    }
}

/// The overlay grows with a large window, so that it keeps its proportion to the board.
fn zoom_for(window: Vec2, text: TextSize) -> f32 {
    let fit = ((window.max_element() / 1280.0).min(window.min_element() / 720.0) * 8.0).floor().max(8.0) / 8.0;
    (fit * f32::from(text.percent()) / 100.0).min(window.min_element() / LEAST_POINTS).max(1.0)
}

pub fn draw_overlay(
    (canvas, view): (Res<Canvas>, View),
    (notices, announcer): (Res<Notices>, Res<Announcer>),
    (mut screens, mut stage): (ResMut<Screens>, ResMut<Stage>),
    (mut controls, mut focus, mut pace): (ResMut<Controls>, ResMut<Focus>, ResMut<Pace>),
) {
    let (screen, top, scene) = (canvas.screen(), screens.top(), controls.scene);
    let mut pen = Pen::new(&canvas.0, &focus, egui::Id::new(scene));
    (pen.is_stark, pen.is_two_way) = (view.settings.access.flat, view.is_face_to_face());
    pen.scroll_buttons = view.scroll_buttons(top);
    pen.flat_board(&view);
    let Framing { area, scrolls, escape } = match top {
        Some(top) => draw_page(&mut pen, &view, (top, &mut screens), (screen, &stage)),
        None => draw_table(&mut pen, &view, screen, &mut screens.scroll),
    };
    if let Some(tiding) = &view.tidings.latest {
        let text = view.words.tiding(tiding);
        pen.tiding(&text, screen);
        pen.say(&text, Voice::Notice);
    }
    if let Some(reading) = &announcer.shown {
        pen.tiding(reading, screen);
    }
    if let Some(notice) = notices.current() {
        pen.notice(&view, &view.words.notice(notice), screen);
    }
    pen.scanned_group();
    pen.dwell_ring();
    pen.flush(None);

    let Pen { controls: list, passages, first, text_box, .. } = pen;
    let (is_page, zoom) = (top.is_some(), canvas.0.zoom_factor());
    *controls = Controls { list, passages, scene, is_page, text_box, scrolls, escape, zoom };
    focus.keep_within(&controls, first);
    focus.wants_view = false;
    let mood = match (screens.is_at_title(), view.is_face_to_face()) {
        (true, _) => Mood::Showcase,
        (false, true) => Mood::Facing,
        (false, false) => Mood::Playing,
    };
    if stage.set_if_neq(Stage { screen, area, mood }) {
        pace.keep_drawing();
    }
}

/// What a screen leaves for the board, where it scrolls, and what the Escape key does on it.
struct Framing {
    area: Rect,
    scrolls: Option<Rect>,
    escape: Option<Action>,
}

fn draw_page(
    pen: &mut Pen,
    view: &View,
    (top, screens): (Screen, &mut Screens),
    (screen, stage): (Vec2, &Stage),
) -> Framing {
    if screens.shows_counts() {
        pen.last_move(view);
    }
    // The flat board has no seeds to look at.
    if screens.shows_counts() || view.settings.access.flat {
        pen.counts(view);
    }
    let page = screens::page(top, view);
    let area = pen.page(&page, screen, &mut screens.scroll);
    // The board holds still under a page that does not make room for it.
    let holds_still = page.shape != page::Shape::Side && stage.screen == screen;
    Framing {
        area: if holds_still { stage.area } else { area },
        scrolls: Some(Rect::from_corners(Vec2::ZERO, screen)),
        escape: (!matches!(top, Screen::Title | Screen::Linked)).then_some(Action::Back),
    }
}

fn draw_table(pen: &mut Pen, view: &View, screen: Vec2, scroll: &mut f32) -> Framing {
    let places = match view.game.mode() {
        mode if places::is_cramped(screen) => Places::cramped(screen, mode != Mode::Game),
        Mode::Game if view.is_face_to_face() => Places::facing(screen),
        Mode::Game => Places::choose(screen, &view.board.layout, view.settings.access.flat),
        Mode::Study => Places::docked(screen, f32::INFINITY),
        Mode::Editor(_) => Places::docked(screen, 560.0),
        Mode::Exercise { .. } => Places::docked(screen, 350.0),
    };
    let prompt = draw_board(pen, view);
    pen.plates(view, &places);
    pen.place(prompt, Vec2::ZERO, Rect::from_corners(Vec2::ZERO, screen));
    let dock = screens::dock(view, places.status.size());
    if let Some((items, tools)) = &dock {
        pen.panel(places.status, theme::CORNER);
        pen.inset(items, places.status, scroll);
        pen.toolbar(tools, places.toolbar);
        // Enter steps on, and no cup has the focus to hide the better move behind its own preview.
        let onwards = pen.controls.iter().rfind(|control| control.shortcut == Some(Shortcut::Right));
        pen.first = onwards.filter(|_| !view.choice.is_asking()).map(|control| control.id).or(pen.first);
    } else {
        pen.hud(view, &places);
    }
    let escape = match view.game.mode() {
        _ if view.choice.pending.is_some() || view.choice.circle.is_some() && view.game.drawn().is_none() => {
            Action::Deselect
        }
        Mode::Editor(_) | Mode::Exercise { .. } => Action::Study(Command::Leave),
        Mode::Game | Mode::Study => Action::Open(Screen::Pause),
    };
    Framing { area: places.board, scrolls: dock.map(|_| places.status), escape: Some(escape) }
}

/// Returns the buttons that lie on the board, to be placed over everything else there.
fn draw_board<'a>(pen: &mut Pen<'a>, view: &View) -> Pen<'a> {
    let mut prompt = pen.part("prompt");
    if let Mode::Editor(_) = view.game.mode() {
        pen.editor_controls(view);
    } else {
        pen.cup_controls(view);
        let pointed = prompt.prompt(view);
        pen.last_move(view);
        pen.lesson_marks(view);
        pen.hole_names(view);
        let is_considering = pen.intentions(view, pointed);
        if view.game.mode() == Mode::Study {
            pen.findings(view, is_considering);
        }
    }
    pen.counts(view);
    prompt
}
