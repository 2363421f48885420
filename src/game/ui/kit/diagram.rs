//! A small flat board, before a move and after it, for the rules pages.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Shape, Stroke};

use super::drawing::{Align, Kit, boxed, pos};
use super::icons::Icon;
use super::theme;
use super::theme::Type;
use crate::game::board::Chart;
use crate::rules::{Event, Hole, Move, Place, Position, Side};

const CAPTION: f32 = 20.0;
const WIDEST_CELL: f32 = 36.0;

#[derive(Debug)]
pub struct Diagram {
    pub before: Position,
    pub mv: Move,
    pub captions: [String; 2],
}

impl Kit<'_> {
    /// The hole that is lifted is gold. Afterwards, those that were sown are light, and those that were taken are red
    /// and square.
    pub fn diagram(&mut self, diagram: &Diagram, corner: Vec2, width: f32) -> f32 {
        let Ok((after, trace)) = diagram.before.play_traced(diagram.mv) else { return 0.0 };
        let cells = Chart::cells(after.rules());
        let is_abreast = 2.0 * cells.x * 28.0 + 16.0 <= width;
        let unit = (if is_abreast { (width - 16.0) / 2.0 } else { width } / cells.x).min(WIDEST_CELL);
        let size = cells * unit + Vec2::Y * CAPTION;
        let lifted = Place::Hole(Hole::new(diagram.before.side(), diagram.mv.number()));
        let colour = |is_after: bool, place: Place| {
            let is_taken = |event: &Event| event.captured().is_some_and(|(hole, _)| place == hole.into());
            match () {
                () if !is_after => (place == lifted).then_some(theme::GOLD),
                () if trace.iter().any(is_taken) => Some(theme::CORAL),
                () => (trace.contains(&Event::Drop(place)) || after.count(place) > diagram.before.count(place))
                    .then_some(theme::CREAM),
            }
        };
        let second = if is_abreast { Vec2::X * (size.x + 16.0) } else { Vec2::Y * (size.y + 4.0) };
        for (is_after, position, at) in [(false, &diagram.before, corner), (true, &after, corner + second)] {
            let caption = boxed(at + Vec2::X * 4.0, vec2(size.x, CAPTION));
            self.label(&diagram.captions[usize::from(is_after)], Type::body(13.0, theme::MUTED), caption, Align::Left);
            let board = boxed(at + Vec2::Y * CAPTION, cells * unit);
            self.small_board(position, board, unit, |place| colour(is_after, place));
        }
        second.y + size.y + 4.0
    }

    fn small_board(&mut self, position: &Position, board: Rect, unit: f32, colour: impl Fn(Place) -> Option<Color32>) {
        self.fill(board, 0.4 * unit, theme::LIT);
        let rules = position.rules();
        let holes = |side| (1..=rules.holes()).map(move |number| Place::Hole(Hole::new(side, number)));
        let stores =
            Side::BOTH.into_iter().filter(|_| rules.has_stores() || rules.has_seeds_in_hand()).map(Place::Store);
        for place in Side::BOTH.into_iter().flat_map(holes).chain(stores) {
            let centre = Chart::new(rules, board, Side::South, false).rect(place).center();
            let rect = Rect::from_center_size(
                centre,
                vec2(0.88, if matches!(place, Place::Store(_)) { 1.7 } else { 0.88 }) * unit,
            );
            let (ground, ink) = colour(place).map_or((theme::INK, theme::CREAM), |lit| (lit, theme::INK));
            let is_house = matches!(place, Place::Hole(hole) if position.is_house(hole));
            self.fill(
                rect,
                if ground == theme::CORAL {
                    0.0
                } else if is_house {
                    0.16 * unit
                } else {
                    0.44 * unit
                },
                ground,
            );
            match place {
                Place::Hole(hole) if position.is_burnt(hole) => self.icon(Icon::Close, centre, 0.5 * unit, ink),
                Place::Hole(hole) if position.is_claimed(hole) => {
                    self.add(Shape::circle_stroke(pos(centre), 0.2 * unit, Stroke::new(3.0, theme::INK)));
                    self.emblem(!hole.side, centre, 0.2 * unit);
                }
                _ => self.label(
                    &position.count(place).to_string(),
                    Type::bold((0.48 * unit).round(), ink),
                    rect,
                    Align::Centre,
                ),
            }
        }
    }
}
