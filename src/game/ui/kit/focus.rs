//! Which control the player's attention is on.

use bevy::prelude::*;
use bevy_egui::egui::Id;

use super::controls::{Control, Controls};

/// The cup that the last tap previewed, and that another would play.
///
/// Hovering cannot tell, because X11 moves the mouse under a finger.
#[derive(Resource, Default)]
pub struct Previewed(pub Option<Id>);

#[derive(Resource, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of one another")]
pub struct Focus {
    id: Option<Id>,
    /// The focus is drawn: keys were used more recently than a pointer.
    pub shown: bool,
    pub hovered: Option<Id>,
    pub pressed: Option<Id>,
    /// The focus has moved, and a page should scroll to it.
    pub wants_view: bool,
    /// Scanning has stopped on the whole group of the focused control.
    pub is_on_group: bool,
    /// Where the mouse is, in points.
    pub pointer: Option<Vec2>,
    /// How near the pointer's rest is to a press, from 0 to 1.
    pub dwelt: f32,
    /// The latest input came from a gamepad.
    pub by_pad: bool,
    /// How many pages were open when the scene last changed.
    depth: usize,
    /// Scenes that have been left, each with the control that had the focus.
    left: Vec<(Id, Id)>,
}

impl Focus {
    pub fn control<'a>(&self, controls: &'a Controls) -> Option<&'a Control> {
        controls.focusable().find(|control| Some(control.id) == self.id)
    }

    pub fn is_on(&self, id: Id) -> bool {
        self.id == Some(id)
    }

    pub fn is_shown_on(&self, id: Id) -> bool {
        self.shown && !self.is_on_group && self.is_on(id)
    }

    /// Whether the player's attention is on this control, by keys or by a pointer.
    pub fn points_at(&self, id: Id) -> bool {
        if self.shown { self.is_shown_on(id) } else { self.hovered == Some(id) }
    }

    pub fn move_to(&mut self, control: &Control) {
        self.id = Some(control.id);
    }

    /// Moves the focus for all to see, scrolling to it if need be.
    pub fn show_on(&mut self, control: &Control) {
        self.scan_to(control, false);
        self.wants_view = true;
    }

    pub fn scan_to(&mut self, control: &Control, is_on_group: bool) {
        (self.id, self.shown, self.is_on_group) = (Some(control.id), true, is_on_group);
    }

    /// Leaves the scene of `old` for one under `depth` pages. Going back finds the focus where it was left.
    pub fn enter(&mut self, scene: Id, depth: usize, old: &Controls) {
        // A tool that opened a page is not what the player comes back to the table for.
        let kept = self.control(old).filter(|control| old.is_page || control.is_cup());
        self.left.retain(|&(left, _)| Some(left) != old.scene);
        self.left.extend(old.scene.zip(kept.map(|control| control.id)));
        let is_back = depth < std::mem::replace(&mut self.depth, depth) || depth == 0;
        self.id = self.left.iter().find(|&&(left, _)| is_back && left == scene).map(|&(_, control)| control);
        (self.is_on_group, self.wants_view) = (false, self.id.is_some());
    }

    /// Puts the focus on `first` if its own control has gone.
    pub fn keep_within(&mut self, controls: &Controls, first: Option<Id>) {
        if self.control(controls).is_none() {
            self.id = first.or_else(|| controls.focusable().next().map(|control| control.id));
        }
    }

    pub fn clear(&mut self) {
        self.id = None;
    }

    /// Shows the focus. Returns where it is, if it was showing already and so should now move.
    fn reveal<'a>(&mut self, controls: &'a Controls) -> Option<&'a Control> {
        (self.wants_view, self.is_on_group) = (true, false);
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
