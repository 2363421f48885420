//! Notes on the board itself: each move's value, a mistake beside the better move, a lesson's holes, and their names.

use bevy::prelude::*;

use super::pen::{Align, Pen};
use super::theme::{self, Type};
use super::view::View;
use crate::game::learning::{Phase, Task};
use crate::game::play::Mode;
use crate::game::table::Table;
use crate::learn;
use crate::record::NodeId;
use crate::review::{Assessment, Grade};
use crate::rules::{Direction, Hole, Place};

impl View<'_, '_> {
    /// The holes that the lesson's words are about.
    pub fn marked_by_lesson(&self) -> &'static [Hole] {
        match (self.game.mode(), self.exercise.task, &self.exercise.phase) {
            (Mode::Exercise { .. }, Some(Task::Step(variant, index)), Phase::Asking | Phase::Wrong(..)) => {
                &learn::lesson(variant).steps[index].marks
            }
            _ => &[],
        }
    }

    /// The bad move that comes next in the line being studied.
    pub fn mistake_ahead(&self) -> Option<(NodeId, &Assessment, Grade)> {
        let node = self.study.next(&self.game).filter(|_| self.study.trial.is_none())?;
        let assessment = self.study.review.as_ref()?.get(node)?;
        Some((node, assessment, assessment.grade(self.game.record(), node)?))
    }
}

impl Pen<'_> {
    /// `is_considering` is set while the player points at a move of their own.
    pub fn findings(&mut self, view: &View, is_considering: bool) {
        if view.sowing.is_playing() {
            return;
        }
        let side = view.game.position().side();
        // A value must not reach its neighbour's.
        let pitch = view.flat.0.map_or(view.board.layout.pitch * view.lens.scale(), |chart| chart.unit());
        let style = Type::bold((0.8 * view.numeral().size).max(12.0).min(pitch / 3.0).max(6.0).round(), theme::INK);
        if let Some((_, assessment, grade)) = view.mistake_ahead().filter(|_| !is_considering) {
            let [better, played] = [&assessment.best, &assessment.played].map(|it| Hole::new(side, it.best.hole));
            view.game.trace(assessment.best.best).iter().for_each(|trace| self.preview(view, trace));
            self.ring(view, played, 3.0, theme::CORAL);
            self.glow(view, better.into(), theme::GOLD, 0.5);
            self.ring(view, better, 3.0, theme::BRIGHT_GOLD);
            let spot = view.board.layout.spot(played);
            let rim = spot.hollow.centre - spot.label_side * spot.hollow.half_size();
            let rim =
                view.flat.0.map_or(view.on_screen(rim), |chart| chart.rect(played).center() + chart.outwards(played));
            self.tag(grade.glyph().sign(), style, rim, theme::CORAL);
        }
        let values = if view.settings.values { view.study.values(&view.game) } else { &[] };
        for report in values {
            let (letter, offset) = match report.best.direction {
                None => ("", 0.0),
                Some(Direction::Anticlockwise) => ("a ", -0.75),
                Some(Direction::Clockwise) => ("c ", 0.75),
            };
            let text = format!("{letter}{}", view.words.value(report.score));
            let apart = view.flat.0.map_or(Vec2::Y * style.size, |chart| Vec2::X * 0.42 * chart.unit());
            let centre = view.centre(Hole::new(side, report.best.hole)) + offset * apart;
            if report.score == values[0].score {
                self.tag(&text, style, centre, theme::BRIGHT_GOLD);
            } else {
                self.tag(&text, Type::bold(style.size, theme::CREAM), centre, theme::INK);
            }
        }
    }

    pub fn lesson_marks(&mut self, view: &View) {
        for &hole in view.marked_by_lesson() {
            self.glow(view, hole.into(), theme::GOLD, 0.55);
            self.ring(view, hole, 3.5, theme::BRIGHT_GOLD);
        }
    }

    /// At the inner end of each of the steppe board's nine holes.
    pub fn hole_names(&mut self, view: &View) {
        let layout = &view.board.layout;
        // Beside a panel the board is too small for them, or has values in their place.
        if !view.settings.hole_names
            || view.game.mode() != Mode::Game
            || view.flat.0.is_some()
            || layout.table != Table::Steppe
            || layout.rules.holes() != 9
        {
            return;
        }
        for spot in &layout.spots {
            let Place::Hole(hole) = spot.place else { continue };
            let project = |share: f32, aside: f32| {
                let point = spot.hollow.centre + spot.label_side * spot.hollow.half_size() * share + Vec2::X * aside;
                view.on_screen(point)
            };
            let (name, centre) = (view.words.get(&format!("hole-name-{}", hole.number)), project(0.85, 0.0));
            let (centre, room, size) = match (project(0.85, layout.pitch) - centre).abs() {
                along if along.x > along.y => (centre, along.x, 13.0),
                along => (
                    project(0.0, 0.45 * layout.pitch),
                    (project(1.0, 0.0) - project(-1.0, 0.0)).x.abs().max(along.y),
                    10.0,
                ),
            };
            let style = Type::body(size, theme::CREAM);
            let size = (style.size * (room - 12.0) / self.measure(&name, style, f32::INFINITY).x)
                .floor()
                .clamp(8.0, style.size);
            self.facing(view.is_across(hole.side), centre, |pen| pen.tag(&name, style.sized(size), centre, theme::INK));
        }
    }

    fn tag(&mut self, text: &str, style: Type, centre: Vec2, ground: bevy_egui::egui::Color32) {
        let rect = Rect::from_center_size(centre, self.measure(text, style, f32::INFINITY) + vec2(8.0, 0.0));
        self.fill(rect.inflate(1.0), 6.0, if ground == theme::INK { theme::EDGE } else { theme::INK });
        self.fill(rect, 5.0, ground);
        self.label(text, style, rect, Align::Centre);
    }
}
