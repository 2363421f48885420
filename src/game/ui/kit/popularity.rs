//! A move in the opening explorer: how often it was played, a bar of how those games ended, and its value.

use bevy::prelude::*;

use super::controls::Role;
use super::drawing::{Align, Kit, boxed};
use super::theme;
use super::theme::{TARGET, Type};
use super::widgets::Button;
use crate::rules::Side;

const SPACE: f32 = 4.0;
const BAR: f32 = 16.0;

#[derive(Debug)]
pub struct Popularity {
    /// Its label is the move.
    pub play: Button,
    pub games: String,
    /// South's wins, the draws, and North's wins.
    pub results: [u32; 3],
    pub value: String,
    /// All of that in words.
    pub said: String,
}

impl Kit<'_> {
    /// Returns the height used.
    pub fn popularities(&mut self, rows: &[Popularity], corner: Vec2, width: f32) -> f32 {
        for (index, row) in rows.iter().enumerate() {
            let rect = boxed(corner + Vec2::Y * (TARGET + SPACE) * index as f32, vec2(width, TARGET));
            self.grouped(|kit| kit.popularity(row, rect));
        }
        (TARGET + SPACE) * rows.len() as f32 - SPACE
    }

    fn popularity(&mut self, row: &Popularity, rect: Rect) {
        let ink = self.ground(&row.play, Role::Button, rect, 10.0, theme::RAISED);
        self.describe(row.said.clone());
        let (inner, ended) = (rect.inflate(-4.0), row.results.iter().sum::<u32>() as f32);
        let (left, width) = (inner.min.x + 6.0, inner.width() - 12.0);
        let foot = if ended > 0.0 { inner.max.y - BAR - 1.0 } else { inner.max.y };
        let part = |from: f32, to: f32| Rect::new(left + from * width, inner.min.y, left + to * width, foot);
        self.label(&row.play.label, Type::bold(17.0, ink), part(0.0, 0.3), Align::Left);
        self.label(&row.games, Type::body(14.0, theme::MUTED), part(0.31, 0.78), Align::Left);
        self.label(&row.value, Type::bold(15.0, theme::GOLD), part(0.79, 1.0), Align::Right);
        let colours = [theme::side_colour(Side::South), theme::MUTED, theme::side_colour(Side::North)];
        let mut from = left;
        for (count, colour) in row.results.into_iter().zip(colours).filter(|(count, _)| *count > 0) {
            let share = count as f32 / ended;
            let piece = boxed(vec2(from, foot), vec2((share * width - 1.5).max(1.0), BAR));
            self.fill(piece, 3.0, colour);
            if piece.width() >= 34.0 {
                self.label(&format!("{:.0}%", 100.0 * share), Type::bold(12.0, theme::INK), piece, Align::Centre);
            }
            from += share * width;
        }
    }
}
