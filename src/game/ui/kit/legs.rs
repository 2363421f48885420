//! Rows that begin with a badge or a star: the legs of a journey, an opponent's portrait, and goals.

use bevy::prelude::*;

use super::badge::Badge;
use super::controls::{Emphasis, Role};
use super::drawing::{Align, Kit};
use super::theme;
use super::theme::{CORNER, TARGET, Type};
use super::widgets::Button;
use crate::journey::Character;

const STAR: f32 = 7.0;

/// A stop, an encounter or an opponent, in a list.
#[derive(Debug)]
pub struct Leg {
    /// Its label is the title.
    pub open: Button,
    pub badge: Badge,
    pub detail: String,
    pub is_done: bool,
    pub stars: Vec<bool>,
    /// What the badge and the stars show, in words.
    pub state: String,
}

#[derive(Debug)]
pub struct Portrait {
    pub character: &'static Character,
    pub heading: String,
    pub text: String,
}

/// A goal, with whether it has been met.
#[derive(Debug)]
pub struct Aim {
    pub text: String,
    pub is_met: bool,
    /// Both, in words.
    pub said: String,
}

impl Kit<'_> {
    /// Writes texts one under another, or only measures them if there is no `corner`. Returns their height.
    fn stack(&mut self, texts: [(&str, Type); 2], corner: Option<Vec2>, width: f32) -> f32 {
        texts.into_iter().filter(|(text, _)| !text.is_empty()).fold(0.0, |y, (text, style)| {
            let style = self.unbroken(text, style, width);
            y + match corner {
                Some(corner) => self.paragraph(text, style, corner + Vec2::Y * y, width, Align::Left),
                None => self.measure(text, style, width).y,
            }
        })
    }

    /// The badge's radius, where the texts start, and their width.
    fn leg_parts(leg: &Leg, width: f32) -> (f32, f32, f32) {
        let radius = if width < 220.0 { 12.0 } else { 20.0 };
        let indent = 2.0 * radius + 20.0;
        (radius, indent, width - indent - if leg.stars.is_empty() { 8.0 } else { 2.0 * STAR + 16.0 })
    }

    fn leg_texts(leg: &Leg) -> [(&str, Type); 2] {
        let ink = if leg.open.enabled { theme::CREAM } else { theme::MUTED };
        [(&leg.open.label, Type::bold(17.0, ink)), (&leg.detail, Type::body(14.0, theme::MUTED))]
    }

    pub fn leg_height(&self, leg: &Leg, width: f32) -> f32 {
        let (.., width) = Self::leg_parts(leg, width);
        (TARGET + 12.0).max(16.0 + self.part("measure").stack(Self::leg_texts(leg), None, width))
    }

    /// One that is primary is framed, for its words would not show on gold.
    pub fn leg(&mut self, leg: &Leg, rect: Rect) {
        let resting = if leg.open.enabled { theme::RAISED } else { theme::INK };
        let id = self.next_id();
        self.ground(&Button { primary: false, ..leg.open.clone() }, Role::Button, rect, CORNER, resting);
        self.describe(format!("{}. {}", leg.detail, leg.state));
        if leg.open.primary {
            self.outline(rect, CORNER, 2.0, theme::GOLD);
            self.first = self.first.or(Some(id));
        }
        let (radius, indent, width) = Self::leg_parts(leg, rect.width());
        self.badge(leg.badge, vec2(rect.min.x + 10.0 + radius, rect.center().y), radius, leg.is_done);
        let height = self.stack(Self::leg_texts(leg), None, width);
        self.stack(Self::leg_texts(leg), Some(vec2(rect.min.x + indent, rect.center().y - height / 2.0)), width);
        for (index, &is_won) in leg.stars.iter().enumerate() {
            let down = (index as f32 - (leg.stars.len() - 1) as f32 / 2.0) * (2.0 * STAR + 1.0);
            self.star(vec2(rect.max.x - 10.0 - STAR, rect.center().y + down), STAR, is_won);
        }
    }

    /// Returns the height used.
    pub fn portrait(&mut self, portrait: &Portrait, corner: Vec2, width: f32) -> f32 {
        let radius = (width / 10.0).min(if portrait.heading.is_empty() { 22.0 } else { 32.0 });
        let (indent, texts) = (2.0 * radius + 12.0, [&portrait.heading, &portrait.text]);
        texts.iter().filter(|text| !text.is_empty()).for_each(|text| self.say(text, Emphasis::News));
        let texts = [(&**texts[0], Type::bold(17.0, theme::GOLD)), (texts[1], Type::body(15.0, theme::CREAM))];
        let written = self.stack(texts, None, width - indent);
        let height = written.max(2.0 * radius);
        self.badge(Badge::Character(portrait.character), corner + radius, radius, false);
        self.stack(texts, Some(corner + vec2(indent, (height - written) / 2.0)), width - indent);
        height
    }

    /// Returns the height used.
    pub fn aims(&mut self, aims: &[Aim], corner: Vec2, width: f32) -> f32 {
        const INDENT: f32 = 28.0;
        aims.iter().fold(0.0, |y, aim| {
            self.say(&aim.said, Emphasis::Quiet);
            self.star(corner + vec2(10.0, y + 11.0), 9.0, aim.is_met);
            let style = Type::body(15.0, if aim.is_met { theme::CREAM } else { theme::MUTED });
            let style = self.unbroken(&aim.text, style, width - INDENT);
            y + 4.0 + self.paragraph(&aim.text, style, corner + vec2(INDENT, y), width - INDENT, Align::Left)
        })
    }
}
