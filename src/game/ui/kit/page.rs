//! A page is a list of items. This lays one out, beside the board or over it, and scrolls it if it is long.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::controls::{Emphasis, Scroll};
use super::drawing::{Align, Kit, boxed, columns};
use super::items::Item;
use super::theme;
use super::theme::{TARGET, Type, bar_height, is_cramped};
use super::widgets::Button;

const PANEL_CORNER: f32 = 22.0;
/// The least share of a tall screen's height that is worth showing a board in.
const LEAST_STRIP: f32 = 0.18;
/// The share that a page about the board leaves to it.
const KEPT_STRIP: f32 = 0.22;

#[derive(Debug)]
pub struct Page {
    pub shape: PageShape,
    /// A title that stays in view, and the button that leaves the page.
    pub header: Option<(String, Button)>,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageShape {
    /// Beside the board, or below it on a tall screen.
    Side,
    /// The same, but it scrolls sooner than hide the board, unless the screen is too short for both.
    Beside,
    /// Most of the screen.
    Wide,
    /// A tall column in the middle.
    Column,
    /// Small and in the middle.
    Dialog,
}

impl PageShape {
    pub fn makes_room(self) -> bool {
        matches!(self, Self::Side | Self::Beside)
    }
}

impl Kit<'_> {
    /// Returns the part of the screen that is left for the board.
    pub fn page(&mut self, page: &Page, screen: Vec2, scroll: &mut f32) -> Rect {
        let (tall, small) = (screen.y > screen.x, screen.min_element() < 500.0);
        let (margin, padding, back) = match small {
            true if is_cramped(screen) => (3.0, 11.0, bar_height(screen)),
            true => (8.0, 16.0, TARGET),
            false => (28.0, 26.0, TARGET),
        };
        let room = Rect::from_corners(Vec2::ZERO, screen).inflate(-margin);
        let width = room.width().min(match page.shape {
            PageShape::Side | PageShape::Beside if tall => 560.0,
            PageShape::Side | PageShape::Beside => (0.42 * screen.x).clamp(300.0, 390.0),
            PageShape::Wide => 1240.0,
            PageShape::Column => 720.0,
            PageShape::Dialog if page.items.iter().any(|item| matches!(item, Item::TextBox(_) | Item::Letters(_))) => {
                560.0
            }
            PageShape::Dialog => 420.0,
        });
        let (body, length) = self.body(&page.items, width - 2.0 * padding, screen.y, *scroll);
        let length = length + 2.0 * padding;
        let header = if page.header.is_some() { back + padding / 2.0 } else { 0.0 };
        let strip =
            if page.shape == PageShape::Beside && tall && screen.y >= 600.0 { KEPT_STRIP * screen.y } else { 0.0 };
        // Under a short column a phone would show only the dark beneath the table.
        let fills = page.shape == PageShape::Column && tall && small;
        let size = vec2(width, if fills { room.height() } else { (room.height() - strip).min(header + length) });
        let panel = match page.shape {
            PageShape::Side | PageShape::Beside if tall => {
                boxed(vec2(room.center().x - width / 2.0, room.max.y - size.y), size)
            }
            PageShape::Side | PageShape::Beside => boxed(vec2(room.min.x, room.center().y - size.y / 2.0), size),
            PageShape::Column => boxed(vec2(room.center().x - width / 2.0, room.min.y), size),
            PageShape::Wide | PageShape::Dialog => Rect::from_center_size(room.center(), size),
        };
        if !page.shape.makes_room() {
            self.fill(room.inflate(margin), 0.0, Color32::from_black_alpha(140));
        }
        self.panel(panel, PANEL_CORNER);
        if let Some((title, leave)) = &page.header {
            let corner = panel.min + vec2(padding, 0.7 * padding);
            self.say(title, Emphasis::Title);
            self.icon_button(leave, boxed(corner, Vec2::splat(back)), back / 2.0);
            let indent = 1.3 * back;
            let mut rect = boxed(corner + Vec2::X * indent, vec2(width - 2.0 * padding - indent, back));
            for item in &page.items {
                if let Item::Tool(tool) = item {
                    self.icon_button(tool, boxed(vec2(rect.max.x - back, corner.y), Vec2::splat(back)), back / 2.0);
                    rect.max.x -= back + 4.0;
                }
            }
            self.label(title, Type::display(27.0, theme::CREAM), rect, Align::Left);
        }
        let window = Rect { min: panel.min + Vec2::Y * header, ..panel };
        self.scrolled((body, length), (window, padding), scroll);
        match (page.shape.makes_room(), tall) {
            (true, false) => Rect { min: vec2(panel.max.x + margin, room.min.y), ..room },
            (true, true) if panel.min.y > LEAST_STRIP * screen.y => {
                Rect { max: vec2(room.max.x, panel.min.y - margin), ..room }
            }
            _ => room,
        }
    }

    /// Draws items in a panel that is there already, above a foot that does not scroll. Returns the height of it all.
    pub fn inset(&mut self, items: &[Item], foot: &[Item], panel: Rect, scroll: &mut f32) -> f32 {
        let screen = Vec2::from(<[f32; 2]>::from(self.context.viewport_rect().size()));
        let padding = if is_cramped(screen) { 7.0 } else { 14.0 };
        let width = panel.width() - 2.0 * padding;
        let mut pinned = self.part("foot");
        // A passing note is left out of the height, or the board would move between one tap and the next.
        let is_lasting = matches!(foot, [Item::Buttons(_)]);
        let foot = if foot.is_empty() { 0.0 } else { pinned.items(foot, width, true, &(0.0..0.0)) + padding };
        let window = Rect { max: panel.max - Vec2::Y * foot, ..panel };
        let (body, length) = self.body(items, width, window.height().min(499.0), *scroll);
        self.scrolled((body, length + 2.0 * padding), (window, padding), scroll);
        self.place(pinned, vec2(panel.min.x + padding, window.max.y), panel);
        length + 2.0 * padding + if is_lasting { foot } else { 0.0 }
    }

    /// Draws items with a pen of their own, and measures them. Long lists are drawn only near where they are seen.
    fn body(&self, items: &[Item], width: f32, height: f32, scroll: f32) -> (Self, f32) {
        let draw = |seen: Range<f32>| {
            let mut body = self.part("body");
            let length = body.items(items, width, height < 500.0, &seen);
            (body, length)
        };
        let reach = height.max(500.0);
        match draw(scroll - reach..scroll + 2.0 * reach) {
            (_, length) if scroll > length => draw(length - 2.0 * reach..length),
            drawn => drawn,
        }
    }

    fn scrolled(&mut self, (body, length): (Self, f32), (mut window, padding): (Rect, f32), scroll: &mut f32) {
        let buttons = self.scroll_buttons.take().filter(|_| length > window.height() + 1.0);
        let height = (window.height() / 5.0).clamp(44.0 / self.context.zoom_factor(), 44.0).ceil();
        let strip =
            Rect::new(window.min.x + padding, window.max.y - height - 8.0, window.max.x - padding, window.max.y - 8.0);
        if buttons.is_some() {
            window.max.y = strip.min.y;
        }
        let wants_view = self.focus.wants_view;
        if let Some(focused) = body.controls.iter().find(|control| wants_view && self.focus.is_shown_on(control.id)) {
            *scroll =
                scroll.max(focused.rect.max.y + 2.0 * padding - window.height()).min(focused.rect.min.y - padding);
        }
        *scroll = scroll.clamp(0.0, (length - window.height()).max(0.0));
        let clip = Rect { min: window.min + Vec2::Y * padding / 2.0, max: window.max - Vec2::Y * 6.0 };
        self.place(body, window.min + vec2(padding, padding - *scroll), clip);
        self.scroll_bar(window, length, *scroll);
        // A step leaves a whole button's worth in view, so that none can be passed over.
        let step = (clip.height() - TARGET).max(clip.height() / 3.0);
        let ways = [(-step, *scroll > 0.5), (step, *scroll < length - window.height() - 0.5)];
        for ((button, (points, enabled)), cell) in
            buttons.into_iter().flatten().zip(ways).zip(columns(strip, 2, theme::GAP))
        {
            self.icon_button(&Button { action: Scroll(points).into(), enabled, ..button }, cell, theme::CORNER);
        }
    }

    fn scroll_bar(&mut self, window: Rect, length: f32, scroll: f32) {
        if length > window.height() + 1.0 {
            let track = window.height() - 2.0 * PANEL_CORNER;
            let corner = vec2(
                window.max.x - (window.width() / 30.0).min(9.0),
                window.min.y + PANEL_CORNER + track * scroll / length,
            );
            self.fill(boxed(corner, vec2(4.0, track * window.height() / length)), 2.0, theme::FADED);
        }
    }
}
