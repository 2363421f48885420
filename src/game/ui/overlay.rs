//! One frame of the overlay: its scale, and the page or the table's own furniture.

use bevy::prelude::*;
use bevy_egui::egui;

use super::board::{BoardView, PanelLength, Regions, draw_behind_page, draw_table, flat_board};
use super::folding::Fold;
use super::kit::{Button, Canvas, Controls, Emphasis, Focus, Icon, Kit, Labels, StatusLine, Typesetter, theme};
use super::navigation::{Screen, Screens};
use super::screens::{Body, Content};
use super::voice::Announcer;
use super::words::{notice_text, toast_text};
use crate::game::base::settings::{Access, Shortcut, TextSize};
use crate::game::base::text::Words;
use crate::game::base::{Action, Activity, DismissNotice, Notices, Redraw, Toasts};
use crate::game::board::{Shot, Stage};
use crate::game::play::Game;

/// The fewest points that the screen's shorter side is ever divided into, however large the text.
const LEAST_POINTS: f32 = 180.0;

/// Scales the overlay, shares out the screen, and moves the focus when another screen or question has come.
pub fn set_scene(
    (canvas, screens, game, view): (Res<Canvas>, Res<Screens>, Res<Game>, BoardView),
    (mut controls, mut focus, mut regions): (ResMut<Controls>, ResMut<Focus>, ResMut<Regions>),
    (mut redraw, panel_length): (ResMut<Redraw>, Res<PanelLength>),
) {
    let zoom = canvas.0.zoom_factor();
    let wanted_zoom = zoom_for(canvas.screen() * zoom, view.settings.text_size);
    if (wanted_zoom - zoom).abs() > 0.01 {
        canvas.0.set_zoom_factor(wanted_zoom);
        redraw.request();
    }
    let (top, choice, activity) = (screens.top(), &view.choice, **view.activity);
    if top.is_none() {
        *regions = Regions::of(&view, canvas.screen(), panel_length.0);
    }
    let awaits_button = activity == Activity::Exercise && !view.table.awaits_human() && !view.playback.is_playing();
    let at_table = top.is_none().then(|| (activity.name(), choice.circle, choice.pending, awaits_button));
    let scene = egui::Id::new((top.map(Screen::name), at_table));
    if controls.scene != Some(scene) {
        focus.enter(scene, screens.depth(), &controls);
        if top.is_none() && (choice.is_asking() || awaits_button) {
            focus.clear();
        }
        // A question shows which answer Enter would give, and so does the offer to continue.
        let offers_to_continue = controls.scene.is_none() && game.is(|session| !session.is_over());
        focus.shown |= top.is_some_and(Screen::is_question) || top == Some(&Screen::Title) && offers_to_continue;
        controls.scene = Some(scene);
        redraw.request();
    }
}

/// The overlay grows with a large window, so that it keeps its proportion to the board.
fn zoom_for(window: Vec2, text: TextSize) -> f32 {
    let fit = ((window.max_element() / 1280.0).min(window.min_element() / 720.0) * 8.0).floor().max(8.0) / 8.0;
    (fit * f32::from(text.percent()) / 100.0).min(window.min_element() / LEAST_POINTS).max(1.0)
}

pub fn draw(
    (canvas, content, regions, view): (Res<Canvas>, Res<Content>, Res<Regions>, BoardView),
    (notices, toasts, announcer, fold): (Res<Notices>, Res<Toasts>, Res<Announcer>, Res<Fold>),
    (mut screens, mut stage, mut panel_length): (ResMut<Screens>, ResMut<Stage>, ResMut<PanelLength>),
    (mut controls, mut focus, mut redraw): (ResMut<Controls>, ResMut<Focus>, ResMut<Redraw>),
    mut typesetter: ResMut<Typesetter>,
) {
    typesetter.begin_frame(&canvas.0);
    let (screen, scene, words) = (canvas.screen(), controls.scene, &*view.words);
    let mut kit = Kit::new(&canvas.0, &typesetter, &focus, egui::Id::new(scene));
    (kit.is_stark, kit.is_two_way) = (view.settings.access.flat, view.is_face_to_face());
    kit.scroll_buttons = scroll_buttons(words, view.settings.access, screens.top());
    flat_board(&mut kit, &view);
    let shot = shot(&screens, &view);
    let unchanged = (!redraw.is_eventful() && !view.lens.is_changed()).then(|| std::mem::take(&mut controls.list));
    let (area, scrolls) = match &content.body {
        Body::Page(page) => {
            draw_behind_page(&mut kit, &view, screens.shows_counts() && !shot.is_low() && !view.glide.is_under_way());
            let area = kit.page(page, screen, &mut screens.scroll);
            // The board holds still under a page that does not make room for it.
            let holds_still = !page.shape.makes_room() && stage.screen == screen;
            (if holds_still { stage.area } else { area }, Some(Rect::from_corners(Vec2::ZERO, screen)))
        }
        Body::Bars { tools, status } => {
            draw_table(&mut kit, &view, &regions, screen, unchanged);
            kit.toolbar(tools, regions.toolbar, fold.share);
            if let Some(status) = status {
                draw_status(&mut kit, &view, status, &regions);
            }
            (regions.board, None)
        }
        Body::Dock { tools, items, foot } => {
            draw_table(&mut kit, &view, &regions, screen, unchanged);
            kit.panel(regions.status, theme::CORNER);
            let length = kit.inset(items, foot, regions.status, &mut screens.scroll).ceil();
            if panel_length.set_if_neq(PanelLength(length)) {
                redraw.request();
            }
            kit.toolbar(tools, regions.toolbar, 0.0);
            // Enter steps on, and no cup has the focus to hide the better move behind its own preview.
            let onwards = kit.controls.iter().rfind(|control| control.shortcut == Some(Shortcut::Right));
            kit.first = onwards.filter(|_| !view.choice.is_asking()).map(|control| control.id).or(kit.first);
            (regions.board, Some(regions.status))
        }
    };
    if let Some(text) = toasts.current().map(|toast| toast_text(words, toast)) {
        kit.toast(&text, screen);
        kit.say(&text, Emphasis::Urgent);
    }
    if let Some(readout) = &announcer.shown {
        kit.toast(readout, screen);
    }
    if let Some(notice) = notices.current() {
        let dismiss = words.button("dismiss", Icon::Close, DismissNotice).known_as("dismiss");
        kit.notice(&notice_text(words, notice), &dismiss, screen);
    }
    kit.scanned_group();
    kit.dwell_ring();
    kit.flush(None);

    let Kit { controls: list, passages, first, text_box, .. } = kit;
    let (is_page, zoom) = (screens.top().is_some(), canvas.0.zoom_factor());
    let (escape, back) = (content.escape.clone(), content.back.clone());
    *controls = Controls { list, passages, scene, is_page, text_box, scrolls, escape, back, zoom };
    focus.keep_within(&controls, first);
    focus.wants_view = false;
    if stage.set_if_neq(Stage { screen, area, shot, has_focus: focus.shown }) {
        redraw.request();
    }
}

fn shot(screens: &Screens, view: &BoardView) -> Shot {
    if screens.is_at_title() {
        Shot::Showcase
    } else if view.is_face_to_face() {
        Shot::Facing
    } else if view.is_quiet() && screens.has(|screen| *screen == Screen::End) {
        Shot::Parting
    } else {
        Shot::Playing
    }
}

/// The access page always has them, for that is where they are turned on.
fn scroll_buttons(words: &Words, access: Access, top: Option<&Screen>) -> Option<[Button; 2]> {
    let button = |(key, icon)| words.button(key, icon, Action::default()).known_as(key);
    (access.scroll_buttons || access.only_presses() || top == Some(&Screen::Access))
        .then(|| [("scroll-up", Icon::Up), ("scroll-down", Icon::Down)].map(button))
}

/// Face to face each player has a status line, and what is only for the mover goes only to theirs.
fn draw_status(kit: &mut Kit, view: &BoardView, status: &StatusLine, regions: &Regions) {
    let mover_is_far = regions.far_status.is_some() && view.is_across(view.table.position.side());
    if !(status.is_for_mover && mover_is_far) {
        kit.status(status, regions.status);
    }
    if let Some(far) = regions.far_status.filter(|_| mover_is_far || !status.is_for_mover) {
        kit.facing(true, far.center(), |kit| kit.status(status, far));
    }
}
