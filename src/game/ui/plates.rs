//! The two name plates: who is playing, their score and clock, and whose turn it is.

use bevy::prelude::*;

use super::pen::{Align, Pen};
use super::places::Places;
use super::theme::{self, CORNER, Type};
use super::view::View;
use crate::game::play::Mode;
use crate::rules::Side;

/// A clock with less than this many seconds is shown as a warning.
const SHORT_OF_TIME: f32 = 20.0;

impl View<'_, '_> {
    pub fn clock(&self, side: Side) -> Option<String> {
        self.game
            .seconds_left(side)
            .map(|left| left.ceil() as u32)
            .map(|left| format!("{}:{:02}", left / 60, left % 60))
    }

    /// The node from which the player on a plate makes their move: the one being shown, or else their next.
    fn plate_node(&self, side: Side) -> crate::record::NodeId {
        let at = self.game.at();
        if self.sowing.mover() == Some(side) { self.game.record().origin(at) } else { at }
    }

    fn doing(&self, side: Side) -> Option<String> {
        match (self.turn() == Some(side), self.rank_of(side)) {
            _ if !self.game.is_human(side) && self.game.mode() != Mode::Game => None,
            (true, _) if self.sowing.is_playing() => Some(self.words.get("turn-sowing")),
            (true, Some(_)) => Some(self.words.get("turn-thinking")),
            (true, None) => Some(self.sentence("turn-to-move", &self.mover(side, self.game.at()), 0, [])),
            (false, _) if self.game.has_teams() => {
                let partner = self.seat_name(side, self.game.seat_at(self.game.at(), side) ^ 1);
                Some(self.words.with("with-partner", [("name", partner.into())]))
            }
            (false, rank) => rank,
        }
    }
}

impl Pen<'_> {
    pub fn plates(&mut self, view: &View, places: &Places) {
        let near = view.viewpoint.near_side(&view.game);
        for (side, rect) in [(near, places.near_plate), (!near, places.far_plate)] {
            self.facing(view.is_across(side), rect.center(), |pen| pen.plate(view, side, rect));
        }
    }

    fn plate(&mut self, view: &View, side: Side, rect: Rect) {
        let (colour, to_move) = (theme::side_colour(side), view.turn() == Some(side));
        self.panel(rect, CORNER);
        if to_move {
            self.outline(rect, CORNER, 3.0, colour);
        }
        let unit = (rect.height() / 72.0).min(rect.width() / 210.0);
        self.emblem(side, vec2(rect.min.x + 24.0 * unit, rect.center().y), 9.0 * unit);
        let (score, style) = (view.score(side).to_string(), Type::display((38.0 * unit).round(), theme::CREAM));
        let right = rect.max.x - 16.0 * unit;
        let left = right - self.measure(&score, style, f32::INFINITY).x - 2.0;
        self.figure(&score, style, Rect::new(left, rect.min.y, right, rect.max.y), Align::Right);

        // A thin plate is a small copy of the others, less what the player is doing.
        let shrink = (rect.height() / 54.0).min(1.0);
        let row = |from: f32, to: f32| {
            let middle = rect.center().y;
            Rect::new(rect.min.x + 44.0 * unit, middle + from * shrink, left - 4.0 * shrink, middle + to * shrink)
        };
        let ink = if to_move { colour } else { theme::MUTED };
        let below = if let Some(clock) = view.clock(side) {
            let is_short = view.game.seconds_left(side) < Some(SHORT_OF_TIME);
            Some((
                clock,
                Type::bold((21.0 * unit).max(17.0 * shrink).round(), if is_short { theme::CORAL } else { ink }),
            ))
        } else {
            view.doing(side)
                .filter(|_| shrink > 0.9)
                .map(|doing| (doing, Type::body((15.0 * unit).round().max(13.0), ink)))
        };
        let (name, place) = (
            view.mover(side, view.plate_node(side)).name,
            if below.is_some() { row(-22.0, 2.0) } else { row(-12.0, 12.0) },
        );
        let style = Type::bold(
            (20.0 * unit).max(16.0 * if below.is_some() { shrink } else { shrink.sqrt() }).round(),
            theme::CREAM,
        );
        if view.game.record().player(side).is_some() {
            let room = self.measure(&name, style, f32::INFINITY).x + 1.0;
            self.clipped(&name, style.sized((style.size * (place.width() / room).clamp(0.75, 1.0)).floor()), place);
        } else {
            self.label(&name, style, place, Align::Left);
        }
        if let Some((text, style)) = below {
            self.label(&text, style, row(2.0, 24.0), Align::Left);
        }
    }
}
