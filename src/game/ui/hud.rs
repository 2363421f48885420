//! What surrounds the board in play: two name plates, the toolbar and the status line.

use bevy::prelude::*;

use super::icons::Icon;
use super::pen::{Align, Pen, boxed, columns};
use super::status::Status;
use super::theme::{self, CORNER, TARGET, Type};
use super::view::View;
use super::widgets::Button;
use super::{Screen, Shortcut};
use crate::game::action::Action;
use crate::game::table::Layout;
use crate::rules::Side;

const TOOLS: usize = 6;

/// Where each part goes. None of them overlaps another.
pub struct Places {
    pub board: Rect,
    near_plate: Rect,
    far_plate: Rect,
    toolbar: Rect,
    status: Rect,
}

impl Places {
    /// The arrangement that leaves the board largest.
    pub fn choose(screen: Vec2, layout: &Layout) -> Self {
        if screen.y > screen.x || screen.x < 560.0 {
            return Self::stacked(screen);
        }
        let distance = |places: &Self| layout.framed(screen, places.board, Side::South, 0.0).distance;
        let (bars, flanks) = (Self::bars(screen), Self::flanks(screen));
        if distance(&flanks) < distance(&bars) { flanks } else { bars }
    }

    fn stacked(screen: Vec2) -> Self {
        let room = Rect::from_corners(Vec2::ZERO, screen).inflate(-6.0);
        let plate = vec2((room.width() / 2.0 - 3.0).min(300.0), 56.0);
        let tools = vec2(room.width().min(440.0), 56.0);
        let toolbar = boxed(vec2(room.center().x - tools.x / 2.0, room.max.y - tools.y), tools);
        let status = Rect::new(room.min.x, toolbar.min.y - 6.0 - TARGET, room.max.x, toolbar.min.y - 6.0);
        Self {
            board: Rect::new(2.0, room.min.y + plate.y + 6.0, screen.x - 2.0, status.min.y - 4.0),
            near_plate: boxed(room.min, plate),
            far_plate: boxed(vec2(room.max.x - plate.x, room.min.y), plate),
            toolbar,
            status,
        }
    }

    fn bars(screen: Vec2) -> Self {
        let (margin, plate) = if screen.y < 500.0 { (8.0, vec2(200.0, 56.0)) } else { (20.0, vec2(260.0, 72.0)) };
        let room = Rect::from_corners(Vec2::ZERO, screen).inflate(-margin);
        let tools = vec2((room.width() - plate.x - margin).min(392.0), plate.y.min(62.0));
        let near_plate = boxed(vec2(room.min.x, room.max.y - plate.y), plate);
        let beside = if screen.x > 1000.0 { plate.x + margin } else { 0.0 };
        Self {
            board: Rect::new(room.min.x, room.min.y + plate.y + 6.0, room.max.x, near_plate.min.y - 6.0),
            near_plate,
            far_plate: boxed(room.min, plate),
            toolbar: boxed(vec2(room.max.x - tools.x, room.min.y), tools),
            status: Rect::new(near_plate.max.x + margin, near_plate.min.y, room.max.x - beside, room.max.y),
        }
    }

    fn flanks(screen: Vec2) -> Self {
        let Self { near_plate, far_plate, .. } = Self::bars(screen);
        let margin = far_plate.min.x;
        let tools = vec2(68.0, (screen.y - 2.0 * margin).min(368.0));
        let toolbar = boxed(vec2(screen.x - margin - tools.x, (screen.y - tools.y) / 2.0), tools);
        Self {
            board: Rect::new(far_plate.max.x + 8.0, margin / 2.0, toolbar.min.x - 8.0, screen.y - margin / 2.0),
            near_plate,
            far_plate,
            toolbar,
            status: Rect::new(margin, far_plate.max.y + margin, far_plate.max.x, near_plate.min.y - margin),
        }
    }
}

impl Pen<'_> {
    pub fn hud(&mut self, view: &View, places: &Places) {
        let near = view.viewpoint.near_side(&view.game);
        self.plate(view, near, places.near_plate);
        self.plate(view, !near, places.far_plate);
        self.toolbar(view, places.toolbar);
        if let Some(status) = view.status() {
            self.status(&status, places.status);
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
        let doing = match (to_move, view.rank_of(side)) {
            (true, _) if view.sowing.is_playing() => Some(view.words.get("turn-sowing")),
            (true, Some(_)) => Some(view.words.get("turn-thinking")),
            (true, None) => Some(view.about("turn-to-move", side, 0)),
            (false, rank) => rank,
        };
        let row = |from: f32, to: f32| {
            Rect::new(rect.min.x + 44.0 * unit, rect.center().y + from, left - 4.0, rect.center().y + to)
        };
        let name = Type::bold((20.0 * unit).round().max(16.0), theme::CREAM);
        self.label(
            &view.name(side),
            name,
            if doing.is_some() { row(-22.0, 2.0) } else { row(-12.0, 12.0) },
            Align::Left,
        );
        if let Some(doing) = doing {
            let style = Type::body((15.0 * unit).round().max(13.0), if to_move { colour } else { theme::MUTED });
            self.label(&doing, style, row(2.0, 22.0), Align::Left);
        }
    }

    fn toolbar(&mut self, view: &View, rect: Rect) {
        let game = &view.game;
        let tools: [Button; TOOLS] = [
            view.button("undo", Icon::Undo, Action::Undo).key(Shortcut::Undo).enabled(game.can_undo()),
            view.button("redo", Icon::Redo, Action::Redo).key(Shortcut::Redo).enabled(game.can_redo()),
            view.button("hint", Icon::Bulb, Action::Hint).key(Shortcut::Hint).enabled(game.awaits_human()),
            view.button("moves", Icon::List, Action::Open(Screen::Moves)).key(Shortcut::Moves),
            view.button("rules", Icon::Book, Action::Open(Screen::Rules)).key(Shortcut::Rules),
            view.button("menu", Icon::Menu, Action::Open(Screen::Pause)),
        ];
        self.panel(rect, CORNER);
        // An upright bar is a level one with its axes exchanged.
        let turn = |cell: Rect| {
            if rect.height() > rect.width() { Rect { min: cell.min.yx(), max: cell.max.yx() } } else { cell }
        };
        for (tool, cell) in tools.iter().zip(columns(turn(rect.inflate(-4.0)), TOOLS, 0.0)) {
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
