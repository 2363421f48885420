//! A page is a list of items. This lays one out, beside the board or over it, and scrolls it if it is long.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};

use super::cards::Card;
use super::pen::{Align, Pen, boxed, columns};
use super::ranks::Ranks;
use super::theme::{self, GAP, TARGET, Type};
use super::widgets::{Button, Setting};
use crate::game::craft;
use crate::rules::Side;

const PANEL_CORNER: f32 = 22.0;

#[derive(Debug)]
pub struct Page {
    pub shape: Shape,
    /// A title that stays in view, and the button that leaves the page.
    pub header: Option<(String, Button)>,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Beside the board, or below it on a tall screen.
    Side,
    /// Most of the screen.
    Wide,
    /// Small and in the middle.
    Dialog,
}

#[derive(Debug)]
pub enum Item {
    /// The game's name, under an ornament.
    Logo(String),
    Headline(String),
    /// A centred line under a logo or headline.
    Lead(String),
    Subhead(String),
    Text(String),
    Footnote(String),
    /// Side by side.
    Buttons(Vec<Button>),
    /// In as many columns as fit.
    Settings(Vec<Setting>),
    Cards(Vec<Card>),
    /// Each side's name and seeds.
    Score([(Side, String, u8); 2]),
    Ranks(Ranks),
    /// Rows of a move's number, South's move and North's.
    Moves(Vec<[String; 3]>),
}

impl From<Button> for Item {
    fn from(button: Button) -> Self {
        Self::Buttons(vec![button])
    }
}

impl Pen<'_> {
    /// Returns the part of the screen that is left for the board.
    pub fn page(&mut self, page: &Page, screen: Vec2, scroll: &mut f32, show_focus: bool) -> Rect {
        let (tall, small) = (screen.y > screen.x, screen.min_element() < 500.0);
        let (margin, padding) = if small { (8.0, 16.0) } else { (28.0, 26.0) };
        let room = Rect::from_corners(Vec2::ZERO, screen).inflate(-margin);
        let width = room.width().min(match page.shape {
            Shape::Side if tall => 560.0,
            Shape::Side => (0.42 * screen.x).clamp(300.0, 390.0),
            Shape::Wide => 1240.0,
            Shape::Dialog => 420.0,
        });
        let mut body = self.part("body");
        let length = body.items(&page.items, width - 2.0 * padding, screen.y < 500.0) + 2.0 * padding;
        let header = if page.header.is_some() { TARGET + padding / 2.0 } else { 0.0 };
        let size = vec2(width, room.height().min(header + length));
        let panel = match page.shape {
            Shape::Side if tall => boxed(vec2(room.center().x - width / 2.0, room.max.y - size.y), size),
            Shape::Side => boxed(vec2(room.min.x, room.center().y - size.y / 2.0), size),
            Shape::Wide | Shape::Dialog => Rect::from_center_size(room.center(), size),
        };
        if page.shape != Shape::Side {
            self.fill(room.inflate(margin), 0.0, Color32::from_black_alpha(140));
        }
        self.panel(panel, PANEL_CORNER);
        if let Some((title, leave)) = &page.header {
            let corner = panel.min + vec2(padding, 0.7 * padding);
            self.icon_button(leave, boxed(corner, Vec2::splat(TARGET)), TARGET / 2.0);
            let rect = boxed(corner + Vec2::X * (TARGET + 14.0), vec2(width - 2.0 * padding - TARGET - 14.0, TARGET));
            self.label(title, Type::display(27.0, theme::CREAM), rect, Align::Left);
        }
        let window = Rect { min: panel.min + Vec2::Y * header, ..panel };
        if let Some(focused) = body.controls.iter().find(|control| show_focus && self.focus.is_shown_on(control.id)) {
            *scroll =
                scroll.max(focused.rect.max.y + 2.0 * padding - window.height()).min(focused.rect.min.y - padding);
        }
        *scroll = scroll.clamp(0.0, (length - window.height()).max(0.0));
        let clip = Rect { min: window.min + Vec2::Y * padding / 2.0, max: window.max - Vec2::Y * 6.0 };
        self.place(body, window.min + vec2(padding, padding - *scroll), clip);
        self.scroll_bar(window, length, *scroll);
        match page.shape {
            Shape::Side if !tall => Rect { min: vec2(panel.max.x + margin, room.min.y), ..room },
            Shape::Side if panel.min.y > 0.25 * screen.y => {
                Rect { max: vec2(room.max.x, panel.min.y - margin), ..room }
            }
            _ => room,
        }
    }

    fn scroll_bar(&mut self, window: Rect, length: f32, scroll: f32) {
        if length > window.height() + 1.0 {
            let track = window.height() - 2.0 * PANEL_CORNER;
            let corner = vec2(window.max.x - 9.0, window.min.y + PANEL_CORNER + track * scroll / length);
            self.fill(boxed(corner, vec2(4.0, track * window.height() / length)), 2.0, theme::FADED);
        }
    }

    /// Draws downwards from the origin, and returns the height used.
    fn items(&mut self, items: &[Item], width: f32, short: bool) -> f32 {
        let mut y = 0.0;
        for item in items {
            let at = Vec2::Y * y;
            y += GAP
                + match item {
                    Item::Logo(name) => self.logo(name, boxed(at, vec2(width, if short { 56.0 } else { 138.0 }))),
                    Item::Headline(text) => {
                        self.paragraph(text, Type::display(32.0, theme::CREAM), at, width, Align::Centre) - 6.0
                    }
                    Item::Lead(text) => {
                        self.paragraph(text, Type::body(17.0, theme::MUTED), at, width, Align::Centre) + 8.0
                    }
                    Item::Subhead(text) => {
                        self.paragraph(text, Type::bold(17.0, theme::GOLD), at, width, Align::Left) - 7.0
                    }
                    Item::Text(text) => {
                        self.paragraph(text, Type::body(17.0, theme::CREAM), at, width, Align::Left) + 4.0
                    }
                    Item::Footnote(text) => {
                        self.paragraph(text, Type::body(14.0, theme::MUTED), at, width, Align::Left)
                    }
                    Item::Buttons(buttons) => {
                        let row = boxed(at, vec2(width, if short { TARGET } else { TARGET + 4.0 }));
                        buttons
                            .iter()
                            .zip(columns(row, buttons.len(), GAP))
                            .for_each(|(button, rect)| self.button(button, rect));
                        row.height()
                    }
                    Item::Settings(settings) => {
                        self.grid(settings, (at, width, 250.0), |_, _, _| Setting::HEIGHT, Self::setting) + 8.0
                    }
                    Item::Cards(cards) => self.grid(cards, (at, width, 250.0), Self::card_height, Self::card),
                    Item::Score(sides) => self.score(sides, boxed(at, vec2(width, 84.0))),
                    Item::Ranks(ranks) => self.ranks(ranks, at, width) + 4.0,
                    Item::Moves(rows) => self.moves(rows, at, width),
                };
        }
        y - GAP
    }

    /// Lays things out in rows of columns at least `least` wide, and returns the height used.
    fn grid<T>(
        &mut self,
        things: &[T],
        (corner, width, least): (Vec2, f32, f32),
        height: impl Fn(&Self, &T, f32) -> f32,
        draw: impl Fn(&mut Self, &T, Rect),
    ) -> f32 {
        const SPACE: f32 = 16.0;
        let count = (((width + SPACE) / (least + SPACE)) as usize).clamp(1, things.len().max(2));
        let mut y = 0.0;
        for row in things.chunks(count) {
            let each = (width + SPACE) / count as f32 - SPACE;
            let tallest = row.iter().map(|thing| height(self, thing, each)).fold(0.0, f32::max);
            let cells = columns(boxed(corner + Vec2::Y * y, vec2(width, tallest)), count, SPACE);
            row.iter().zip(cells).for_each(|(thing, cell)| draw(self, thing, cell));
            y += tallest + if count == 1 { GAP } else { SPACE };
        }
        y - GAP
    }

    fn logo(&mut self, name: &str, rect: Rect) -> f32 {
        let lettering = rect.height().min(84.0);
        if rect.height() > lettering {
            let root = vec2(rect.center().x, rect.min.y + 56.0);
            for stroke in craft::rams_horns() {
                for pair in stroke.windows(2) {
                    let [from, to] = [pair[0], pair[1]].map(|(point, _)| root + vec2(point.x, -point.y) * 56.0);
                    self.add(egui::Shape::line_segment(
                        [from, to].map(super::pen::pos),
                        (pair[0].1 * 92.0, theme::GOLD),
                    ));
                    self.disc(to, pair[1].1 * 46.0, theme::GOLD);
                }
            }
        }
        let line = Rect { min: vec2(rect.min.x, rect.max.y - lettering), ..rect };
        self.label(name, Type::display(0.86 * lettering, theme::CREAM), line, Align::Centre);
        rect.height() - 6.0
    }

    fn score(&mut self, sides: &[(Side, String, u8); 2], rect: Rect) -> f32 {
        for ((side, name, seeds), cell) in sides.iter().zip(columns(rect, 2, GAP)) {
            self.outline(cell, theme::CORNER, 1.0, theme::EDGE);
            let number = boxed(cell.min + Vec2::Y * 4.0, vec2(cell.width(), 50.0));
            self.label(&seeds.to_string(), Type::display(38.0, theme::side_colour(*side)), number, Align::Centre);
            let style = Type::body(15.0, theme::CREAM);
            let width = self.measure(name, style, f32::INFINITY).x.min(cell.width() - 32.0) + 1.0;
            let caption = boxed(vec2(cell.center().x - width / 2.0 + 9.0, cell.max.y - 30.0), vec2(width, 22.0));
            self.emblem(*side, vec2(caption.min.x - 12.0, caption.center().y), 5.0);
            self.label(name, style, caption, Align::Left);
        }
        rect.height() + 8.0
    }

    fn moves(&mut self, rows: &[[String; 3]], corner: Vec2, width: f32) -> f32 {
        const NUMBER: f32 = 44.0;
        let (style, each) = (Type::body(17.0, theme::CREAM), (width - NUMBER) / 2.0 - GAP);
        let mut y = 0.0;
        for (index, [number, south, north]) in rows.iter().enumerate() {
            let height =
                [south, north].map(|text| self.measure(text, style, each).y).into_iter().fold(0.0, f32::max) + 8.0;
            let at = corner + Vec2::Y * y;
            if index % 2 == 1 {
                self.fill(boxed(at, vec2(width, height)), 8.0, theme::RAISED);
            }
            self.paragraph(number, Type::body(17.0, theme::MUTED), at + Vec2::Y * 4.0, NUMBER - 4.0, Align::Right);
            self.paragraph(south, style, at + vec2(NUMBER + GAP, 4.0), each, Align::Left);
            self.paragraph(north, style, at + vec2(NUMBER + 2.0 * GAP + each, 4.0), each, Align::Left);
            y += height;
        }
        y
    }
}
