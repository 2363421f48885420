//! A grid of values over a rectangle of the table.

use bevy::prelude::*;

/// Does one row's work as a function of its own. A browser starts each function in quickly made, slow code, and changes
/// to its optimised code only between calls.
#[inline(never)]
pub fn apart(work: impl FnOnce()) {
    work();
}

#[derive(Clone)]
pub struct Field<T = f32> {
    pub width: usize,
    pub height: usize,
    origin: Vec2,
    /// Samples to a unit of length.
    pub scale: f32,
    pub values: Vec<T>,
}

impl<T: Copy> Field<T> {
    pub fn new(bounds: Rect, scale: f32, value: T) -> Self {
        let [width, height] = (bounds.size() * scale).round().to_array().map(|length| length as usize);
        Self { width, height, origin: bounds.min, scale, values: vec![value; width * height] }
    }

    pub fn bounds(&self) -> Rect {
        Rect { min: self.origin, max: self.origin + vec2(self.width as f32, self.height as f32) / self.scale }
    }

    fn point(&self, column: usize, row: usize) -> Vec2 {
        self.origin + (vec2(column as f32, row as f32) + 0.5) / self.scale
    }

    /// A field of the same shape, from each sample's index and point.
    pub fn generate<U>(&self, mut value: impl FnMut(usize, Vec2) -> U) -> Field<U> {
        let mut values = Vec::with_capacity(self.values.len());
        for row in 0..self.height {
            let samples = (0..self.width).map(|column| value(row * self.width + column, self.point(column, row)));
            apart(|| values.extend(samples));
        }
        Field { width: self.width, height: self.height, origin: self.origin, scale: self.scale, values }
    }

    pub fn map<U>(&self, mut value: impl FnMut(Vec2, T) -> U) -> Field<U> {
        self.generate(|index, point| value(point, self.values[index]))
    }

    /// Changes the samples within `area`.
    pub fn stamp(&mut self, area: Rect, mut change: impl FnMut(Vec2, &mut T)) {
        let [from, to] = [area.min, area.max + 1.0 / self.scale].map(|corner| (corner - self.origin) * self.scale);
        for row in from.y as usize..(to.y as usize).min(self.height) {
            let columns = from.x as usize..(to.x as usize).min(self.width);
            apart(|| {
                columns.for_each(|column| change(self.point(column, row), &mut self.values[row * self.width + column]));
            });
        }
    }
}

impl Field {
    /// The value between samples. Beyond the edge it is the edge's.
    pub fn sample(&self, point: Vec2) -> f32 {
        let last = vec2(self.width as f32, self.height as f32) - 1.001;
        let at = ((point - self.origin) * self.scale - 0.5).clamp(Vec2::ZERO, last);
        let (column, row) = (at.x as usize, at.y as usize);
        let across = |row: usize| {
            let index = row * self.width + column;
            self.values[index].lerp(self.values[index + 1], at.x - column as f32)
        };
        across(row).lerp(across(row + 1), at.y - row as f32)
    }

    /// The same field with one sample for every `factor` by `factor`.
    pub fn coarsened(&self, factor: f32) -> Self {
        Self::new(self.bounds(), self.scale / factor, 0.0).map(|point, _| self.sample(point))
    }

    /// Two box blurs each way, which is near enough to a bell.
    pub fn blurred(&self, radius: f32) -> Self {
        let reach = ((radius * self.scale / 2.0).round() as usize).max(1);
        let mut blurred = self.clone();
        let mut line = Vec::new();
        for (lines, length, gap, stride) in
            [(self.height, self.width, self.width, 1), (self.width, self.height, 1, self.width)].repeat(2)
        {
            for start in (0..lines).map(|index| index * gap) {
                apart(|| {
                    line.clear();
                    line.extend(
                        (0..=length + 2 * reach)
                            .map(|index| blurred.values[start + index.saturating_sub(reach).min(length - 1) * stride]),
                    );
                    let mut sum: f32 = line[..=2 * reach].iter().sum();
                    for index in 0..length {
                        blurred.values[start + index * stride] = sum / (2 * reach + 1) as f32;
                        sum += line[index + 2 * reach + 1] - line[index];
                    }
                });
            }
        }
        blurred
    }

    /// Lowers this field of signed distances to take in a stroke, out to `reach` beyond its edge.
    pub fn draw(&mut self, stroke: &[(Vec2, f32)], reach: f32) {
        for pair in stroke.windows(2) {
            let ((from, from_width), (to, to_width)) = (pair[0], pair[1]);
            let along = (to - from) / from.distance_squared(to).max(1e-6);
            self.stamp(Rect::from_corners(from, to).inflate(from_width.max(to_width) + reach), |point, distance| {
                let share = (point - from).dot(along).clamp(0.0, 1.0);
                *distance = distance.min(point.distance(from.lerp(to, share)) - from_width.lerp(to_width, share));
            });
        }
    }
}
