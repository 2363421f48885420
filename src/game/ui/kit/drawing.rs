//! Draws shapes, and collects the controls that are drawn.

use bevy::prelude::*;
use bevy_egui::egui::epaint::{Shadow, shape_transform};
use bevy_egui::egui::{self, Color32, Shape, Stroke, StrokeKind};

use super::controls::{Control, Emphasis, Passage};
use super::focus::Focus;
use super::theme;
use super::typesetter::Typesetter;
use super::widgets::Button;
use crate::rules::Side;

pub fn pos(point: Vec2) -> egui::Pos2 {
    egui::pos2(point.x, point.y)
}

pub fn area(rect: Rect) -> egui::Rect {
    egui::Rect { min: pos(rect.min), max: pos(rect.max) }
}

/// A rectangle from its top left corner and its size.
pub fn boxed(corner: Vec2, size: Vec2) -> Rect {
    Rect { min: corner, max: corner + size }
}

/// `count` equal parts of `rect`, side by side.
pub fn columns(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (rect.width() + gap) / count as f32;
    (0..count).map(move |index| boxed(rect.min + Vec2::X * width * index as f32, vec2(width - gap, rect.height())))
}

/// Where text sits in its box.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Kit<'a> {
    pub context: &'a egui::Context,
    pub(super) typesetter: &'a Typesetter,
    pub focus: &'a Focus,
    pub shapes: Vec<Shape>,
    pub controls: Vec<Control>,
    pub passages: Vec<Passage>,
    /// Colours are turned to high contrast.
    pub is_stark: bool,
    /// The screen is read from both sides.
    pub is_two_way: bool,
    /// Up and down, for whatever is too long for its window.
    pub scroll_buttons: Option<[Button; 2]>,
    /// The control that takes the focus when nothing has it.
    pub first: Option<egui::Id>,
    /// Where the text box goes, if there is one.
    pub text_box: Option<Rect>,
    /// What is being drawn has faded away, so its labels and icons are spared.
    pub(super) is_unseen: bool,
    /// Tells this screen's controls from any other's.
    scope: egui::Id,
}

impl<'a> Kit<'a> {
    pub fn new(context: &'a egui::Context, typesetter: &'a Typesetter, focus: &'a Focus, scope: egui::Id) -> Self {
        Self {
            context,
            typesetter,
            focus,
            shapes: Vec::new(),
            controls: Vec::new(),
            passages: Vec::new(),
            is_stark: false,
            is_two_way: false,
            scroll_buttons: None,
            first: None,
            text_box: None,
            is_unseen: false,
            scope,
        }
    }

    /// A fresh pen, for a part that is measured before it is placed.
    pub fn part(&self, name: &str) -> Self {
        Self { is_stark: self.is_stark, ..Self::new(self.context, self.typesetter, self.focus, self.scope.with(name)) }
    }

    /// Adds what another pen drew, moved by `offset` and seen only within `clip`.
    pub fn place(&mut self, mut part: Self, offset: Vec2, clip: Rect) {
        self.flush(None);
        part.shapes.iter_mut().for_each(|shape| shape.translate(egui::vec2(offset.x, offset.y)));
        part.flush(Some(clip));
        let before = self.controls.len();
        self.passages.extend(part.passages.into_iter().map(|it| Passage { before: before + it.before, ..it }));
        let moved =
            |control: Control| Control { rect: boxed(control.rect.min + offset, control.rect.size()), clip, ..control };
        self.controls.extend(part.controls.into_iter().map(moved));
        self.first = part.first.or(self.first);
        self.text_box = part.text_box.map(|rect| boxed(rect.min + offset, rect.size())).or(self.text_box);
    }

    /// Draws something the right way up for someone across the table, if `turned` is set.
    pub fn facing(&mut self, turned: bool, centre: Vec2, draw: impl FnOnce(&mut Self)) {
        let (shapes, controls) = (self.shapes.len(), self.controls.len());
        draw(self);
        if !turned {
            return;
        }
        let turn = |point: egui::Pos2| pos(2.0 * centre - vec2(point.x, point.y));
        for shape in &mut self.shapes[shapes..] {
            match shape {
                Shape::Rect(shape) => shape.rect = egui::Rect::from_two_pos(turn(shape.rect.min), turn(shape.rect.max)),
                Shape::Circle(circle) => circle.center = turn(circle.center),
                Shape::Path(path) => path.points.iter_mut().for_each(|point| *point = turn(*point)),
                Shape::Text(text) => (text.pos, text.angle) = (turn(text.pos), std::f32::consts::PI),
                _ => {}
            }
        }
        for Control { rect, .. } in &mut self.controls[controls..] {
            *rect = Rect::from_corners(2.0 * centre - rect.min, 2.0 * centre - rect.max);
        }
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let (first, was_unseen) = (self.shapes.len(), self.is_unseen);
        self.is_unseen |= opacity <= 0.0;
        draw(self);
        if std::mem::replace(&mut self.is_unseen, was_unseen) {
            self.shapes.truncate(first);
        }
        for shape in self.shapes[first..].iter_mut().filter(|_| opacity < 1.0) {
            shape_transform::adjust_colors(shape, move |colour| *colour = colour.gamma_multiply(opacity));
        }
    }

    /// Hands the shapes so far to egui.
    pub fn flush(&mut self, clip: Option<Rect>) {
        for shape in self.shapes.iter_mut().filter(|_| self.is_stark) {
            shape_transform::adjust_colors(shape, |colour| *colour = theme::stark(*colour));
        }
        let painter = self.context.layer_painter(egui::LayerId::background());
        painter.with_clip_rect(clip.map_or(egui::Rect::EVERYTHING, area)).extend(self.shapes.drain(..));
    }

    /// The id of the control that is about to be added.
    pub fn next_id(&self) -> egui::Id {
        self.scope.with(self.controls.len())
    }

    /// Makes the controls that `draw` adds one stop for a switch.
    pub fn grouped(&mut self, draw: impl FnOnce(&mut Self)) {
        let (first, group) = (self.controls.len(), self.next_id());
        draw(self);
        self.controls[first..].iter_mut().for_each(|control| control.group = Some(group));
    }

    /// Gives a screen reader words at this point of the screen.
    pub fn say(&mut self, text: &str, emphasis: Emphasis) {
        self.passages.push(Passage { before: self.controls.len(), text: text.to_owned(), emphasis });
    }

    /// Gives the control that was added last a value.
    pub fn describe(&mut self, value: String) {
        if let Some(control) = self.controls.last_mut() {
            control.value = value;
        }
    }

    pub fn add(&mut self, shape: impl Into<Shape>) {
        self.shapes.push(shape.into());
    }

    pub fn fill(&mut self, rect: Rect, corner: f32, colour: Color32) {
        self.add(Shape::rect_filled(area(rect), corner, colour));
    }

    pub fn outline(&mut self, rect: Rect, corner: f32, width: f32, colour: Color32) {
        self.add(Shape::rect_stroke(area(rect), corner, Stroke::new(width, colour), StrokeKind::Inside));
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, colour: Color32) {
        self.add(Shape::line(points.into_iter().map(pos).collect(), Stroke::new(width, colour)));
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color32) {
        self.add(Shape::circle_filled(pos(centre), radius, colour));
    }

    pub fn shadow(&mut self, rect: Rect, corner: f32, blur: u8) {
        let shadow =
            Shadow { offset: [0, (blur / 4).cast_signed()], blur, spread: 0, color: Color32::from_black_alpha(150) };
        self.add(shadow.as_shape(area(rect), corner));
    }

    /// A dark card that floats over the table.
    pub fn panel(&mut self, rect: Rect, corner: f32) {
        self.shadow(rect, corner, 14);
        self.fill(rect, corner, theme::INK);
        self.outline(rect, corner, 1.0, theme::EDGE);
    }

    /// Tints the picture behind a figure, with no edge.
    pub fn haze(&mut self, rect: Rect, colour: Color32) {
        let shape = egui::epaint::RectShape::filled(area(rect), rect.height(), colour);
        self.add(shape.with_blur_width(0.6 * rect.height()));
    }

    /// Draws the focus round a control, if it is there.
    pub fn focus_ring(&mut self, id: egui::Id, rect: Rect, corner: f32) {
        if self.focus.is_shown_on(id) {
            self.frame(rect, corner);
        }
    }

    /// Light between two dark lines, so that it shows on any ground.
    pub fn frame(&mut self, rect: Rect, corner: f32) {
        self.outline(rect.inflate(5.5), corner + 5.5, 5.5, theme::INK);
        self.outline(rect.inflate(4.5), corner + 4.5, 3.0, theme::CREAM);
    }

    /// A side's sign, here and on the board: South's is round and North's is a diamond.
    pub fn emblem(&mut self, side: Side, centre: Vec2, radius: f32) {
        if side == Side::South {
            return self.disc(centre, radius, theme::GOLD);
        }
        let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| pos(centre + way * radius * 1.22));
        self.add(Shape::convex_polygon(corners.into(), theme::TURQUOISE, Stroke::NONE));
    }
}
