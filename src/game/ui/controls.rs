//! The list of everything on screen that can be pressed, and the words between them.
//!
//! Every way of playing reads this one list, in this order, so none can miss a control.

use bevy::prelude::*;
use bevy_egui::egui::Id;
use serde::Serialize;

use super::Reading;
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

/// What a key or a gamepad's button means. A control that is bound to one takes it over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Press,
    /// The same as `Press`, unless two switches are in use.
    Switch,
    Escape,
    Next,
    Previous,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Hole(u8),
    Undo,
    Redo,
    Hint,
    Moves,
    Rules,
    Keys,
    Flip,
    First,
    Last,
    Comment,
    Read(Reading),
    Speech,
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
}

impl Control {
    pub fn new(id: Id, label: String, action: Action, rect: Rect) -> Self {
        let clip = Rect { min: Vec2::MIN, max: Vec2::MAX };
        Self {
            id,
            label,
            value: String::new(),
            role: Role::Button,
            group: None,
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
    pub voice: Voice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Voice {
    /// A page's title, which is all that is announced when the page opens.
    Title,
    Heading,
    /// Announced when it appears, as titles and headings are.
    News,
    /// Announced even as a page opens.
    Notice,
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
