//! Draws the parts of the board in order: all of them at the table, and a few behind a page.

use bevy::prelude::*;

use super::annotations::{analysis, bao_signs, hole_names, lit_holes};
use super::choice_buttons::choice_buttons;
use super::cups::{counts, cup_controls, editor_controls};
use super::marks::{intentions, last_move, open_holes};
use super::plates::plates;
use super::regions::Regions;
use super::view::BoardView;
use crate::game::ui::kit::{Control, Kit};

/// `unchanged` has the last frame's controls, if nothing but seeds has moved since.
pub fn draw_table(kit: &mut Kit, view: &BoardView, regions: &Regions, screen: Vec2, unchanged: Option<Vec<Control>>) {
    let mut buttons = kit.part("choice");
    if view.table.marks.selected.is_some() {
        editor_controls(kit, view);
    } else if view.glide.is_under_way() {
        cup_controls(kit, view, unchanged);
    } else {
        cup_controls(kit, view, unchanged);
        let pointed = choice_buttons(&mut buttons, view);
        last_move(kit, view);
        lit_holes(kit, view);
        hole_names(kit, view);
        let is_considering = intentions(kit, view, pointed);
        open_holes(kit, view, is_considering);
        analysis(kit, view, is_considering);
    }
    if !view.glide.is_under_way() {
        counts(kit, view);
        bao_signs(kit, view);
    }
    if !regions.near_plate.is_empty() {
        plates(kit, view, regions);
    }
    // The buttons that lie on the board go over everything else there.
    kit.place(buttons, Vec2::ZERO, Rect::from_corners(Vec2::ZERO, screen));
}

pub fn draw_behind_page(kit: &mut Kit, view: &BoardView, shows_counts: bool) {
    if shows_counts {
        last_move(kit, view);
    }
    // The flat board has no seeds to look at.
    if shows_counts || view.settings.access.flat {
        counts(kit, view);
    }
}
