//! The pair of buttons that lies on the board: Yamichki's two arrows, or yes and no for a move that must be confirmed.

use bevy::prelude::*;

use super::view::BoardView;
use crate::game::base::settings::Shortcut;
use crate::game::board::facing;
use crate::game::play::Pick;
use crate::game::ui::kit::{Button, Icon, Kit, Labels, boxed, theme};
use crate::rules::{Direction, Hole, Move};

/// Returns the move that the buttons are about, where it is known.
pub fn choice_buttons(kit: &mut Kit, view: &BoardView) -> Option<Move> {
    let Some(mv) = view.choice.pending else { return arrows(kit, view, view.choice.circle?) };
    let buttons = [
        view.words.button("confirm-move", Icon::Tick, Pick::Confirm).primary(),
        view.words.button("cancel", Icon::Close, Pick::Cancel),
    ];
    pair(kit, view, Hole::new(view.table.position.side(), mv.hole), &buttons);
    Some(mv)
}

fn arrows(kit: &mut Kit, view: &BoardView, hole: Hole) -> Option<Move> {
    // Numbers rise to the owner's right along the outer row, and to their left along the inner.
    let rising = facing(hole.side) * facing(view.table.near_side()) * if hole.number <= 4 { 1.0 } else { -1.0 };
    let mut ways = [(Direction::Clockwise, "clockwise"), (Direction::Anticlockwise, "anticlockwise")];
    if rising < 0.0 {
        ways.reverse();
    }
    let moves = ways.map(|(direction, _)| Move::towards(hole.number, direction));
    let arrow = |index: usize, icon, shortcut| Button {
        primary: view.choice.hint.is_none_or(|hint| hint.hole != hole.number || hint == moves[index]),
        ..view.words.button(ways[index].1, icon, Pick::Direction(ways[index].0)).key(shortcut)
    };
    pair(kit, view, hole, &[arrow(0, Icon::ArrowLeft, Shortcut::Left), arrow(1, Icon::ArrowRight, Shortcut::Right)]);
    kit.controls.iter().zip(moves).find(|(control, _)| kit.focus.points_at(control.id)).map(|(_, mv)| mv)
}

/// Beside a hole, where they hide neither its seeds nor its numeral.
fn pair(kit: &mut Kit, view: &BoardView, hole: Hole, buttons: &[Button; 2]) {
    const SPACE: f32 = 8.0;
    let least = (vec2(56.0, 44.0) / kit.context.zoom_factor().min(1.6)).ceil();
    let size =
        least.max(view.flat.0.map_or(vec2(5.0, 3.4) * view.lens.scale(), |chart| vec2(0.55, 0.4) * chart.unit()));
    let mut step = Vec2::X * (size.x + SPACE);
    let spot = view.board.layout.spot(hole);
    let centre = match view.flat.0 {
        Some(chart) if view.board.layout.rules.has_stores() => chart.rect(hole).center() + chart.outwards(hole),
        Some(chart) => chart.rect(hole).center() - chart.outwards(hole),
        // Beyond its numeral. Among bowls the other way would hide the hole opposite.
        None if view.board.layout.rules.has_stores() => {
            let edge = spot.hollow.centre + spot.label_side * spot.hollow.half_size();
            let way = (view.on_screen(edge) - view.on_screen(spot.hollow.centre)).normalize_or_zero();
            if way.x.abs() > way.y.abs() {
                step = Vec2::Y * (size.y + SPACE);
            }
            view.on_screen(edge) + way * ((size + step) / 2.0 + 30.0)
        }
        None => view.on_screen(spot.lane),
    };
    let first = view.kept_on_screen(centre, size + step).min;
    for (button, rect) in buttons.iter().zip([first, first + step].map(|corner| boxed(corner, size))) {
        kit.shadow(rect, size.y / 2.0, 10);
        kit.fill(rect.inflate(2.0), size.y / 2.0 + 2.0, theme::INK);
        kit.icon_button(button, rect, size.y / 2.0);
    }
}
