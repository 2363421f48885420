//! Lists: of games, of puzzles, and of a game's moves.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::controls::{Emphasis, Role};
use super::drawing::{Align, Kit, boxed, columns};
use super::icons::Icon;
use super::theme;
use super::theme::{CORNER, TARGET, Type};
use super::widgets::Button;
use crate::game::base::text::shortened;
use crate::review::Grade;

pub const LINE_HEIGHT: f32 = 44.0;
const RESULT: Type = Type::bold(17.0, theme::GOLD);

/// One game in a list.
#[derive(Debug)]
pub struct ListEntry {
    /// Its label is the entry's title.
    pub open: Button,
    pub detail: String,
    pub result: String,
    pub is_faulty: bool,
    pub delete: Option<Button>,
}

/// A move's number, South's move and North's.
#[derive(Debug)]
pub struct Line {
    pub number: String,
    pub cells: [Option<Cell>; 2],
}

#[derive(Debug)]
pub struct Cell {
    pub text: String,
    /// Goes to the move, on the analysis board.
    pub button: Option<Button>,
    pub is_current: bool,
    pub grade: Option<Grade>,
    /// It has a comment, or others could have been played in its place.
    pub icons: Vec<Icon>,
    /// Its grade and its icons, in words.
    pub notes: String,
}

pub fn grade_colour(grade: Grade) -> Color32 {
    match grade {
        Grade::Inaccuracy => theme::CREAM,
        Grade::Mistake => theme::BRIGHT_GOLD,
        Grade::Blunder => theme::CORAL,
    }
}

impl Kit<'_> {
    /// An entry's title and detail, each with its type and the width that it is wrapped at.
    fn entry_texts(&self, entry: &ListEntry, width: f32) -> [(String, Type, f32); 2] {
        let width = width - 26.0 - if entry.delete.is_some() { TARGET + 4.0 } else { 0.0 };
        let ink = if entry.is_faulty { theme::CORAL } else { theme::CREAM };
        let (title, detail) = (shortened(&entry.open.label, 80), shortened(&entry.detail, 99));
        // Where the result has no room beside the title, it leads the detail.
        let (beside, detail) = match self.measure(&entry.result, RESULT, f32::INFINITY).x + 8.0 {
            _ if entry.result.is_empty() => (0.0, detail),
            result if result < 0.4 * width => (result, detail),
            _ => (0.0, format!("{}  {detail}", entry.result)),
        };
        [(title, Type::bold(17.0, ink), width - beside), (detail, Type::body(14.0, theme::MUTED), width)]
            .map(|(text, style, width)| (text.clone(), self.unbroken(&text, style, width), width))
    }

    pub fn entry_height(&self, entry: &ListEntry, width: f32) -> f32 {
        let texts = self.entry_texts(entry, width).into_iter().filter(|(text, ..)| !text.is_empty());
        TARGET.max(19.0 + texts.map(|(text, style, width)| self.measure(&text, style, width).y).sum::<f32>())
    }

    pub fn entry(&mut self, entry: &ListEntry, rect: Rect) {
        let side = if entry.delete.is_some() { TARGET + 4.0 } else { 0.0 };
        let main = Rect { max: rect.max - Vec2::X * side, ..rect };
        self.ground(&entry.open, Role::Button, main, CORNER, theme::RAISED);
        self.describe(format!("{} {}", entry.result, entry.detail).trim().to_owned());
        let [title, detail] = self.entry_texts(entry, rect.width());
        let mut corner = main.min + vec2(14.0, if detail.0.is_empty() { 12.0 } else { 9.0 });
        if title.2 < detail.2 {
            self.paragraph(&entry.result, RESULT, corner, detail.2, Align::Right);
        }
        for (text, style, width) in [title, detail] {
            corner.y += self.paragraph(&text, style, corner, width, Align::Left);
        }
        if let Some(delete) = &entry.delete {
            self.icon_button(delete, Rect { min: vec2(rect.max.x - TARGET, rect.min.y), ..rect }, CORNER);
        }
    }

    /// Rows of small squares. Returns the height used.
    pub fn tiles<T>(
        &mut self,
        tiles: &[T],
        corner: Vec2,
        width: f32,
        draw: impl Fn(&mut Self, usize, &T, Rect),
    ) -> f32 {
        const SPACE: f32 = 6.0;
        let count = (((width + SPACE) / (44.0 + SPACE)) as usize).max(1);
        tiles.chunks(count).enumerate().fold(0.0, |y, (row, tiles)| {
            let cells = columns(boxed(corner + Vec2::Y * y, vec2(width, TARGET)), count, SPACE);
            self.grouped(|kit| {
                (row * count..).zip(tiles).zip(cells).for_each(|((index, tile), cell)| draw(kit, index, tile, cell));
            });
            y + TARGET + SPACE
        })
    }

    pub fn tile(&mut self, button: &Button, role: Role, face: &str, rect: Rect) {
        let ink = self.ground(button, role, rect, CORNER, theme::RAISED);
        self.label(face, Type::bold(17.0, ink), rect, Align::Centre);
    }

    /// Draws the lines that lie within `seen`, and a few more for the focus to move to.
    pub fn lines(&mut self, lines: &[Line], corner: Vec2, width: f32, seen: &Range<f32>) -> f32 {
        let indent = (width / 5.0).min(46.0);
        // Moves that are buttons speak for themselves.
        let words = lines.iter().flat_map(|line| {
            let plain = line.cells.iter().flatten().filter(|cell| cell.button.is_none());
            plain.enumerate().flat_map(|(index, cell)| [if index == 0 { line.number.as_str() } else { "" }, &cell.text])
        });
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        if !words.is_empty() {
            self.say(&words.join(" "), Emphasis::Quiet);
        }
        for (index, line) in lines.iter().enumerate() {
            let rect = boxed(corner + Vec2::Y * LINE_HEIGHT * index as f32, vec2(width, LINE_HEIGHT));
            if rect.max.y < seen.start - 2.0 * LINE_HEIGHT || rect.min.y > seen.end + 2.0 * LINE_HEIGHT {
                continue;
            }
            self.fill(Rect { min: vec2(rect.min.x, rect.max.y - 1.0), ..rect }, 0.0, theme::RAISED);
            let number = boxed(rect.min, vec2(indent - 6.0, LINE_HEIGHT));
            self.label(&line.number, Type::body(15.0, theme::MUTED), number, Align::Right);
            let halves = columns(Rect { min: rect.min + Vec2::X * indent, ..rect }, 2, 0.0);
            let cells = line.cells.iter().zip(halves).filter_map(|(cell, half)| Some((cell.as_ref()?, half)));
            self.grouped(|kit| cells.for_each(|(cell, half)| kit.cell(cell, half)));
        }
        LINE_HEIGHT * lines.len() as f32
    }

    fn cell(&mut self, cell: &Cell, rect: Rect) {
        let role = Role::Option { chosen: cell.is_current };
        let ink = cell.button.as_ref().map(|button| self.ground(button, role, rect, 10.0, Color32::TRANSPARENT));
        if ink.is_some() {
            self.describe(cell.notes.clone());
        }
        let ink = ink.unwrap_or(theme::CREAM);
        let marked = cell.grade.filter(|_| !cell.is_current).map_or(ink, grade_colour);
        let end = rect.max.x - 4.0 - 15.0 * cell.icons.len() as f32;
        let style = if cell.grade.is_some() { Type::bold(17.0, marked) } else { Type::body(17.0, ink) };
        self.label(
            &cell.text,
            style,
            Rect::new(rect.min.x + (rect.width() / 12.0).min(10.0), rect.min.y, end, rect.max.y),
            Align::Left,
        );
        for (index, &icon) in cell.icons.iter().enumerate() {
            let colour = if cell.is_current { ink } else { theme::MUTED };
            self.icon(icon, vec2(end + 6.0 + 15.0 * index as f32, rect.center().y), 12.0, colour);
        }
    }
}
