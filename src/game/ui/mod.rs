//! The egui overlay. Screens are functions from a view to a page; drawing a page lists its controls.

mod cards;
mod controls;
mod cups;
mod diagram;
mod findings;
mod graph;
mod hud;
mod icons;
mod items;
mod lists;
mod marks;
mod navigation;
mod page;
mod pen;
pub mod phrases;
mod places;
mod ranks;
mod screens;
mod status;
#[cfg(not(target_arch = "wasm32"))]
mod text_box;
pub mod theme;
mod view;
mod widgets;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

pub use controls::{Control, Controls, Focus, Role, Shortcut};
pub use navigation::{Screen, Screens};
use pen::Pen;
use places::Places;
use view::View;

use super::action::Action;
use super::platform::{Notices, Pace};
use super::play::Mode;
use super::study::Command;
use super::table::{Mood, Stage};

pub fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .init_resource::<Focus>()
        .add_plugins((navigation::plugin, marks::plugin))
        .add_systems(EguiPrimaryContextPass, draw_overlay.run_if(resource_exists::<Canvas>));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(EguiPrimaryContextPass, text_box::show.after(draw_overlay).run_if(resource_exists::<Canvas>));
}

/// The egui context that the overlay is drawn in.
#[derive(Resource)]
pub struct Canvas(pub egui::Context);

impl Canvas {
    /// Call between passes: the fonts are ready from the next one.
    pub fn new(context: egui::Context) -> Self {
        context.set_fonts(theme::fonts());
        context.options_mut(|options| options.zoom_with_keyboard = false);
        Self(context)
    }
}

fn draw_overlay(
    canvas: Res<Canvas>,
    view: View,
    (notices, flashes): (Res<Notices>, Res<marks::Flashes>),
    (mut screens, mut stage): (ResMut<Screens>, ResMut<Stage>),
    (mut controls, mut focus): (ResMut<Controls>, ResMut<Focus>),
    mut pace: ResMut<Pace>,
    mut last_shown: Local<Option<egui::Id>>,
) {
    let context = &canvas.0;
    let screen = Vec2::from(<[f32; 2]>::from(context.viewport_rect().size()));
    let zoom = context.zoom_factor();
    let wanted_zoom = zoom_for(screen * zoom) * view.settings.text_size.factor();
    if (wanted_zoom - zoom).abs() > 0.01 {
        context.set_zoom_factor(wanted_zoom);
        pace.keep_drawing();
    }

    let top = screens.top();
    let awaits_button = matches!(view.game.mode(), Mode::Exercise { is_open: false }) && !view.sowing.is_playing();
    let showing = egui::Id::new((top.map(Screen::name), view.game.mode().name(), view.choice.circle, awaits_button));
    let (is_first, can_continue) = (last_shown.is_none(), view.game.has_begun() && !view.game.is_over());
    if last_shown.replace(showing) != Some(showing) {
        if top.is_some() || view.choice.circle.is_some() || awaits_button {
            focus.clear();
        }
        // A question shows which answer Enter would give, and so does the offer to continue.
        focus.shown |= top.is_some_and(Screen::is_question) || top == Some(Screen::Title) && is_first && can_continue;
        pace.keep_drawing();
    }
    let mut pen = Pen::new(context, &focus, showing);
    let mut scrolls = None;
    let (area, escape) = if let Some(top) = top {
        if screens.shows_counts() {
            pen.last_move(&view, &flashes);
            pen.counts(&view);
        }
        scrolls = Some(Rect::from_corners(Vec2::ZERO, screen));
        let sheet = screens::page(top, &view);
        let area = pen.page(&sheet, screen, &mut screens.scroll, focus.wants_view);
        // The board holds still under a page that does not make room for it.
        let holds_still = sheet.shape != page::Shape::Side && stage.screen == screen;
        (
            if holds_still { stage.area } else { area },
            (!matches!(top, Screen::Title | Screen::Linked)).then_some(Action::Back),
        )
    } else {
        let places = match view.game.mode() {
            Mode::Game if view.is_face_to_face() => Places::facing(screen),
            Mode::Game => Places::choose(screen, &view.board.layout),
            Mode::Study => Places::docked(screen, f32::INFINITY),
            Mode::Editor(_) => Places::docked(screen, 560.0),
            Mode::Exercise { .. } => Places::docked(screen, 350.0),
        };
        draw_board(&mut pen, &view, &flashes, screen);
        if let Some((items, tools)) = screens::dock(&view, places.status.size()) {
            scrolls = Some(places.status);
            pen.plates(&view, &places);
            pen.panel(places.status, theme::CORNER);
            pen.inset(&items, places.status, &mut screens.scroll, focus.wants_view);
            pen.toolbar(&tools, places.toolbar);
            // Enter steps on, and no cup has the focus to hide the better move behind its own preview.
            let onwards = pen.controls.iter().rfind(|control| control.shortcut == Some(Shortcut::Right));
            pen.first = onwards.filter(|_| view.choice.circle.is_none()).map(|control| control.id).or(pen.first);
        } else {
            pen.hud(&view, &places);
        }
        let escape = match view.game.mode() {
            _ if view.choice.circle.is_some() && view.game.drawn().is_none() => Action::Deselect,
            Mode::Editor(_) | Mode::Exercise { .. } => Action::Study(Command::Leave),
            Mode::Game | Mode::Study => Action::Open(Screen::Pause),
        };
        (places.board, Some(escape))
    };
    if let Some(tiding) = &view.tidings.latest {
        pen.tiding(&view.words.tiding(tiding), screen);
    }
    if let Some(notice) = notices.current() {
        pen.notice(&view, &view.notice(notice), screen);
    }
    pen.flush(None);

    let Pen { controls: list, first, text_box, .. } = pen;
    *controls = Controls { list, is_page: top.is_some(), text_box, scrolls, escape, zoom };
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

/// The overlay grows with a large window, so that it keeps its proportion to the board.
fn zoom_for(window: Vec2) -> f32 {
    ((window.max_element() / 1280.0).min(window.min_element() / 720.0) * 8.0).floor().max(8.0) / 8.0
}

fn draw_board(pen: &mut Pen, view: &View, flashes: &marks::Flashes, screen: Vec2) {
    if let Mode::Editor(_) = view.game.mode() {
        pen.editor_controls(view);
        return pen.counts(view);
    }
    pen.cup_controls(view);
    let mut arrows = pen.part("arrows");
    let pointed = arrows.arrows(view);
    pen.last_move(view, flashes);
    pen.lesson_marks(view);
    pen.hole_names(view);
    let is_considering = pen.intentions(view, pointed);
    if view.game.mode() == Mode::Study {
        pen.findings(view, is_considering);
    }
    pen.counts(view);
    pen.place(arrows, Vec2::ZERO, Rect::from_corners(Vec2::ZERO, screen));
}
