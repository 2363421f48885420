//! The list of everything on screen that can be pressed, and the words between them.
//!
//! Every way of playing reads this one list, in this order, so none can miss a control.

use bevy::prelude::*;
use bevy_egui::egui::Id;
use serde::Serialize;

use crate::game::base::Action;
use crate::game::base::settings::Shortcut;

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

#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of one another")]
pub struct Control {
    /// The same from frame to frame.
    pub id: Id,
    pub label: String,
    /// What it holds or leads to, where its label does not say.
    pub value: String,
    pub role: Role,
    /// Neighbours with the same group are one stop for a switch.
    pub group: Option<Id>,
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
    /// Its key works over and over while it is held.
    pub repeats: bool,
    /// It is out of sight, and a touch only brings it back.
    pub is_folded: bool,
    /// What a press does by how far across it falls, from 0 to 1, where that matters.
    pub along: Option<fn(f32) -> Action>,
}

/// Move a long page up by this many points.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Scroll(pub f32);

impl Control {
    pub fn new(id: Id, label: String, action: impl Into<Action>, rect: Rect) -> Self {
        let clip = Rect { min: Vec2::MIN, max: Vec2::MAX };
        Self {
            id,
            label,
            value: String::new(),
            role: Role::Button,
            group: None,
            action: action.into(),
            shortcut: None,
            rect,
            clip,
            enabled: true,
            focusable: true,
            playable: true,
            has_preview: false,
            repeats: false,
            is_folded: false,
            along: None,
        }
    }

    /// What pressing it at a point does.
    pub fn action_at(&self, point: Vec2) -> Action {
        self.along.map_or_else(|| self.action.clone(), |along| along((point - self.rect.min).x / self.rect.width()))
    }

    pub fn is_cup(&self) -> bool {
        self.role == Role::Cup
    }

    /// Whether enough of it is seen to tell what it is.
    pub fn is_in_view(&self) -> bool {
        self.rect.intersect(self.clip).height() >= (0.6 * self.rect.height()).min(60.0)
    }
}

/// Words on screen, for a screen reader.
#[derive(Clone, Debug, Serialize)]
pub struct Passage {
    /// The index of the control that it comes before.
    pub before: usize,
    pub text: String,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Emphasis {
    /// A page's title, which is all that is announced when the page opens.
    Title,
    Heading,
    /// Announced when it appears, as titles and headings are.
    News,
    /// Announced even as a page opens.
    Urgent,
    /// There for whoever looks for it.
    Quiet,
}

#[derive(Resource, Default)]
pub struct Controls {
    /// In focus order. Later ones lie on top.
    pub list: Vec<Control>,
    pub passages: Vec<Passage>,
    /// Differs when another screen or question is shown.
    pub scene: Option<Id>,
    /// A page covers the table.
    pub is_page: bool,
    /// Where there is a text box, the keys belong to it.
    pub text_box: Option<Rect>,
    /// The part of the screen in which a drag or the wheel scrolls.
    pub scrolls: Option<Rect>,
    /// What the Escape key does.
    pub escape: Option<Action>,
    /// What a browser's Back button does. With none, it leaves the site.
    pub back: Option<Action>,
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

    pub(super) fn focusable(&self) -> impl Iterator<Item = &Control> {
        self.list.iter().filter(|control| control.focusable)
    }
}
