//! The toolbar and the status line round the board, and the words that come over any screen.

use bevy::prelude::*;

use super::badge::Badge;
use super::controls::Emphasis;
use super::drawing::{Align, Kit, boxed, columns};
use super::theme;
use super::theme::{CORNER, TARGET, Type, bar_height, is_cramped};
use super::widgets::Button;

pub struct StatusLine {
    pub text: String,
    pub is_refusal: bool,
    /// It asks or answers the player whose turn it is, and is nothing to the other.
    pub is_for_mover: bool,
    pub button: Option<Button>,
    /// Who says it, if it is not the game.
    pub speaker: Option<Badge>,
}

impl From<String> for StatusLine {
    fn from(text: String) -> Self {
        Self { text, is_refusal: false, is_for_mover: false, button: None, speaker: None }
    }
}

/// Bring back the tools that have folded away.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unfold;

impl Kit<'_> {
    /// As `folded` goes from 0 to 1, it shrinks to one small button over its last tool.
    pub fn toolbar(&mut self, tools: &[Button], rect: Rect, folded: f32) {
        let side = rect.size().min_element();
        let knob = Rect::from_center_size(rect.max - side / 2.0, Vec2::splat(side.min(TARGET)));
        let eased = SmoothStepCurve.sample_clamped(folded);
        let panel = Rect { min: rect.min.lerp(knob.min, eased), max: rect.max.lerp(knob.max, eased) };
        self.panel(panel, CORNER.lerp(knob.width() / 2.0, eased));
        for aside in [-8.0, 0.0, 8.0].into_iter().filter(|_| folded > 0.5) {
            self.disc(knob.center() + Vec2::X * aside, 2.2, theme::CREAM.gamma_multiply(2.0 * folded - 1.0));
        }
        // An upright bar is a level one with its axes exchanged.
        let turn = |cell: Rect| {
            if rect.height() > rect.width() { Rect { min: cell.min.yx(), max: cell.max.yx() } } else { cell }
        };
        let inner = rect.inflate(if rect.size().min_element() < 52.0 { 0.0 } else { -4.0 });
        let cells = columns(turn(inner), tools.len(), 0.0);
        let first = self.controls.len();
        self.faded((1.0 - 4.0 * folded).max(0.0), |kit| {
            kit.grouped(|kit| tools.iter().zip(cells).for_each(|(tool, cell)| kit.tool(tool, turn(cell))));
        });
        self.controls[first..].iter_mut().for_each(|control| control.is_folded = folded > 0.25);
    }

    pub fn status(&mut self, status: &StatusLine, room: Rect) {
        let style = Type::body(17.0, if status.is_refusal { theme::CORAL } else { theme::CREAM });
        let upright = room.height() > 130.0;
        let button = match status.button {
            None => Vec2::ZERO,
            Some(_) if upright => vec2(0.0, TARGET + 8.0),
            Some(_) => vec2((0.38 * room.width()).min(170.0), 0.0),
        };
        let indent = if status.speaker.is_some() && room.width() > 260.0 { 34.0 } else { 0.0 };
        let padding = vec2(26.0 + indent, 22.0) + button;
        let wanted = self.measure(&status.text, style, room.width() - padding.x) + padding + Vec2::X * 2.0;
        let size = if upright { vec2(room.width(), wanted.y) } else { wanted.max(Vec2::Y * TARGET) };
        let rect = Rect::from_center_size(room.center(), size.min(room.size()));
        self.panel(rect, CORNER);
        if let Some(speaker) = status.speaker.filter(|_| indent > 0.0) {
            self.badge(speaker, vec2(rect.min.x + 24.0, rect.center().y), 16.0, false);
        }
        let text = Rect { min: rect.min + vec2(12.0 + indent, 2.0), max: rect.max - vec2(12.0, 2.0) - button };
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
    pub fn toast(&mut self, text: &str, screen: Vec2) {
        let style = Type::bold(16.0, theme::INK);
        let size = (self.measure(text, style, (screen.x - 48.0).min(720.0)) + vec2(34.0, 20.0)).min(screen - 12.0);
        let rect = boxed(vec2((screen.x - size.x) / 2.0, 8.0), size);
        self.shadow(rect, CORNER, 14);
        self.fill(rect, CORNER, theme::CREAM);
        self.label(text, style, rect.inflate(-10.0), Align::Centre);
    }

    /// A notice across the top of any screen, until it is dismissed.
    pub fn notice(&mut self, text: &str, dismiss: &Button, screen: Vec2) {
        let (style, width) = (Type::body(16.0, theme::CREAM), (screen.x - 12.0).min(640.0));
        let side = if is_cramped(screen) { bar_height(screen) } else { TARGET };
        let text_width = width - 1.75 * side;
        let height = (self.measure(text, style, text_width).y.max(side - 8.0) + 24.0).min(screen.y - 12.0);
        self.say(text, Emphasis::Urgent);
        let rect = boxed(vec2((screen.x - width) / 2.0, 6.0), vec2(width, height));
        self.panel(rect, CORNER);
        self.outline(rect, CORNER, 2.0, theme::CORAL);
        self.label(text, style, boxed(rect.min + vec2(0.375 * side, 4.0), vec2(text_width, height - 8.0)), Align::Left);
        let corner = vec2(rect.max.x - side - 8.0, rect.center().y - side / 2.0);
        self.icon_button(dismiss, boxed(corner, Vec2::splat(side)), CORNER);
    }
}
