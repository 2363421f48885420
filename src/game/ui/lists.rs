//! Lists: of games, of puzzles, and of a game's moves.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::Role;
use super::icons::Icon;
use super::pen::{Align, Pen, boxed, columns};
use super::theme::{self, CORNER, TARGET, Type};
use super::widgets::Button;
use crate::review::Grade;

pub const LINE_HEIGHT: f32 = 44.0;

/// One game in a list.
#[derive(Debug)]
pub struct Entry {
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
}

pub fn grade_colour(grade: Grade) -> Color32 {
    match grade {
        Grade::Inaccuracy => theme::CREAM,
        Grade::Mistake => theme::BRIGHT_GOLD,
        Grade::Blunder => theme::CORAL,
    }
}

impl Pen<'_> {
    pub const ENTRY_HEIGHT: f32 = 62.0;

    pub fn entry(&mut self, entry: &Entry, rect: Rect) {
        let side = if entry.delete.is_some() { TARGET + 4.0 } else { 0.0 };
        let main = Rect { max: rect.max - Vec2::X * side, ..rect };
        self.ground(&entry.open, Role::Button, main, CORNER, theme::RAISED);
        let result = Type::bold(17.0, theme::GOLD);
        let right = main.max.x - 12.0;
        let left = right - self.measure(&entry.result, result, f32::INFINITY).x - 4.0;
        let row = |top: f32, end: f32| Rect::new(main.min.x + 14.0, main.min.y + top, end, main.min.y + top + 24.0);
        let ink = if entry.is_faulty { theme::CORAL } else { theme::CREAM };
        self.clipped(&entry.open.label, Type::bold(17.0, ink), row(7.0, left - 4.0));
        self.clipped(&entry.result, result, Rect { min: vec2(left, main.min.y + 7.0), ..row(7.0, right + 2.0) });
        self.clipped(&entry.detail, Type::body(14.0, theme::MUTED), row(31.0, right));
        if let Some(delete) = &entry.delete {
            self.icon_button(delete, Rect { min: vec2(rect.max.x - TARGET, rect.min.y), ..rect }, CORNER);
        }
    }

    pub fn tiles(&mut self, tiles: &[(Button, bool)], corner: Vec2, width: f32) -> f32 {
        const SPACE: f32 = 6.0;
        let count = (((width + SPACE) / (TARGET + SPACE)) as usize).max(1);
        let mut y = 0.0;
        for (row, tiles) in tiles.chunks(count).enumerate() {
            let cells = columns(boxed(corner + Vec2::Y * y, vec2(width, TARGET)), count, SPACE);
            for (column, ((button, is_done), cell)) in tiles.iter().zip(cells).enumerate() {
                let ink = self.ground(button, Role::Option { chosen: *is_done }, cell, CORNER, theme::RAISED);
                self.label(&(row * count + column + 1).to_string(), Type::bold(16.0, ink), cell, Align::Centre);
            }
            y += TARGET + SPACE;
        }
        y
    }

    /// Draws the lines that lie within `seen`, and a few more for the focus to move to.
    pub fn lines(&mut self, lines: &[Line], corner: Vec2, width: f32, seen: &Range<f32>) -> f32 {
        const NUMBER: f32 = 46.0;
        for (index, line) in lines.iter().enumerate() {
            let rect = boxed(corner + Vec2::Y * LINE_HEIGHT * index as f32, vec2(width, LINE_HEIGHT));
            if rect.max.y < seen.start - 2.0 * LINE_HEIGHT || rect.min.y > seen.end + 2.0 * LINE_HEIGHT {
                continue;
            }
            self.fill(Rect { min: vec2(rect.min.x, rect.max.y - 1.0), ..rect }, 0.0, theme::RAISED);
            let number = boxed(rect.min, vec2(NUMBER - 6.0, LINE_HEIGHT));
            self.label(&line.number, Type::body(15.0, theme::MUTED), number, Align::Right);
            let halves = columns(Rect { min: rect.min + Vec2::X * NUMBER, ..rect }, 2, 0.0);
            for (cell, half) in line.cells.iter().zip(halves) {
                if let Some(cell) = &cell {
                    self.cell(cell, half);
                }
            }
        }
        LINE_HEIGHT * lines.len() as f32
    }

    fn cell(&mut self, cell: &Cell, rect: Rect) {
        let role = Role::Option { chosen: cell.is_current };
        let ink = cell.button.as_ref().map(|button| self.ground(button, role, rect, 10.0, Color32::TRANSPARENT));
        let ink = ink.unwrap_or(theme::CREAM);
        let marked = cell.grade.filter(|_| !cell.is_current).map_or(ink, grade_colour);
        let text = format!("{}{}", cell.text, cell.grade.map_or("", Grade::mark));
        let end = rect.max.x - 4.0 - 15.0 * cell.icons.len() as f32;
        let style = if cell.grade.is_some() { Type::bold(17.0, marked) } else { Type::body(17.0, ink) };
        self.label(&text, style, Rect::new(rect.min.x + 10.0, rect.min.y, end, rect.max.y), Align::Left);
        for (index, &icon) in cell.icons.iter().enumerate() {
            let colour = if cell.is_current { ink } else { theme::MUTED };
            self.icon(icon, vec2(end + 6.0 + 15.0 * index as f32, rect.center().y), 12.0, colour);
        }
    }
}
