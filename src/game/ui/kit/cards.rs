//! The picker's cards, each with a picture of its board.

use bevy::prelude::*;
use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{self, Color32, CornerRadius};

use super::controls::Control;
use super::drawing::{Align, Kit, area, boxed};
use super::picture::Picture;
use super::ranks::Beaten;
use super::theme;
use super::theme::{CORNER, Type};
use super::widgets::Button;
use crate::game::base::Action;

/// `Picture::Cards` has every game's board in the order of `Variant::ALL`, in rows. `scripts/pictures` renders it.
const SHEET: UVec2 = uvec2(4, 5);
const PICTURE_SHAPE: f32 = 2.0;
const MARGIN: f32 = 14.0;

#[derive(Clone, Debug)]
pub struct Card {
    /// Which picture.
    pub number: u32,
    pub name: String,
    /// Empty where it is the same as the name.
    pub own_name: String,
    pub home: String,
    pub how: String,
    pub length: String,
    pub action: Action,
    /// Opens the game's house rules.
    pub house: Button,
    pub about: Button,
    pub first: bool,
    /// Nothing until the game has been played for a rating.
    pub beaten: Option<Beaten>,
}

impl Card {
    fn origin(&self) -> String {
        if self.own_name == self.name { self.home.clone() } else { format!("{} · {}", self.own_name, self.home) }
    }
}

impl Kit<'_> {
    const ORIGIN: Type = Type::body(14.0, theme::GOLD);
    const HOW: Type = Type::body(15.0, theme::CREAM);

    /// In a short window the picture is cropped, to leave room for the name.
    fn picture_height(&self, width: f32) -> f32 {
        (width / PICTURE_SHAPE).min((0.4 * self.context.viewport_rect().height()).max(76.0))
    }

    pub fn card_height(&self, card: &Card, width: f32) -> f32 {
        let height = |text: &str, style| self.measure(text, style, width - 2.0 * MARGIN).y;
        self.picture_height(width) + 49.0 + height(&card.origin(), Self::ORIGIN) + height(&card.how, Self::HOW) + MARGIN
    }

    pub fn card(&mut self, card: &Card, rect: Rect) {
        let id = self.next_id();
        let lit = self.focus.points_at(id);
        self.fill(rect, CORNER, if lit { theme::LIT } else { theme::RAISED });
        let picture = boxed(rect.min, vec2(rect.width(), self.picture_height(rect.width())));
        let cell = boxed(
            uvec2(card.number % SHEET.x, card.number / SHEET.x).as_vec2() / SHEET.as_vec2(),
            SHEET.as_vec2().recip(),
        );
        let cell = Rect::from_center_size(
            cell.center(),
            cell.size() * vec2(1.0, PICTURE_SHAPE * picture.height() / picture.width()),
        );
        let corners = CornerRadius { sw: 0, se: 0, ..CORNER.into() };
        if let Some(sheet) = Picture::Cards.texture(self.context) {
            let shape = RectShape::filled(area(picture), corners, Color32::WHITE);
            self.add(shape.with_texture(sheet, area(cell.inflate(-0.003))));
        }

        let small = Type::body(13.0, theme::CREAM);
        let size = self.measure(&card.length, small, f32::INFINITY) + vec2(18.0, 6.0);
        let badge = boxed(picture.max - size - 8.0, size);
        self.fill(badge, size.y / 2.0, theme::INK);
        self.label(&card.length, small, badge, Align::Centre);

        if let Some(beaten) = card.beaten.filter(|_| badge.min.x > picture.min.x + 116.0) {
            self.pips(beaten, boxed(vec2(picture.min.x + 8.0, badge.min.y), vec2(104.0, size.y)));
        }

        let width = rect.width() - 2.0 * MARGIN;
        let row = |top: f32, height: f32| boxed(vec2(rect.min.x + MARGIN, picture.max.y + top), vec2(width, height));
        self.label(&card.name, Type::display(22.0, theme::CREAM), row(10.0, 30.0), Align::Left);
        let below = self.paragraph(&card.origin(), Self::ORIGIN, row(41.0, 0.0).min, width, Align::Left);
        self.paragraph(&card.how, Self::HOW, row(47.0 + below, 0.0).min, width, Align::Left);

        if lit {
            self.outline(rect, CORNER, 2.0, theme::GOLD);
            self.context.set_cursor_icon(egui::CursorIcon::PointingHand);
        }
        self.focus_ring(id, rect, CORNER);
        self.first = self.first.or(card.first.then_some(id));
        self.controls.push(Control::new(id, card.name.clone(), card.action.clone(), rect));
        self.describe(format!("{}. {} {}", card.home, card.how, card.length));
        let length = (badge.min.y - picture.min.y - 8.0).min(44.0);
        let corner = boxed(vec2(picture.max.x - length - 6.0, picture.min.y + 6.0), Vec2::splat(length));
        self.icon_button(&card.about, boxed(corner.min - Vec2::X * (length + 6.0), corner.size()), 22.0);
        self.icon_button(&card.house, corner, 22.0);
    }
}
