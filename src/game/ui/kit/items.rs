//! The things that a page can hold, each drawn below the last.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};

use super::cards::Card;
use super::controls::{Emphasis, Role};
use super::diagram::Diagram;
use super::drawing::{Align, Kit, boxed, columns, pos};
use super::figures::{CrossRow, Trend};
use super::graph::{Graph, Tally};
use super::legs::{Aim, Leg, Portrait};
use super::lists::{LINE_HEIGHT, Line, ListEntry};
use super::map::Pin;
use super::popularity::Popularity;
use super::qr::Qr;
use super::ranks::Ranks;
use super::setting::Setting;
use super::theme;
use super::theme::{GAP, TARGET, Type};
use super::widgets::Button;
use crate::game::board::rams_horns;
use crate::rules::Side;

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
    /// An icon at the far end of the page's header, which takes no room in the list.
    Tool(Button),
    /// In as many columns as fit.
    Settings(Vec<Setting>),
    Cards(Vec<Card>),
    /// Each side's name and seeds.
    Score([(Side, String, u8); 2]),
    Ranks(Ranks),
    /// Its lines, and the fewest lines' worth of room that it takes.
    Moves(Vec<Line>, usize),
    Entries(Vec<ListEntry>),
    /// Short entries, in as many columns as fit.
    Index(Vec<ListEntry>),
    /// In as many columns as fit.
    Menu(Vec<Button>),
    /// Running text in a panel, and its colour.
    Note(String, Color32),
    Diagram(Diagram),
    /// Small numbered squares, each with whether it has been done.
    Tiles(Vec<(Button, bool)>),
    /// Small squares, each with its label.
    Letters(Vec<Button>),
    Graph(Graph),
    Tally(Tally),
    Popularities(Vec<Popularity>),
    Progress(f32),
    Map(Vec<Pin>),
    /// In as many columns as fit.
    Legs(Vec<Leg>),
    Portrait(Portrait),
    Aims(Vec<Aim>),
    /// In as many columns as fit.
    Trends(Vec<Trend>),
    Crosstable(Vec<CrossRow>),
    /// With what it is, in words.
    Qr(Qr, String),
    /// Room for typing so many lines.
    TextBox(u8),
}

impl From<Button> for Item {
    fn from(button: Button) -> Self {
        Self::Buttons(vec![button])
    }
}

impl Kit<'_> {
    /// Draws downwards from the origin, and returns the height used.
    pub fn items(&mut self, items: &[Item], width: f32, short: bool, seen: &Range<f32>) -> f32 {
        items.iter().fold(0.0, |y, item| y + self.item(item, Vec2::Y * y, width, short, seen) + GAP) - GAP
    }

    fn item(&mut self, item: &Item, at: Vec2, width: f32, short: bool, seen: &Range<f32>) -> f32 {
        let mut write = |text: &str, style, align, emphasis| {
            self.say(text, emphasis);
            self.paragraph(text, self.unbroken(text, style, width), at, width, align)
        };
        match item {
            Item::Logo(name) => self.logo(name, at, width, short),
            Item::Headline(text) => {
                write(text, Type::display(32.0, theme::CREAM), Align::Centre, Emphasis::Heading) - 6.0
            }
            Item::Lead(text) => write(text, Type::body(17.0, theme::MUTED), Align::Centre, Emphasis::News) + 8.0,
            Item::Subhead(text) => write(text, Type::bold(17.0, theme::GOLD), Align::Left, Emphasis::Heading) - 7.0,
            Item::Text(text) => write(text, Type::body(17.0, theme::CREAM), Align::Left, Emphasis::News) + 4.0,
            Item::Footnote(text) => write(text, Type::body(14.0, theme::MUTED), Align::Left, Emphasis::Quiet),
            Item::Note(text, colour) => {
                let emphasis = if *colour == theme::MUTED { Emphasis::Quiet } else { Emphasis::News };
                write(text, Type::body(15.0, *colour), Align::Left, emphasis) - 2.0
            }
            Item::Buttons(buttons) => self.buttons(buttons, at, width, short),
            Item::Tool(_) => -GAP,
            Item::Settings(settings) => {
                self.grid(settings, (at, width, 232.0), Self::setting_height, Self::setting) + 8.0
            }
            Item::Cards(cards) => self.grid(cards, (at, width, 232.0), Self::card_height, Self::card),
            Item::Score(sides) => self.score(sides, boxed(at, vec2(width, 84.0))),
            Item::Ranks(ranks) => self.ranks(ranks, at, width) + 4.0,
            Item::Moves(lines, least) => self.lines(lines, at, width, seen).max(*least as f32 * LINE_HEIGHT),
            Item::Entries(entries) => self.grid(entries, (at, width, width), Self::entry_height, Self::entry),
            Item::Index(entries) => self.grid(entries, (at, width, 300.0), Self::entry_height, Self::entry),
            Item::Menu(buttons) => {
                let least = if buttons.len() > 3 { 260.0 } else { 200.0 };
                self.grid(buttons, (at, width, least), Self::button_height, Self::button)
            }
            Item::Diagram(diagram) => self.diagram(diagram, at, width) + 4.0,
            Item::Tiles(tiles) => self.tiles(tiles, at, width, |kit, index, (button, is_done), cell| {
                kit.tile(button, Role::Option { chosen: *is_done }, &(index + 1).to_string(), cell);
            }),
            Item::Letters(letters) => self
                .tiles(letters, at, width, |kit, _, button, cell| kit.tile(button, Role::Button, &button.label, cell)),
            Item::Graph(graph) => self.graph(graph, boxed(at, vec2(width, 76.0))),
            Item::Tally(tally) => self.tally(tally, at, width),
            Item::Popularities(rows) => self.popularities(rows, at, width),
            Item::Progress(share) => self.progress(*share, at, width),
            Item::Map(pins) => self.map(pins, at, width) + 2.0,
            Item::Legs(legs) => self.grid(legs, (at, width, 300.0), Self::leg_height, Self::leg),
            Item::Portrait(portrait) => self.portrait(portrait, at, width) + 2.0,
            Item::Aims(aims) => self.aims(aims, at, width),
            Item::Trends(trends) => self.grid(trends, (at, width, 232.0), Self::trend_height, Self::trend),
            Item::Crosstable(rows) => self.crosstable(rows, at, width),
            Item::Qr(qr, label) => self.qr(qr, label, at, width),
            Item::TextBox(lines) => {
                let rect = boxed(at, vec2(width, 24.0 * f32::from(if short { 3.min(*lines) } else { *lines }) + 24.0));
                self.fill(rect, theme::CORNER, theme::RAISED);
                self.outline(rect, theme::CORNER, 2.0, theme::GOLD);
                self.text_box = Some(rect.inflate(-11.0));
                rect.height()
            }
        }
    }

    /// Side by side, or one under another where their words would not fit so.
    fn buttons(&mut self, buttons: &[Button], corner: Vec2, width: f32, short: bool) -> f32 {
        let each = |count: usize| (width + GAP) / count as f32 - GAP;
        let fits = |button: &Button| {
            self.least_width(&button.label, Type::bold(13.0, theme::CREAM)) + 12.0 <= each(buttons.len())
        };
        let count = if buttons.iter().all(fits) { buttons.len().max(1) } else { 1 };
        let least = if short { TARGET } else { TARGET + 4.0 };
        buttons.chunks(count).fold(0.0, |y, row| {
            let height = row.iter().map(|button| self.button_height(button, each(count))).fold(least, f32::max);
            let cells = columns(boxed(corner + Vec2::Y * y, vec2(width, height)), count, GAP);
            row.iter().zip(cells).for_each(|(button, cell)| self.button(button, cell));
            y + height + GAP
        }) - GAP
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
        let count = (((width + SPACE) / (least + SPACE)) as usize)
            .clamp(1, if width > 800.0 { usize::MAX } else { things.len().max(1) });
        let mut y = 0.0;
        for row in things.chunks(count) {
            let each = (width + SPACE) / count as f32 - SPACE;
            let tallest = row.iter().map(|thing| height(self, thing, each)).fold(0.0, f32::max);
            let cells = columns(boxed(corner + Vec2::Y * y, vec2(width, tallest)), count, SPACE);
            row.iter().zip(cells).for_each(|(thing, cell)| self.grouped(|kit| draw(kit, thing, cell)));
            y += tallest + if count == 1 { GAP } else { SPACE };
        }
        y - GAP
    }

    /// The ornament gives way where the buttons below would otherwise have to scroll.
    fn logo(&mut self, name: &str, corner: Vec2, width: f32, short: bool) -> f32 {
        let height = match self.context.viewport_rect().height() {
            _ if short => 56.0,
            ..620.0 => 72.0,
            _ => 138.0,
        };
        let rect = boxed(corner, vec2(width, height));
        self.say(name, Emphasis::Title);
        let lettering = rect.height().min(84.0);
        if rect.height() > lettering {
            let root = vec2(rect.center().x, rect.min.y + 56.0);
            for stroke in rams_horns() {
                for pair in stroke.windows(2) {
                    let [from, to] = [pair[0], pair[1]].map(|(point, _)| root + vec2(point.x, -point.y) * 56.0);
                    self.add(egui::Shape::line_segment([from, to].map(pos), (pair[0].1 * 92.0, theme::GOLD)));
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
            self.say(&format!("{name}: {seeds}"), Emphasis::News);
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
}
