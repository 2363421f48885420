//! The list of everything on screen that can be pressed, and which of them has the focus.
//!
//! Every way of playing reads this one list, in this order, so none can miss a control.

use bevy::prelude::*;
use bevy_egui::egui::Id;
use serde::Serialize;

use crate::game::action::Action;
use crate::game::study::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Button,
    /// One of a set, of which one is chosen.
    Option {
        chosen: bool,
    },
    Cup,
}

/// A meaning that keys are bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Hole(u8),
    Left,
    Right,
    Undo,
    Redo,
    Hint,
    Moves,
    Rules,
    First,
    Last,
    Comment,
}

#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of one another")]
pub struct Control {
    /// The same from frame to frame.
    pub id: Id,
    pub label: String,
    pub role: Role,
    pub action: Action,
    pub shortcut: Option<Shortcut>,
    pub rect: Rect,
    /// The part of the screen in which it can be seen.
    pub clip: Rect,
    pub enabled: bool,
    pub focusable: bool,
    /// False for a cup that would answer a press only with a reason.
    pub playable: bool,
    /// Pointing at it shows what it would do.
    pub has_preview: bool,
}

impl Control {
    pub fn new(id: Id, label: String, action: Action, rect: Rect) -> Self {
        let clip = Rect { min: Vec2::MIN, max: Vec2::MAX };
        Self {
            id,
            label,
            role: Role::Button,
            action,
            shortcut: None,
            rect,
            clip,
            enabled: true,
            focusable: true,
            playable: true,
            has_preview: false,
        }
    }

    /// What pressing it at a point does, which on the graph depends on the point.
    pub fn action_at(&self, point: Vec2) -> Action {
        match self.action {
            Action::Study(Command::Seek(_)) => {
                Action::Study(Command::Seek((point - self.rect.min).x / self.rect.width()))
            }
            action => action,
        }
    }

    pub fn is_cup(&self) -> bool {
        self.role == Role::Cup
    }
}

#[derive(Resource, Default)]
pub struct Controls {
    /// In focus order. Later ones lie on top.
    pub list: Vec<Control>,
    /// A page covers the table.
    pub is_page: bool,
    /// Where there is a text box, the keys belong to it.
    pub text_box: Option<Rect>,
    /// The part of the screen in which a drag or the wheel scrolls.
    pub scrolls: Option<Rect>,
    /// What the Escape key does.
    pub escape: Option<Action>,
    /// Logical pixels to a point.
    pub zoom: f32,
}

impl Controls {
    pub fn at(&self, point: Vec2) -> Option<&Control> {
        self.list.iter().rev().find(|control| control.rect.contains(point) && control.clip.contains(point))
    }

    pub fn scrolls_at(&self, point: Vec2) -> bool {
        self.is_page || self.scrolls.is_some_and(|part| part.contains(point))
    }

    pub fn bound_to(&self, shortcut: Shortcut) -> Option<&Control> {
        self.list.iter().find(|control| control.shortcut == Some(shortcut))
    }

    fn focusable(&self) -> impl Iterator<Item = &Control> {
        self.list.iter().filter(|control| control.focusable)
    }
}

#[derive(Resource, Default)]
pub struct Focus {
    id: Option<Id>,
    /// The focus is drawn: keys were used more recently than a pointer.
    pub shown: bool,
    pub hovered: Option<Id>,
    pub pressed: Option<Id>,
    /// The focus has moved, and a page should scroll to it.
    pub wants_view: bool,
}

impl Focus {
    pub fn control<'a>(&self, controls: &'a Controls) -> Option<&'a Control> {
        controls.focusable().find(|control| Some(control.id) == self.id)
    }

    pub fn is_shown_on(&self, id: Id) -> bool {
        self.shown && self.id == Some(id)
    }

    /// Whether the player's attention is on this control, by keys or by a pointer.
    pub fn points_at(&self, id: Id) -> bool {
        Some(id) == if self.shown { self.id } else { self.hovered }
    }

    pub fn move_to(&mut self, control: &Control) {
        self.id = Some(control.id);
    }

    /// Puts the focus on `first` if its own control has gone.
    pub fn keep_within(&mut self, controls: &Controls, first: Option<Id>) {
        if self.control(controls).is_none() {
            self.id = first.or_else(|| controls.focusable().next().map(|control| control.id));
        }
    }

    /// Whether the focus is shown on the first control, and whether on the last.
    pub fn is_at_ends(&self, controls: &Controls) -> [bool; 2] {
        [controls.focusable().next(), controls.focusable().last()]
            .map(|end| end.is_some_and(|end| self.is_shown_on(end.id)))
    }

    pub fn clear(&mut self) {
        self.id = None;
    }

    /// Shows the focus. Returns where it is, if it was showing already and so should now move.
    fn reveal<'a>(&mut self, controls: &'a Controls) -> Option<&'a Control> {
        self.wants_view = true;
        let was_shown = std::mem::replace(&mut self.shown, true);
        self.control(controls).filter(|_| was_shown || controls.is_page)
    }

    /// Moves to the next or the previous control, round and round.
    pub fn step(&mut self, controls: &Controls, forwards: bool) {
        let Some(current) = self.reveal(controls) else { return };
        let order: Vec<_> = controls.focusable().map(|control| control.id).collect();
        let index = order.iter().position(|&id| id == current.id).unwrap_or(0);
        self.id = Some(order[(index + if forwards { 1 } else { order.len() - 1 }) % order.len()]);
    }

    /// Moves to the nearest control in a direction on screen. Returns whether there was one.
    pub fn shift(&mut self, controls: &Controls, heading: Vec2) -> bool {
        let Some(from) = self.reveal(controls).map(|control| control.rect) else { return true };
        let cost = |to: Rect| {
            let offset = to.center() - from.center();
            let gap = offset.abs() - from.half_size() - to.half_size();
            let ahead = offset.dot(heading) > 1.0 && gap.dot(heading.abs()) > -8.0;
            let aside = gap.max(Vec2::ZERO).dot(heading.perp().abs());
            // One that is straight ahead comes before any that is off to the side.
            let detour = if aside > 0.0 { 400.0 + 3.0 * aside } else { 0.0 };
            ahead.then(|| offset.dot(heading) + detour + 0.01 * offset.length())
        };
        let costs = controls.focusable().filter_map(|control| Some((cost(control.rect)?, control.id)));
        let nearest = costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id);
        self.wants_view = nearest.is_some();
        self.id = nearest.or(self.id);
        nearest.is_some()
    }
}
