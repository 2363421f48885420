//! What surrounds the board in play: two name plates, the toolbar and the status line.

use bevy::prelude::*;

use super::icons::Icon;
use super::pen::{Align, Pen, boxed, columns};
use super::places::Places;
use super::status::Status;
use super::theme::{self, CORNER, TARGET, Type};
use super::view::View;
use super::widgets::Button;
use super::{Screen, Shortcut};
use crate::game::action::Action;
use crate::game::play::Mode;
use crate::rules::Side;

/// A clock with less than this many seconds is shown as a warning.
const SHORT_OF_TIME: f32 = 20.0;

impl View<'_, '_> {
    fn tools(&self) -> [Button; 6] {
        let game = &self.game;
        [
            self.button("undo", Icon::Undo, Action::Undo).key(Shortcut::Undo).enabled(game.can_undo()),
            self.button("redo", Icon::Redo, Action::Redo).key(Shortcut::Redo).enabled(game.can_redo()),
            self.button("hint", Icon::Bulb, Action::Hint).key(Shortcut::Hint).enabled(game.awaits_human()),
            self.button("moves", Icon::List, Action::Open(Screen::Moves)).key(Shortcut::Moves),
            self.button("rules", Icon::Book, Action::Open(Screen::Rules)).key(Shortcut::Rules),
            self.button("menu", Icon::Menu, Action::Open(Screen::Pause)),
        ]
    }
}

impl Pen<'_> {
    pub fn hud(&mut self, view: &View, places: &Places) {
        self.plates(view, places);
        self.toolbar(&view.tools(), places.toolbar);
        if let Some(status) = view.status() {
            self.status(&status, places.status);
            if let Some(far) = places.far_status {
                self.facing(true, far.center(), |pen| pen.status(&status, far));
            }
        }
    }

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
        self.label(&score, style, Rect::new(left, rect.min.y, right, rect.max.y), Align::Right);
        let left_on_clock = view.game.seconds_left(side);
        let doing = match (to_move, view.rank_of(side)) {
            _ if left_on_clock.is_some() => {
                left_on_clock.map(|left| left.ceil() as u32).map(|left| format!("{}:{:02}", left / 60, left % 60))
            }
            _ if !view.game.is_human(side) && view.game.mode() != Mode::Game => None,
            (true, _) if view.sowing.is_playing() => Some(view.words.get("turn-sowing")),
            (true, Some(_)) => Some(view.words.get("turn-thinking")),
            (true, None) => Some(view.about("turn-to-move", side, 0)),
            (false, rank) => rank,
        };
        let row = |from: f32, to: f32| {
            Rect::new(rect.min.x + 44.0 * unit, rect.center().y + from, left - 4.0, rect.center().y + to)
        };
        let name = Type::bold((20.0 * unit).round().max(16.0), theme::CREAM);
        let place = if doing.is_some() { row(-22.0, 2.0) } else { row(-12.0, 12.0) };
        if view.game.record().player(side).is_some() {
            self.clipped(&view.name(side), name, place);
        } else {
            self.label(&view.name(side), name, place, Align::Left);
        }
        let ink = if to_move { colour } else { theme::MUTED };
        let style = match left_on_clock {
            Some(left) => {
                Type::bold((21.0 * unit).round().max(17.0), if left < SHORT_OF_TIME { theme::CORAL } else { ink })
            }
            None => Type::body((15.0 * unit).round().max(13.0), ink),
        };
        if let Some(doing) = &doing {
            self.label(doing, style, row(2.0, 24.0), Align::Left);
        }
    }

    pub fn toolbar(&mut self, tools: &[Button], rect: Rect) {
        self.panel(rect, CORNER);
        // An upright bar is a level one with its axes exchanged.
        let turn = |cell: Rect| {
            if rect.height() > rect.width() { Rect { min: cell.min.yx(), max: cell.max.yx() } } else { cell }
        };
        for (tool, cell) in tools.iter().zip(columns(turn(rect.inflate(-4.0)), tools.len(), 0.0)) {
            self.tool(tool, turn(cell));
        }
    }

    fn status(&mut self, status: &Status, room: Rect) {
        let style = Type::body(17.0, if status.is_refusal { theme::CORAL } else { theme::CREAM });
        let upright = room.height() > 130.0;
        let button = match status.button {
            None => Vec2::ZERO,
            Some(_) if upright => vec2(0.0, TARGET + 8.0),
            Some(_) => vec2((0.38 * room.width()).min(170.0), 0.0),
        };
        let padding = vec2(26.0, 22.0) + button;
        let wanted = self.measure(&status.text, style, room.width() - padding.x) + padding + Vec2::X * 2.0;
        let size = if upright { vec2(room.width(), wanted.y) } else { wanted.max(Vec2::Y * TARGET) };
        let rect = Rect::from_center_size(room.center(), size.min(room.size()));
        self.panel(rect, CORNER);
        let text = Rect { min: rect.min + vec2(12.0, 2.0), max: rect.max - vec2(12.0, 2.0) - button };
        self.label(&status.text, style, text, Align::Centre);
        if let Some(offer) = &status.button {
            let place = if upright {
                Rect::new(rect.min.x + 8.0, rect.max.y - button.y, rect.max.x - 8.0, rect.max.y - 8.0)
            } else {
                Rect { min: vec2(rect.max.x - button.x, rect.min.y), ..rect }.inflate(-2.0)
            };
            self.button(offer, place);
        }
    }

    /// Word that something has been done, at the top of any screen.
    pub fn tiding(&mut self, text: &str, screen: Vec2) {
        let style = Type::bold(16.0, theme::INK);
        let size = self.measure(text, style, screen.x - 48.0) + vec2(34.0, 20.0);
        let rect = boxed(vec2((screen.x - size.x) / 2.0, 8.0), size);
        self.shadow(rect, CORNER, 14);
        self.fill(rect, CORNER, theme::CREAM);
        self.label(text, style, rect.inflate(-10.0), Align::Centre);
    }

    /// A notice across the top of any screen, until it is dismissed.
    pub fn notice(&mut self, view: &View, text: &str, screen: Vec2) {
        let (style, width) = (Type::body(16.0, theme::CREAM), (screen.x - 12.0).min(640.0));
        let text_width = width - TARGET - 36.0;
        let height = self.measure(text, style, text_width).y.max(TARGET - 8.0) + 24.0;
        let rect = boxed(vec2((screen.x - width) / 2.0, 6.0), vec2(width, height));
        self.panel(rect, CORNER);
        self.outline(rect, CORNER, 2.0, theme::CORAL);
        self.label(text, style, boxed(rect.min + Vec2::X * 18.0, vec2(text_width, height)), Align::Left);
        let corner = vec2(rect.max.x - TARGET - 8.0, rect.center().y - TARGET / 2.0);
        self.icon_button(
            &view.button("dismiss", Icon::Close, Action::DismissNotice),
            boxed(corner, Vec2::splat(TARGET)),
            CORNER,
        );
    }
}
