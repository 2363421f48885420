//! A review's graph of winning chances, its table of errors, and its progress bar.

use bevy::prelude::*;
use bevy_egui::egui;

use super::controls::{Control, Emphasis};
use super::drawing::{Align, Kit, boxed, pos};
use super::lists::grade_colour;
use super::theme;
use super::theme::Type;
use crate::game::base::Action;
use crate::review::Grade;
use crate::rules::Side;

#[derive(Debug)]
pub struct Graph {
    pub label: String,
    /// The chances at the current point, in words.
    pub value: String,
    /// South's chances at the start and after each move, as far as they are known, and the move's grade.
    pub points: Vec<Option<(f32, Option<Grade>)>>,
    /// The point that is on the table.
    pub current: Option<usize>,
    /// Goes to this share of the way along.
    pub seek: fn(f32) -> Action,
}

pub type Tally = Vec<TallyRow>;

#[derive(Debug)]
pub struct TallyRow {
    pub grade: Grade,
    pub name: String,
    /// How many moves of South's and of North's have the grade.
    pub counts: [usize; 2],
    /// The row in words.
    pub said: String,
}

impl Kit<'_> {
    /// South's chances rise from the middle in its colour, and North's fall in its own.
    pub fn graph(&mut self, graph: &Graph, rect: Rect) -> f32 {
        self.fill(rect, 10.0, theme::RAISED);
        let plot = Rect { min: rect.min + vec2(24.0, 7.0), max: rect.max - vec2(9.0, 7.0) };
        let middle = plot.center().y;
        let across = |index: usize| plot.min.x + plot.width() * index as f32 / (graph.points.len() - 1).max(1) as f32;
        let known = graph.points.iter().enumerate().filter_map(|(index, point)| Some((index, (*point)?)));
        let points: Vec<_> = known
            .map(|(index, (south, grade))| (vec2(across(index), plot.max.y - south * plot.height()), grade))
            .collect();
        let mut mesh = egui::Mesh::default();
        for pair in points.windows(2) {
            let (from, to) = (pair[0].0, pair[1].0);
            let share = if (from.y < middle) == (to.y < middle) { 0.5 } else { (middle - from.y) / (to.y - from.y) };
            let between = from.lerp(to, share);
            for (end, side) in [from, to].map(|end| (end, if end.y < middle { Side::South } else { Side::North })) {
                let first = mesh.vertices.len() as u32;
                for corner in [end, between, between.with_y(middle), end.with_y(middle)] {
                    mesh.colored_vertex(pos(corner), theme::side_colour(side).gamma_multiply(0.55));
                }
                mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|index| first + index));
            }
        }
        self.add(mesh);
        self.line([plot.min.with_y(middle), plot.max.with_y(middle)], 1.0, theme::FADED);
        for pair in points.windows(2) {
            self.line([pair[0].0, pair[1].0], 1.2, theme::CREAM);
        }
        if let Some(x) = graph.current.map(across) {
            self.line([vec2(x, rect.min.y), vec2(x, rect.max.y)], 2.0, theme::CREAM);
        }
        for (point, grade) in points.into_iter().filter_map(|(point, grade)| Some((point, grade?))) {
            let radius = 1.8 + f32::from(grade as u8);
            self.disc(point, radius + 1.2, theme::INK);
            self.disc(point, radius, grade_colour(grade));
        }
        self.emblem(Side::South, rect.min + vec2(12.0, 13.0), 4.5);
        self.emblem(Side::North, vec2(rect.min.x + 12.0, rect.max.y - 13.0), 4.5);
        // Keys have the buttons that step from move to move.
        let target = Rect::new(plot.min.x, rect.min.y, plot.max.x, rect.max.y);
        let control = Control::new(self.next_id(), graph.label.clone(), (graph.seek)(0.0), target);
        self.controls.push(Control {
            focusable: false,
            along: Some(graph.seek),
            value: graph.value.clone(),
            ..control
        });
        rect.height()
    }

    pub fn tally(&mut self, tally: &Tally, corner: Vec2, width: f32) -> f32 {
        const ROW: f32 = 23.0;
        const COLUMN: f32 = 52.0;
        // In a narrow panel the counts go under their name.
        let (beside, drop) = if width > 220.0 { (2.0 * COLUMN, 0.0) } else { (0.0, ROW) };
        for (row, TallyRow { grade, name, counts, said }) in tally.iter().enumerate() {
            self.say(said, Emphasis::Quiet);
            let at = corner + Vec2::Y * (ROW + drop) * row as f32;
            let cell = |left: f32, top: f32, width: f32| boxed(at + vec2(left, top), vec2(width, ROW));
            self.label(grade.glyph().sign(), Type::bold(15.0, grade_colour(*grade)), cell(0.0, 0.0, 26.0), Align::Left);
            self.label(name, Type::body(15.0, theme::MUTED), cell(28.0, 0.0, width - 28.0 - beside), Align::Left);
            for (side, left) in Side::BOTH.into_iter().zip([width - 2.0 * COLUMN, width - COLUMN]) {
                self.emblem(side, at + vec2(left + 12.0, drop + ROW / 2.0), 4.0);
                let count = counts[side as usize].to_string();
                self.label(&count, Type::bold(15.0, theme::CREAM), cell(left + 23.0, drop, COLUMN - 23.0), Align::Left);
            }
        }
        (ROW + drop) * tally.len() as f32
    }

    pub fn progress(&mut self, share: f32, corner: Vec2, width: f32) -> f32 {
        const HEIGHT: f32 = 8.0;
        self.fill(boxed(corner, vec2(width, HEIGHT)), HEIGHT / 2.0, theme::RAISED);
        self.fill(boxed(corner, vec2(width * share, HEIGHT)), HEIGHT / 2.0, theme::GOLD);
        HEIGHT
    }
}
