//! Figures at a glance: how one has gone over time, and a tournament's cross-table.

use bevy::prelude::*;

use super::badge::Badge;
use super::controls::Emphasis;
use super::drawing::{Align, Kit, boxed};
use super::theme;
use super::theme::Type;

#[derive(Debug)]
pub struct Trend {
    pub caption: String,
    /// Oldest first, and never empty.
    pub values: Vec<i32>,
}

/// One player's row. The columns are in the order of the rows.
#[derive(Debug)]
pub struct CrossRow {
    pub badge: Badge,
    pub name: String,
    /// Empty where there has been no game.
    pub results: Vec<String>,
    pub points: String,
    pub is_own: bool,
    /// The row in words.
    pub said: String,
}

impl Kit<'_> {
    pub fn trend_height(&self, trend: &Trend, width: f32) -> f32 {
        64.0 + self.measure(&trend.caption, Type::body(14.0, theme::MUTED), width).y
    }

    pub fn trend(&mut self, trend: &Trend, rect: Rect) {
        self.say(&trend.caption, Emphasis::Quiet);
        let frame = boxed(rect.min, vec2(rect.width(), 60.0));
        self.fill(frame, 10.0, theme::RAISED);
        let (plot, values) = (frame.inflate(-11.0), &trend.values);
        let [least, most] = [values.iter().min(), values.iter().max()].map(|it| it.copied().unwrap_or(0) as f32);
        let share = |part: f32, whole: f32| if whole > 0.0 { part / whole } else { 0.5 };
        let point = |(index, &value): (usize, &i32)| {
            let across = share(index as f32, (values.len() - 1) as f32);
            plot.min + plot.size() * vec2(across, share(most - value as f32, most - least))
        };
        let points: Vec<_> = values.iter().enumerate().map(point).collect();
        points.windows(2).for_each(|pair| self.line([pair[0], pair[1]], 2.0, theme::GOLD));
        points.last().into_iter().for_each(|&last| self.disc(last, 4.0, theme::BRIGHT_GOLD));
        let below = vec2(rect.min.x, frame.max.y + 4.0);
        self.paragraph(&trend.caption, Type::body(14.0, theme::MUTED), below, rect.width(), Align::Left);
    }

    /// Where it is narrow the names go, and the badges say who is who. Returns the height used.
    pub fn crosstable(&mut self, rows: &[CrossRow], corner: Vec2, width: f32) -> f32 {
        let columns = rows.len() as f32 + 1.3;
        let cell = (width / (columns + 4.6)).clamp(26.0, 40.0).min(width / (columns + 1.0));
        let (left, height) = (width - columns * cell, (cell + 4.0).min(36.0));
        let radius = 0.42 * cell.min(32.0);
        for (index, row) in rows.iter().enumerate() {
            self.say(&row.said, Emphasis::Quiet);
            let place = index as f32;
            self.badge(row.badge, corner + vec2(left + (place + 0.5) * cell, height / 2.0), radius, row.is_own);
            let line = boxed(corner + Vec2::Y * height * (place + 1.0), vec2(width, height - 2.0));
            self.fill(line, 8.0, if row.is_own { theme::LIT } else { theme::RAISED });
            self.badge(row.badge, vec2(line.min.x + cell / 2.0, line.center().y), radius, row.is_own);
            let part = |from: f32, wide: f32| boxed(line.min + Vec2::X * from, vec2(wide, line.height()));
            if left - cell > 60.0 {
                self.label(&row.name, Type::body(15.0, theme::CREAM), part(cell + 2.0, left - cell - 2.0), Align::Left);
            }
            self.fill(part(left + place * cell, cell), 0.0, theme::INK);
            for (column, result) in row.results.iter().enumerate() {
                let square = part(left + column as f32 * cell, cell);
                self.label(result, Type::body(15.0, theme::CREAM), square, Align::Centre);
            }
            self.label(&row.points, Type::bold(16.0, theme::GOLD), part(width - 1.3 * cell, 1.3 * cell), Align::Centre);
        }
        height * (rows.len() + 1) as f32
    }
}
