//! The egui overlay. Screens are functions from a view to a page; drawing a page lists its controls.

mod cards;
mod controls;
mod cups;
mod hud;
mod icons;
mod marks;
mod navigation;
mod page;
mod pen;
mod ranks;
mod screens;
mod status;
pub mod theme;
mod view;
mod widgets;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

pub use controls::{Control, Controls, Focus, Role, Shortcut};
pub use navigation::{Screen, Screens};
use pen::Pen;
use view::View;

use super::action::Action;
use super::platform::{Notices, Pace};
use super::table::{Mood, Stage};
use super::text::Words;

pub fn plugin(app: &mut App) {
    app.init_resource::<Words>()
        .init_resource::<Controls>()
        .init_resource::<Focus>()
        .add_plugins((navigation::plugin, marks::plugin))
        .add_systems(EguiPrimaryContextPass, draw_overlay.run_if(resource_exists::<Canvas>));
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
    let showing = egui::Id::new((top.map(Screen::name), view.choice.circle));
    if last_shown.replace(showing) != Some(showing) {
        if top.is_some() || view.choice.circle.is_some() {
            focus.clear();
        }
        // A question shows which answer Enter would give.
        focus.shown |= matches!(top, Some(Screen::Leave(..) | Screen::Confirm(_) | Screen::Linked));
        pace.keep_drawing();
    }
    let mut pen = Pen::new(context, &focus, showing);
    let (area, escape) = if let Some(top) = top {
        if screens.shows_counts() {
            pen.last_move(&view, &flashes);
            pen.counts(&view);
        }
        let sheet = screens::page(top, &view);
        let area = pen.page(&sheet, screen, &mut screens.scroll, focus.wants_view);
        // The board holds still under a page that does not make room for it.
        let holds_still = sheet.shape != page::Shape::Side && stage.screen == screen;
        (
            if holds_still { stage.area } else { area },
            (!matches!(top, Screen::Title | Screen::Linked)).then_some(Action::Back),
        )
    } else {
        let escape = if view.choice.circle.is_some() { Action::Deselect } else { Action::Open(Screen::Pause) };
        (draw_table(&mut pen, &view, &flashes, screen), Some(escape))
    };
    if let Some(notice) = notices.current() {
        pen.notice(&view, &view.notice(notice), screen);
    }
    pen.flush(None);

    let Pen { controls: list, first, .. } = pen;
    *controls = Controls { list, is_page: top.is_some(), escape, zoom };
    focus.keep_within(&controls, first);
    focus.wants_view = false;
    let mood = if screens.is_at_title() { Mood::Showcase } else { Mood::Playing };
    if stage.set_if_neq(Stage { screen, area, mood }) {
        pace.keep_drawing();
    }
}

/// The overlay grows with a large window, so that it keeps its proportion to the board.
fn zoom_for(window: Vec2) -> f32 {
    ((window.max_element() / 1280.0).min(window.min_element() / 720.0) * 8.0).floor().max(8.0) / 8.0
}

/// Returns the part of the screen that is left for the board.
fn draw_table(pen: &mut Pen, view: &View, flashes: &marks::Flashes, screen: Vec2) -> Rect {
    pen.cup_controls(view);
    let mut arrows = pen.part("arrows");
    let pointed = arrows.arrows(view);
    pen.last_move(view, flashes);
    pen.intentions(view, pointed);
    pen.counts(view);
    pen.place(arrows, Vec2::ZERO, Rect::from_corners(Vec2::ZERO, screen));
    let places = hud::Places::choose(screen, &view.board.layout);
    pen.hud(view, &places);
    places.board
}
